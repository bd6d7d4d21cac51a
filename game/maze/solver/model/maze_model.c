#include "game/maze/solver/model/maze_model.h"

#include "game/maze/solver/mix.h"
#include "game/maze/solver/model/guide.h"
#include "game/maze/solver/rules_cost.h"
#include "game/maze/solver/shortcuts.h"

#include <stdlib.h>

enum {
    PASS_TIME = MAZE_ACTION_COUNT, // the one action of the model that is no maze_action
    ESTIMATE_WEIGHT = 2,           // above 1 it finds a route sooner, though perhaps a slower one
    STATE_COST = 900,
    ROW_COST = 45,
    BYTES_A_COST = 12, // of a state that is copied, hashed and stored
};

// The model leaves out undo, which only leads back, and MAZE_CONTINUE, which comes after the win. It does
// not try every use of the two powers, and so proves nothing on a level that has them.
_Static_assert(MAZE_ACTION_COUNT == 11 + BUILT_IN_ITEMS,
               "list_actions has to offer every action that a win may need");
_Static_assert(4 + DIRECTION_COUNT + ITEMS_MOST <= MODEL_MOST_ACTIONS, "a state's actions fit in the list");

typedef struct {
    maze_state game;
    int next_move_in; // ticks until the pace allows a move; never less than the game's own cooldown
    bool is_at_rest;  // only known while every state before it was
} model_state;

typedef struct {
    const route_task *task;
    const search_desc *desc;
    search_findings *findings;
    guide *guide;
    byte_ranges live;
    identity_rule rule, exact_rule; // with the search's blur, and without
    bool is_outdated;               // a script has read something that the rules of identity leave out
    bool worth_buying[BUILT_IN_ITEMS];
    int state_cost;
    model_state start;
    maze_state probe; // for looking a tick ahead
} maze_model;

static uint64_t identity(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    return mix_word(identity_of(&model->rule, &now->game), (uint64_t)now->next_move_in);
}

// False only for an effect that is known to be of no use on this level.
static bool is_worth_buying(const maze_level *level, unsigned reads, item_effect effect) {
    const bool shifts_count = maze_level_is_generated(level) ||
                              (maze_level_traits(level) & TRAIT_MOVES_WALLS) || (reads & READS_COUNTDOWN);
    const bool useless = effect == EFFECT_SHOW_KEY || (effect == EFFECT_DELAY_WALLS && !shifts_count);
    return !useless || (reads & (READS_PURCHASES | READS_SAVINGS));
}

static int list_purchases(const maze_model *model, const maze_state *game, int *actions) {
    int count = 0;
    for (maze_item item = 0; item < maze_level_item_count(maze_current_level(game)); item++) {
        if ((item_is_custom(item) || model->worth_buying[item]) && maze_sale_of(game, item) == SALE_OK) {
            actions[count++] = (int)maze_buy_action(item);
        }
    }
    return count;
}

static int list_actions(void *context, const void *state, int *actions) {
    const model_state *now = state;
    int count = list_purchases(context, &now->game, actions);
    if (!now->is_at_rest) {
        actions[count++] = PASS_TIME;
    }
    if (now->next_move_in > 0) {
        return count;
    }
    const maze_model *model = context;
    if (model->desc->uses_powers && maze_can_slam(&now->game)) {
        actions[count++] = MAZE_SLAM;
    }
    if (model->desc->uses_powers && maze_can_dash(&now->game)) {
        actions[count++] = MAZE_DASH;
    }
    if (maze_can_wait(&now->game)) {
        actions[count++] = MAZE_WAIT;
    }
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (maze_can_try_step(&now->game, way)) {
            actions[count++] = MAZE_STEP_UP + (int)way;
        }
    }
    return count;
}

// Notes what a script has done in this state, and stops the search if it cannot go on as it is.
static void watch_script(maze_model *model, const maze_state *game, work_budget *work) {
    search_findings *findings = model->findings;
    findings->reads |= reads_of_script(game);
    model->is_outdated |=
        (findings->reads & ~model->exact_rule.reads & ~(unsigned)(READS_SEED | READS_COINS)) != 0;
    if (maze_script_fault(game) && !findings->has_fault) {
        findings->has_fault = true;
        findings->fault = *maze_script_fault(game);
    }
    if (model->is_outdated || findings->has_fault) {
        work_stop(work);
    }
}

static void note_restless(maze_model *model, work_budget *work) {
    if (!model->findings->last.is_restless && work->limit > work->spent) {
        work->limit -= (work->limit - work->spent) / 100 * model->desc->restless_cut;
    }
    model->findings->last.is_restless = true;
}

static void check_rest(maze_model *model, model_state *now, work_budget *work) {
    if (!now->is_at_rest || now->game.phase != MAZE_PLAYING) {
        return;
    }
    ranges_copy(&model->live, &model->probe, &now->game);
    work_tick(&model->probe, work);
    work_spend(work, model->state_cost);
    const bool gains_load = script_load_at(model->probe.script_load, model->probe.tick) >
                            max_int(script_load_at(now->game.script_load, now->game.tick), SCRIPT_TICK_STEPS);
    now->is_at_rest = !gains_load && identity_of(&model->exact_rule, &model->probe) ==
                                         identity_of(&model->exact_rule, &now->game);
    watch_script(model, &model->probe, work);
    if (!now->is_at_rest) {
        note_restless(model, work);
    }
}

// Ticks at rest change only what nothing reads, so most need not be played.
static void skip_ticks(model_state *now) {
    maze_state *game = &now->game;
    const bool runs_out = game->time_left > 0 && !maze_is_turn_based(game);
    const int ticks = runs_out ? min_int(now->next_move_in, game->time_left - 1) : now->next_move_in;
    game->tick += ticks;
    game->time_left -= runs_out ? ticks : 0;
    game->step_cooldown = max_int(game->step_cooldown - ticks, 0);
    now->next_move_in -= ticks;
}

static void pass_tick(model_state *now, work_budget *work) {
    work_tick(&now->game, work);
    now->next_move_in = max_int(now->next_move_in - 1, now->game.step_cooldown);
}

// Between two moves there is nothing to decide, unless something is for sale while time matters.
static void pass_to_next_choice(maze_model *model, model_state *now, work_budget *work) {
    check_rest(model, now, work);
    if (now->is_at_rest && now->game.phase == MAZE_PLAYING) {
        skip_ticks(now);
    }
    int purchases[ITEMS_MOST];
    const bool may_buy = model->desc->every_tick && !now->is_at_rest;
    while (now->next_move_in > 0 && now->game.phase == MAZE_PLAYING &&
           !(may_buy && list_purchases(model, &now->game, purchases) > 0)) {
        pass_tick(now, work);
        if (now->game.script.hooks != 0 && work->spent > work->limit) {
            return; // each further tick of a script may take milliseconds, and this state is never expanded
        }
    }
}

static bool is_purchase(int action) {
    maze_item item = 0;
    return maze_item_of_action(action, &item);
}

static void act(const maze_model *model, model_state *now, int action, work_budget *work) {
    const search_desc *desc = model->desc;
    now->game.history.count = 0; // states share the rest of it, and none is undone
    if (action == PASS_TIME) {
        now->next_move_in = desc->every_tick ? now->next_move_in : desc->pace;
        pass_tick(now, work);
    } else if (is_purchase(action)) {
        maze_act(&now->game, MAZE_OPEN_SHOP);
        maze_act(&now->game, (maze_action)action);
        maze_act(&now->game, MAZE_CLOSE_SHOP);
        work_pay_script(&now->game, work);
    } else {
        const int moves = now->game.moves;
        const script_load_count load = now->game.script_load;
        work_act(&now->game, (maze_action)action, work);
        // A step that a hook refuses may still change the run. The rules give it no time, but a hand does.
        const bool is_proving = desc->pace == MAZE_STEP_TICKS || (desc->every_tick && desc->most_ticks > 0);
        const bool is_free = now->game.moves == moves && is_proving;
        now->next_move_in = is_free ? 0 : max_int(desc->pace, now->game.step_cooldown);
        // Or else thousands of them in one tick would be blamed on the script.
        now->game.script_load = is_free ? load : now->game.script_load;
    }
}

static void apply(void *context, void *state, int action, work_budget *work) {
    maze_model *model = context;
    model_state *now = state;
    act(model, now, action, work);
    watch_script(model, &now->game, work);
    if (!work_is_stopped(work)) {
        pass_to_next_choice(model, now, work);
    }
    work_spend(work, model->state_cost);
    watch_script(model, &now->game, work);
}

static int ticks_gone(const maze_model *model, const model_state *now) {
    return now->game.tick - model->task->from->tick;
}

// Of two equal states the cheaper is kept, so under a time limit it must be the one with more time left.
static int cost(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    const maze_state *from = model->task->from;
    const bool limits_moves = from->time_left > 0 && maze_is_turn_based(from);
    return limits_moves ? (now->game.moves - from->moves) * model->desc->pace : ticks_gone(model, now);
}

static bool is_in_time(const maze_model *model, int door_tick) {
    return model->desc->most_ticks == 0 || door_tick + MAZE_OPENING_TICKS <= model->desc->most_ticks;
}

static void take_notes(search_notes *notes, const maze_state *game) {
    notes->met_loss |= game->phase == MAZE_LOST;
    notes->met_time_up |= maze_is_out_of_time(game);
    notes->took_key |= game->has_key;
    notes->most_coins_taken = max_int(notes->most_coins_taken, game->coins_taken);
}

static model_outcome outcome(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    const maze_state *game = &now->game;
    const int tick = ticks_gone(model, now);
    take_notes(&model->findings->last, game);
    if (game->phase != MAZE_PLAYING) {
        const bool won = game->phase != MAZE_LOST && route_task_coins_missing(model->task, game) == 0;
        return won && is_in_time(model, tick) ? OUTCOME_WON : OUTCOME_LOST;
    }
    // With no step left to take, a mechanic may still carry the player to the door at any moment.
    const int steps = guide_least_steps(model->guide, game);
    const int least_ticks = steps == 0 ? 0 : now->next_move_in + (steps - 1) * model->desc->pace;
    const int least_time = maze_is_turn_based(game) ? (steps - 1) * MOVE_TICKS : least_ticks;
    const bool is_too_late = game->time_left > 0 && least_time > game->time_left;
    model->findings->last.met_time_up |= is_too_late;
    return is_in_time(model, tick + least_ticks) && !is_too_late ? OUTCOME_OPEN : OUTCOME_LOST;
}

static int estimate(void *context, const void *state, work_budget *work) {
    const maze_model *model = context;
    const model_state *now = state;
    if (model->desc->order != ORDER_GUIDED) {
        return model->desc->order == ORDER_LONGEST ? -2 * cost(context, state) : 0;
    }
    return now->next_move_in +
           ESTIMATE_WEIGHT * guide_estimate_steps(model->guide, &now->game, work) * model->desc->pace;
}

// Plays the search's actions again, to learn when each comes and where it leads.
static void make_route(maze_model *model, const buffer *actions, maze_route *route) {
    model_state *now = &model->start;
    work_budget unpaid = {.limit = INT64_MAX};
    for (size_t i = 0; i < actions->size / sizeof(int); i++) {
        const int action = ((const int *)actions->data)[i];
        const int tick = ticks_gone(model, now);
        const cell before = now->game.player;
        act(model, now, action, &unpaid);
        const route_move move = {tick, (maze_action)action, now->game.player};
        if (is_purchase(action)) {
            route_add(route, (route_move){tick, MAZE_OPEN_SHOP, before});
            route_add(route, move);
            route_add(route, (route_move){tick, MAZE_CLOSE_SHOP, move.at});
        } else if (action != PASS_TIME) {
            route_add(route, move);
        }
        pass_to_next_choice(model, now, &unpaid);
    }
    route_mark_win(route, ticks_gone(model, now), now->game.player);
    route->extra_steps = now->game.moves - model->task->from->moves - route_steps(route);
}

// Sets up the model for what is known to be read.
static void begin(maze_model *model, work_budget *work) {
    const maze_state *from = model->task->from;
    const maze_level *level = maze_current_level(from);
    const unsigned reads = model->findings->reads;
    model->live = identity_live_bytes(level, reads);
    model->rule = identity_rule_of(level, reads, model->desc->blur);
    model->exact_rule = identity_rule_of(level, reads, 0);
    model->is_outdated = false;
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        model->worth_buying[item] = is_worth_buying(level, reads, MAZE_ITEMS[item].effect);
    }
    // Where only walls move, dealing depends on what the search tries and on what that costs.
    const bool is_dealt_alike = level_only_moves_walls(level);
    model->state_cost = STATE_COST + (is_dealt_alike ? ROW_COST * from->coins.height
                                                     : (int)ranges_size(&model->live) / BYTES_A_COST);
    model->findings->last =
        (search_notes){.is_restless = is_dealt_alike, .most_coins_taken = from->coins_taken};
    model->start = (model_state){*from, .is_at_rest = !is_dealt_alike};
    model->probe = *from;
    model->start.game.script_notes.steps = model->probe.script_notes.steps = 0;
    watch_script(model, &model->start.game, work);
    check_rest(model, &model->start, work);
}

static search_result run(maze_model *model, work_budget *work, maze_route *route) {
    const maze_state *from = model->task->from;
    begin(model, work);
    byte_ranges live = model->live;
    ranges_append(&live, (byte_range){sizeof(maze_state), sizeof(model_state)});
    const bool is_timed = model->desc->most_ticks > 0 || from->time_left > 0;
    const search_model table = {
        .context = model,
        .start = &model->start,
        .state_size = sizeof model->start,
        .live = &live,
        .actions = list_actions,
        .apply = apply,
        .identity = identity,
        .outcome = outcome,
        .cost = cost,
        .estimate = estimate,
        .visits_once = !is_timed && model->desc->pace == MAZE_STEP_TICKS,
    };
    buffer actions = {0};
    const search_result result = search_run(&table, work, &actions);
    const bool is_valid = !model->is_outdated && !model->findings->has_fault;
    if (result == SEARCH_FOUND && is_valid) {
        make_route(model, &actions, route);
    }
    buffer_free(&actions);
    const bool missed_actions = result == SEARCH_EXHAUSTED && (from->motion.traits & TRAIT_ADDS_ACTIONS);
    return is_valid && !missed_actions ? result : SEARCH_GAVE_UP;
}

search_result maze_model_search(const route_task *task, const search_desc *desc, search_findings *findings,
                                work_budget *work, maze_route *route) {
    maze_model *model = findings->has_fault ? NULL : calloc(1, sizeof *model);
    guide *way = model ? guide_create(task) : NULL;
    search_result result = SEARCH_GAVE_UP;
    // It begins again each time that a script is seen to read something new, which can happen only a few
    // times.
    for (bool again = way != NULL; again; again = model->is_outdated && !findings->has_fault) {
        model->task = task;
        model->desc = desc;
        model->findings = findings;
        model->guide = way;
        work_budget share = {.limit = work->limit - work->spent};
        result = run(model, &share, route);
        work_spend(work, share.spent);
    }
    guide_destroy(way);
    free(model);
    return result;
}
