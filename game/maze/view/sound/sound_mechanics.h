// What the mechanics sound like. sound_effects.c puts each in the music's key and on its side of the board.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/rules/maze.h"

typedef struct {
    audio_sound sound; // empty where no mechanic has a sound of its own for the event
    audio_note whole;  // its pitch is from the tonic
    cell from;
} mechanic_sound;

mechanic_sound sound_mechanics_choose(const maze_state *state, const maze_event *event);
audio_sound sound_mechanics_thaw(void);
