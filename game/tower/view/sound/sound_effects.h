// The tower defense's sound effects, by name.
#pragma once

#include "engine/audio/cues.h"

typedef enum {
    TOWER_SFX_ARROW,
    TOWER_SFX_BLAST,
    TOWER_SFX_FROST,
    TOWER_SFX_BEAM,
    TOWER_SFX_KILL,
    TOWER_SFX_LEAK,
    TOWER_SFX_BOSS,
    TOWER_SFX_BOSS_DOWN,
    TOWER_SFX_LIFT,
    TOWER_SFX_BUILD,
    TOWER_SFX_MERGE,
    TOWER_SFX_SELL,
    TOWER_SFX_REFUSAL,
    TOWER_SFX_WAVE,
    TOWER_SFX_CLEARED,
    TOWER_SFX_NEW_AGE,
    TOWER_SFX_LOST,
    TOWER_SFX_COUNT,
} tower_sfx;

// `whole` shifts the pitch, loudness and pan of all its notes; see audio_cues_add_sound.
void tower_sfx_play(tower_sfx sfx, audio_note whole, audio_cues *out);
