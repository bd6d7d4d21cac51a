// Brings a shell to a named screen, for pictures and benchmarks.
#pragma once

#include "game/shell/shell.h"

// The app's screens and then the game's; NULL past the last.
const char *poses_name(const game_kind *game, int index);

// `name` is one of those. A card is given time to come fully in.
void poses_show(shell *host, const char *name);
