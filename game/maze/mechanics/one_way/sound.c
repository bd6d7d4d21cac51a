#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound ONE_WAY_MECHANIC_SOUND = {0};
