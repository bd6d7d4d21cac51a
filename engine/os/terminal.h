// What is at the other end of the standard streams.
#pragma once

#include "engine/base/common.h"

// Whether standard error is a terminal that can draw a line over again.
bool terminal_shows_errors(void);
