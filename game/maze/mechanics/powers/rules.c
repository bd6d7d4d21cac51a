#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/mechanic/mechanic.h"

static bool is_valid(const maze_level *level) {
    const powers_desc *desc = &level->powers.start;
    return !maze_level_is_turn_based(level) && (unsigned)desc->slam <= 1 &&
           (unsigned)desc->through_walls <= 1 && (unsigned)desc->dashes <= POWERS_MOST_DASHES &&
           desc->dash_steps >= 1 && desc->dash_steps <= POWERS_MOST_DASH_STEPS && desc->recharge_ticks >= 1 &&
           desc->recharge_ticks <= POWERS_MOST_RECHARGE_TICKS;
}

static void begin(const maze_level *level, maze_motion *motion) {
    motion->powers =
        (powers_state){level->powers.start, level->powers.start.dashes, .facing = DIRECTION_RIGHT};
}

static void report(const maze_level *level, const maze_motion *motion, json_writer *json) {
    (void)level;
    const powers_state *powers = &motion->powers;
    json_int(json, "slams_made", powers->slams);
    json_int(json, "dashes_made", powers->dashes);
    json_int(json, "dash_steps_left", powers->steps_left);
    json_int(json, "recharge_in",
             powers->charges < powers->now.dashes ? powers->now.recharge_ticks - powers->recharged : 0);
}

static void report_run(const maze_motion *motion, json_writer *json) {
    json_int(json, "dashes", motion->powers.charges);
}

static void announce(mechanic_context *context, powers_news news) {
    const powers_state *powers = context->own;
    mechanic_announce(context, (maze_event){.kind = EVENT_MECHANIC,
                                            .at = context->state->player,
                                            .way = powers->dash_way,
                                            .detail = (int)news});
}

static bool can_act(const maze_state *state) {
    return state->phase == MAZE_PLAYING && state->knocked_out == 0;
}

// The slam.

// The first part of a warning that lasts the whole countdown does not count, or slams could follow each other
// fast enough to flash.
static bool is_time_to_slam(const maze_state *state) {
    return maze_is_warning(state) && state->motion.held == 0 && state->shift_in > 1 &&
           state->motion.period - state->shift_in >= LEAST_PERIOD_TICKS;
}

bool maze_can_slam(const maze_state *state) {
    return can_act(state) && state->motion.powers.now.slam && is_time_to_slam(state) &&
           maze_closes_in(state, state->player) == 0;
}

static void slam(mechanic_context *context) {
    powers_state *powers = context->own;
    if (maze_can_slam(context->state)) {
        powers->slams++;
        mechanic_shift_now(context);
        announce(context, POWERS_SLAMMED);
    } else if (powers->now.slam) {
        mechanic_emit(context, context->state->player,
                      is_time_to_slam(context->state) ? POWERS_SLAM_ON_MARK : POWERS_SLAM_TOO_EARLY);
    }
}

// The dash.

static int dash_step_ticks(const maze_level *level) {
    return (maze_level_step_ticks(level) + 1) / 2;
}

static bool can_jump(const maze_state *state, direction way) {
    const cell wall = cell_step(state->player, way);
    return state->motion.powers.now.through_walls && grid_has(&state->walls.now, wall) &&
           maze_can_enter(state, cell_step(wall, way));
}

// Straight on, or else round a bend. DIRECTION_COUNT at a dead end, and at a fork, where a guess would be
// wrong half of the time.
static direction way_onward(const maze_state *state, direction way) {
    if (maze_can_step(state, way) || can_jump(state, way)) {
        return way;
    }
    const direction side = way <= DIRECTION_DOWN ? DIRECTION_LEFT : DIRECTION_UP,
                    other = (direction)(side + 1);
    const bool side_is_open = maze_can_step(state, side);
    return side_is_open == maze_can_step(state, other) ? DIRECTION_COUNT : side_is_open ? side : other;
}

// Whoever dashes with their face to a wall still wants to get away.
static direction first_way(const maze_state *state) {
    direction way = way_onward(state, state->motion.powers.facing);
    for (direction other = 0; other < DIRECTION_COUNT && way == DIRECTION_COUNT; other++) {
        way = maze_can_step(state, other) ? other : way;
    }
    return way;
}

bool maze_can_dash(const maze_state *state) {
    const powers_state *powers = &state->motion.powers;
    const bool is_ready = powers_dash_waits(powers) || (powers->charges > 0 && powers->steps_left == 0);
    return can_act(state) && is_ready && first_way(state) != DIRECTION_COUNT;
}

static void end_dash(mechanic_context *context) {
    powers_state *powers = context->own;
    powers->steps_left = 0;
    powers->protected_ticks = POWERS_LANDING_TICKS;
    announce(context, POWERS_DASH_ENDED);
}

static void count_dash_step(mechanic_context *context, direction way) {
    powers_state *powers = context->own;
    powers->dash_way = way;
    powers->protected_ticks = 0;
    mechanic_time_next_step(context, dash_step_ticks(context->level));
    if (--powers->steps_left == 0) {
        end_dash(context);
    }
}

// A step that the player has queued comes first, and counts as the dash's.
static void go_on_dashing(mechanic_context *context) {
    const maze_state *state = context->state;
    powers_state *powers = context->own;
    if (!powers_dash_moves(powers)) {
        return;
    }
    const direction way = can_act(state) ? way_onward(state, powers->dash_way) : DIRECTION_COUNT;
    const int moves = state->moves;
    if (way != DIRECTION_COUNT && can_jump(state, way)) {
        mechanic_move_player(context, cell_step(cell_step(state->player, way), way));
        count_dash_step(context, way);
        return;
    }
    if (way != DIRECTION_COUNT) {
        mechanic_take_step(context, way);
    }
    if (state->moves != moves || powers->steps_left == 0) {
        return;
    }
    // A step that a script has refused ends it, or pressing again would keep the player safe for ever.
    if (can_act(state) && way == DIRECTION_COUNT) {
        powers->protected_ticks = POWERS_LANDING_TICKS;
    } else {
        end_dash(context);
    }
}

static void dash(mechanic_context *context) {
    powers_state *powers = context->own;
    if (!maze_can_dash(context->state)) {
        if (powers->now.dashes > 0 && powers->steps_left == 0) {
            mechanic_emit(context, context->state->player, POWERS_NO_DASH);
        }
        return;
    }
    powers->protected_ticks = 0;
    powers->dash_way = first_way(context->state);
    mechanic_time_next_step(context, 0);
    if (powers->steps_left == 0) { // or else the dash that waited goes on, for no further charge
        powers->charges--;
        powers->dashes++;
        powers->steps_left = powers->now.dash_steps;
        announce(context, POWERS_DASH_BEGAN);
    }
}

static void on_action(mechanic_context *context, maze_action action) {
    if (action == MAZE_SLAM) {
        slam(context);
    } else if (action == MAZE_DASH) {
        dash(context);
    }
}

// A press against a wall turns the player too, so that a dash can be aimed through it.
static void on_bump(mechanic_context *context, direction way) {
    ((powers_state *)context->own)->facing = way;
}

static void on_step(mechanic_context *context, direction way) {
    powers_state *powers = context->own;
    powers->facing = way;
    if (powers->steps_left > 0) {
        count_dash_step(context, way);
    }
}

static void on_time(mechanic_context *context, int ticks) {
    powers_state *powers = context->own;
    const bool waited = powers_dash_waits(powers);
    powers->protected_ticks = max_int(powers->protected_ticks - ticks, 0);
    if (waited && powers->protected_ticks == 0) {
        powers->steps_left = 0;
        announce(context, POWERS_DASH_ENDED);
    }
    powers->recharged = powers->charges < powers->now.dashes ? powers->recharged + ticks : 0;
    if (powers->recharged >= powers->now.recharge_ticks) {
        powers->recharged = 0;
        powers->charges++;
        mechanic_emit(context, context->state->player, POWERS_RECHARGED);
    }
}

static bool protects(const maze_state *state) {
    return state->motion.powers.steps_left > 0 || state->motion.powers.protected_ticks > 0;
}

const mechanic POWERS_MECHANIC = {
    .traits =
        TRAIT_MOVES_PLAYER | TRAIT_KEEPS_MARKS, // or a slam would spare the hunter at the player's heels
    .most = 1,
    .record_size = RECORD_OF(powers_params),
    .reads_board_only = true,
    .is_valid = is_valid,
    .begin = begin,
    .report = report,
    .report_run = report_run,
    .on_action = on_action,
    .on_idle = go_on_dashing,
    .protects = protects,
    .on_bump = on_bump,
    .on_step = on_step,
    .on_time = on_time,
};
