#include "tools/server/judge/tower_trace.h"

#include "game/replay/script.h"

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

void tower_trace(const replay *run, byte_span done, tower_state *state, tower_trail *trail) {
    script_reader script = script_open(run->inputs);
    for (script_reader skipped = script_open(done); skipped.has_next; script_take(&skipped)) {
        script_take(&script);
    }
    for (bool acted = true;; acted = false) {
        for (; script_is_due(&script, state->tick); acted = true) {
            tower_action action;
            if (tower_action_unpack(script_take(&script), &action)) {
                tower_act(state, action, NULL);
            }
        }
        if (state->tick >= run->result.ticks || state->phase != TOWER_FIGHTING) {
            return;
        }
        if (acted) {
            note_layout(state, trail);
        }
        if (!tower_tick(state, NULL)) {
            return;
        }
        if (state->phase == TOWER_PREPARING) {
            note_clear(state, trail);
        }
    }
}
