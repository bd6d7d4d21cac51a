// Tells whether the program is being run from a terminal, where a progress bar makes sense.
#pragma once

#include "engine/base/common.h"

// Whether standard error is a terminal that can draw a line over again.
bool terminal_shows_errors(void);
