#include "game/maze/view/mechanic_view.h"

const mechanic_view CUSTOM_ACTOR_MECHANIC_VIEW = {.title = "custom_actor.title"};
