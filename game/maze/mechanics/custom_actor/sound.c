#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound CUSTOM_ACTOR_MECHANIC_SOUND = {0};
