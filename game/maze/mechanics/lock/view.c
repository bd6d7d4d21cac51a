#include "game/maze/view/mechanic_view.h"

const mechanic_view LOCK_MECHANIC_VIEW = {.title = "lock.title"};
