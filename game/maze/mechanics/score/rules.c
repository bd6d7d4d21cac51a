#include "game/maze/rules/mechanic/mechanic.h"

static bool is_valid(const maze_level *level) {
    const score_params *params = &level->score;
    return params->respawn_ticks == 0 ||
           (params->respawn_ticks <= SCORE_MOST_RESPAWN_TICKS && !maze_level_is_turn_based(level));
}

static void begin(const maze_level *level, maze_motion *motion) {
    (void)level;
    motion->score.multiplier = 1;
}

static void report_run(const maze_motion *motion, json_writer *json) {
    json_int(json, "multiplier", motion->score.multiplier);
    json_int(json, "crushed", motion->score.crushed);
    json_int(json, "deaths", motion->score.deaths);
}

static void on_event(mechanic_context *context, const maze_event *event) {
    score_state *score = context->own;
    if (event->kind == EVENT_ACTORS_CRUSHED) {
        score->crushed = min_int(score->crushed + event->detail, MAZE_MOST_SCORE);
        score->largest_crush = max_int(score->largest_crush, event->detail);
    } else if (event->kind == EVENT_KNOCKED_OUT) {
        score->deaths++;
    } else if (event->kind == EVENT_TIME_UP) {
        mechanic_win(context);
    }
}

static int respawn_ticks(const maze_level *level) {
    return level->score.respawn_ticks;
}

const mechanic SCORE_MECHANIC = {
    .traits = TRAIT_ENDS_LEVEL,
    .most = 1,
    .record_size = RECORD_OF(score_params),
    .is_valid = is_valid,
    .begin = begin,
    .report_run = report_run,
    .on_event = on_event,
    .respawn_ticks = respawn_ticks,
};
