// Turns the tower defense's events into sound, and keeps a busy board from becoming a din.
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

// `pace` is how many ticks pass in the time of one.
void tower_sound_observe(tower_sound *sound, const tower_state *state, const tower_scenery *scenery,
                         const tower_event *event, int pace, audio_cues *out);

tower_mood tower_sound_mood(const tower_state *state); // while it is being played

// For each 1/120 s of real time.
void tower_sound_tick(tower_sound *sound, const tower_state *state, tower_mood mood, audio_cues *out);
