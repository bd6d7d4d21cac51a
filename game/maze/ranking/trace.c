#include "game/maze/ranking/trace.h"

#include "engine/base/wire.h"
#include "game/maze/ruleset/ruleset.h"

#include <string.h>

enum { LEVEL_START_MOVES = 20 }; // what laying a level out costs, in moves

// All that an input can change.
typedef struct {
    int x, y, moves, sold, slams;
} player_state;

typedef struct {
    verify_observer observer;
    level_trace *cleared;
    buffer notes;
    player_state last;
    int level, moves_before, history_count;
    bool is_through;
    int64_t redone;
} tracer;

static void note_grid(buffer *notes, const grid *set) {
    for (int y = 0; y < set->height; y++) {
        wire_put_number(notes, set->rows[y][0]);
        wire_put_number(notes, set->rows[y][1]);
    }
}

// What the seed dealt stands for the seed: where it changes nothing, another seed makes no new run.
static void begin_level(tracer *trace, const maze_state *state) {
    buffer_clear(&trace->notes);
    wire_put_number(&trace->notes, (uint64_t)state->key.x);
    wire_put_number(&trace->notes, (uint64_t)state->key.y);
    note_grid(&trace->notes, &state->coins);
    note_grid(&trace->notes, &state->walls.now);
    note_grid(&trace->notes, &state->walls.next);
    trace->last = (player_state){state->player.x, state->player.y};
    trace->level = state->level_index;
    trace->moves_before = state->moves;
    trace->is_through = false;
}

// Once a tick, so that neither the order of presses within it nor a wait in the queue shows.
static void note_player(tracer *trace, const maze_state *state) {
    player_state now = {state->player.x, state->player.y, state->moves - trace->moves_before};
    // Every purchase changes this sum.
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        now.sold += state->sold[item] << item;
    }
    now.slams = state->motion.powers.slams;
    if (memcmp(&now, &trace->last, sizeof now) != 0) {
        const int numbers[] = {state->tick - state->level_began_tick, now.x, now.y, now.moves, now.sold};
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            wire_put_number(&trace->notes, (uint64_t)numbers[i]);
        }
        trace->last = now;
    }
}

// Points count in a run that is lost too.
static bool is_ranked_end(const maze_state *state) {
    return state->phase == MAZE_LEVEL_DONE || state->phase == MAZE_WON ||
           (state->phase == MAZE_LOST && maze_level_is_scored(maze_current_level(state)));
}

static void note_change(tracer *trace, const maze_state *state) {
    if (state->level_index != trace->level) {
        begin_level(trace, state);
    } else if (state->history.count < trace->history_count) { // an undo
        trace->redone += LEVEL_START_MOVES + state->history.count;
    } else if (!trace->is_through && is_ranked_end(state)) {
        trace->is_through = true;
        trace->cleared[state->level_index - state->course.first] =
            (level_trace){state->tick - state->level_began_tick, digest_of(buffer_span(&trace->notes))};
    }
    trace->history_count = state->history.count;
}

static bool see(verify_observer *self, const rules_run *run, verify_moment moment, diag_list *problems) {
    tracer *trace = (tracer *)self;
    if (moment == VERIFY_WILL_TICK) {
        note_player(trace, maze_run_state(run));
    } else {
        note_change(trace, maze_run_state(run));
    }
    if (trace->notes.failed) {
        return DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    }
    return trace->redone <= MAZE_MOST_REDONE_MOVES || DIAG_FAIL(problems, NOWHERE, "refusal.too_many_undos");
}

const rules_run *maze_trace_run(const run_check *check, level_trace *cleared) {
    tracer trace = {{see}, cleared, .level = -1};
    const rules_run *end =
        replay_verify_as(&MAZE_RULESET, check->run, &(verify_desc){.observer = &trace.observer},
                         check->memory, check->problems);
    buffer_free(&trace.notes);
    return end;
}
