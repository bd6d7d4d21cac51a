// What a mechanic's play hooks can see and do. An action that needs a trait does nothing for a mechanic
// that lacks it, so a mechanic cannot surprise the solver. Once the level is won or lost, none changes
// the board or the player.
#pragma once

#include "game/maze/rules/maze.h"

typedef struct {
    const maze_state *state;
    const maze_level *level;
    void *own; // the mechanic's NAME_state, to change as it likes

    struct {
        maze_state *state;
        maze_events *events;
        mechanic_id id;
    } rules; // only for the functions below
} mechanic_context;

// Emits an EVENT_MECHANIC, which the mechanic's own view and sound receive.
void mechanic_emit(mechanic_context *context, cell at, int detail);

// TRAIT_MOVES_PLAYER. Puts the player on a cell, to pick up what lies there. That is no step, so no hook
// hears of it. Returns false, and does nothing, for a wall or the locked door. To spare the player a wall
// that is about to close, ask maze_can_enter first. To let other mechanics stop a slide, ask maze_can_step.
bool mechanic_move_player(mechanic_context *context, cell to);

// TRAIT_WATCHES_PLAYER. Spends the shield, or else loses the level.
void mechanic_catch_player(mechanic_context *context);

// TRAIT_CHANGES_CELLS. Call it after changing state that the `shape` hook reads. A wall that appears on the
// player catches them, so warn first.
void mechanic_update_walls(mechanic_context *context);

// TRAIT_GIVES_THINGS. As if an item with this effect were bought.
void mechanic_give(mechanic_context *context, item_effect effect, int amount);

// TRAIT_TURN_BASED. Lets the walls' time pass, and returns whether there was a shift or walls changed.
bool mechanic_pass_time(mechanic_context *context, int ticks);
void mechanic_delay_next_move(mechanic_context *context, int ticks); // of real time
