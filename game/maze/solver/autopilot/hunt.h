// A player for levels where hunters are crushed for points. It tries walking to each cell nearby, forecasts
// where the hunters will then be, and picks the walk and the slam that crush the most. The autopilot and the
// bots share it.
//
//     static hunt_pilot pilot;
//     for (maze_action action; hunt_pilot_press(&pilot, &state, &action);) {
//         maze_act(&state, action);
//     }
//     maze_tick(&state);
#pragma once

#include "game/maze/solver/autopilot/hunt_forecast.h"

// Times are in ticks.
typedef struct {
    int delay;      // from looking to the first press that comes of it; until then the old plan goes on
    int step_ticks; // from one step to the next
    int reach;      // the most steps of one walk
    int margin;     // as in hunt_scene
    bool knows_marks;
    bool lures; // otherwise it only stays alive, as far from the hunters as it can
    bool slams;
    bool likes_dashing; // otherwise a dash is its last resort
    int leash;          // if not 0, it keeps within so many cells of the level's start
} hunt_style;

// Replaces the part of the plan that lies beyond the delay.
void hunt_replan(hunt_maps *maps, const maze_state *state, const hunt_style *style, hunt_plan *plan);

// Removes the first press if it is due.
bool hunt_plan_take(hunt_plan *plan, int tick, maze_action *action);

// The autopilot, which is as quick as a very good player. Ready to use when zeroed.
typedef struct {
    hunt_maps maps;
    hunt_plan plan;
    int planned_tick, planned_shifts;
} hunt_pilot;

bool hunt_pilot_suits(const maze_level *level);

// Call it before each tick, until it returns false.
bool hunt_pilot_press(hunt_pilot *pilot, const maze_state *state, maze_action *action);
