// Turns fingers into the one pointer that games know, and a pinch into its wheel. Internal to this layer.
//
// The newest finger is the pointer, so that two thumbs can take turns on buttons. In a mode that zooms, two
// fingers that move apart or together are a pinch until one is lifted.
#pragma once

#include "engine/platform/router.h"

typedef enum { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL } touch_phase;

typedef struct {
    int id;
    float x, y; // in framebuffer pixels
} finger;

// Ready to use as {0}.
typedef struct {
    finger fingers[2]; // the newest last
    int count;
    bool pressing; // INPUT_POINTER_UP is owed
    bool waiting;  // the editor hears of a finger only once it is plainly not the start of a pinch
    bool pinching;
    float span; // between the two, when it last counted
} touch_pad;

void touch_take(touch_pad *touch, touch_phase phase, finger at, float density, input_router *router);

// Forgets every finger, as when the screen has turned under them.
void touch_cancel(touch_pad *touch, input_router *router);
