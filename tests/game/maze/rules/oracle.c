#include "tests/game/maze/rules/oracle.h"

#include "tests/support/test.h"

static bool walkable(const maze_level *level, const grid *walls, cell at) {
    return grid_inside(walls, at) && !grid_has(walls, at) && !cell_equal(at, level->door);
}

static grid search(const maze_level *level, const grid *walls, cell from) {
    static cell queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    grid seen = grid_empty(walls->width, walls->height);
    int count = 0;
    queue[count++] = from;
    grid_put(&seen, from, true);
    for (int i = 0; i < count; i++) {
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = cell_step(queue[i], way);
            if (walkable(level, walls, to) && !grid_has(&seen, to)) {
                grid_put(&seen, to, true);
                queue[count++] = to;
            }
        }
    }
    return seen;
}

static bool touches_door(const maze_level *level, const grid *cells) {
    bool touches = false;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        touches |= grid_has(cells, cell_step(level->door, way));
    }
    return touches;
}

void assert_connected(const maze_level *level, const grid *walls) {
    grid checked = grid_empty(walls->width, walls->height);
    for (int i = 0; i < walls->width * walls->height; i++) {
        const cell at = {i % walls->width, i / walls->width};
        if (walkable(level, walls, at) && !grid_has(&checked, at)) {
            const grid part = search(level, &level->fixed_walls, at);
            const grid reached = search(level, walls, at);
            const grid open = grid_minus(&part, walls);
            assert_int_equal(grid_count(&reached), grid_count(&open));
            assert_int_equal(touches_door(level, &reached), touches_door(level, &part));
            checked = grid_union(&checked, &part);
        }
    }
}

static bool has_refuge(const maze_level *level, const grid *now, const grid *next, cell from) {
    bool found = !grid_has(next, from);
    for (direction first = 0; first < DIRECTION_COUNT && !found; first++) {
        const cell middle = cell_step(from, first);
        for (direction second = 0; second < DIRECTION_COUNT && walkable(level, now, middle); second++) {
            const cell end = cell_step(middle, second);
            found |= !grid_has(next, middle) || (walkable(level, now, end) && !grid_has(next, end));
        }
    }
    return found;
}

void assert_escapable(const maze_level *level, const grid *now, const grid *next) {
    for (int i = 0; i < now->width * now->height; i++) {
        const cell at = {i % now->width, i / now->width};
        assert_true(!walkable(level, now, at) || has_refuge(level, now, next, at));
    }
}

void assert_no_blocks(const maze_level *level, const grid *walls) {
    for (int i = 0; i < walls->width * walls->height; i++) {
        bool block = true;
        bool generated = false;
        for (int corner = 0; corner < 4 && block; corner++) {
            const cell at = {i % walls->width + corner % 2, i / walls->width + corner / 2};
            block = grid_has(walls, at);
            generated |= grid_has(&level->shifting, at);
        }
        assert_false(block && generated);
    }
}
