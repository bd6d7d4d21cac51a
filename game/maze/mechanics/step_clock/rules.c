#include "game/maze/rules/mechanic/mechanic.h"

static bool is_valid(const maze_level *level) {
    return (unsigned)level->step_clock.waiting <= 1 &&
           mechanic_time_is_valid(level, level->warning_ticks, MOVE_TICKS);
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    (void)motion;
    json_bool(json, "waiting", level->step_clock.waiting);
}

static void on_move(mechanic_context *context) {
    if (mechanic_pass_time(context, MOVE_TICKS)) {
        mechanic_delay_next_move(context, MAZE_SETTLE_TICKS);
    }
}

static bool allows_wait(const maze_level *level) {
    return level->step_clock.waiting;
}

const mechanic STEP_CLOCK_MECHANIC = {
    .most = 1,
    .record_size = RECORD_OF(step_clock_params),
    .reads_board_only = true,
    .is_valid = is_valid,
    .report = report,
    .on_move = on_move,
    .allows_wait = allows_wait,
};
