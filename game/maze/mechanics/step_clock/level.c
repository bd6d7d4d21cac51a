// The [step_clock] section, which gives the shift and the warning in moves.
#include "game/maze/level/sections/section_job.h"

#include <string.h>

typedef struct {
    int moves, warning_moves;
    bool waiting;
} clock_values;

enum { MOVES, WARNING, WAITING };

#define AT(field) offsetof(clock_values, field)

static const key_desc KEYS[] = {
    [MOVES] = {"step_clock", "moves", KEY_INTEGER, AT(moves), "step_clock_key.moves", "3", "1", "3600"},
    [WARNING] = {"step_clock", "warning_moves", KEY_INTEGER, AT(warning_moves),
                 "step_clock_key.warning_moves", "2", "1", "3600"},
    [WAITING] = {"step_clock", "waiting", KEY_SWITCH, AT(waiting), "step_clock_key.waiting", "on"},
};

// A time that pack.ini sets is for the pack's other levels.
static void warn_if_set(const section_job *job, maze_key unused, int instead) {
    const diag_place place = job->draft->origins[unused].place;
    if (place.line > 0 && strcmp(place.file, job->file->path) == 0) {
        DIAG_WARN(job->problems, place, "mechanic.unused_time", MAZE_KEYS.keys[unused].name,
                  KEYS[instead].name);
    }
}

static void set_times(const section_job *job) {
    const clock_values *values = job->values;
    maze_level *level = job->level;
    level->step_clock = (step_clock_params){true, values->waiting};
    level->shift_ticks = values->moves * MOVE_TICKS;
    level->warning_ticks = values->warning_moves * MOVE_TICKS;
    if (!section_sets(job, WARNING)) {
        level->warning_ticks = min_int(level->warning_ticks, round_up_to_moves(section_shortest_shift(job)));
    }
    warn_if_set(job, MAZE_KEY_SHIFT, MOVES);
    warn_if_set(job, MAZE_KEY_WARNING, WARNING);
}

// `set_times` has turned it on already.
static bool add(const section_job *job) {
    const clock_values *values = job->values;
    return job->level->warning_ticks <= job->level->shift_ticks ||
           DIAG_FAIL(job->problems, section_place(job, WARNING), "mechanic.warning_too_long",
                     NUMERAL(values->warning_moves), NUMERAL(values->moves));
}

// Tiles, actors, scripts and a time limit have a use for moves and undo even where no wall moves.
static void warn_if_idle(const section_job *job) {
    if (!(maze_level_traits(job->level) & TRAIT_WATCHES_PLAYER) && job->level->time_limit_ticks == 0) {
        section_warn_if_still(job);
    }
}

const mechanic_section STEP_CLOCK_MECHANIC_SECTION = {
    .name = "step_clock",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_CLOCK,
    .add = add,
    .set_times = set_times,
    .warn_if_idle = warn_if_idle,
};
