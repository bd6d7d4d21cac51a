// The way into the maze's level editor, for the list of games.
#pragma once

#include "game/shell/screen.h"

extern const game_editor MAZE_EDITOR;
