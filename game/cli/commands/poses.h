// A pose is a screen that `labirent shot --screen NAME` can draw, such as "title" or "paused". This brings a
// shell to one, as a player would get there. Benchmarks and tests use it too.
#pragma once

#include "game/shell/shell.h"

// The app's screens and then the game's; NULL past the last.
const char *poses_name(const game_kind *game, int index);

// `name` is one of those. A card is given time to come fully in.
void poses_show(shell *host, const char *name);
