// Gauges: small counters that sit on the top of the board's border, where the player is already looking. A
// pip is one dot of a gauge.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/view/context.h"
#include "game/maze/view/glyphs.h"

// An icon, a few words and pips, any of which may be missing.
// One with no colour is left out.
typedef struct {
    rgba colour;
    glyph icon;    // may be NULL
    int pips, lit; // too many for the room are written as a fraction
    bool numbered; // each pip has its number, and only the `lit`th is lit
    // If set, it draws each pip, within a square of `size` pixels.
    void (*draw_pip)(const view_context *ctx, int index, point centre, float size);
    phrase words;
} gauge;

void gauges_draw(const ui_context *ui, const view_context *ctx, const gauge *gauges, int count);
