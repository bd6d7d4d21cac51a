// Turns what happens in a run into calls of the script's hooks.
#include "game/maze/mechanics/script/rules_api.h"
#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/mechanic/mechanic.h"

#define FUNCTION_ENTRY(name, types, ...) {#name, types, game_##name},
#define TOPIC_ENTRIES(FUNCTIONS, topic) FUNCTIONS(FUNCTION_ENTRY)
#define HOOK_NAME(NAME, name, ...) #name,

static const script_function FUNCTIONS[] = {EACH_TOPIC(TOPIC_ENTRIES)};
static const char *const HOOKS[] = {EACH_SCRIPT_HOOK(HOOK_NAME)};
static const script_store STORES[] = {{"state", state_get, state_set}, {"run", run_get, run_set}};

const script_host MAZE_SCRIPT_HOST = {
    "game", FUNCTIONS, HOOKS, STORES, COUNT_OF(FUNCTIONS), COUNT_OF(HOOKS), COUNT_OF(STORES), note_printed};

static void stop(mechanic_context *context, const script_fault *fault) {
    script_notes *notes = &context->rules.state->script_notes;
    notes->fault = *fault;
    notes->has_fault = true;
    mechanic_abort(context);
}

static bool run_hook(script_turn *turn, script *loaded, const queued_hook *queued, script_value *result,
                     script_fault *fault) {
    maze_state *state = turn->state;
    const script_value *given = queued->arguments;
    const int load = script_load_at(state->script_load, state->tick);
    const script_call call = {turn,
                              {given[0], given[1], given[2], given[3]},
                              (int)queued->hook,
                              .steps_withheld = max_int(load + SCRIPT_BUDGET - SCRIPT_LOAD_MOST, 0)};
    turn->running = queued->hook;
    const bool ran = script_run(loaded, &call, result, fault);
    state->script_load = (script_load_count){load + script_steps_used(loaded), state->tick};
    state->script_notes.steps += script_steps_used(loaded);
    if (!ran && call.steps_withheld > 0 && script_fault_is_of_budget(fault)) {
        SCRIPT_RESTATE(fault, "script.too_slow", HOOKS[queued->hook], NUMERAL(SCRIPT_TICK_STEPS));
    }
    return ran;
}

// Runs the queue, to which the hooks may add. `first` gets what the first of them returned.
static bool run_queue(script_turn *turn, script *loaded, script_value *first, script_fault *fault) {
    for (int i = 0; i < turn->count && maze_is_undecided(turn->state); i++) {
        if (!run_hook(turn, loaded, &turn->queue[i], i == 0 ? first : NULL, fault)) {
            return false;
        }
    }
    return true;
}

static script_value take_turn(mechanic_context *context, queued_hook first, bool time_is_counted) {
    maze_state *state = context->rules.state;
    script_turn turn; // the queue is large, so it is left unset
    turn.context = context;
    turn.state = state;
    turn.time_is_counted = time_is_counted;
    turn.has_said = turn.has_opened_vote = turn.has_overflowed = false;
    turn.queue[0] = first;
    turn.count = 1;

    script_fault fault;
    script_value result = {SCRIPT_NIL};
    script *loaded = program_borrow(context->level->program, &MAZE_SCRIPT_HOST, &fault);
    state->script_turn = &turn;
    const bool ran = loaded && run_queue(&turn, loaded, &result, &fault);
    state->script_turn = NULL;
    if (loaded) {
        program_give_back(context->level->program, loaded);
    }
    if (!ran) {
        stop(context, &fault);
    }
    return result;
}

static bool defines(const maze_state *state, script_hook hook) {
    return state->script.hooks >> hook & 1U;
}

static script_value call_hook(mechanic_context *context, queued_hook call, bool time_is_counted) {
    script_turn *running = context->state->script_turn;
    if (!defines(context->state, call.hook) || !maze_is_undecided(context->state)) {
        return (script_value){SCRIPT_NIL};
    }
    if (!running) {
        return take_turn(context, call, time_is_counted);
    }
    if (running->count < HOOKS_IN_A_ROW_MOST) {
        running->queue[running->count++] = call;
    } else {
        running->has_overflowed = true;
    }
    return (script_value){SCRIPT_NIL};
}

bool finish_action(script_request *asked) {
    const script_turn *turn = turn_of(asked);
    return !turn->has_overflowed ||
           SCRIPT_REFUSE(asked, "script.endless_hooks", HOOKS[turn->running], NUMERAL(HOOKS_IN_A_ROW_MOST));
}

static queued_hook hook_at(script_hook hook, cell at) {
    return (queued_hook){hook, {script_integer(at.x), script_integer(at.y)}};
}

static queued_hook hook_of_step(script_hook hook, cell at, direction way) {
    const cell change = direction_offset(way);
    queued_hook call = hook_at(hook, at);
    call.arguments[2] = script_integer(change.x);
    call.arguments[3] = script_integer(change.y);
    return call;
}

static void find_hooks(mechanic_context *context) {
    script_fault fault;
    script *loaded = program_borrow(context->level->program, &MAZE_SCRIPT_HOST, &fault);
    if (!loaded) {
        stop(context, &fault);
        return;
    }
    for (int hook = 0; hook < SCRIPT_HOOK_COUNT; hook++) {
        context->rules.state->script.hooks |= (unsigned)script_has_hook(loaded, hook) << hook;
    }
    program_give_back(context->level->program, loaded);
}

static bool hook_of_power(const maze_event *event, queued_hook *call) {
    *call = event->detail == POWERS_DASH_BEGAN   ? hook_of_step(HOOK_ON_DASH, event->at, event->way)
            : event->detail == POWERS_DASH_ENDED ? hook_at(HOOK_ON_DASH_END, event->at)
                                                 : (queued_hook){HOOK_ON_SLAM};
    return event->mechanic == MECHANIC_POWERS;
}

// False for an event that has no hook.
static bool hook_of_event(const maze_state *state, const maze_event *event, queued_hook *call) {
    const script_value detail = script_integer(event->detail);
    const maze_actor *touched = NULL;
    switch (event->kind) {
    case EVENT_LEVEL_BEGAN:
        *call = (queued_hook){HOOK_ON_START};
        return true;
    case EVENT_COIN:
        *call = hook_at(HOOK_ON_COIN, event->at);
        return true;
    case EVENT_KEY:
        *call = (queued_hook){HOOK_ON_KEY};
        return true;
    case EVENT_BOUGHT:
        *call = (queued_hook){HOOK_ON_ITEM,
                              {script_text(maze_level_item_id(maze_current_level(state), event->item))}};
        return true;
    case EVENT_ACTOR_TOUCHED:
        touched = actor_find(state, event->detail);
        *call = (queued_hook){HOOK_ON_TOUCH,
                              {detail, script_text(touched ? actor_def_of(state, touched)->name : "")}};
        return true;
    case EVENT_ACTOR_CRUSHED:
        *call = (queued_hook){HOOK_ON_ACTOR_CRUSH,
                              {detail, script_integer(event->at.x), script_integer(event->at.y)}};
        return true;
    case EVENT_BOSS_HIT:
        *call = (queued_hook){HOOK_ON_BOSS_HIT, {detail, script_integer(actor_health(state, event->detail))}};
        return true;
    case EVENT_ACTORS_CRUSHED:
        *call = (queued_hook){HOOK_ON_CRUSH, {detail}};
        return true;
    case EVENT_MECHANIC:
        return hook_of_power(event, call);
    case EVENT_KNOCKED_OUT:
        *call = (queued_hook){HOOK_ON_DEATH};
        return true;
    case EVENT_WARNING:
        *call = (queued_hook){HOOK_ON_WARNING};
        return true;
    case EVENT_VOTED:
        *call = (queued_hook){HOOK_ON_VOTE, {script_integer(event->detail + 1)}};
        return true;
    case EVENT_TIME_UP:
        *call = (queued_hook){HOOK_ON_TIME_UP};
        return true;
    default:
        return false;
    }
}

static void on_event(mechanic_context *context, const maze_event *event) {
    if (event->kind == EVENT_LEVEL_BEGAN) {
        find_hooks(context);
    }
    queued_hook call;
    if (hook_of_event(context->state, event, &call)) {
        call_hook(context, call, false);
    }
}

static bool before_step(mechanic_context *context, cell to, direction way) {
    const script_value allowed = call_hook(context, hook_of_step(HOOK_CAN_ENTER, to, way), false);
    return allowed.type != SCRIPT_BOOLEAN || allowed.integer;
}

static void on_leave(mechanic_context *context, cell from) {
    call_hook(context, hook_at(HOOK_ON_LEAVE, from), false);
}

static void on_step(mechanic_context *context, direction way) {
    call_hook(context, hook_of_step(HOOK_ON_STEP, context->state->player, way), false);
}

// on_shift follows the countdown and not EVENT_SHIFT, so that it also comes on a board of fixed walls.
static void on_time(mechanic_context *context, int ticks) {
    script_memory *memory = &context->rules.state->script;
    timers_pass(memory, ticks);
    if (context->state->passing.ends_countdown) {
        call_hook(context, (queued_hook){HOOK_ON_SHIFT}, true);
    }
    for (script_timer due; timers_take_due(memory, &due);) {
        call_hook(context, (queued_hook){HOOK_ON_TIMER, {script_text(due.name)}}, true);
    }
    if (defines(context->state, HOOK_ON_TICK)) {
        call_hook(context, (queued_hook){HOOK_ON_TICK}, true);
    }
}

static bool is_valid(const maze_level *level) {
    return level->program != NULL;
}

const mechanic SCRIPT_MECHANIC = {
    .traits = TRAIT_MOVES_PLAYER | TRAIT_CHANGES_CELLS | TRAIT_GIVES_THINGS | TRAIT_ENDS_LEVEL,
    .most = 1,
    .is_valid = is_valid,
    .before_step = before_step,
    .on_leave = on_leave,
    .on_step = on_step,
    .on_event = on_event,
    .on_time = on_time,
};
