// The mechanics as the rest of the game sees them: their ids, their traits, and their joint state.
//
// A mechanic is a rule that a level can turn on; docs/mechanics.md tells how each plays. To use one in code,
// fill in its member of maze_level and ask maze_level_is_valid. To write one, see mechanic.h.
#pragma once

#include "game/maze/mechanics/list.h"

#define MECHANIC_ID(NAME, name) MECHANIC_##NAME,
#define MECHANIC_PARAMS_MEMBER(NAME, name) name##_params name;
#define MECHANIC_STATE_MEMBER(NAME, name) name##_state name;

typedef enum { EACH_MECHANIC(MECHANIC_ID) MECHANIC_COUNT } mechanic_id;

// What a mechanic may do. The rules hold it to these, so the solver can choose its shortcuts by them.
typedef enum {
    TRAIT_MOVES_WALLS = 1 << 0,      // by the clock alone
    TRAIT_TURN_BASED = 1 << 1,       // the walls' time passes by moves, which can be undone
    TRAIT_STEPS_MOVE_WALLS = 1 << 2, // a step onto one of its switches changes when walls move
    TRAIT_WATCHES_PLAYER = 1 << 3,   // it may refuse a step or catch the player
    TRAIT_MOVES_PLAYER = 1 << 4,
    TRAIT_CHANGES_CELLS = 1 << 5, // because of what the player does
    TRAIT_GIVES_THINGS = 1 << 6,  // coins, score, or what the shop sells
    TRAIT_READS_RUN = 1 << 7, // its play hooks may read anything, such as the wallet, the clock or the seed
    TRAIT_HIDES_WALL_MOVES = 1 << 8, // it lacks a hook that tells which walls it opens, or when
    TRAIT_ENDS_LEVEL = 1 << 9,       // it may win the level, or lose it past the shield
    TRAIT_ADDS_ACTIONS = 1 << 10,    // it gives the player actions besides steps, which no search tries
    TRAIT_KEEPS_MARKS = 1 << 11,     // a shift closes the marked cells beside the player too
} mechanic_trait;

bool maze_level_uses(const maze_level *level, mechanic_id id);
int mechanic_count(const maze_level *level, mechanic_id id); // of its sections
unsigned maze_level_traits(const maze_level *level);         // of all its mechanics
const char *mechanic_name(mechanic_id id);                   // as in JSON: "frames", "step_clock"

// The gap that a shield leaves in a mechanic's wall.
typedef struct {
    cell at;
    int left; // ticks; 0 for no gap
} shield_gap;

enum { SHIELD_GAPS = 2 }; // one shield can be brought to a level, and one bought in it

// The walls' clock, but for maze_state's `shift_in`, and the state of every mechanic.
typedef struct {
    unsigned active; // a bit for each mechanic_id
    unsigned traits; // of those
    bool generated;  // the generator owns a cell
    int period;      // the whole of the countdown that is running
    int held;        // ticks for which every wall is stopped; `shift_in` includes them
    shield_gap gaps[SHIELD_GAPS];
    EACH_MECHANIC(MECHANIC_STATE_MEMBER)
} maze_motion;
