// The first screen: it starts a run, and leads to every other menu. The game plays itself beside its sign.
#pragma once

#include "game/shell/screen.h"

extern const screen TITLE_SCREEN;
