// Words that cross the board for a moment: a new age, a boss, a cleared wave, or why something was refused.
#pragma once

#include "game/tower/view/context.h"

// Ready to use when zeroed.
typedef struct {
    tower_event announcement, refusal;
    float announcement_left, refusal_left; // seconds
    int boss_wave;                         // the last whose boss was announced
} tower_banner;

void tower_banner_observe(tower_banner *banner, const tower_event *event);
void tower_banner_advance(tower_banner *banner, float seconds);
void tower_banner_draw(const tower_banner *banner, const tower_view_context *ctx);
void tower_banner_draw_refusal(const tower_banner *banner, const tower_view_context *ctx);
