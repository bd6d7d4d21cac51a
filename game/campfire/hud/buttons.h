// The campfire's buttons, each declared once.
#pragma once

#include "game/campfire/campfire.h"
#include "game/campfire/hud/icons.h"

typedef enum {
    CAMP_BUTTON_ACTION,                                         // plus a campfire_action
    CAMP_BUTTON_CAMERA = CAMP_BUTTON_ACTION + CAMPFIRE_ACTIONS, // plus a campfire_camera
    CAMP_BUTTON_MUTE = CAMP_BUTTON_CAMERA + CAMPFIRE_CAMERAS,
    CAMP_BUTTON_BREAK,
    CAMP_BUTTON_MESSAGE,
    CAMP_BUTTON_MENU,
    CAMP_BUTTON_END_BREAK, // the only one on the break screen
    CAMP_BUTTON_NONE,
} camp_button;

enum { CAMP_TOOLS = CAMP_BUTTON_END_BREAK - CAMP_BUTTON_MUTE };

typedef struct {
    const char *name;  // for --state, --camera, `sim` and --status
    const char *label; // a phrase key
    const pixel_art *icon;
} camp_button_info;

extern const camp_button_info CAMP_BUTTONS[CAMP_BUTTON_NONE];
