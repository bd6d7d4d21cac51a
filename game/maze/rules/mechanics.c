#include "game/maze/rules/mechanic.h"

const mechanic *const MECHANICS[MECHANIC_COUNT] = {
    [MECHANIC_FRAMES] = &FRAMES_MECHANIC,         [MECHANIC_SWEEP] = &SWEEP_MECHANIC,
    [MECHANIC_STEP_CLOCK] = &STEP_CLOCK_MECHANIC, [MECHANIC_PLATES] = &PLATES_MECHANIC,
    [MECHANIC_CONVEYORS] = &CONVEYORS_MECHANIC,   [MECHANIC_RING] = &RING_MECHANIC,
};

bool maze_level_uses(const maze_level *level, mechanic_id id) {
    return MECHANICS[id]->is_on(level);
}

const char *mechanic_name(mechanic_id id) {
    return MECHANICS[id]->name;
}

unsigned mechanics_of(const maze_level *level) {
    unsigned set = 0;
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        set |= (unsigned)maze_level_uses(level, id) << id;
    }
    return set;
}

bool mechanic_time_is_valid(const maze_level *level, int ticks, int least) {
    return ticks >= least && ticks <= LEVEL_MAX_TICKS && ticks % maze_level_time_unit(level) == 0;
}
