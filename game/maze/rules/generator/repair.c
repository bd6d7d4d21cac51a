#include "game/maze/rules/generator/repair.h"

enum {
    SPARED_CELLS = 1 + DIRECTION_COUNT, // the most that a survivor keeps from closing
    PLANNED_CHANGE = REPAIR_LEAST_CHANGE + SPARED_CELLS,
};

// The cell of `goals` that is the fewest steps from `from`, or `from` if there is no way to any.
static cell nearest(cell from, const grid *goals, const grid *through) {
    grid reached = grid_of_cell(through, from);
    for (int before = 0; grid_count(&reached) > before;) {
        const grid found = grid_intersection(&reached, goals);
        cell goal;
        if (grid_first(&found, &goal)) {
            return goal;
        }
        before = grid_count(&reached);
        reached = grid_spread(&reached, through);
    }
    return from;
}

// Extends the refuges toward each trapped cell, one cell at a time. A cell that opens lies beside a
// refuge, so the layout stays connected.
static void open_escapes(const maze_level *level, const grid *now, grid *next) {
    const grid open = maze_level_floor(level, now);
    for (;;) {
        const grid refuges = grid_minus(&open, next);
        const grid one_step = grid_spread(&refuges, &open);
        const grid two_steps = grid_spread(&one_step, &open);
        const grid trapped = grid_minus(&open, &two_steps);
        cell victim;
        if (!grid_first(&trapped, &victim)) {
            return;
        }
        grid_put(next, nearest(victim, &one_step, &open), false);
    }
}

// Opens walls that would have stood through the shift, each beside a cell that is open after it.
static void open_until_changed(const maze_level *level, const grid *now, grid *next) {
    const grid standing = grid_intersection(now, &level->shifting);
    while (grid_differences(now, next) < PLANNED_CHANGE) {
        const grid open = maze_level_floor(level, next);
        const grid wider = grid_spread(&open, &standing);
        const grid choices = grid_minus(&wider, &open);
        cell wall;
        if (!grid_first(&choices, &wall)) {
            return;
        }
        grid_put(next, wall, false);
    }
}

grid repair_layout(const maze_level *level, const grid *now, const grid *planned) {
    grid next = *planned;
    open_escapes(level, now, &next);
    // With fewer walls than this, forcing the change would strip the board bare. Corridors would lose
    // pillars.
    if (level->layout == LAYOUT_SCATTER &&
        grid_count(&level->shifting) * level->density_percent / 100 >= 2 * PLANNED_CHANGE) {
        open_until_changed(level, now, &next);
    }
    return next;
}
