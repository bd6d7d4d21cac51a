// A way through one level: what to press and when. A human pace is three steps a second.
#pragma once

#include "engine/base/buffer.h"
#include "game/maze/rules/maze.h"
#include "game/maze/solver/work.h"

enum { ROUTE_HUMAN_PACE = TICKS_PER_SECOND / 3 }; // ticks from one step to the next

// The par of a turn-based level, where thinking takes no time: three moves to a second. 0 for other levels.
static inline int maze_par_moves(const maze_level *level) {
    return maze_level_is_turn_based(level) ? (level->par_ticks + ROUTE_HUMAN_PACE - 1) / ROUTE_HUMAN_PACE : 0;
}

typedef struct {
    int tick; // the action comes after this many ticks of the route
    maze_action action;
    cell at; // where the player is after it
} route_move;

// A zeroed route is empty and ready to use.
typedef struct {
    buffer moves;
    int extra_steps; // those that a dash takes by itself, less the presses that a hook acts on but refuses
} maze_route;

// What a route has to do.
typedef struct {
    const maze_state *from; // in MAZE_PLAYING, with no step under way
    int coins;              // to pick up before the door, besides those already taken
} route_task;

int route_task_coins_missing(const route_task *task, const maze_state *state); // in a later state
int route_task_coins_wanted(const route_task *task, const maze_state *state);  // or by the door, if more

int route_length(const maze_route *route); // 0 if memory ran out
route_move route_at(const maze_route *route, int index);
int route_steps(const maze_route *route); // the moves that the game counts

// To the end of the door's opening, as the game's clock counts. The route is not empty.
int route_ticks(const maze_route *route);

void route_add(maze_route *route, route_move move);
// A route's last move marks the win. If a mechanic brought that about later, this adds one that does nothing.
void route_mark_win(maze_route *route, int tick, cell at);
void route_reverse_from(maze_route *route, int first); // for moves that were added last one first
void route_free(maze_route *route);

// Plays the route through the real rules. True if each move lands where it says and the task gets done.
bool route_wins(const maze_route *route, const route_task *task, work_budget *work);
