#include "game/maze/view/mechanic_view.h"

const mechanic_view CRUMBLE_MECHANIC_VIEW = {.title = "crumble.title"};
