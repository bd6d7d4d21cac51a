#include "game/maze/solver/wall_forecast.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/solver/mix.h"
#include "game/maze/solver/route.h"
#include "game/maze/solver/rules_cost.h"

bool wall_forecast_is_still(const maze_state *state) {
    const unsigned switch_and_mover = TRAIT_STEPS_MOVE_WALLS | TRAIT_MOVES_WALLS;
    const bool may_be_started = (state->motion.traits & switch_and_mover) == switch_and_mover;
    return !may_be_started && motion_is_still(maze_current_level(state), &state->motion);
}

grid wall_forecast_lasting_walls(const maze_state *state) {
    return wall_forecast_is_still(state) ? state->walls.now
                                         : maze_level_lasting_walls(maze_current_level(state));
}

void wall_forecast_begin(wall_forecast *forecast, const maze_state *state) {
    *forecast = (wall_forecast){
        maze_current_level(state), state->walls, {state->motion, state->shift_in, state->shifts}};
}

static void shape_board(wall_forecast *forecast) {
    maze_walls *walls = &forecast->walls;
    walls->now = motion_board(forecast->level, &forecast->moment.motion, &walls->old, &walls->laid);
}

void wall_forecast_resume(wall_forecast *forecast, const wall_forecast_moment *moment,
                          const maze_walls *walls) {
    if (moment->layout != forecast->moment.layout) {
        forecast->walls = *walls;
    }
    forecast->moment = *moment;
    shape_board(forecast);
}

uint64_t wall_forecast_moment_identity(const wall_forecast *forecast) {
    const wall_forecast_moment *moment = &forecast->moment;
    const uint64_t hash =
        motion_hash(forecast->level, &moment->motion, mix_word(0, (uint64_t)moment->layout));
    return mix_word(hash,
                    motion_needs_shift(forecast->level, &moment->motion) ? (uint64_t)moment->shift_in : 0);
}

static void lay_next(wall_forecast *forecast, work_budget *work) {
    maze_walls *walls = &forecast->walls;
    walls->old = walls->laid;
    walls->laid = walls->next;
    maze_sequence_advance(&walls->base, forecast->level);
    walls->next = walls->base.walls;
    forecast->moment.layout++;
    work_spend(work, layout_cost(forecast->level, walls));
}

static int ticks_to_change(const wall_forecast *forecast) {
    return motion_next_change(forecast->level, &forecast->moment.motion, forecast->moment.shift_in).left;
}

// `ticks` is at most ticks_to_change. Returns whether walls may have changed.
static bool pass(wall_forecast *forecast, int ticks, work_budget *work) {
    maze_motion *motion = &forecast->moment.motion;
    const motion_news news = motion_pass(forecast->level, motion, &forecast->moment.shift_in, ticks);
    forecast->moment.shifts += news.counted_down;
    if (news.shifted && motion->generated) {
        lay_next(forecast, work);
    }
    if (news.shifted || news.slid) {
        shape_board(forecast);
        work_spend(work, board_cost(forecast->level, motion));
    }
    return news.shifted || news.slid;
}

void wall_forecast_next_change(wall_forecast *forecast, work_budget *work) {
    pass(forecast, ticks_to_change(forecast), work);
}

static void enter(wall_forecast *forecast, const cell *at) {
    if (at) {
        motion_step(forecast->level, &forecast->moment.motion, &forecast->moment.shift_in, *at);
    }
}

grid wall_forecast_turn(wall_forecast *forecast, const cell *entered, work_budget *work) {
    const bool by_moves = forecast->moment.motion.traits & TRAIT_TURN_BASED;
    grid walls = forecast->walls.now;
    enter(forecast, by_moves ? NULL : entered);
    for (int left = by_moves ? MOVE_TICKS : ROUTE_HUMAN_PACE; left > 0;) {
        const int ticks = min_int(left, ticks_to_change(forecast));
        left -= ticks;
        if (pass(forecast, ticks, work)) {
            grid_copy_within(&walls, &forecast->walls.now, &forecast->walls.now); // a union, in place
        }
    }
    enter(forecast, by_moves ? entered : NULL);
    return walls;
}

int wall_forecast_shifts_done(const maze_level *level, const wall_forecast_moment *moment) {
    return moment->shifts - !motion_shift_is_over(level, &moment->motion);
}

idle_mode wall_forecast_idle_mode(const maze_level *level) {
    if (!maze_level_is_turn_based(level)) {
        return IDLE_BY_WAITING;
    }
    return maze_level_allows_wait(level) ? IDLE_BY_ACTION : IDLE_NEVER;
}

bool wall_forecast_follows_player(const maze_level *level) {
    return maze_level_traits(level) & (TRAIT_TURN_BASED | TRAIT_STEPS_MOVE_WALLS);
}

bool wall_forecast_is_plain(const maze_level *level) {
    return maze_level_traits(level) == 0;
}
