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

// The same for any event, which the `on_event` hooks of all mechanics hear too.
void mechanic_announce(mechanic_context *context, maze_event event);

// TRAIT_MOVES_PLAYER. Puts the player on a cell, to pick up what lies there. That is no step, so `on_step`
// does not hear of it. Returns false, and does nothing, for a blocked cell or the locked door. To spare the
// player a wall that is about to close, ask maze_can_enter first.
bool mechanic_move_player(mechanic_context *context, cell to);

// TRAIT_MOVES_PLAYER, from `on_step`. Once this step's hooks have run, the player takes one more step, from
// wherever they then are, if it is allowed. It takes no time and is no move, but every hook hears of it.
void mechanic_push_player(mechanic_context *context, direction way);

// TRAIT_WATCHES_PLAYER. Spends the shield, or else loses the level. For MAZE_GRACE_TICKS after the shield
// it does nothing, and returns false, and so it does while a mechanic protects the player.
bool mechanic_catch_player(mechanic_context *context);

// TRAIT_ENDS_LEVEL. The shield does not help.
void mechanic_win(mechanic_context *context);
void mechanic_lose(mechanic_context *context);
void mechanic_abort(mechanic_context *context); // loses it even if it has just been won

// TRAIT_WATCHES_PLAYER. Call it after changing state that an `is_solid` hook reads.
void mechanic_update_solids(mechanic_context *context);

// TRAIT_CHANGES_CELLS. Call it after changing state that the `shape` hook reads. A wall that appears on the
// player catches them, so warn first.
void mechanic_update_walls(mechanic_context *context);

// TRAIT_CHANGES_CELLS. Each of the next four returns false, and does nothing, for the door or off the board.

// Holds the cell open until it is lost for good (motion_lost_cells). Also false for one that is already.
bool mechanic_open_cell(mechanic_context *context, cell at);
// Holds it closed once it has been marked for so many ticks, or at once for 0. On a turn-based level the move
// that is being made does not count. Also false when CLOSING_CELLS_MOST cells are already waiting.
bool mechanic_close_cell(mechanic_context *context, cell at, int ticks);
// `tile` indexes the level's tiles, or is NO_TILE.
bool mechanic_set_tile(mechanic_context *context, cell at, int tile);
// Lays a coin or takes it away. Laying needs TRAIT_GIVES_THINGS too, and is refused under the key.
bool mechanic_set_coin(mechanic_context *context, cell at, bool present);

// TRAIT_GIVES_THINGS. The amount may be negative, but the sum stops at 0. Coins go to the wallet alone.
void mechanic_add_coins(mechanic_context *context, int amount);
void mechanic_add_score(mechanic_context *context, int amount);

// TRAIT_GIVES_THINGS. The player takes the coin or the key on a cell from afar. False if there is neither.
bool mechanic_collect(mechanic_context *context, cell at);

// TRAIT_GIVES_THINGS. As if an item with this effect were bought.
void mechanic_give(mechanic_context *context, item_effect effect, int amount);

// TRAIT_ADDS_ACTIONS. Brings the shift on the next tick, or as soon as the walls that are on their way allow.
void mechanic_shift_now(mechanic_context *context);
// TRAIT_ADDS_ACTIONS. The player may step again after so many ticks, whatever the level's pace.
void mechanic_time_next_step(mechanic_context *context, int ticks);
// TRAIT_ADDS_ACTIONS. Takes a step for the player now, as a press would, whatever the cooldown.
void mechanic_take_step(mechanic_context *context, direction way);

// TRAIT_TURN_BASED. Lets the walls' time pass, and returns whether there was a shift or walls changed.
bool mechanic_pass_time(mechanic_context *context, int ticks);
void mechanic_delay_next_move(mechanic_context *context, int ticks); // of real time
