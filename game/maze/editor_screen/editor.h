// The way into the level editor.
#pragma once

#include "game/shell/screen.h"

// Puts the editor on top. `path` is a level file, which need not exist, or a pack's folder, whose levels are
// then offered. An empty path offers a new level, the player's own, and copies of those that ship.
bool editor_open(shell *host, const char *path);

extern const game_editor MAZE_EDITOR;
