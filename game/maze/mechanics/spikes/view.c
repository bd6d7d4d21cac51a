#include "game/maze/view/mechanic_view.h"

const mechanic_view SPIKES_MECHANIC_VIEW = {.title = "spikes.title"};
