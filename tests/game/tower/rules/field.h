// A small course for the rules' tests, and short ways to play on it.
#pragma once

#include "game/tower/rules/tower.h"
#include "tests/support/test.h"

enum { BOW, BOMB, FROST, SNIPER };
enum { ROAD_Y = 2, POWER_X = 1, REACH_X = 2, HASTE_X = 3, BONUS_Y = 4 };

// Twelve by five, with a straight road, a cell of each bonus, a rock at 0,0, and two ages of one plain breed.
tower_course field_course(void);

// The test's one state, started. `course` must outlive its use.
tower_state *field_start(const tower_course *course);

tower_action build_at(int x, int y, int kind, int level);
tower_action move_from(int x, int y, int to_x, int to_y);

void must(tower_state *state, tower_action action); // fails unless it is allowed
void start_wave(tower_state *state);

// Ticks until the event comes, and fails if the wave ends without it.
tower_event tick_until(tower_state *state, tower_event_type type);

// Any action at all, often a legal one.
tower_action random_action(const tower_state *state, rng *random);

#define assert_big(number, expected) assert_string_equal(big_exact(number).text, #expected)
