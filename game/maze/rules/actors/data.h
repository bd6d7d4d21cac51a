// The data of actors: things that walk the board besides the player.
//
// - A definition is one [actor] section. Its kind is a mechanic, which has a record for it, as for a tile.
//   A definition that is not placed is a template, from which a script spawns actors.
// - A live actor is part of the run. Its next step is decided a whole step ahead, and shown.
// - Footprints are the cells where the player has lately stood. Only a level with a hunter keeps them.
// - A boss is a live actor that has health. A wall that closes on it takes one point, and throws it clear.
//
// Times are in ticks; a move of a turn-based level is MOVE_TICKS. They count down or are ages, and what is
// not in use is zero, so that two runs in the same position have the same bytes.
#pragma once

#include "engine/base/wire.h"
#include "game/maze/rules/mechanic/mechanics.h"

enum {
    ACTOR_NAME_SIZE = 32, // in bytes, with its terminator
    ACTOR_LEAST_STEP_TICKS = 6,
    ACTOR_MOST_TICKS = 60 * TICKS_PER_SECOND, // of a step, a stun, a harmless time or a footprint's age
    FOOTPRINTS_MOST = 128,
    BOSS_MOST_HEALTH = 99,
    BOSS_GUARD_TICKS = 2 * TICKS_PER_SECOND, // after a hit it is stunned, and takes no other, for so long
    NO_DEFINITION = -1,
    NO_ACTOR = 0, // as an id
};

#define NO_STEP DIRECTION_COUNT

typedef struct {
    mechanic_id kind;
    int step_ticks;
    cell at; // if placed
    bool placed;
    char name[ACTOR_NAME_SIZE]; // "" for none
} actor_def;

// Zeroed, it has none.
typedef struct {
    int count;
    actor_def items[ACTORS_MOST];
} actor_defs;

typedef struct {
    int id; // from 1, and never used twice in a level
    int def;
    cell at;
    direction next; // the step that it will take, or NO_STEP
    int step_in;    // until it takes that step; 0 while it has yet to decide on one
    int step_ticks;
    int stunned;   // for so long its clock stands still, and it does no harm
    int harmless;  // for so long it does no harm
    int touching;  // 1 while it shares the player's cell
    int locked_on; // 1 for a hunter so near the player that it ignores the warning marks
    int loot;      // the coins that a thief carries

    int waypoint, going_back; // a patrol's place on its path

    direction heading; // where a script steers it, or NO_STEP
    int has_goal;      // 1 if a script has sent it to `goal`
    cell goal;

    int health, guarded; // both 0 unless it is a boss, and so hashed only then
} maze_actor;

typedef struct {
    uint8_t x, y;
    uint16_t age; // since the player left
} footprint;

typedef struct {
    int count, last_id;
    int caught_by;                         // the id of the actor that ended the level, or NO_ACTOR
    int footprint_count, footprint_ticks;  // they are dropped at this age
    maze_actor items[ACTORS_MOST];         // in the order of their ids
    footprint footprints[FOOTPRINTS_MOST]; // freshest first, so the player's own cell; no cell twice
} maze_actors;

static inline cell footprint_cell(footprint print) {
    return (cell){print.x, print.y};
}

// The cell of its next step, or its own.
static inline cell actor_next_cell(const maze_actor *one) {
    return cell_step(one->at, one->next);
}

static inline bool actor_is_harmless(const maze_actor *one) {
    return one->stunned > 0 || one->harmless > 0;
}

int actor_defs_find(const actor_defs *defs, const char *name); // the first one, or NO_DEFINITION
int actor_defs_count_of_kind(const actor_defs *defs, mechanic_id kind);
int actor_defs_record_of(const actor_defs *defs, int def); // its index in its mechanic's parameters

// Each has a kind and a step time. A template is the first with its name, and the rest lie on `floor`.
bool actor_defs_are_valid(const actor_defs *defs, const grid *floor);

void actor_defs_write(buffer *out, const actor_defs *defs);
void actor_defs_read(wire_reader *in, actor_defs *defs); // into zeroed ones
