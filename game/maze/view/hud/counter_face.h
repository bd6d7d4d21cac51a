// What each counter of the HUD says, and in which colour.
#pragma once

#include "game/maze/view/hud/counters.h"

static const rgba SCORE_COLOUR = RGBA_HEX(0xffe27a, 1);

// One counter as it is drawn now.
typedef struct {
    phrase text, longest;
    ui_capsule capsule; // without its texts
} counter_face;

// `score` is the one to show, which may still be counting up.
counter_face counter_face_of(const ui_context *ui, const view_context *ctx, hud_counter counter, int score);
