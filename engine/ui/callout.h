// A callout is a few words on a small plate, with a line to the thing that they are about.
//
//     ui_callout_draw(ui, &(ui_callout){"Keep off!", UI_GOLD, .presence = 1, .at = centre, .radius = 24},
//     room);
#pragma once

#include "engine/ui/prompt.h"

typedef struct {
    const char *text;
    rgba colour;
    float presence; // from 0 to 1, as it comes and goes
    point at;       // the thing, in pixels
    float radius;   // of the ring round it; with 0 there is no ring and no line, and the plate lies at `at`
    bool below;     // the side that the plate prefers
    const ui_prompt *keys; // drawn before the text, unless the player uses the pointer; may be NULL
    float progress;        // a bar along the bottom, from 0 (none) to 1
    float distance;        // from the ring to the plate, if more than the usual
    rect keep_visible;     // the plate fades while it covers this; may be empty
} ui_callout;

// The plate stays within `room`.
void ui_callout_draw(const ui_context *ui, const ui_callout *callout, rect room);
