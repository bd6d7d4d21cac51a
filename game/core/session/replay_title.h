// A replay holds its pack's title in the language that it was recorded in.
#pragma once

#include "game/core/session/game.h"

// The title in the language of `phrases` if it is that of a pack that ships, or of a daily run; otherwise as
// it was recorded. `game` is the replay's, or NULL if this version lacks it.
phrase replay_title(const game_kind *game, const replay *run, const phrasebook *phrases);
