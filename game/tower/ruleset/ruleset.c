#include "game/tower/ruleset/ruleset.h"

#include "game/tower/rules/codec.h"
#include "game/tower/rules/report.h"
#include "game/tower/rules/versions.h"

typedef struct {
    rules_run base;
    tower_course course;
    tower_scenery scenery;
    tower_state state;
} tower_run;

run_summary tower_summarise(const tower_state *state) {
    return (run_summary){
        .outcome = state->phase == TOWER_LOST ? RUN_LOST : RUN_UNFINISHED,
        .ticks = state->tick,
        .score = tower_waves_cleared(state),
    };
}

const tower_state *tower_run_state(const rules_run *run) {
    return &((const tower_run *)run)->state;
}

static rules_run *start(const replay *source, arena *memory) {
    tower_run *run = ARENA_NEW(memory, tower_run, 1);
    if (!run || !tower_course_read(source->course, &run->course) ||
        !tower_scenery_read(source->scenery, &run->course, &run->scenery)) {
        return NULL;
    }
    run->course.rules_version = source->rules_version;
    run->base.rules = &TOWER_RULESET;
    tower_start(&run->state, &run->course, source->seed);
    return &run->base;
}

static bool act(rules_run *run, uint32_t number) {
    tower_action action;
    if (!tower_action_unpack(number, &action)) {
        return false;
    }
    tower_act(&((tower_run *)run)->state, action, NULL);
    return true;
}

static bool tick(rules_run *run) {
    return tower_tick(&((tower_run *)run)->state, NULL);
}

static uint64_t hash(const rules_run *run) {
    return tower_state_hash(tower_run_state(run));
}

static run_summary summarise(const rules_run *run) {
    return tower_summarise(tower_run_state(run));
}

static void report(const rules_run *run, const phrasebook *phrases, json_writer *json) {
    (void)phrases;
    tower_report(tower_run_state(run), &((const tower_run *)run)->scenery, NULL, json);
}

static void snapshot(const rules_run *run, buffer *out) {
    tower_snapshot_write(out, tower_run_state(run));
}

// After a failure the run is back at its start.
static bool restore(rules_run *run, byte_span bytes) {
    tower_run *own = (tower_run *)run;
    const uint32_t seed = own->state.seed;
    if (tower_snapshot_read(bytes, &own->course, &own->state) && own->state.seed == seed) {
        return true;
    }
    tower_start(&own->state, &own->course, seed);
    return false;
}

const ruleset TOWER_RULESET = {
    .game = "tower",
    .generations = {[GENERATION_A] = {.rules = 1}, [GENERATION_B] = {.rules = TOWER_RULES_VERSION}},
    .start = start,
    .act = act,
    .tick = tick,
    .hash = hash,
    .summarise = summarise,
    .report = report,
    .snapshot = snapshot,
    .restore = restore,
};
