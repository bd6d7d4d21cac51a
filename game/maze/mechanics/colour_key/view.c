#include "game/maze/view/mechanic_view.h"

const mechanic_view COLOUR_KEY_MECHANIC_VIEW = {.title = "colour_key.title"};
