// A badge is a small round plate with a picture on it and a neon rim, for something that the player owns.
#pragma once

#include "engine/ui/context.h"

typedef struct {
    point centre;
    float radius;
    rgba colour;
    uint32_t emoji;
    const image *figure; // in its place
    float lift;          // from 0 to 1, lights it up
} ui_badge;

void ui_badge_draw(canvas *frame, const ui_badge *badge);
