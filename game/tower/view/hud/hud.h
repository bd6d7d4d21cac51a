// The figures over the board (wave, lives, gold, towers), and the line of key prompts under it.
#pragma once

#include "engine/ui/capsules.h"
#include "game/tower/view/hud/controls.h"

typedef enum { GAUGE_WAVE, GAUGE_LIVES, GAUGE_GOLD, GAUGE_TOWERS, GAUGE_COUNT } tower_gauge;

// Ready to use when zeroed.
typedef struct {
    ui_capsule_row row;
    float flashes[GAUGE_COUNT];
} tower_hud;

void tower_hud_observe(tower_hud *hud, const tower_event *event);
void tower_hud_advance(tower_hud *hud, float seconds);
void tower_hud_draw(tower_hud *hud, const tower_view_context *ctx);
void tower_hud_draw_prompts(const tower_input *input, const tower_view_context *ctx);
