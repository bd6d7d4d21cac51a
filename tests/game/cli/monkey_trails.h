// A visit puts the monkey somewhere in a fresh shell: at the end of a trail, which leads where chance seldom
// does, or on one of the screens that `shot` knows.
#pragma once

#include "tests/game/cli/rig.h"

// Visits are numbered from 0. Returns false past the last. A trail may end early, when the server fails.
bool monkey_visit(int index);

void monkey_leave(void); // closes the shell
