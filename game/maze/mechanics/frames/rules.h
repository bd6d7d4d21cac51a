// Frames: drawn layouts that follow each other, one at each shift. Frame 0 is the level's `fixed_walls`, and
// lasts `shift_ticks`.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { FRAMES_MOST = 15, FRAMES_WORDS = 512 };

typedef struct {
    int count;                    // after frame 0
    int ticks[FRAMES_MOST];       // at least the level's warning
    uint64_t words[FRAMES_WORDS]; // the frames' walls, packed; not a record, so it has hooks of its own
} frames_params;

typedef struct {
    int index; // of the frame that shows, or that a wave is bringing
} frames_state;

int frames_room(const maze_level *level); // how many fit after frame 0, for the board's size

// `walls` is all that is drawn as wall in the frame, and lacks the door. False if there is no room.
bool frames_add(maze_level *level, const grid *walls, int ticks);

grid frames_walls(const maze_level *level, int index); // from 0 to `count`
