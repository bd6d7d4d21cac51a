// The effects around the knight: the thrown log, the streak behind his sword, and the Zs over him as he
// sleeps.
#pragma once

#include "game/campfire/knight/rig.h"

enum { STREAK_TICKS = 12, SLEEP_LETTERS = 3 };

typedef struct {
    transform thrown_from;
    float since_throw; // seconds

    transform swords[STREAK_TICKS]; // where it has been, the latest first

    float letter_ages[SLEEP_LETTERS]; // from 0 to 1, at which it is gone
    vec3s letters_from;
} knight_effects;

void effects_start(knight_effects *effects, const knight_rig *rig, bool asleep);

// `events` are the campfire_event bits of this tick. Returns those that follow from them.
unsigned effects_tick(knight_effects *effects, const knight_rig *rig, unsigned events, bool asleep);

// The log that he carries, or else the one on top of the pile.
transform effects_next_log(const knight_effects *effects, const knight_rig *rig);

// Where the log that he threw last is.
transform effects_thrown_log(const knight_effects *effects);

void knight_effects_draw(const knight_effects *effects, const knight_rig *rig, vec3s eye, solid_list *list);
