// The table behind which each mechanic sits. Only the rules include this.
#pragma once

#include "engine/base/json.h"
#include "engine/base/wire.h"
#include "game/maze/rules/level.h"

typedef struct {
    int left, full; // ticks; `left` is 0 if no change is coming
} mechanic_timer;

// The first six are needed. The rest may be NULL, and are called only for a level that uses the mechanic.
typedef struct {
    const char *name;
    bool (*is_on)(const maze_level *level);
    bool (*is_valid)(const maze_level *level); // the level's own parts, and earlier mechanics, are sound
    void (*write)(buffer *out, const maze_level *level); // its bytes may never change
    void (*read)(wire_reader *in, maze_level *level);
    void (*report)(const maze_level *level, const maze_motion *motion, json_writer *json);

    // Its state. Two states that play the same should hash the same, or searches go round in circles.
    void (*begin)(const maze_level *level, maze_motion *motion);
    uint64_t (*hash)(const maze_level *level, const maze_motion *motion, uint64_t hash);

    // The shift.
    bool (*needs_shift)(const maze_level *level, const maze_motion *motion); // the next ones change walls
    void (*shift)(const maze_level *level, maze_motion *motion);

    // Changes in its own time. `pass` never gets more ticks than the timer has left, apart from the rest of
    // a move, and returns whether walls changed.
    mechanic_timer (*timer)(const maze_level *level, const maze_motion *motion);
    bool (*pass)(const maze_level *level, maze_motion *motion, int ticks);

    // Brings its next change to within `ticks`. Returns how long the next shift must wait for it.
    int (*hurry)(const maze_level *level, maze_motion *motion, int ticks);

    // The player has stepped onto `at`. Returns whether that did anything.
    bool (*step)(const maze_level *level, maze_motion *motion, int *shift_in, cell at);
    void (*add_switches)(const maze_level *level, grid *cells); // where `step` may do something

    // The board. `before` asks for it as if the last shift had not come, for the cells that are `behind`.
    void (*shape)(const maze_level *level, const maze_motion *motion, bool before, grid *walls);
    bool (*behind)(const maze_level *level, const maze_motion *motion, grid *cells); // false for none
    void (*loosen)(const maze_level *level, grid *walls); // takes out each wall that it may ever open
    bool (*carries)(const maze_level *level, cell at);    // a wall laid here may show elsewhere

    // Adds the cells that are wall for good after this many shifts. The generator and the solver plan around
    // them.
    void (*add_lost)(const maze_level *level, int shifts, grid *cells);
} mechanic;

extern const mechanic FRAMES_MECHANIC, SWEEP_MECHANIC, STEP_CLOCK_MECHANIC, PLATES_MECHANIC,
    CONVEYORS_MECHANIC, RING_MECHANIC;

extern const mechanic *const MECHANICS[MECHANIC_COUNT];

unsigned mechanics_of(const maze_level *level); // a bit for each mechanic_id

// For loops over a set: for (unsigned rest = set; rest != 0; rest &= rest - 1).
static inline const mechanic *mechanics_first(unsigned set) {
    return MECHANICS[__builtin_ctz(set)];
}

// Whether the rules can count this time on this level: from `least` up, and in whole moves if need be.
bool mechanic_time_is_valid(const maze_level *level, int ticks, int least);
