// The course of a run: its levels and phases, and which action belongs to which.
#include "game/maze/rules/play/internal.h"

#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/board/motion.h"

#include <limits.h>

const maze_level *maze_current_level(const maze_state *state) {
    return &state->course.levels[state->level_index];
}

bool maze_clock_runs(const maze_state *state) {
    return state->phase == MAZE_PLAYING || state->phase == MAZE_OPENING;
}

void maze_begin_level(maze_state *state, int index) {
    const maze_level *level = &state->course.levels[index];
    const maze_deal deal = maze_deal_level(level, state->seed, index);
    *state = (maze_state){
        .course = state->course,
        .seed = state->seed,
        .phase = MAZE_PLAYING,
        .level_index = index,
        .tick = state->tick,
        .moves = state->moves,
        .wallet = state->wallet + level->starting_wallet,
        .collected = state->collected,
        .score = state->score,
        .shield = state->shield,
        .run_variables = state->run_variables,
        .relics = state->relics,
        .level_began_tick = state->tick,
        .motion = motion_begin(level),
        .shift_in = level->shift_ticks,
        .player = level->start,
        .time_left = level->time_limit_ticks,
        .key = deal.key,
        .has_key = level->keyless,
        .coins = deal.coins,
        .coins_left = grid_count(&deal.coins),
        .history = {state->moves, state->wallet, state->collected, state->score, state->shield,
                    .run_variables = state->run_variables, .relics = state->relics},
    };
    maze_walls_begin(&state->walls, level, &state->motion, &deal.sequence);
    cells_begin(&state->cells, level);
    hooks_find_solids(state);
    actors_begin(state);
    maze_events ignored = {0}; // the view starts afresh with the level
    hooks_on_event(state, (maze_event){.kind = EVENT_LEVEL_BEGAN, .at = state->player}, &ignored);
    actors_decide(state, &ignored);
}

void maze_start(maze_state *state, maze_course course, uint32_t seed) {
    *state = (maze_state){.course = course, .seed = seed, .wallet = course.wallet};
    maze_begin_level(state, course.first);
}

static void act_in_play(maze_state *state, maze_action action, maze_events *events) {
    const bool is_turn = action == MAZE_WAIT || action == MAZE_UNDO;
    if ((unsigned)action <= MAZE_STEP_RIGHT || (is_turn && maze_is_turn_based(state))) {
        steps_press(state, action, events);
    } else if (action == MAZE_SLAM || action == MAZE_DASH) {
        hooks_on_action(state, action, events);
    } else if (action == MAZE_OPEN_SHOP) {
        state->phase = MAZE_SHOP;
        events_add(events, (maze_event){.kind = EVENT_SHOP_OPENED});
    }
}

static void act_in_shop(maze_state *state, maze_action action, maze_events *events) {
    maze_item item;
    if (maze_item_of_action((int)action, &item)) {
        shop_buy(state, item, events);
    } else if (action == MAZE_CLOSE_SHOP) {
        state->phase = MAZE_PLAYING;
        events_add(events, (maze_event){.kind = EVENT_SHOP_CLOSED});
    }
}

maze_events maze_act(maze_state *state, maze_action action) {
    maze_events events = {0};
    if (maze_action_is_vote(action)) {
        votes_decide(state, (int)(action - MAZE_VOTE), &events);
    } else if (state->phase == MAZE_PLAYING && state->knocked_out == 0) {
        act_in_play(state, action, &events);
    } else if (state->phase == MAZE_SHOP) {
        act_in_shop(state, action, &events);
    } else if (state->phase == MAZE_LEVEL_DONE && action == MAZE_CONTINUE) {
        maze_begin_level(state, state->level_index + 1);
        events_add(&events, (maze_event){.kind = EVENT_LEVEL_BEGAN, .at = state->player});
    } else {
        rest_act(state, action, &events);
    }
    return events;
}

static void finish_level(maze_state *state, maze_events *events) {
    const bool last =
        state->level_index + 1 == state->course.count || maze_level_is_scored(maze_current_level(state));
    state->phase = last ? MAZE_WON : MAZE_LEVEL_DONE;
    events_add(events, (maze_event){.kind = last ? EVENT_WON : EVENT_LEVEL_DONE, .at = state->player});
}

maze_events maze_tick(maze_state *state) {
    maze_events events = {0};
    if (!maze_clock_runs(state) || state->tick == INT_MAX) { // after 207 days the clock stops, not wraps
        return events;
    }
    state->tick++;
    if (state->phase == MAZE_PLAYING) {
        // In this order, a queued step does just what a press after this tick would do.
        if (!maze_is_turn_based(state)) {
            countdown_pass(state, 1, &events);
            time_limit_pass(state, 1, &events);
        }
        steps_tick(state, &events);
        if (state->phase == MAZE_OPENING && maze_is_out_of_time(state) &&
            maze_level_is_scored(maze_current_level(state))) {
            state->opening_left = 0;
            finish_level(state, &events);
        }
    } else if (--state->opening_left == 0) {
        finish_level(state, &events);
    }
    return events;
}
