#include "game/maze/view/mechanic_view.h"

const mechanic_view HUNTER_MECHANIC_VIEW = {.title = "hunter.title"};
