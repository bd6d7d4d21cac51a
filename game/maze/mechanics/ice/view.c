#include "game/maze/view/mechanic_view.h"

const mechanic_view ICE_MECHANIC_VIEW = {.title = "ice.title"};
