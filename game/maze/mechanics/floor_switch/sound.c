#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound FLOOR_SWITCH_MECHANIC_SOUND = {0};
