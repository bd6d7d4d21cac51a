#include "game/maze/view/mechanic_view.h"

const mechanic_view CUSTOM_TILE_MECHANIC_VIEW = {.title = "custom_tile.title"};
