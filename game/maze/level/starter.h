// The pack that a modder starts from.
#pragma once

#include "engine/assets/starter.h"

extern const starter_pack MAZE_STARTER;
