#include "game/maze/view/mechanic_view.h"

const mechanic_view THIEF_MECHANIC_VIEW = {.title = "thief.title"};
