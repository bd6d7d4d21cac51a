// The list of the player's replays, and making a video of one. Watching one is in viewer.h.
#pragma once

#include "game/shell/screen.h"

extern const screen REPLAYS_SCREEN;

// Offers to make a video where that can be done, and otherwise downloads the replay. The path is empty for a
// run that could not be saved.
request export_open(const screen_context *context, const char *replay_path);
const char *export_phrase(void); // the key of the label for that
