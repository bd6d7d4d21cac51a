// The [sweep] section.
#include "game/maze/level/sections/section_job.h"

#include "game/maze/level/check/report.h"
#include "game/maze/level/endless/board.h"
#include "game/maze/level/endless/vary.h"
#include "game/maze/rules/board/motion.h"

typedef struct {
    int speed;
    direction way;
} sweep_values;

enum { DIRECTION, SPEED };

static const key_desc KEYS[] = {
    [DIRECTION] = {"sweep", "direction", KEY_CHOICE, offsetof(sweep_values, way), "sweep_key.direction",
                   "right", .choices = DIRECTION_NAMES},
    [SPEED] = {"sweep", "speed", KEY_RATIO, offsetof(sweep_values, speed), "sweep_key.speed", "4", "0.25",
               "40"},
};

static bool add(const section_job *job) {
    const maze_level *level = job->level;
    section_add_record(job, job->values);
    const int crossing = sweep_crossing_ticks(level);
    const int shift = section_shortest_shift(job);
    if (crossing <= shift) {
        return true;
    }
    const int lines =
        direction_is_horizontal(level->sweep.way) ? level->fixed_walls.width : level->fixed_walls.height;
    const int enough = ((lines - 1) * 100 * TICKS_PER_SECOND + shift - 1) / shift;
    return DIAG_FAIL(job->problems, section_place(job, SPEED),
                     maze_level_is_turn_based(level) ? "mechanic.slow_wave_moves" : "mechanic.slow_wave",
                     check_seconds(maze_level_round_up(level, crossing)).text, check_seconds(shift).text,
                     numeral_fixed(enough, 2).text);
}

static void warn_if_idle(const section_job *job) {
    const maze_motion motion = motion_begin(job->level);
    if (!motion_needs_shift(job->level, &motion)) {
        DIAG_WARN(job->problems, job->section->header, "mechanic.idle_sweep", "sweep");
    }
}

static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    to->sweep.way = board_map_way(map, from->sweep.way);
}

static void reverse(maze_level *level, rng *random) {
    level->sweep.way = endless_toss(random) ? direction_reversed(level->sweep.way) : level->sweep.way;
}

static int least_shift(const maze_level *level) {
    maze_level fastest = *level;
    fastest.sweep.speed = SWEEP_MOST_SPEED;
    return sweep_crossing_ticks(&fastest);
}

// The wave must still cross the board before the next shift.
static void quicken(maze_level *level, int percent, int least_shift_ticks) {
    (void)least_shift_ticks;
    sweep_params *wave = &level->sweep;
    wave->speed = min_int(wave->speed * 100 / percent, SWEEP_MOST_SPEED);
    while (wave->speed < SWEEP_MOST_SPEED && sweep_crossing_ticks(level) > maze_level_shortest_shift(level)) {
        wave->speed++;
    }
}

const mechanic_section SWEEP_MECHANIC_SECTION = {
    .name = "sweep",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_WALLS,
    .add = add,
    .warn_if_idle = warn_if_idle,
    .reshape = reshape,
    .reverse = reverse,
    .least_shift = least_shift,
    .quicken = quicken,
};
