// Finds the most exciting stretch of a replay, by what its game says of each moment (`excitement` in
// game/core/session/session.h).
#pragma once

#include "game/screens/replays/playback.h"

// The step at which the best stretch of `length` steps begins. Its action has a run-up before it and time to
// sink in after it. Where nothing happens it is the last stretch. The playback is left at its end.
int highlight_find(playback *play, int length);
