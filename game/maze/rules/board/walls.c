#include "game/maze/rules/board/walls.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/generator/repair.h"

static void plan_next(maze_walls *walls, const maze_level *level) {
    maze_sequence_advance(&walls->base, level);
    walls->next = repair_layout(level, &walls->laid, &walls->base.walls);
}

void maze_walls_begin(maze_walls *walls, const maze_level *level, const maze_motion *motion,
                      const maze_sequence *first) {
    walls->base = *first;
    walls->old = walls->laid = first->walls;
    walls->now = motion_board(level, motion, &walls->old, &walls->laid);
    plan_next(walls, level);
}

bool maze_walls_closing(const maze_walls *walls, cell at) {
    return grid_has(&walls->next, at) && !grid_has(&walls->now, at);
}

// A refuge was at most two steps away, so even the gap that a shield makes joins the rest of the floor.
// That way never led through a pillar that stood, so such a pillar stays.
static void clear_around(maze_walls *walls, const maze_level *level, const maze_motion *motion,
                         cell survivor) {
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell neighbour = cell_step(survivor, way);
        const bool stays = level->layout == LAYOUT_CORRIDORS &&
                           corridor_part_at(neighbour) == CORRIDOR_PILLAR && grid_has(&walls->now, neighbour);
        if (grid_has(&level->shifting, neighbour) && !stays && !motion_carries(level, motion, neighbour)) {
            grid_put(&walls->laid, neighbour, false);
        }
    }
}

void maze_walls_shift(maze_walls *walls, const maze_level *level, const cell *survivor) {
    walls->laid = walls->next;
    if (survivor) {
        grid_put(&walls->laid, *survivor, false);
        clear_around(walls, level, &(maze_motion){0}, *survivor);
    }
    walls->now = walls->laid;
    plan_next(walls, level);
}

void maze_walls_lay_next(maze_walls *walls, const maze_level *level, const maze_motion *motion, cell player) {
    if (!motion->generated) {
        return;
    }
    walls->old = walls->laid;
    walls->laid = walls->next;
    if (!(motion->traits & TRAIT_KEEPS_MARKS) || grid_has(&walls->laid, player)) {
        clear_around(walls, level, motion, player);
    }
    plan_next(walls, level);
}
