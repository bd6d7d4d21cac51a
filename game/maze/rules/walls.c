#include "game/maze/rules/walls.h"

#include "game/maze/rules/repair.h"

static void plan_next(maze_walls *walls, const maze_level *level) {
    maze_sequence_advance(&walls->base, level);
    walls->next = repair_layout(level, &walls->now, &walls->base.walls);
}

void maze_walls_begin(maze_walls *walls, const maze_level *level, const maze_sequence *first) {
    walls->base = *first;
    walls->now = first->walls;
    plan_next(walls, level);
}

bool maze_walls_closing(const maze_walls *walls, cell at) {
    return grid_has(&walls->next, at) && !grid_has(&walls->now, at);
}

// A refuge was at most two steps away, so even the gap that a shield makes joins the rest of the floor.
static void clear_around(grid *layout, const maze_level *level, cell survivor) {
    grid_put(layout, survivor, false);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell neighbour = cell_step(survivor, way);
        if (grid_has(&level->shifting, neighbour)) {
            grid_put(layout, neighbour, false);
        }
    }
}

void maze_walls_shift(maze_walls *walls, const maze_level *level, const cell *survivor) {
    walls->now = walls->next;
    if (survivor) {
        clear_around(&walls->now, level, *survivor);
    }
    plan_next(walls, level);
}
