// What the files that play a run call in each other. Nothing outside the rules includes this, and no
// mechanic.
#pragma once

#include "game/maze/rules/mechanic/mechanic_context.h"

// Events only drive the picture and the sound. Past MAZE_MOST_EVENTS, the newest replaces the last.
static inline void events_add(maze_events *events, maze_event event) {
    events->count = min_int(events->count + 1, MAZE_MOST_EVENTS);
    events->items[events->count - 1] = event;
}

// Keeps what carries over from level to level, and starts the rest from zero.
void maze_begin_level(maze_state *state, int index);

mechanic_context mechanic_context_of(maze_state *state, mechanic_id id, maze_events *events);

// Each calls one play hook of the level's mechanics, in order, until the level is decided.
bool hooks_allow_step(const maze_state *state, cell to, direction way);
bool hooks_have_before_step(const maze_state *state);
bool hooks_before_step(maze_state *state, cell to, direction way, maze_events *events); // until one refuses
void hooks_on_step(maze_state *state, direction way, maze_events *events);
void hooks_on_leave(maze_state *state, cell from, maze_events *events);
void hooks_on_time(maze_state *state, int ticks, maze_events *events);
void hooks_on_action(maze_state *state, maze_action action, maze_events *events);
void hooks_on_bump(maze_state *state, direction way, maze_events *events);
void hooks_on_idle(maze_state *state, maze_events *events);
int hooks_respawn_ticks(const maze_state *state);
bool hooks_protect(const maze_state *state);
void hooks_on_move(maze_state *state, maze_events *events);
void hooks_on_event(maze_state *state, maze_event event, maze_events *events);
bool hooks_is_solid(const maze_state *state, int tile);
void hooks_find_solids(maze_state *state); // sets `cells.solid`

// The rest runs only in MAZE_PLAYING, but for purchases.

// An action here is a step, a wait or an undo.
void steps_press(maze_state *state, maze_action action, maze_events *events);
void steps_take(maze_state *state, maze_action action, maze_events *events); // at once, whatever the cooldown
void steps_tick(maze_state *state, maze_events *events);
bool steps_can_stand(const maze_state *state, cell at); // it is not blocked, and no locked door
void steps_arrive(maze_state *state, cell at,
                  maze_events *events); // picks up what lies there, or opens the door
bool steps_collect(maze_state *state, cell at, maze_events *events); // the coin or the key there, if any
void steps_gain_coins(maze_state *state, cell at, int count, maze_events *events); // that lay on the board
void steps_win(maze_state *state, maze_events *events);

// `ticks` is the level's time unit. Returns whether there was a shift, or walls changed.
bool countdown_pass(maze_state *state, int ticks, maze_events *events);
bool countdown_move_walls(maze_state *state, bool shifted, maze_events *events); // the same, under mechanics
// Spends the shield, or knocks the player out, or loses the level.
void countdown_catch(maze_state *state, bool by_wall, maze_events *events);
void countdown_lose(maze_state *state, cell at, maze_events *events);
void countdown_press_switch(maze_state *state, maze_events *events); // if the player's cell is one
void countdown_add(maze_state *state, int ticks);
bool countdown_refuses(const maze_state *state, cell to); // a wall is rising on this open cell

void time_limit_pass(maze_state *state, int ticks, maze_events *events); // `ticks` is the time unit too

// The ticks until an open cell closes, or 0 if that is more than `most`.
int marks_closes_within(const maze_state *state, cell at, int most);

// These do nothing unless the level is turn-based.
void turns_record(maze_state *state, maze_action action); // for undo
void turns_end_move(maze_state *state, maze_action action, maze_events *events);

// A time that begins now. On a turn-based level it is whole moves, and the move being made does not count.
int turns_after_this_move(const maze_state *state, int ticks);

void turns_wait(maze_state *state, maze_events *events);
void turns_undo(maze_state *state, maze_events *events);

void shop_buy(maze_state *state, maze_item item, maze_events *events);
void shop_apply(maze_state *state, item_effect effect, int amount);

void rest_act(maze_state *state, maze_action action, maze_events *events); // ignores any other action

void votes_decide(maze_state *state, int option, maze_events *events);
