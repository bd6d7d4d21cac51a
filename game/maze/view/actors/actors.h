// The live actors on the board: how they glide and turn, the steps that they show, and whom they have locked
// on to. figure.h draws each one, crush.h its end under a wall, and boss.h what a boss adds.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/actors/boss.h"
#include "game/maze/view/actors/crush.h"

typedef struct {
    maze_actor was;   // as it was last seen
    spring glide;     // in cells
    float facing;     // an angle
    float locked_for; // seconds
    // Each runs from 0 to 1.
    float presence, alert, faint;
} actor_motion;

// Ready to use when zeroed.
typedef struct {
    int count;
    actor_motion items[ACTORS_MOST]; // in the order of the state's
    float targeted;                  // from 0 to 1, while any has locked on
    crush_view crush;
    boss_view boss;
} actors_view;

// With all the events of one action or tick, since only they tell a crush from another way to leave.
void actors_view_observe(actors_view *view, const view_context *ctx, const maze_events *events, effects *fx);
void actors_view_advance(actors_view *view, const view_context *ctx, effects *fx, float seconds);

// `player` is in cells.
void actors_view_draw(const actors_view *view, const view_context *ctx, point player);
void actors_view_draw_sights(const actors_view *view, const view_context *ctx,
                             point player); // over the player

// The number under which an actor wears a viewer's name. Its id alone would come again in the next level.
static inline uint32_t actors_view_figure(const maze_state *state, int id) {
    return ((uint32_t)state->level_index << 20) + (uint32_t)id;
}
