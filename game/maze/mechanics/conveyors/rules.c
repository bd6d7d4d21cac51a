#include "game/maze/rules/mechanic/mechanic.h"

#include "engine/base/hash.h"

static int length_of(const conveyor_desc *belt) {
    return belt->last - belt->first + 1;
}

// Counted from the end at which walls come in.
static cell cell_of(const conveyor_desc *belt, int index) {
    const bool forward = belt->way == DIRECTION_RIGHT || belt->way == DIRECTION_DOWN;
    const int along = forward ? belt->first + index : belt->last - index;
    return direction_is_horizontal(belt->way) ? (cell){along, belt->line} : (cell){belt->line, along};
}

bool conveyor_holds(const conveyor_desc *belt, cell at) {
    const cell turned = direction_is_horizontal(belt->way) ? at : (cell){at.y, at.x};
    return turned.y == belt->line && turned.x >= belt->first && turned.x <= belt->last;
}

bool conveyors_clash(const conveyor_desc *a, const conveyor_desc *b) {
    return direction_is_horizontal(a->way) == direction_is_horizontal(b->way) && a->line == b->line &&
           a->first <= b->last && b->first <= a->last;
}

static bool belt_is_valid(const maze_level *level, const conveyor_desc *belt) {
    const grid *board = &level->fixed_walls;
    return (unsigned)belt->way < DIRECTION_COUNT && belt->first >= 0 && belt->first < belt->last &&
           belt->last < GRID_MAX_SIDE && grid_inside(board, cell_of(belt, 0)) &&
           grid_inside(board, cell_of(belt, length_of(belt) - 1)) && !conveyor_holds(belt, level->door) &&
           mechanic_time_is_valid(level, belt->ticks, LEAST_PERIOD_TICKS);
}

static bool is_valid(const maze_level *level) {
    const conveyors_params *belts = &level->conveyors;
    bool valid = true;
    for (int i = 0; valid && i < belts->count; i++) {
        valid = belt_is_valid(level, &belts->items[i]);
        for (int j = 0; j < i; j++) {
            valid &= !conveyors_clash(&belts->items[i], &belts->items[j]);
        }
    }
    return valid;
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    json_open_array(json, "items");
    for (int i = 0; i < level->conveyors.count; i++) {
        json_open_object(json, NULL);
        json_int(json, "line", level->conveyors.items[i].line);
        json_text(json, "direction", DIRECTION_NAMES[level->conveyors.items[i].way]);
        json_int(json, "offset", motion->conveyors.offset[i]);
        json_int(json, "slide_in", motion->held + motion->conveyors.slide_in[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void begin(const maze_level *level, maze_motion *motion) {
    for (int i = 0; i < level->conveyors.count; i++) {
        const int period = level->conveyors.items[i].ticks;
        motion->conveyors.slide_in[i] = max_int((level->warning_ticks + period - 1) / period, 1) * period;
    }
}

static uint64_t hash_state(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    for (int i = 0; i < level->conveyors.count; i++) {
        hash = hash_number(hash, (uint64_t)motion->conveyors.slide_in[i] << 8 |
                                     (uint64_t)motion->conveyors.offset[i]);
    }
    return hash;
}

static mechanic_timer timer(const maze_level *level, const maze_motion *motion) {
    const int *slide_in = motion->conveyors.slide_in;
    int next = 0;
    for (int i = 1; i < level->conveyors.count; i++) {
        next = slide_in[i] < slide_in[next] ? i : next;
    }
    return (mechanic_timer){slide_in[next], level->conveyors.items[next].ticks};
}

static bool pass(const maze_level *level, maze_motion *motion, int ticks) {
    conveyors_state *state = &motion->conveyors;
    bool slid = false;
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        state->slide_in[i] -= ticks;
        if (state->slide_in[i] == 0) {
            state->slide_in[i] = belt->ticks;
            state->offset[i] = (state->offset[i] + 1) % length_of(belt);
            slid = true;
        }
    }
    return slid;
}

static int on_trigger(const maze_level *level, maze_motion *motion, int ticks) {
    for (int i = 0; i < level->conveyors.count; i++) {
        motion->conveyors.slide_in[i] = min_int(motion->conveyors.slide_in[i], ticks);
    }
    return 0;
}

static void remove_movable(const maze_level *level, grid *walls) {
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        for (int index = 0; index < length_of(belt); index++) {
            grid_put(walls, cell_of(belt, index), false);
        }
    }
}

static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    (void)before;
    const grid laid = *walls;
    remove_movable(level, walls);
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        const int length = length_of(belt);
        for (int from = 0, to = motion->conveyors.offset[i]; from < length; from++, to++) {
            if (grid_has(&laid, cell_of(belt, from))) {
                grid_put(walls, cell_of(belt, to < length ? to : to - length), true);
            }
        }
    }
}

static bool carries(const maze_level *level, cell at) {
    bool held = false;
    for (int i = 0; i < level->conveyors.count; i++) {
        held |= conveyor_holds(&level->conveyors.items[i], at);
    }
    return held;
}

const mechanic CONVEYORS_MECHANIC = {
    .most = CONVEYORS_MOST,
    .record_size = sizeof(conveyor_desc),
    .is_valid = is_valid,
    .begin = begin,
    .report = report,
    .hash = hash_state,
    .timer = timer,
    .pass = pass,
    .on_trigger = on_trigger,
    .shape = shape,
    .remove_movable = remove_movable,
    .carries = carries,
};
