// What the knight can be told to do, and what happens in the scene.
#pragma once

typedef enum {
    CAMPFIRE_SIT,
    CAMPFIRE_WOOD,
    CAMPFIRE_SWORD,
    CAMPFIRE_GAZE,
    CAMPFIRE_SLEEP,
    CAMPFIRE_ROAST,
    CAMPFIRE_ACTIONS
} campfire_action;

// Bits of what happened in one tick.
typedef enum {
    CAMPFIRE_EVENT_STEP = 1 << 0,
    CAMPFIRE_EVENT_RUSTLE = 1 << 1, // he sits, lies down or gets up
    CAMPFIRE_EVENT_LOG_TAKEN = 1 << 2,
    CAMPFIRE_EVENT_LOG_THROWN = 1 << 3,
    CAMPFIRE_EVENT_LOG_LANDED = 1 << 4,
    CAMPFIRE_EVENT_SWORD_DRAWN = 1 << 5,
    CAMPFIRE_EVENT_SWORD_SWUNG = 1 << 6,
    CAMPFIRE_EVENT_SWORD_SHEATHED = 1 << 7,
    CAMPFIRE_EVENT_SWORD_PLANTED = 1 << 8,
    CAMPFIRE_EVENT_SNORE = 1 << 9,
    CAMPFIRE_EVENT_SIZZLE = 1 << 10,
    CAMPFIRE_EVENT_BITE = 1 << 11,
    CAMPFIRE_EVENT_POP = 1 << 12, // the fire spits sparks
} campfire_event;
