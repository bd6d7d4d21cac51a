// A run of the tower defense: one map, wave after wave, until the lives run out. The rules are pure and use
// only integers, so the same course, seed and actions give the same run on any machine.
//
//   course   the map and every number that a run depends on (course.h)
//   phase    preparing, while time stands still; fighting a wave; or lost
//   action   one thing that the player does (action.h). A refused action changes nothing
//   quote    what an action would cost and do, without doing it
//   merge    two towers of one kind and level become one of the next level
//   quiet    a tower that was placed during a wave holds its fire for a while
//   event    something for the view to show or sound (events.h); the rules never read one
//
//   tower_start(state, &course, seed);
//   tower_act(state, (tower_action){TOWER_BUILD, {3, 2}, .kind = 0, .level = 1}, &events);
//   tower_act(state, (tower_action){TOWER_START_WAVE}, &events);
//   while (tower_tick(state, &events)) {}
#pragma once

#include "engine/base/rng.h"
#include "game/tower/rules/events.h"
#include "game/tower/rules/wave.h"

enum {
    TOWER_MAX_ENEMIES = 2048,               // on the board; more wait at the entrance
    TOWER_MAX_SHOTS = 256,                  // in the air; towers hold their fire for more
    TOWER_LEAD_IN_TICKS = TICKS_PER_SECOND, // from a wave's start to its first enemy
    TOWER_MAX_TICKS = 1000000000,           // 96 days of waves; a run ends there
};

typedef enum { TOWER_PREPARING, TOWER_FIGHTING, TOWER_LOST } tower_phase;

typedef struct {
    uint32_t id; // from 1, never used again; a merge keeps the id of the tower that stood still
    tower_cell cell;
    int kind, level;
    tower_aim aim;
    int reload_ticks; // until it may shoot
    int quiet_ticks;  // until it may shoot, after it was placed during a wave
    bool fresh;       // bought wholly since the last wave, so it sells for its full price
    big damage;       // of one shot, with its cell's bonus
} placed_tower;

typedef struct {
    uint32_t id;    // from 1, never used again
    int squad;      // indexes the wave's squads, which give its age, breed, full health and bounty
    int progress;   // fine units along the path
    int stride;     // how far the last tick took it: draw it at `progress` - `stride` * (1 - fraction)
    tower_point at; // tower_path_point of `progress`
    big health;     // never 0 between ticks
    big unclaimed;  // the health that shots on their way will leave; at 0, no tower aims at it
    int incoming;   // how many those are
    int slow_percent, slow_ticks; // both 0 unless it is slowed
} tower_enemy;

// It follows its enemy and lands when `age_ticks` reaches its kind's `flight_ticks`.
typedef struct {
    uint32_t tower_id, enemy_id; // either may have gone
    int kind, level;
    tower_point from, to; // `to` is where its enemy is, or last was
    int age_ticks;
    big damage;
} tower_shot;

// Plain data that may be copied; only the counted part of each array has meaning. At 140 KB it is too
// large for a browser's stack.
typedef struct {
    const tower_course *course; // not owned; it must be valid, and outlive the run
    uint32_t seed;
    tower_phase phase;
    int tick;       // of all waves together
    int wave_ticks; // since this wave started
    big gold;
    int lives, kills;
    bool locked;

    tower_wave wave;               // the one being fought, or in preparation the one that comes next
    int waiting[TOWER_MAX_SQUADS]; // each squad's enemies that have yet to enter
    int entering;                  // the squad of the last one that did
    int entry_ticks;               // until the next does
    rng order;

    uint32_t last_tower_id, last_enemy_id;
    int tower_count, enemy_count, shot_count;
    placed_tower towers[TOWER_MAX_TOWERS];  // oldest first
    tower_enemy enemies[TOWER_MAX_ENEMIES]; // by rising id
    tower_shot shots[TOWER_MAX_SHOTS];
} tower_state;

void tower_start(tower_state *state, const tower_course *course, uint32_t seed);

// In both, `events` may be NULL. A refused action changes nothing, and adds one event.
tower_refusal tower_act(tower_state *state, tower_action action, tower_events *events);
// Returns false, having done nothing, unless a wave is being fought.
bool tower_tick(tower_state *state, tower_events *events);

// What an action would do.
typedef struct {
    tower_refusal refusal; // the one that tower_act would give
    big cost;              // set too when the refusal is REFUSED_NO_GOLD
    bool merges;           // likewise
    int quiet_ticks;       // for which the tower would hold its fire
} tower_quote;

tower_quote tower_ask(const tower_state *state, tower_action action);

// NULL for none. The pointers last until the next action or tick.
const placed_tower *tower_on(const tower_state *state, tower_cell cell);
const placed_tower *tower_with_id(const tower_state *state, uint32_t id);
const tower_enemy *tower_enemy_with_id(const tower_state *state, uint32_t id);

// Whether two different towers are alike and below the top level, whatever it would cost: for merge hints.
bool tower_can_merge(const placed_tower *a, const placed_tower *b);

big tower_sell_value(const tower_state *state, const placed_tower *tower);
big tower_move_cost(const tower_state *state, const placed_tower *tower); // 0 between waves

int tower_enemies_left(const tower_state *state); // of this wave: on the board, and yet to enter

static inline int tower_waves_cleared(const tower_state *state) {
    return state->wave.number - state->course->balance.first_wave;
}

// False until the first wave starts.
static inline bool tower_has_begun(const tower_state *state) {
    return state->tick > 0 || state->phase != TOWER_PREPARING;
}

// Whether locked mode forbids moving and selling just now.
static inline bool tower_is_pinned(const tower_state *state) {
    return state->locked && state->phase == TOWER_FIGHTING;
}

static inline const tower_squad *tower_enemy_squad(const tower_state *state, const tower_enemy *enemy) {
    return &state->wave.squads[enemy->squad];
}

// What a tower is like at a level, from 1, standing on some terrain.
typedef struct {
    big price; // as much as the level 1 towers that would merge into it
    big damage;
    int range; // in units
    int reload_ticks;
} tower_stats;

tower_stats tower_stats_of(const tower_course *course, int kind, int level, tower_terrain terrain);

// Its range alone, which costs less to ask.
int tower_range(const tower_course *course, int kind, int level, tower_terrain terrain);
