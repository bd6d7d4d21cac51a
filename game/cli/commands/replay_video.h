// Makes the video of `labirent render`: plays the replay that the command line names in a shell with no
// window, and hands its sound and its frames to the encoder (engine/os/video/video.h).
#pragma once

#include "engine/os/video/video.h"
#include "game/cli/options.h"
#include "game/shell/graphics.h"

// Fills in the desc's start, and its frame count: those that begin within the stretch asked for; at least
// one. It stops, and leaves no file, once quit_requested.
bool replay_video_make(app *program, const graphics *display, const options *given, video_desc *desc);
