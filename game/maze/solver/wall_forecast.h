// Where the walls will be, worked out without a player. That is far quicker than playing the rules.
//
// A turn is the time of one step or one wait: ROUTE_HUMAN_PACE ticks, or one move on a turn-based level.
// A moment is the state of the walls between two turns.
//
//   wall_forecast forecast;
//   wall_forecast_begin(&forecast, state);
//   const grid first = wall_forecast_turn(&forecast, NULL, work); // keep off these cells for one turn
//
// A forecast that turns out wrong costs only time, because every route is replayed through the real rules.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/maze/solver/work.h"

// Proofs rest on these two, and they are exact where level_only_moves_walls holds.
bool wall_forecast_is_still(const maze_state *state);      // no wall will ever move
grid wall_forecast_lasting_walls(const maze_state *state); // walls that stand for the rest of the level

// With the generator's layout that `layout` counts to, this is all of the walls' state.
typedef struct {
    maze_motion motion;
    int shift_in;
    int shifts; // in the level
    int layout; // how many the generator has laid since the forecast began
} wall_forecast_moment;

typedef struct {
    const maze_level *level;
    maze_walls walls; // after the first shift, the base layouts, which hold every real wall
    wall_forecast_moment moment;
} wall_forecast;

void wall_forecast_begin(wall_forecast *forecast, const maze_state *state);

// Goes to a moment of the same forecast. `walls` is what it had at any moment with that layout.
void wall_forecast_resume(wall_forecast *forecast, const wall_forecast_moment *moment,
                          const maze_walls *walls);

// Equal for two moments of one forecast that have the same future.
uint64_t wall_forecast_moment_identity(const wall_forecast *forecast);

// Moves the forecast on by one turn, and returns each cell that may be a wall now or meanwhile. `entered` is
// the cell that the player steps onto; it may be NULL unless that is a switch.
grid wall_forecast_turn(wall_forecast *forecast, const cell *entered, work_budget *work);

void wall_forecast_next_change(wall_forecast *forecast, work_budget *work); // goes on until walls may change

// How many of the level's shifts have reached every cell.
int wall_forecast_shifts_done(const maze_level *level, const wall_forecast_moment *moment);

// How a player lets a turn pass without a step.
typedef enum { IDLE_BY_WAITING, IDLE_BY_ACTION /* MAZE_WAIT */, IDLE_NEVER } idle_mode;
idle_mode wall_forecast_idle_mode(const maze_level *level);

bool wall_forecast_follows_player(const maze_level *level); // the route decides when walls move

// The level has no mechanic. Only the generator moves walls, and it always leaves a way.
bool wall_forecast_is_plain(const maze_level *level);
