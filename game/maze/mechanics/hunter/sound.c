#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound HUNTER_MECHANIC_SOUND = {0};
