// What a plan leads to among hunters, by a rough and quick model: each follows the footprints or the shortest
// way, and keeps off the marks until it has locked on. It knows nothing that the screen does not show.
#pragma once

#include "game/maze/solver/autopilot/hunt_map.h"

enum { HUNT_MOST_PRESSES = 24, HUNT_MOST_HUNTERS = 12 };

typedef struct {
    int tick; // of the run
    maze_action action;
} hunt_press;

// Zeroed, it is to stand still.
typedef struct {
    int count;
    hunt_press presses[HUNT_MOST_PRESSES]; // in the order of their ticks
} hunt_plan;

typedef struct {
    spot at, next;
    int step_tick, step_ticks; // when its next step comes, and those after it
    int harmless_until, lock_steps;
} hunt_hunter;

// What is known as a plan is made.
typedef struct {
    hunt_map *map, *next_map;
    const maze_state *state;
    bool knows_marks;
    bool is_marked[HUNT_MOST_SPOTS];
    int trodden[HUNT_MOST_SPOTS]; // the tick until which each has a footprint
    int hunter_count;
    hunt_hunter hunters[HUNT_MOST_HUNTERS];
    int first_slam_tick; // the soonest that one can be pressed
    int margin;          // ticks by which a press may be early or late
} hunt_scene;

typedef struct {
    int death_tick; // 0 if the player lives
    int slam_tick;  // the best, or 0
    int crushed;    // by that slam, or else by the shift
    spot end;       // where the player is then, or after the last press
    int lead;  // their steps ahead of the nearest hunter, on the board that the shift leaves if that is known
    int room;  // the cells that they can still reach before any hunter
    int train; // the hunters that are close enough behind to be lured
    int risk;  // the ticks of the margin that its presses do not have
} hunt_outcome;

// Fills in the marks and the hunters. The members before and after those are already set.
void hunt_scene_read(hunt_scene *scene);

// Looks ahead to the tick `until`, which is the shift's if the marks are known. Slams in the plan are left
// out.
hunt_outcome hunt_forecast(const hunt_scene *scene, const hunt_plan *plan, int until);
