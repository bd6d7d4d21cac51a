// Lets the program finish in good order when it is asked to stop (Ctrl+C, a plain kill, a closed terminal).
#pragma once

#include "engine/base/common.h"

void quit_watch(void);
bool quit_requested(void);
