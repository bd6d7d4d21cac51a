// A player who presses, drags and types at random, and prefers the buttons that it has pressed least.
#pragma once

#include "tests/game/cli/rig.h"

enum { MONKEY_DROPS = 4 };

typedef struct {
    uint32_t seed;
    os_path drops[MONKEY_DROPS]; // files that it lets fall on the window
} monkey_desc;

// There is one monkey, and it plays the shared rig.
void monkey_begin(const monkey_desc *desc);

// One move, and the frame after it.
void monkey_step(void);

// A frame with no move.
void monkey_wait(void);

int monkey_below(int limit); // by its seed
