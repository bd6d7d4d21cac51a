// Takes the knight from one action to the next. An action is a list of clips, each at a place: he undoes
// those that the new action does not share, walks, and plays the new ones.
#pragma once

#include "game/campfire/knight/clips.h"
#include "game/campfire/knight/gait.h"

enum { DIRECTOR_STEPS_MAX = 4 };

typedef enum { DIRECTOR_WALKING, DIRECTOR_PLAYING, DIRECTOR_LEAVING_LOOP } director_mode;

typedef struct {
    campfire_action chosen, doing;
    int logs_owed;
    int step; // of `doing`
    director_mode mode;
    float time, rate; // in the step's clip
    float left;       // from 0 to 1: how far he has eased out of a loop
    knight_pose starts[DIRECTOR_STEPS_MAX];
    knight_gait gait;
} knight_director;

void director_start(knight_director *director, campfire_action action);
void director_choose(knight_director *director, campfire_action action);

// Returns campfire_event bits.
unsigned director_tick(knight_director *director);

bool director_has_arrived(const knight_director *director);
knight_pose director_pose(const knight_director *director);
