// The walls' clock, and the board that the mechanics make of the generator's layouts. None of it looks at the
// player, so play, the marks and the solver's forecasts all run the same code. `shift_in` is maze_state's.
#pragma once

#include "game/maze/rules/level.h"

maze_motion motion_begin(const maze_level *level);

bool motion_needs_shift(const maze_level *level, const maze_motion *motion); // else shifts change nothing
bool motion_is_still(const maze_level *level, const maze_motion *motion);    // no wall will ever move

typedef struct {
    int left, full;
} motion_timer;

// To the next tick on which a wall may change, or the countdown ends. Both are whole time units.
motion_timer motion_next_change(const maze_level *level, const maze_motion *motion, int shift_in);

// The same, leaving out the countdown. `left` is 0 if no such change is coming.
motion_timer motion_next_slide(const maze_level *level, const maze_motion *motion);

typedef struct {
    bool counted_down; // the countdown ended and began again
    bool shifted;      // and that was a shift
    bool slid;         // walls may have changed in their own time
} motion_news;

// `ticks` is one time unit, or at most what motion_next_change gives.
motion_news motion_pass(const maze_level *level, maze_motion *motion, int *shift_in, int ticks);

// The player has stepped onto `at`. Returns the set of the mechanics whose switch that pressed.
unsigned motion_step(const maze_level *level, maze_motion *motion, int *shift_in, cell at);

// What a switch can do: stop every wall, or bring the shift forward. Both return whether they changed
// anything.
bool motion_hold(maze_motion *motion, int *shift_in, int ticks); // for at least that long from now
bool motion_trigger(const maze_level *level, maze_motion *motion, int *shift_in, int ticks);

void motion_open_gap(maze_motion *motion, cell at);
// For a shift that is brought forward: the gaps that would have closed by then close with it.
void motion_hurry_gaps(maze_motion *motion, int was_due, int shift_in);
void motion_cut_gaps(const maze_motion *motion, grid *walls);

// `laid` is the generator's layout since the last shift, and `old` the one before it.
grid motion_board(const maze_level *level, const maze_motion *motion, const grid *old, const grid *laid);

bool motion_shift_is_over(const maze_level *level, const maze_motion *motion); // it has reached every cell
bool motion_carries(const maze_level *level, const maze_motion *motion, cell at);
grid motion_lost_cells(const maze_level *level, int shifts); // wall for good after so many shifts
grid motion_switches(const maze_level *level);               // the cells where motion_step may do something

// Leaves `hash` as it is on a level without mechanics.
uint64_t motion_hash(const maze_level *level, const maze_motion *motion, uint64_t hash);
