// The HUD's counters. A capsule is a rounded label, such as the time or the coins. They stand in a centred
// row along the top of the window, which wraps when the window is narrow.
#pragma once

#include "engine/ui/medal.h"

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best
typedef struct {
    const char *text;    // NULL draws the sign of its action: retry, or else pause
    const char *longest; // the widest text that it may come to hold, so that no capsule moves
    rgba colour;         // of the text, or of the whole capsule if `solid`
    bool solid;
    float gauge;         // a bar along the bottom, from 0 (none) to 1
    float flash;         // from 0 to 1, when its value has just changed
    const char *target;  // makes it a button with this name,
    input_action action; // which does this
    medal medal;         // if set, it is drawn before the text
} ui_capsule;

enum { UI_MOST_CAPSULES = 16 };

// Ready to use when zeroed.
typedef struct {
    float shares[UI_MOST_CAPSULES]; // each capsule's width on its way to that of a text that outgrew it, in
                                    // capsule heights
    double time;
} ui_capsule_row;

// Whichever of the two takes more room in a capsule.
const char *ui_capsule_wider(const ui_context *ui, const char *text, const char *other);

// The part of `area` that is left below the capsules.
rect ui_capsules_leave(const ui_context *ui, const ui_capsule *capsules, int count, rect area);

void ui_capsules_draw(ui_context *ui, ui_capsule_row *row, const ui_capsule *capsules, int count, rect area);
