// What maze.c calls in the files that it is split into. Nothing outside the rules includes this.
#pragma once

#include "game/maze/rules/maze.h"

// One call causes at most eight: a shift, a save, a warning, a step, a pickup, the door's unlocking, a plate
// and its warning.
static inline void events_add(maze_events *events, maze_event event) {
    if (events->count < COUNT_OF(events->items)) {
        events->items[events->count++] = event;
    }
}

// Keeps what carries over from level to level, and starts the rest from zero.
void maze_begin_level(maze_state *state, int index);

// These run only in MAZE_PLAYING. An action here is a step, a wait or an undo.
void steps_press(maze_state *state, maze_action action, maze_events *events);
void steps_take(maze_state *state, maze_action action, maze_events *events); // at once, whatever the cooldown
void steps_tick(maze_state *state, maze_events *events);

// `ticks` is the level's time unit. Returns whether there was a shift, or walls changed.
bool countdown_pass(maze_state *state, int ticks, maze_events *events);
void countdown_step(maze_state *state, maze_events *events); // the player has stepped onto their cell
void countdown_add(maze_state *state, int ticks);
bool countdown_refuses(const maze_state *state, cell to); // a wall is rising on this open cell

// The ticks until an open cell closes, or 0 if that is more than `most`.
int marks_closes_within(const maze_state *state, cell at, int most);

void step_clock_note(maze_state *state, maze_action action); // for undo; does nothing without the step clock
void step_clock_moved(maze_state *state, maze_action action, maze_events *events);
void step_clock_wait(maze_state *state, maze_events *events);
void step_clock_undo(maze_state *state, maze_events *events);

// Runs only in MAZE_SHOP.
void shop_buy(maze_state *state, maze_item item, maze_events *events);
