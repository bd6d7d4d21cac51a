// Plays a replay off screen, and hands its sound and its frames to a video.
#pragma once

#include "engine/os/video.h"
#include "game/cli/options.h"

// Fills in the desc's frame count: those that begin before the replay ends, or before --to; at least one.
// It stops, and leaves no file, once quit_requested.
bool replay_video_make(app *program, const options *given, video_desc *desc);
