// What maze.c calls in the files that it is split into. Nothing outside the rules includes this.
#pragma once

#include "game/maze/rules/maze.h"

// One call causes at most six: a shift, a save, a warning, a step, a pickup and the door's unlocking.
static inline void events_add(maze_events *events, maze_event event) {
    if (events->count < COUNT_OF(events->items)) {
        events->items[events->count++] = event;
    }
}

// These three run only in MAZE_PLAYING.
void steps_press(maze_state *state, direction way, maze_events *events);
void steps_tick(maze_state *state, maze_events *events);
void countdown_tick(maze_state *state, maze_events *events);

// Runs only in MAZE_SHOP.
void shop_buy(maze_state *state, maze_item item, maze_events *events);
