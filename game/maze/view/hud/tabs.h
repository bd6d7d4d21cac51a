// Small gauges that sit on the top of the board's frame, where the eye already is.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/hud/glyphs.h"
#include "game/maze/view/stage.h"

// A sign, then pips or a few words. One with no colour is left out.
typedef struct {
    rgba colour;
    glyph sign;    // may be NULL
    int pips, lit; // too many for the room are written as a fraction
    bool numbered; // each pip has its number, and only the `lit`th is lit
    phrase words;
} board_tab;

enum { TABS_MOST = MECHANIC_COUNT + 1 };

void tabs_draw(const ui_context *ui, const stage *on, const board_tab *tabs, int count);
