#include "tools/server/judge/tower_trace.h"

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

static void note_layout(const tower_state *state, tower_trail *trail) {
    tower_mark marks[TOWER_MAX_TOWERS] = {{0}};
    const size_t count = (size_t)state->tower_count;
    for (size_t i = 0; i < count; i++) {
        const placed_tower *tower = &state->towers[i];
        marks[i] = (tower_mark){(uint8_t)tower->cell.x, (uint8_t)tower->cell.y, (uint8_t)tower->kind,
                                (uint8_t)tower->level, (uint8_t)tower->aim};
    }
    qsort(marks, count, sizeof *marks, by_bytes);
    const digest layout = digest_of((byte_span){(const uint8_t *)marks, count * sizeof *marks});
    if (memcmp(&layout, &trail->layout, sizeof layout) != 0) {
        trail->layout = layout;
        trail->history = digest_join(digest_join(trail->history, digest_of_number(state->tick)), layout);
    }
}

static void note_clear(const tower_state *state, tower_trail *trail) {
    trail->at_clear = digest_join(trail->history, digest_of_number(state->tick));
    for (int i = 0; i < COUNT_OF(trail->clear_tick); i++) {
        trail->clear_tick[i] = (uint8_t)(state->tick >> 8 * i);
    }
}

int tower_trail_clear_tick(const tower_trail *trail) {
    wire_reader in = {{trail->clear_tick, sizeof trail->clear_tick}};
    return (int)wire_get_fixed(&in, COUNT_OF(trail->clear_tick));
}

typedef struct {
    verify_observer observer;
    tower_trail *trail;
    bool acted; // since the latest tick
} tracer;

static bool see(verify_observer *self, const rules_run *run, verify_moment moment, diag_list *problems) {
    (void)problems;
    tracer *trace = (tracer *)self;
    const tower_state *state = tower_run_state(run);
    if (moment == VERIFY_WILL_TICK && trace->acted) {
        note_layout(state, trace->trail);
    } else if (moment == VERIFY_TICKED && state->phase == TOWER_PREPARING) {
        note_clear(state, trace->trail);
    }
    trace->acted = moment == VERIFY_BEGAN || moment == VERIFY_ACTED;
    return true;
}

const rules_run *tower_trace(const hearing *heard, const saved_run *from, tower_trail *trail) {
    tracer trace = {{see}, trail};
    return replay_verify_as(&TOWER_RULESET, heard->run, &(verify_desc){from, &trace.observer}, heard->memory,
                            heard->problems);
}
