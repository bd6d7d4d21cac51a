#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound PATROL_MECHANIC_SOUND = {0};
