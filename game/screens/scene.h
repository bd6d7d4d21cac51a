// One game's scene, shown at another game's request. The run beneath it waits, and goes on when the player
// leaves the scene by its menu button.
#pragma once

#include "game/shell/screen.h"

// Asks for nothing unless `name` is that of a scene.
request scene_open(const screen_context *context, const char *name);

// The same for a scene that has `begin_break`, which gets the `ticks`.
request scene_open_break(const screen_context *context, const game_kind *game, int ticks);
