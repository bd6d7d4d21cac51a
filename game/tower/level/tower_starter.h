// The tower pack that a modder starts from.
#pragma once

#include "engine/assets/starter.h"

extern const starter_pack TOWER_STARTER;
