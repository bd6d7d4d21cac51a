// The pieces that the campfire's interface is drawn from.
#pragma once

#include "game/campfire/hud/layout.h"

typedef struct {
    const char *label;
    const pixel_art *icon;
    bool current, hovered, focused, pressed;
} camp_button_look;

typedef struct {
    const char *keys; // NULL for the pointer
    const char *text;
} camp_prompt;

void camp_draw_button(const pixel_board *grid, camp_place place, const camp_button_look *look);

// `fire` is from 0 to 1. The counter is lit while `glinting`.
void camp_draw_gauges(const camp_layout *layout, const phrasebook *phrases, int logs, float fire,
                      bool glinting);

// Centred, in as many lines as they need, ending above the row `bottom`.
void camp_draw_prompts(const pixel_board *grid, const camp_prompt *prompts, int count, int bottom);

// As large as fits at the top of `area`, with a countdown under it while there are `seconds` left.
void camp_draw_message(canvas *frame, rect area, const char *message, int seconds);
