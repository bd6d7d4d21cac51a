// What the stars of the shipped campaign unlock: trails for the player, and trophies by the knight's fire.
// Nothing is stored for them, since they follow from the stars.
#pragma once

#include "game/storage/progress/progress.h"

typedef enum { REWARD_TRAIL, REWARD_TROPHY } reward_kind;

typedef struct {
    int stars;
    reward_kind kind;
    const char *name; // a phrase
} reward;

int rewards_stars(const progress_book *book);   // earned in that campaign
int rewards_count(reward_kind kind, int stars); // they come in the order of view_trail, or of the trophies
const reward *rewards_next(int stars);          // the first that needs more, or NULL
const reward *rewards_next_of(reward_kind kind, int stars);
