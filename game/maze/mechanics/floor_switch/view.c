#include "game/maze/view/mechanic_view.h"

const mechanic_view FLOOR_SWITCH_MECHANIC_VIEW = {.title = "floor_switch.title"};
