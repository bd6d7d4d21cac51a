#include "engine/ui/swipe.h"

static const float REACH = 20;       // from the anchor, before it counts
static const float TURN_BIAS = 1.5f; // a thumb's arc is not a turn

static ui_swipe drag(ui_swipe swipe, point at, float reach) {
    const point moved = {at.x - swipe.anchor.x, at.y - swipe.anchor.y};
    if (fmaxf(fabsf(moved.x), fabsf(moved.y)) < reach) {
        return swipe;
    }
    const bool was_sideways = swipe.way == ACTION_LEFT || swipe.way == ACTION_RIGHT;
    const float bias = !swipe.holds ? 1 : was_sideways ? TURN_BIAS : 1 / TURN_BIAS;
    const input_action way = fabsf(moved.x) * bias > fabsf(moved.y)
                                 ? (moved.x < 0 ? ACTION_LEFT : ACTION_RIGHT)
                                 : (moved.y < 0 ? ACTION_UP : ACTION_DOWN);
    return (ui_swipe){true, true, way, at};
}

ui_swipe ui_swipe_next(ui_swipe before, const input_event *event, float scale) {
    const point at = {event->x, event->y};
    switch (event->kind) {
    case INPUT_POINTER_DOWN:
        return (ui_swipe){.down = true, .anchor = at};
    case INPUT_POINTER_MOVE:
        return before.down ? drag(before, at, REACH * scale) : before;
    case INPUT_POINTER_UP:
    case INPUT_POINTER_CANCEL:
        return (ui_swipe){0};
    default:
        return before;
    }
}
