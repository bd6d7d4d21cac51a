#include "game/maze/view/mechanic_view.h"

const mechanic_view ONE_WAY_MECHANIC_VIEW = {.title = "one_way.title"};
