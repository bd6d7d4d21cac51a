// The panel beside the game for speedrunners and their viewers: the run's timer, its seed code, and the input
// display. A split is the time at which a level was cleared, shown against the record's.
#pragma once

#include "game/shell/shell.h"

void run_panel_draw(const shell *host, rect panel);
