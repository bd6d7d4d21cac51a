#include "game/maze/solver/maze_model.h"

#include "game/maze/rules/motion.h"
#include "game/maze/solver/guide.h"
#include "game/maze/solver/mix.h"
#include "game/maze/solver/rules_cost.h"
#include "game/maze/solver/shortcuts.h"

#include <string.h>

enum {
    PASS_TIME = MAZE_ACTION_COUNT, // the one action of the model that is no maze_action
    ESTIMATE_WEIGHT = 2,           // above 1 it finds a route sooner, though perhaps a slower one
    STATE_COST = 900,
    ROW_COST = 45,
};

// The model leaves out undo, which only leads back, and MAZE_CONTINUE, which comes after the win.
_Static_assert(MAZE_ACTION_COUNT == 9 + BUILT_IN_ITEMS,
               "list_actions has to offer every action that a win may need");
_Static_assert(2 + DIRECTION_COUNT + ITEMS_MOST <= MODEL_MOST_ACTIONS, "a state's actions fit in the list");

typedef struct {
    maze_state game;
    int next_move_in; // ticks until the pace allows a move; never less than the game's own cooldown
} model_state;

typedef struct {
    const route_task *task;
    const search_desc *desc;
    guide *guide;
    identity_kind identity;
    bool worth_buying[BUILT_IN_ITEMS];
} maze_model;

// A word at a time, skipping zeros: a state is large and mostly empty.
static uint64_t hash_memory(const void *memory, size_t size) {
    static const uint8_t ZEROS[256];
    const uint8_t *bytes = memory;
    uint64_t hash = 0;
    for (size_t block = 0; block < size; block += sizeof ZEROS) {
        const size_t end = size - block < sizeof ZEROS ? size : block + sizeof ZEROS;
        const bool empty = memcmp(bytes + block, ZEROS, end - block) == 0;
        for (size_t at = block; at < end && !empty; at += sizeof(uint64_t)) {
            uint64_t word = 0;
            memcpy(&word, bytes + at, sizeof word);
            hash += word != 0 ? mix_word(mix_word(0, at), word) : 0;
        }
    }
    return hash;
}

uint64_t maze_model_identity(const maze_state *state, identity_kind kind) {
    _Static_assert(sizeof *state % sizeof(uint64_t) == 0, "hash_memory reads whole words");
    maze_state relevant;
    memcpy(&relevant, state, sizeof relevant);
    relevant.step_cooldown = 0;
    memset(&relevant.history, 0, sizeof relevant.history);
    if (kind >= IDENTITY_NO_COUNTERS) {
        relevant.tick = relevant.moves = relevant.shifts = relevant.walls.base.shifts = 0;
        // Once shifts change nothing, their countdown is only another clock.
        relevant.shift_in =
            motion_needs_shift(maze_current_level(state), &state->motion) ? state->shift_in : 0;
    }
    if (kind >= IDENTITY_ROUGH) {
        relevant.walls.now = relevant.walls.laid = relevant.walls.old = relevant.walls.next = (grid){0};
    }
    return hash_memory(&relevant, sizeof relevant);
}

static uint64_t identity(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    return mix_word(maze_model_identity(&now->game, model->identity), (uint64_t)now->next_move_in);
}

static identity_kind identity_for(const maze_level *level, const search_desc *desc) {
    if (desc->every_tick) {
        return level_reads_only_board(level) ? IDENTITY_NO_COUNTERS : IDENTITY_EXACT;
    }
    // Where only walls move, the forecasts have already made the rough try.
    return level_only_moves_walls(level) ? IDENTITY_NO_COUNTERS : IDENTITY_ROUGH;
}

// False only for an effect that is known to be of no use on this level.
static bool is_worth_buying(const maze_level *level, item_effect effect) {
    const bool walls_move = maze_level_is_generated(level) || (maze_level_traits(level) & TRAIT_MOVES_WALLS);
    const bool useless = effect == EFFECT_SHOW_KEY || (effect == EFFECT_DELAY_WALLS && !walls_move);
    return !useless || !level_reads_only_board(level);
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
    actions[count++] = PASS_TIME;
    if (now->next_move_in > 0) {
        return count;
    }
    if (maze_can_wait(&now->game)) {
        actions[count++] = MAZE_WAIT;
    }
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (maze_can_step(&now->game, way)) {
            actions[count++] = MAZE_STEP_UP + (int)way;
        }
    }
    return count;
}

static void pass_tick(model_state *now, work_budget *work) {
    work_tick(&now->game, work);
    now->next_move_in = max_int(now->next_move_in - 1, now->game.step_cooldown);
}

// Between two moves there is nothing to decide, unless something is for sale.
static void pass_to_next_choice(const maze_model *model, model_state *now, work_budget *work) {
    int purchases[ITEMS_MOST];
    while (now->next_move_in > 0 && now->game.phase == MAZE_PLAYING &&
           !(model->desc->every_tick && list_purchases(model, &now->game, purchases) > 0)) {
        pass_tick(now, work);
    }
}

static bool is_purchase(int action) {
    maze_item item = 0;
    return maze_item_of_action(action, &item);
}

static void act(const maze_model *model, model_state *now, int action, work_budget *work) {
    if (action == PASS_TIME) {
        now->next_move_in = model->desc->every_tick ? now->next_move_in : model->desc->pace;
        pass_tick(now, work);
    } else if (is_purchase(action)) {
        maze_act(&now->game, MAZE_OPEN_SHOP);
        maze_act(&now->game, (maze_action)action);
        maze_act(&now->game, MAZE_CLOSE_SHOP);
    } else {
        work_act(&now->game, (maze_action)action, work);
        now->next_move_in = max_int(model->desc->pace, now->game.step_cooldown);
    }
}

static void apply(void *context, void *state, int action, work_budget *work) {
    model_state *now = state;
    act(context, now, action, work);
    pass_to_next_choice(context, now, work);
    work_spend(work, STATE_COST + ROW_COST * now->game.coins.height);
}

static int ticks_gone(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    return now->game.tick - model->task->from->tick;
}

static bool is_in_time(const maze_model *model, int door_tick) {
    return model->desc->most_ticks == 0 || door_tick + MAZE_OPENING_TICKS <= model->desc->most_ticks;
}

static model_outcome outcome(void *context, const void *state) {
    const maze_model *model = context;
    const model_state *now = state;
    const int tick = ticks_gone(context, state);
    if (now->game.phase != MAZE_PLAYING) {
        const bool won =
            now->game.phase != MAZE_LOST && route_task_coins_missing(model->task, &now->game) == 0;
        return won && is_in_time(model, tick) ? OUTCOME_WON : OUTCOME_LOST;
    }
    // With no step left to take, a mechanic may still carry the player to the door at any moment.
    const int steps = guide_least_steps(model->guide, &now->game);
    const int soonest = steps == 0 ? tick : tick + now->next_move_in + (steps - 1) * model->desc->pace;
    return is_in_time(model, soonest) ? OUTCOME_OPEN : OUTCOME_LOST;
}

static int estimate(void *context, const void *state, work_budget *work) {
    const maze_model *model = context;
    const model_state *now = state;
    return now->next_move_in +
           ESTIMATE_WEIGHT * guide_estimate_steps(model->guide, &now->game, work) * model->desc->pace;
}

// Plays the search's actions again, to learn when each comes and where it leads.
static void make_route(maze_model *model, model_state now, const buffer *actions, maze_route *route) {
    work_budget unpaid = {0};
    for (size_t i = 0; i < actions->size / sizeof(int); i++) {
        const int action = ((const int *)actions->data)[i];
        const int tick = ticks_gone(model, &now);
        act(model, &now, action, &unpaid);
        const route_move move = {tick, (maze_action)action, now.game.player};
        if (is_purchase(action)) {
            route_add(route, (route_move){tick, MAZE_OPEN_SHOP, move.at});
            route_add(route, move);
            route_add(route, (route_move){tick, MAZE_CLOSE_SHOP, move.at});
        } else if (action != PASS_TIME) {
            route_add(route, move);
        }
        pass_to_next_choice(model, &now, &unpaid);
    }
    route_mark_win(route, ticks_gone(model, &now), now.game.player);
}

search_result maze_model_search(const route_task *task, const search_desc *desc, work_budget *work,
                                maze_route *route) {
    const maze_level *level = maze_current_level(task->from);
    maze_model model = {task, desc, guide_create(task), identity_for(level, desc)};
    if (!model.guide) {
        return SEARCH_GAVE_UP;
    }
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        model.worth_buying[item] = is_worth_buying(level, MAZE_ITEMS[item].effect);
    }
    const model_state start = {*task->from};
    const search_model table = {
        .context = &model,
        .start = &start,
        .state_size = sizeof start,
        .actions = list_actions,
        .apply = apply,
        .identity = identity,
        .outcome = outcome,
        .cost = ticks_gone,
        .estimate = estimate,
    };
    buffer actions = {0};
    const search_result result = search_run(&table, work, &actions);
    if (result == SEARCH_FOUND) {
        make_route(&model, start, &actions, route);
    }
    buffer_free(&actions);
    guide_destroy(model.guide);
    return result;
}
