// The key `script` turns the mechanic on (level/script/level_scripts.h), so it has no section.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section SCRIPT_MECHANIC_SECTION = {.name = "script", .has_no_section = true};
