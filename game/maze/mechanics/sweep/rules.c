#include "game/maze/rules/mechanic/mechanic.h"

enum { CELL = 100 }; // in the units of `speed`

static int line_count(const maze_level *level) {
    return direction_is_horizontal(level->sweep.way) ? level->fixed_walls.width : level->fixed_walls.height;
}

static int ticks_to_line(const maze_level *level, int line) {
    return (line * CELL * TICKS_PER_SECOND + level->sweep.speed - 1) / level->sweep.speed;
}

int sweep_crossing_ticks(const maze_level *level) {
    return ticks_to_line(level, line_count(level) - 1);
}

int sweep_progress(const maze_level *level, sweep_state wave) {
    return (sweep_crossing_ticks(level) - wave.left) * level->sweep.speed / TICKS_PER_SECOND;
}

static int lines_reached(const maze_level *level, sweep_state wave) {
    return sweep_progress(level, wave) / CELL + 1;
}

static bool is_valid(const maze_level *level) {
    return level->sweep.speed >= SWEEP_LEAST_SPEED && level->sweep.speed <= SWEEP_MOST_SPEED &&
           (unsigned)level->sweep.way < DIRECTION_COUNT &&
           sweep_crossing_ticks(level) <= maze_level_shortest_shift(level);
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_text(json, "direction", DIRECTION_NAMES[level->sweep.way]);
    if (motion->sweep.left > 0) {
        json_int(json, "lines", lines_reached(level, motion->sweep));
    } else {
        json_null(json, "lines");
    }
}

static void on_shift(const maze_level *level, maze_motion *motion) {
    motion->sweep.left = sweep_crossing_ticks(level);
}

static mechanic_timer timer(const maze_level *level, const maze_motion *motion) {
    if (motion->sweep.left == 0) {
        return (mechanic_timer){0};
    }
    const int age = sweep_crossing_ticks(level) - motion->sweep.left;
    return (mechanic_timer){ticks_to_line(level, lines_reached(level, motion->sweep)) - age,
                            ticks_to_line(level, 1)};
}

static bool pass(const maze_level *level, maze_motion *motion, int ticks) {
    const sweep_state before = motion->sweep;
    motion->sweep.left = max_int(before.left - ticks, 0);
    return before.left > 0 && lines_reached(level, motion->sweep) > lines_reached(level, before);
}

static int on_trigger(const maze_level *level, maze_motion *motion, int ticks) {
    (void)level;
    (void)ticks;
    return motion->sweep.left;
}

static bool unreached(const maze_level *level, const maze_motion *motion, grid *cells) {
    if (motion->sweep.left == 0) {
        return false;
    }
    const direction way = level->sweep.way;
    const int reached = lines_reached(level, motion->sweep);
    const cell size = {level->fixed_walls.width, level->fixed_walls.height};
    const cell first = {way == DIRECTION_RIGHT ? reached : 0, way == DIRECTION_DOWN ? reached : 0};
    const cell last = {size.x - 1 - (way == DIRECTION_LEFT ? reached : 0),
                       size.y - 1 - (way == DIRECTION_UP ? reached : 0)};
    *cells = grid_box(size.x, size.y, first, last);
    return true;
}

const mechanic SWEEP_MECHANIC = {
    .most = 1,
    .record_size = RECORD_OF(sweep_params),
    .is_valid = is_valid,
    .report = report,
    .on_shift = on_shift,
    .timer = timer,
    .pass = pass,
    .on_trigger = on_trigger,
    .unreached = unreached,
};
