#include "game/maze/level/check/proof.h"

#include "game/core/replay/verify.h"
#include "game/core/replay/vote_input.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"

#include <string.h>

enum { MOST_TICKS = PROOF_MOST_MINUTES * 60 * TICKS_PER_SECOND };

static const char *first_error(const diag_list *problems) {
    const diag *error = diag_first_error(problems);
    return error ? error->message : phrase_text(problems->phrases, "diag.no_memory");
}

static byte_span read_once(const proof_file_desc *desc, const pack_file *file, arena *memory,
                           diag_list *causes) {
    for (int i = 0; i < desc->earlier_count; i++) {
        const proof_file *earlier = &desc->earlier[i];
        if (earlier->path && earlier->bytes.data && strcmp(earlier->path, file->path) == 0) {
            return earlier->bytes;
        }
    }
    buffer bytes = {0};
    const char *kept = pack_file_read(file, REPLAY_MAX_BYTES, &bytes, causes)
                           ? arena_copy_span(memory, buffer_text(&bytes), bytes.size)
                           : NULL;
    const byte_span read = {(const uint8_t *)kept, kept ? bytes.size : 0};
    buffer_free(&bytes);
    return read;
}

proof_file proof_file_read(const proof_file_desc *desc, arena *memory, const phrasebook *phrases) {
    if (!desc->name) {
        return (proof_file){0};
    }
    proof_file read = {arena_copy_text(memory, desc->name), desc->place};
    diag_list causes = {.phrases = phrases};
    const pack_file *file = pack_find(desc->pack, desc->name, desc->place, &causes);
    if (file) {
        read.path = arena_copy_text(memory, file->path);
        read.bytes = read_once(desc, file, memory, &causes);
    }
    read.failure = read.bytes.data ? NULL : arena_copy_text(memory, first_error(&causes));
    diag_free(&causes);
    return read;
}

// An author sets the par by the time of their win, so it is left out.
static uint64_t hash_without_par(const maze_level *level) {
    maze_level timeless = *level;
    timeless.par_ticks = 0;
    return maze_level_hash(&timeless);
}

// Watches a replay, and notes the moves with which it first wins the level.
typedef struct {
    verify_observer base;
    uint64_t level_hash;
    input_reader inputs; // keeps step with the verifier's
    int index;           // of the replay's level that is being played; -1 before the first
    bool is_wanted, was_met, is_won;
    int moves_before, moves, last_move_tick; // of the run
    level_proof proof;
} win_finder;

static void begin_level(win_finder *finder, const maze_state *state) {
    finder->index = state->level_index;
    finder->is_wanted = hash_without_par(maze_current_level(state)) == finder->level_hash;
    finder->was_met |= finder->is_wanted;
    finder->moves_before = finder->moves = state->moves;
    finder->last_move_tick = state->tick - ROUTE_HUMAN_PACE;
    route_free(&finder->proof.route);
    finder->proof = (level_proof){.seed = state->seed};
}

static void follow_level(win_finder *finder, const maze_state *state, const maze_action *action) {
    level_proof *proof = &finder->proof;
    const int tick = state->tick - state->level_began_tick;
    if (action) {
        route_add(&proof->route, (route_move){tick, *action, state->player});
    }
    if (state->moves != finder->moves) {
        proof->hurried |= state->tick - finder->last_move_tick < ROUTE_HUMAN_PACE;
        finder->moves = state->moves;
        finder->last_move_tick = state->tick;
    }
    finder->is_won = state->phase == MAZE_OPENING;
    if (finder->is_won) {
        route_mark_win(&proof->route, tick, state->player);
        proof->steps = state->moves - finder->moves_before;
        proof->all_coins = state->coins_left == 0;
    }
}

static bool see(verify_observer *self, const rules_run *run, verify_moment moment, diag_list *problems) {
    (void)problems;
    win_finder *finder = (win_finder *)self;
    const maze_state *state = maze_run_state(run);
    if (finder->is_won || moment == VERIFY_WILL_TICK) {
        return true;
    }
    maze_action action = MAZE_CONTINUE;
    const bool acted =
        moment == VERIFY_ACTED && maze_action_of_input(input_reader_take(&finder->inputs), &action);
    const bool began = state->level_index != finder->index;
    if (began) {
        begin_level(finder, state);
    }
    if (finder->is_wanted) {
        follow_level(finder, state, acted && !began ? &action : NULL);
    }
    return true;
}

// `index` is the level's place in the replay, which with the seed decides its random parts.
static bool wins_without_savings(const maze_level *level, const level_proof *proof, int index,
                                 arena *memory) {
    maze_level *levels = ARENA_NEW(memory, maze_level, index + 1);
    if (!levels) {
        return false;
    }
    levels[index] = *level;
    maze_state start;
    maze_start(&start, (maze_course){levels, index + 1, index}, proof->seed);
    return route_wins(&proof->route, &(route_task){&start, 0}, &(work_budget){0});
}

static bool find_win(const proof_file *file, const maze_level *level, win_finder *finder, arena *memory,
                     diag_list *causes) {
    replay run;
    if (file->failure) {
        return DIAG_FAIL(causes, NOWHERE, "diag.as_is", file->failure);
    }
    if (!replay_decode(file->bytes, file->name, &run, causes)) {
        return false;
    }
    if (strcmp(run.game, MAZE_RULESET.game) != 0) {
        return DIAG_FAIL(causes, NOWHERE, "proof.other_game", run.game);
    }
    if (replay_is_steered(&run)) {
        return DIAG_FAIL(causes, NOWHERE, "proof.steered");
    }
    if (run.result.ticks > MOST_TICKS) {
        return DIAG_FAIL(causes, NOWHERE, "proof.too_long", NUMERAL(PROOF_MOST_MINUTES));
    }
    finder->inputs = input_reader_open(run.inputs);
    const verify_desc watched = {.observer = &finder->base, .path = file->name};
    if (!replay_verify_as(&MAZE_RULESET, &run, &watched, memory, causes)) {
        return false;
    }
    if (!finder->is_won) {
        return DIAG_FAIL(causes, NOWHERE, finder->was_met ? "proof.no_win" : "proof.other_level");
    }
    return wins_without_savings(level, &finder->proof, finder->index, memory) ||
           DIAG_FAIL(causes, NOWHERE, "proof.savings");
}

bool proof_verify(const proof_file *file, const maze_level *level, level_proof *out, diag_list *problems) {
    *out = (level_proof){0};
    if (!file->name) {
        return false;
    }
    arena memory = {0};
    diag_list causes = {.phrases = problems->phrases};
    win_finder finder = {{see}, hash_without_par(level), .index = -1};
    const bool counts = find_win(file, level, &finder, &memory, &causes);
    if (counts) {
        *out = finder.proof;
    } else {
        DIAG_WARN(problems, file->place, "proof.refused", file->name, first_error(&causes));
        route_free(&finder.proof.route);
    }
    diag_free(&causes);
    arena_free(&memory);
    return counts;
}

// Plays the actions of `given` until the run is over, and records them afresh in `out`.
static void play_again(maze_state *state, const input_log *given, input_log *out) {
    for (input_reader inputs = input_reader_open(buffer_span(&given->inputs));;) {
        while (input_reader_is_due(&inputs, out->ticks) && state->phase != MAZE_WON) {
            const uint32_t action = input_reader_take(&inputs);
            maze_act(state, (maze_action)action);
            input_log_add_action(out, action);
        }
        if (!maze_clock_runs(state) || (out->ticks >= given->ticks && state->phase != MAZE_OPENING)) {
            return;
        }
        maze_tick(state);
        if (input_log_add_tick(out)) {
            input_log_add_check(out, maze_state_hash(state));
        }
    }
}

bool proof_encode(const maze_level *level, const maze_scenery *scenery, uint32_t seed, const input_log *log,
                  buffer *out) {
    const maze_course alone = {level, 1};
    maze_state state;
    maze_start(&state, alone, seed);
    input_log played = {0};
    play_again(&state, log, &played);

    maze_scenery named = *scenery;
    named.name = named.name ? named.name : "";
    buffer course = {0}, looks = {0};
    maze_course_write(&course, alone);
    maze_scenery_write(&looks, &named, 1);
    const replay run = {
        .game = MAZE_RULESET.game,
        .rules_version = MAZE_RULES_VERSION,
        .seed = seed,
        .title = named.name,
        .speed_percent = 100,
        .practice = true,
        .result = maze_summarise(&state),
        .final_hash = maze_state_hash(&state),
        .course = buffer_span(&course),
        .scenery = buffer_span(&looks),
        .inputs = buffer_span(&played.inputs),
        .checks = buffer_span(&played.checks),
    };
    replay_encode(&run, out);
    const bool whole =
        !(course.failed || looks.failed || played.inputs.failed || played.checks.failed || out->failed);
    buffer_free(&course);
    buffer_free(&looks);
    input_log_free(&played);
    return whole && state.phase == MAZE_WON;
}
