// A replay holds its pack's title in the language that it was recorded in.
#pragma once

#include "game/core/replay/replay.h"

// The title in the language of `phrases` if it is that of a pack that ships, or of a daily run; otherwise as
// it was recorded.
phrase replay_title(const replay *run, const phrasebook *phrases);
