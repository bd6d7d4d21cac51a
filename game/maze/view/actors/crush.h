// What is seen when walls crush actors. The victims are squeezed between jaws of light, then burst one after
// another, each harder than the last, and leave a burn on the wall. A banner counts them as they go.
//
// The sound (sound/actor_sound.c) keeps the same time.
#pragma once

#include "game/maze/view/actors/figure.h"

typedef struct {
    int def;
    point from, at; // in cells: where it was last drawn, and the wall's cell
    float facing, alert;
    int rank;  // from 0, in its crush
    float age; // seconds
} crush_victim;

// Ready to use when zeroed.
typedef struct {
    crush_victim victims[ACTORS_MOST];
    int victim_count;
    struct {
        int count, placed; // of victims, and of those whose cells are known
        point at;          // above the topmost, in cells
        float age;
        int points;  // that it has earned
        cell player; // where they stood
    } latest;
    int score; // as last seen
} crush_view;

void crush_begin(crush_view *view, int count);
void crush_add_victim(crush_view *view, crush_victim victim); // `rank` and `age` are left zero
void crush_advance(crush_view *view, const view_context *ctx, effects *fx, float seconds);

void crush_draw_victims(const crush_view *view, const view_context *ctx);
void crush_draw_banner(const crush_view *view, const view_context *ctx, const phrasebook *phrases);
