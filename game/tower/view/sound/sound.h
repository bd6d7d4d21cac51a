// Turns the tower defense's events into sound. Each effect has a cooldown, so that a busy board stays clear.
#pragma once

#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/sound/music.h"
#include "game/tower/view/sound/sound_effects.h"

// Zero is ready to play.
typedef struct {
    tower_music music;
    int cooldowns[TOWER_SFX_COUNT]; // real ticks until each may sound again
    int streak;                     // kills close together, which climb a scale
    int streak_ticks;
} tower_sound;

// `pace` is the game's speed: 1, 2 or 4.
void tower_sound_observe(tower_sound *sound, const tower_state *state, const tower_scenery *scenery,
                         const tower_event *event, int pace, audio_cues *out);

tower_mood tower_sound_mood(const tower_state *state); // the music that suits a run in play

// For each 1/120 s of real time.
void tower_sound_tick(tower_sound *sound, const tower_state *state, tower_mood mood, audio_cues *out);
