// Choosing what to play: a pack, a level of it, and a seed.
#pragma once

#include "game/shell/screen.h"

extern const screen PACKS_SCREEN, SEED_SCREEN;

// A run of the open pack begins from one of these: a list, a campaign's map, or the card of an endless
// or a daily run.
extern const screen LEVELS_SCREEN, MAP_SCREEN, MODE_SCREEN, DAILY_SCREEN;

request levels_open(const screen_context *context); // whichever of them suits the pack
