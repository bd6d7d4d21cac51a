#include "game/maze/view/sound/mechanic_sound.h"

const mechanic_sound COLOUR_KEY_MECHANIC_SOUND = {0};
