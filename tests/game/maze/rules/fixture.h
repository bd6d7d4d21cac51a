// Levels to test with, and ways to play them.
#pragma once

#include "game/maze/rules/maze.h"
#include "tests/support/test.h"

enum { KLASIK_LEVELS = 3 };

#define assert_cell(at, want_x, want_y) assert_true(cell_equal((at), (cell){(want_x), (want_y)}))
#define assert_same_grid(a, b) assert_int_equal(grid_differences((a), (b)), 0)

maze_level klasik_level(int index);

// Klasik's first level on a drawn map, with no random coins. The letters are those of a level file.
#define DRAWN_LEVEL(...) drawn_level((const char *const[]){__VA_ARGS__, NULL})
maze_level drawn_level(const char *const *rows);

maze_state start_level(const maze_level *level, uint32_t seed);

bool has_event(maze_events events, maze_event_kind kind);

// Returns the last tick's events.
maze_events pass_ticks(maze_state *state, int ticks);

// Presses each of the letters "udlr" and waits out the step. Returns the last press's events.
maze_events walk(maze_state *state, const char *letters);

// Opens the shop, asks for the item and closes the shop. Returns the events of the asking.
maze_events buy(maze_state *state, maze_item item);

void assert_reports(const maze_state *state, const char *part); // of the state's JSON
