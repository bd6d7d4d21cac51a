#include "engine/platform/touch.h"

#include <math.h>

static const float SLOP = 14; // times the density: what a resting finger may wander
static const float NOTCHES_TO_DOUBLE = 4;

static void push(input_router *router, input_kind kind, finger at, float notches) {
    input_queue_push(&router->queue,
                     (input_event){kind, DEVICE_POINTER, .x = at.x, .y = at.y, .scroll = notches});
}

static float distance(finger a, finger b) {
    return fmaxf(1, hypotf(a.x - b.x, a.y - b.y));
}

static void press(touch_pad *touch, input_router *router) {
    const finger at = touch->fingers[touch->count - 1];
    push(router, INPUT_POINTER_MOVE, at, 0);
    push(router, INPUT_POINTER_DOWN, at, 0);
    touch->pressing = true;
    touch->waiting = false;
}

// A lifted finger hovers over nothing.
static void end_press(touch_pad *touch, input_kind how, input_router *router) {
    if (touch->pressing) {
        push(router, how, touch->fingers[touch->count - 1], 0);
        push(router, INPUT_POINTER_MOVE, (finger){.x = -1, .y = -1}, 0);
    }
    touch->pressing = touch->waiting = false;
}

static void land(touch_pad *touch, finger at, input_router *router) {
    end_press(touch, INPUT_POINTER_UP, router);
    touch->fingers[touch->count++] = at;
    touch->span = distance(touch->fingers[0], at);
    if (router->mode == INPUT_MODE_EDITING) {
        touch->waiting = touch->count == 1;
    } else {
        press(touch, router);
    }
}

static void pinch(touch_pad *touch, float slop, input_router *router) {
    const finger a = touch->fingers[0], b = touch->fingers[1];
    const float span = distance(a, b);
    if (touch->pinching || fabsf(span - touch->span) > slop) {
        end_press(touch, INPUT_POINTER_CANCEL, router);
        push(router, INPUT_SCROLL, (finger){.x = (a.x + b.x) / 2, .y = (a.y + b.y) / 2},
             NOTCHES_TO_DOUBLE * log2f(span / touch->span));
        touch->pinching = true;
        touch->span = span;
    }
}

static void move(touch_pad *touch, int index, finger at, float slop, input_router *router) {
    if (touch->waiting && distance(touch->fingers[index], at) <= slop) {
        return;
    }
    if (touch->waiting) {
        press(touch, router);
    }
    touch->fingers[index] = at;
    if (touch->count == 2 && (router->mode == INPUT_MODE_ZOOMING || router->mode == INPUT_MODE_EDITING)) {
        pinch(touch, slop, router);
    }
    if (touch->pressing && index == touch->count - 1) {
        push(router, INPUT_POINTER_MOVE, at, 0);
    }
}

static void leave(touch_pad *touch, int index, input_router *router) {
    if (touch->waiting) {
        press(touch, router);
    }
    if (index == touch->count - 1) {
        end_press(touch, INPUT_POINTER_UP, router);
    } else {
        touch->fingers[0] = touch->fingers[1];
    }
    touch->count--;
    touch->pinching = false;
}

void touch_cancel(touch_pad *touch, input_router *router) {
    end_press(touch, INPUT_POINTER_CANCEL, router);
    *touch = (touch_pad){0};
}

void touch_take(touch_pad *touch, touch_phase phase, finger at, float density, input_router *router) {
    int index = 0;
    while (index < touch->count && touch->fingers[index].id != at.id) {
        index++;
    }
    const bool known = index < touch->count;
    if (phase == TOUCH_DOWN && !known && touch->count < COUNT_OF(touch->fingers)) {
        land(touch, at, router);
    } else if (phase == TOUCH_MOVE && known) {
        move(touch, index, at, SLOP * density, router);
    } else if (phase == TOUCH_UP && known) {
        leave(touch, index, router);
    } else if (phase == TOUCH_CANCEL && known) {
        touch_cancel(touch, router);
    }
}
