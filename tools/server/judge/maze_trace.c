#include "tools/server/judge/maze_trace.h"

#include "game/replay/script.h"

#include <string.h>

enum { LEVEL_START_MOVES = 20 }; // what laying a level out costs, in moves

// All that an input can change.
typedef struct {
    int x, y, moves, sold;
} stance;

typedef struct {
    maze_state state;
    buffer notes;
    stance last;
    int moves_before;
    int64_t redone;
} tracer;

static void note_grid(buffer *notes, const grid *set) {
    for (int y = 0; y < set->height; y++) {
        wire_put_number(notes, set->rows[y][0]);
        wire_put_number(notes, set->rows[y][1]);
    }
}

// What the seed dealt stands for the seed: where it changes nothing, another seed makes no new run.
static void begin_level(tracer *trace) {
    const maze_state *state = &trace->state;
    buffer_clear(&trace->notes);
    wire_put_number(&trace->notes, (uint64_t)state->key.x);
    wire_put_number(&trace->notes, (uint64_t)state->key.y);
    note_grid(&trace->notes, &state->coins);
    note_grid(&trace->notes, &state->walls.now);
    note_grid(&trace->notes, &state->walls.next);
    trace->last = (stance){state->player.x, state->player.y};
    trace->moves_before = state->moves;
}

// Once a tick, so that neither the order of presses within it nor a wait in the queue shows.
static void note_stance(tracer *trace) {
    const maze_state *state = &trace->state;
    stance now = {state->player.x, state->player.y, state->moves - trace->moves_before};
    for (int item = 0; item < ITEM_COUNT; item++) {
        now.sold |= state->sold[item] << item;
    }
    if (memcmp(&now, &trace->last, sizeof now) != 0) {
        const int numbers[] = {state->tick - state->level_began_tick, now.x, now.y, now.moves, now.sold};
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            wire_put_number(&trace->notes, (uint64_t)numbers[i]);
        }
        trace->last = now;
    }
}

static void observe(tracer *trace, const maze_events *events, level_trace *cleared) {
    const maze_state *state = &trace->state;
    for (int i = 0; i < events->count; i++) {
        const maze_event_kind kind = events->items[i].kind;
        if (kind == EVENT_UNDO) {
            trace->redone += LEVEL_START_MOVES + state->history.count;
        } else if (kind == EVENT_LEVEL_BEGAN) {
            begin_level(trace);
        } else if (kind == EVENT_LEVEL_DONE || kind == EVENT_WON) {
            cleared[state->level_index - state->course.first] =
                (level_trace){state->tick - state->level_began_tick, digest_of(buffer_span(&trace->notes))};
        }
    }
}

bool maze_trace(const replay *run, maze_course course, level_trace *cleared, diag_list *problems) {
    tracer trace = {0};
    maze_state *state = &trace.state;
    maze_start(state, course, run->seed);
    begin_level(&trace);
    script_reader script = script_open(run->inputs);
    while (trace.redone <= JUDGE_MOST_REDONE_MOVES) {
        if (script_is_due(&script, state->tick)) {
            const uint32_t action = script_take(&script);
            const maze_events events =
                action < MAZE_ACTION_COUNT ? maze_act(state, (maze_action)action) : (maze_events){0};
            observe(&trace, &events, cleared);
        } else if (state->tick < run->result.ticks && maze_clock_runs(state)) {
            note_stance(&trace);
            const maze_events events = maze_tick(state);
            observe(&trace, &events, cleared);
        } else {
            break;
        }
    }
    const bool whole = !trace.notes.failed || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    buffer_free(&trace.notes);
    return whole && (trace.redone <= JUDGE_MOST_REDONE_MOVES ||
                     DIAG_FAIL(problems, NOWHERE, "refusal.too_many_undos"));
}
