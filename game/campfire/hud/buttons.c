#include "game/campfire/hud/buttons.h"

const camp_button_info CAMP_BUTTONS[CAMP_BUTTON_NONE] = {
    [CAMP_BUTTON_ACTION + CAMPFIRE_SIT] = {"sit", "campfire.sit", &ICON_SIT},
    [CAMP_BUTTON_ACTION + CAMPFIRE_WOOD] = {"wood", "campfire.wood", &ICON_WOOD},
    [CAMP_BUTTON_ACTION + CAMPFIRE_SWORD] = {"sword", "campfire.sword", &ICON_SWORD},
    [CAMP_BUTTON_ACTION + CAMPFIRE_GAZE] = {"gaze", "campfire.gaze", &ICON_GAZE},
    [CAMP_BUTTON_ACTION + CAMPFIRE_SLEEP] = {"sleep", "campfire.sleep", &ICON_SLEEP},
    [CAMP_BUTTON_ACTION + CAMPFIRE_ROAST] = {"roast", "campfire.roast", &ICON_ROAST},
    [CAMP_BUTTON_CAMERA + CAMPFIRE_CLOSE] = {"close", "campfire.close", &ICON_CLOSE},
    [CAMP_BUTTON_CAMERA + CAMPFIRE_ISO] = {"iso", "campfire.iso", &ICON_ISO},
    [CAMP_BUTTON_CAMERA + CAMPFIRE_GROUND] = {"ground", "campfire.ground", &ICON_GROUND},
    [CAMP_BUTTON_CAMERA + CAMPFIRE_ORBIT] = {"orbit", "campfire.orbit", &ICON_ORBIT},
    [CAMP_BUTTON_MUTE] = {"mute", "campfire.mute", &ICON_SOUND},
    [CAMP_BUTTON_BREAK] = {"break", "campfire.break", &ICON_BREAK},
    [CAMP_BUTTON_MESSAGE] = {"message", "campfire.message", &ICON_MESSAGE},
    [CAMP_BUTTON_MENU] = {"pause", "campfire.menu", &ICON_MENU},
    [CAMP_BUTTON_END_BREAK] = {"end-break", "campfire.end_break", &ICON_FLAME},
};
