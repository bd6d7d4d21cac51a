#include "game/maze/level/endless/proof.h"

#include "game/maze/solver/escape.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/solver.h"

enum { WORK_FOR_A_CELL = 30000, LEAST_CELLS = 256, MOST_CELLS = 4096 };
enum { PLAY_FACTOR = 5 }; // where more than walls is in play

static int64_t budget_for(const maze_level *level) {
    const int cells = level->fixed_walls.width * level->fixed_walls.height;
    return (int64_t)clamp_int(cells, LEAST_CELLS, MOST_CELLS) * WORK_FOR_A_CELL *
           (level_only_moves_walls(level) ? 1 : PLAY_FACTOR);
}

bool endless_warns_in_time(const maze_level *level, const maze_level *recipe) {
    // Asking this of a wave would take many times as long as the proof, so there the recipe's own limit has
    // to do.
    if (level->warning_ticks == recipe->warning_ticks || maze_level_uses(level, MECHANIC_SWEEP)) {
        return true;
    }
    const maze_level walls = level_of_walls_alone(level);
    maze_state start;
    maze_start(&start, (maze_course){&walls, 1}, 0);
    work_budget work = {.limit = budget_for(&walls)};
    return escape_longest_steps(&start, &work) * ROUTE_HUMAN_PACE <= level->warning_ticks;
}

maze_route endless_prove(const maze_level *level, int spare_ticks) {
    maze_state late;
    maze_start(&late, (maze_course){level, 1}, 0);
    for (int tick = 0; tick < spare_ticks; tick++) {
        maze_tick(&late);
    }
    return late.phase == MAZE_PLAYING ? solver_find_human_route(&late, budget_for(level)) : (maze_route){0};
}
