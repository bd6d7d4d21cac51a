// Which music a level plays. Like theme.h, it is plain data that the level reader fills in and the rules
// never read. A tune is one of the game's own pieces; game/maze/view/sound has their notes.
#pragma once

#include "engine/base/track.h"

typedef enum {
    TUNE_NEON,
    TUNE_GARDEN,
    TUNE_VAULTS,
    TUNE_COVE,
    TUNE_SPARKS,
    TUNE_CLOCKWORK,
    TUNE_FORGE,
    TUNE_FROST,
    TUNE_STARS,
    TUNE_COUNT,
} tune_id;

// As packs write them, in the order of tune_id.
#define TUNE_NAMES "neon", "garden", "vaults", "cove", "sparks", "clockwork", "forge", "frost", "stars"

// Zero is the default tune.
typedef struct {
    tune_id tune;
    const audio_track *track; // plays in place of the tune; NULL for none
} theme_music;
