#include "game/tower/ranking/trace.h"

#include "engine/base/wire.h"
#include "game/tower/ruleset/ruleset.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t x, y, kind, level, aim;
} tower_mark;

static int by_bytes(const void *a, const void *b) {
    return memcmp(a, b, sizeof(tower_mark));
}

static void note_layout(const tower_state *state, tower_trace *trace) {
    tower_mark marks[TOWER_MAX_TOWERS] = {{0}};
    const size_t count = (size_t)state->tower_count;
    for (size_t i = 0; i < count; i++) {
        const placed_tower *tower = &state->towers[i];
        marks[i] = (tower_mark){(uint8_t)tower->cell.x, (uint8_t)tower->cell.y, (uint8_t)tower->kind,
                                (uint8_t)tower->level, (uint8_t)tower->aim};
    }
    qsort(marks, count, sizeof *marks, by_bytes);
    const digest layout = digest_of((byte_span){(const uint8_t *)marks, count * sizeof *marks});
    if (memcmp(&layout, &trace->layout, sizeof layout) != 0) {
        trace->layout = layout;
        trace->history = digest_join(digest_join(trace->history, digest_of_number(state->tick)), layout);
    }
}

static void note_clear(const tower_state *state, tower_trace *trace) {
    trace->at_clear = digest_join(trace->history, digest_of_number(state->tick));
    for (int i = 0; i < COUNT_OF(trace->clear_tick); i++) {
        trace->clear_tick[i] = (uint8_t)(state->tick >> 8 * i);
    }
}

int tower_trace_clear_tick(const tower_trace *trace) {
    wire_reader in = {{trace->clear_tick, sizeof trace->clear_tick}};
    return (int)wire_get_fixed(&in, COUNT_OF(trace->clear_tick));
}

typedef struct {
    verify_observer observer;
    tower_trace *trace;
    bool acted; // since the latest tick
} tracer;

static bool observe(verify_observer *self, const rules_run *run, verify_moment moment, diag_list *problems) {
    (void)problems;
    tracer *watch = (tracer *)self;
    const tower_state *state = tower_run_state(run);
    if (moment == VERIFY_WILL_TICK && watch->acted) {
        note_layout(state, watch->trace);
    } else if (moment == VERIFY_TICKED && state->phase == TOWER_PREPARING) {
        note_clear(state, watch->trace);
    }
    watch->acted = moment == VERIFY_BEGAN || moment == VERIFY_ACTED;
    return true;
}

const rules_run *tower_trace_run(const run_check *check, const saved_run *from, tower_trace *trace) {
    tracer watch = {{observe}, trace};
    return replay_verify_as(&TOWER_RULESET, check->run, &(verify_desc){from, &watch.observer}, check->memory,
                            check->problems);
}
