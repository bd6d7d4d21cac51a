// The [conveyor] section.
#include "game/maze/level/sections/section_job.h"

#include "game/maze/level/endless/board.h"
#include "game/maze/level/endless/vary.h"

enum { LINE, DIRECTION, PERIOD, FIRST, LAST };

#define AT(field) offsetof(conveyor_desc, field)

static const key_desc KEYS[] = {
    [LINE] = {"conveyor", "line", KEY_INTEGER, AT(line), "conveyor_key.line", NULL, "0", "126"},
    [DIRECTION] = {"conveyor", "direction", KEY_CHOICE, AT(way), "conveyor_key.direction", "right",
                   .choices = DIRECTION_NAMES},
    [PERIOD] = {"conveyor", "period", KEY_SECONDS, AT(ticks), "conveyor_key.period", "1", "0.5", "3600",
                .below_least = "level_error.flashing"},
    [FIRST] = {"conveyor", "first", KEY_INTEGER, AT(first), "conveyor_key.first", "1", "0", "126"},
    [LAST] = {"conveyor", "last", KEY_INTEGER, AT(last), "conveyor_key.last", NULL, "0", "126"},
};

static bool check_within(const section_job *job, int key, int value, int count) {
    return value < count || DIAG_FAIL(job->problems, section_place(job, key), "mechanic.off_the_board",
                                      section_key_name(job, key), NUMERAL(value), NUMERAL(count - 1));
}

static bool check_belt_is_free(const section_job *job, const conveyor_desc *belt) {
    const maze_level *level = job->level;
    if (belt->first >= belt->last) {
        return DIAG_FAIL(job->problems, section_place(job, section_sets(job, LAST) ? LAST : FIRST),
                         "mechanic.short_belt", NUMERAL(belt->first), NUMERAL(belt->last));
    }
    for (int i = 0; i < level->conveyors.count; i++) {
        if (conveyors_clash(belt, &level->conveyors.items[i])) {
            return DIAG_FAIL(job->problems, section_place(job, LINE), "mechanic.belts_overlap",
                             NUMERAL(belt->line));
        }
    }
    return !conveyor_holds(belt, level->door) ||
           DIAG_FAIL(job->problems, section_place(job, LINE), "mechanic.belt_on_door", NUMERAL(level->door.x),
                     NUMERAL(level->door.y));
}

static bool add(const section_job *job) {
    conveyor_desc belt = *(const conveyor_desc *)job->values;
    const grid *board = &job->level->fixed_walls;
    const bool is_row = direction_is_horizontal(belt.way);
    const int length = is_row ? board->width : board->height;
    belt.last = section_sets(job, LAST) ? belt.last : length - 2;
    const bool timed = section_check_whole_moves(job, PERIOD, belt.ticks);
    const bool on_line = section_require(job, LINE) &&
                         check_within(job, LINE, belt.line, is_row ? board->height : board->width);
    return check_within(job, LAST, belt.last, length) && on_line && check_belt_is_free(job, &belt) && timed &&
           section_add_record(job, &belt);
}

static bool pins_line(const maze_level *level, bool is_row, int line) {
    bool pinned = false;
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        pinned |= direction_is_horizontal(belt->way) == is_row ? line == belt->line
                                                               : line == belt->first || line == belt->last;
    }
    return pinned;
}

static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    for (int i = 0; i < from->conveyors.count; i++) {
        const conveyor_desc *belt = &from->conveyors.items[i];
        const axis_mapping *along = direction_is_horizontal(belt->way) ? &map->x : &map->y;
        const axis_mapping *across = direction_is_horizontal(belt->way) ? &map->y : &map->x;
        const int one_end = along->target[belt->first];
        const int other_end = along->target[belt->last];
        to->conveyors.items[i] =
            (conveyor_desc){board_map_way(map, belt->way), across->target[belt->line],
                            min_int(one_end, other_end), max_int(one_end, other_end), belt->ticks};
    }
}

static void reverse(maze_level *level, rng *random) {
    for (int i = 0; i < level->conveyors.count; i++) {
        conveyor_desc *belt = &level->conveyors.items[i];
        belt->way = endless_toss(random) ? direction_reversed(belt->way) : belt->way;
    }
}

static void quicken(maze_level *level, int percent, int least_shift) {
    (void)least_shift;
    for (int i = 0; i < level->conveyors.count; i++) {
        conveyor_desc *belt = &level->conveyors.items[i];
        belt->ticks = endless_shorten(level, belt->ticks, percent, LEAST_PERIOD_TICKS);
    }
}

const mechanic_section CONVEYORS_MECHANIC_SECTION = {
    .name = "conveyor",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_WALLS,
    .add = add,
    .pins_line = pins_line,
    .reshape = reshape,
    .reverse = reverse,
    .quicken = quicken,
};
