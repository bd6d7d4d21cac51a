// Looks a few beats ahead for the safest quick way toward a goal. A beat is one step or one wait.
#pragma once

#include "tools/bots/cost_map.h"

enum { PLAN_MOST_BEATS = 128 };

typedef struct {
    const maze_state *state;
    const level_lore *lore;
    const sight *view;
    const grid *goals; // any one of them will do
    bool then_door;    // it looks on from the goal to the door
    int beats;         // how far to look; at most PLAN_MOST_BEATS
    int beat_ticks;    // of the walls' time
    int margin_ticks;  // it dislikes a cell that closes this soon after the beat
} plan_desc;

typedef struct {
    maze_action actions[PLAN_MOST_BEATS]; // steps, and MAZE_WAIT
    int count;                            // 0 if no move is safe
    int remaining;                        // the distance that is left after it; 0 if it gets there
    bool sees_door;                       // it found a way on from there
} bot_plan;

typedef struct plan_room plan_room; // working memory

plan_room *plan_room_create(void); // NULL when memory runs out
void plan_room_destroy(plan_room *room);

bot_plan plan_make(plan_room *room, const plan_desc *desc);
