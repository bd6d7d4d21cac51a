// The little pictures of the campfire's interface.
#pragma once

#include "engine/ui/pixel/pixel_board.h"

// The actions' icons are large, and the rest small.
enum { ICON_LARGE = 14, ICON_SMALL = 9 };

extern const pixel_art ICON_SIT, ICON_WOOD, ICON_SWORD, ICON_GAZE, ICON_SLEEP, ICON_ROAST;
extern const pixel_art ICON_CLOSE, ICON_ISO, ICON_GROUND, ICON_ORBIT;
extern const pixel_art ICON_SOUND, ICON_MUTED, ICON_BREAK, ICON_MESSAGE, ICON_MENU;
extern const pixel_art ICON_LOG, ICON_FLAME;
