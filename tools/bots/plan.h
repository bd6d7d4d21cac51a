// Looks a few turns ahead for the safest quick way toward a goal. A turn is one step or one wait.
#pragma once

#include "tools/bots/cost_map.h"

enum { PLAN_MOST_TURNS = 128 };

typedef struct {
    const maze_state *state;
    const cost_map *map;
    const known_walls *known;
    const grid *goals; // any one of them will do
    bool then_door;    // it looks on from the goal to the door
    int turns;         // how far to look; at most PLAN_MOST_TURNS
    int turn_ticks;    // of the walls' time
    int margin_ticks;  // it dislikes a cell that closes this soon after the turn
} plan_desc;

typedef struct {
    maze_action actions[PLAN_MOST_TURNS]; // steps, and MAZE_WAIT
    int count;                            // 0 if no move is safe
    int remaining;                        // the distance that is left after it; 0 if it gets there
    bool sees_door;                       // it found a way on from there
} bot_plan;

typedef struct plan_scratch plan_scratch; // working memory

plan_scratch *plan_scratch_create(void); // NULL when memory runs out
void plan_scratch_destroy(plan_scratch *scratch);

bot_plan plan_make(plan_scratch *scratch, const plan_desc *desc);
