// The card that stops a run.
#pragma once

#include "game/shell/screen.h"

extern const screen PAUSE_SCREEN;
