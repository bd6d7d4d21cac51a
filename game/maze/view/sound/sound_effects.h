// What each event sounds like. Tuned sounds are in the key of the level's music.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/tunes.h"

void sound_effects_event(const maze_state *state, tune_id tune, const maze_event *event, audio_cues *out);
void sound_effects_thaw(const maze_state *state, tune_id tune, audio_cues *out); // a hold is over

// One beep of the warning; `urgency` runs from 0 to 1. It is shriller on a cell that is closing.
void sound_effects_beep(const maze_state *state, tune_id tune, float urgency, audio_cues *out);
