// Lets the program finish in good order when it is asked to stop (Ctrl+C, or a plain kill).
#pragma once

#include "engine/base/common.h"

void quit_watch(void);
bool quit_requested(void);
