// All that the solver and the checker know about how walls behave. The rest of them only plays the real
// rules, so a new way for walls to move is answered for here and nowhere else in them.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/maze/solver/work.h"

// For proofs. These three must be exact, or a level could wrongly be called unwinnable.

// Walls that stand for the rest of the level, whatever the player does.
grid wall_forecast_lasting_walls(const maze_state *state);

bool wall_forecast_is_steady(const maze_state *state); // no wall will ever move

// Equal for two states of one level only if the same actions lead both to the same end. It leaves out the
// clock, the move count, a step's cooldown and what undo would need.
uint64_t wall_forecast_identity(const maze_state *state);

// For plans. A forecast that turns out wrong costs only time, because every route is replayed.

// Where a forecast stands. With the layouts that `layout` counts to, it is all of the walls' state.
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

// Moves the forecast on by one step or wait at ROUTE_HUMAN_PACE, and returns each cell that may be a wall now
// or meanwhile. `entered` is the cell stepped onto; it may be NULL unless that is one of the switches.
grid wall_forecast_turn(wall_forecast *forecast, const cell *entered, work_budget *work);

// How many of the level's shifts have reached every cell, and the cells that so many have closed for good.
int wall_forecast_shifts_done(const maze_level *level, const wall_forecast_moment *moment);
grid wall_forecast_lost_cells(const maze_level *level, int shifts);

grid wall_forecast_switches(const maze_level *level); // the cells where a step may change the walls' future

// How a player lets a turn pass without a step.
typedef enum { IDLE_BY_WAITING, IDLE_BY_ACTION /* MAZE_WAIT */, IDLE_NEVER } idle_mode;
idle_mode wall_forecast_idle_mode(const maze_level *level);

bool wall_forecast_follows_player(const maze_level *level); // the route decides when walls move
bool wall_forecast_is_plain(
    const maze_level *level); // only the generator moves walls, so there is always a way

// maze_tick and maze_act, paid for.
void work_tick(maze_state *state, work_budget *work);
void work_act(maze_state *state, maze_action action, work_budget *work);

// For the checker.

bool wall_forecast_is_random(const maze_level *level); // whether the run's seed matters

// The most steps that the coming changes ask of a player who is on a closing cell; 0 if none can crush.
int wall_forecast_escape_steps(const maze_state *state, work_budget *work);
