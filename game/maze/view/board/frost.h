// The ice on the walls while a plate or the crystal holds them, and the time that it has left.
#pragma once

#include "game/maze/view/board/board.h"
#include "game/maze/view/hud/tabs.h"

void frost_draw(const stage *on);
board_tab frost_tab(const stage *on, const phrasebook *phrases);
