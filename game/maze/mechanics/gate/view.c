#include "game/maze/view/mechanic_view.h"

const mechanic_view GATE_MECHANIC_VIEW = {.title = "gate.title"};
