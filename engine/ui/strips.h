// Dividing a rectangle among panels.
#pragma once

#include "engine/gfx/geometry.h"

// Each takes a strip, and the gap after it, off one side of `room`.
static inline rect cut_top(rect *room, float height, float gap) {
    const rect strip = {room->x, room->y, room->width, height};
    *room = (rect){room->x, room->y + height + gap, room->width, fmaxf(1, room->height - height - gap)};
    return strip;
}

static inline rect cut_bottom(rect *room, float height, float gap) {
    const rect strip = {room->x, rect_bottom(*room) - height, room->width, height};
    room->height = fmaxf(1, room->height - height - gap);
    return strip;
}

static inline rect cut_left(rect *room, float width, float gap) {
    const rect strip = {room->x, room->y, width, room->height};
    *room = (rect){room->x + width + gap, room->y, fmaxf(1, room->width - width - gap), room->height};
    return strip;
}

static inline rect cut_right(rect *room, float width, float gap) {
    const rect strip = {rect_right(*room) - width, room->y, width, room->height};
    room->width = fmaxf(1, room->width - width - gap);
    return strip;
}
