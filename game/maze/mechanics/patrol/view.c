#include "game/maze/view/mechanic_view.h"

const mechanic_view PATROL_MECHANIC_VIEW = {.title = "patrol.title"};
