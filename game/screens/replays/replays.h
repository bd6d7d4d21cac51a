// The list of the player's replays, and making a video of one. Watching one is in viewer.h.
#pragma once

#include "game/screens/replays/playback.h"
#include "game/shell/screen.h"

extern const screen REPLAYS_SCREEN;

// Offers to make a video where that can be done, and otherwise downloads the replay. The path is empty for a
// run that could not be saved.
request export_open(const screen_context *context, const char *replay_path);
request export_open_marked(const screen_context *context, const char *replay_path, playback_range marks);
const char *export_phrase(void); // the key of the label for that

// Starts a video of the last seconds of the player's run, without a question or a pause.
void clip_save(const screen_context *context);
bool clip_is_offered(const screen_context *context);
