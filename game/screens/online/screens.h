// The cards of the score server: the player's account, the boards, and one run on a board.
#pragma once

#include "game/shell/screen.h"

extern const screen ONLINE_SCREEN, BOARDS_SCREEN;
