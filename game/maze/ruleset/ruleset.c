#include "game/maze/ruleset/ruleset.h"

#include "game/core/replay/vote_input.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/report.h"

typedef struct {
    rules_run base;
    maze_state state;
} maze_run;

run_summary maze_summarise(const maze_state *state) {
    const bool through = state->phase == MAZE_LEVEL_DONE || state->phase == MAZE_WON;
    return (run_summary){
        .outcome = state->phase == MAZE_WON    ? RUN_WON
                   : state->phase == MAZE_LOST ? RUN_LOST
                                               : RUN_UNFINISHED,
        .ticks = state->tick,
        .level = state->level_index,
        .cleared = state->level_index - state->course.first + through,
        .score = maze_level_is_scored(maze_current_level(state)) ? state->score : state->collected,
        .first_level = state->course.first,
    };
}

const maze_state *maze_run_state(const rules_run *run) {
    return &((const maze_run *)run)->state;
}

static rules_run *start(const replay *source, arena *memory) {
    maze_run *run = ARENA_NEW(memory, maze_run, 1);
    maze_course course;
    if (!run || !maze_course_read(source->course, memory, &course) ||
        !maze_scenery_read(source->scenery, course.count, memory)) {
        return NULL;
    }
    for (int i = 0; i < course.count; i++) {
        if (maze_level_rules_version(&course.levels[i]) > source->rules_version) {
            return NULL;
        }
    }
    course.rules_version = source->rules_version;
    run->base.rules = &MAZE_RULESET;
    maze_start(&run->state, course, source->seed);
    return &run->base;
}

_Static_assert((int)SCRIPT_OPTIONS_MOST == (int)VOTE_MOST_OPTIONS &&
                   (int)REST_OFFERS == (int)VOTE_MOST_OPTIONS,
               "a vote can decide for any option, and for no other");

bool maze_action_of_input(uint32_t input, maze_action *out) {
    vote_input vote;
    const bool is_vote = vote_input_decode(input, &vote);
    *out = (maze_action)(is_vote ? (uint32_t)(MAZE_VOTE + vote.option) : input);
    return !is_vote || vote.kind == VOTE_DECIDED;
}

static bool act(rules_run *run, uint32_t action) {
    maze_item item = 0;
    vote_input vote;
    maze_action taken = MAZE_VOTE;
    const bool is_known = vote_input_decode(action, &vote) || action < MAZE_ACTION_COUNT ||
                          maze_action_is_of_rest(action) ||
                          (action <= UINT8_MAX && maze_item_of_action((int)action, &item));
    if (is_known && maze_action_of_input(action, &taken)) {
        maze_act(&((maze_run *)run)->state, taken);
    }
    return is_known;
}

static bool tick(rules_run *run) {
    const int before = maze_run_state(run)->tick;
    maze_tick(&((maze_run *)run)->state);
    return maze_run_state(run)->tick > before;
}

static uint64_t hash(const rules_run *run) {
    return maze_state_hash(maze_run_state(run));
}

static run_summary summarise(const rules_run *run) {
    return maze_summarise(maze_run_state(run));
}

static void report(const rules_run *run, const phrasebook *phrases, json_writer *json) {
    maze_report(maze_run_state(run), NULL, phrases, json);
}

const ruleset MAZE_RULESET = {
    .game = "maze",
    .generations = {[GENERATION_A] = {.rules = 1, .dealing = 1},
                    [GENERATION_B] = {.rules = MAZE_RULES_VERSION, .dealing = 2}},
    .common_rules = 1,
    .start = start,
    .act = act,
    .tick = tick,
    .hash = hash,
    .summarise = summarise,
    .report = report,
};
