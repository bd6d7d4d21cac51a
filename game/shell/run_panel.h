// For runners and their viewers: the run's timer with its splits, its seed code, and the input display.
#pragma once

#include "game/shell/shell.h"

void run_panel_draw(const shell *host, rect panel);
