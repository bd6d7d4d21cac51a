// The sounds of menus and cards, which every game shares.
#pragma once

#include "engine/audio/cues.h"

typedef enum { MENU_SOUND_MOVE, MENU_SOUND_CONFIRM, MENU_SOUND_BACK } menu_sound;

void menu_sound_play(menu_sound sound, audio_cues *out);
