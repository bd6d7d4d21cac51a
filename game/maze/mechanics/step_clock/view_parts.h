// What the step clock's view files share: its glyphs, its two buttons, and the notice.
#pragma once

#include "game/maze/view/mechanic_view.h"

void glyph_rewind(canvas *frame, point centre, float size, rgba colour);
void glyph_hourglass(canvas *frame, point centre, float size, rgba colour);
void glyph_cross(canvas *frame, point centre, float size, rgba colour);
void glyph_steps(canvas *frame, point centre, float size, rgba colour);

// Undo and Wait. The first two are hooks of `mechanic_view`.
int clock_prompts(const view_context *ctx, const phrasebook *phrases, ui_prompt out[MECHANIC_MOST_PROMPTS]);
rect clock_fit_buttons(rect directions, rect room);
void clock_draw_buttons(ui_context *ui, const view_context *ctx, hud_buttons buttons);

// A line over the board that tells why a move was refused, or that none is left. Ready to use when zeroed.
typedef struct {
    const char *text; // a phrase key; it stays while the notice fades
    float seconds_left;
    float presence; // from 0 to 1
    bool stuck;
} clock_notice;

void clock_notice_observe(clock_notice *notice, const maze_state *state, const maze_event *event);
void clock_notice_advance(clock_notice *notice, const maze_state *state, float seconds);
void clock_notice_draw(const clock_notice *notice, const ui_context *ui, const view_context *ctx);
