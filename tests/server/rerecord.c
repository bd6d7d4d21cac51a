// rerecord FILE: rewrites an edited replay's hashes and result to suit its inputs, as an altered game would.
// The run ends at its stated length, or where its clock stops.
#include "engine/os/files/file.h"
#include "game/core/replay/input_log.h"
#include "tests/support/rulesets.h"

#include <stdlib.h>

static void play(rules_run *run, const replay *source, input_log *log) {
    input_reader inputs = input_reader_open(source->inputs);
    for (;;) {
        while (input_reader_is_due(&inputs, log->ticks)) {
            const uint32_t action = input_reader_take(&inputs);
            run->rules->act(run, action);
            input_log_add_action(log, action);
        }
        if (log->ticks == source->result.ticks || !run->rules->tick(run)) {
            return;
        }
        if (input_log_add_tick(log)) {
            input_log_add_check(log, run->rules->hash(run));
        }
    }
}

int main(int argc, char **argv) {
    buffer bytes = {0}, rewritten = {0};
    diag_list problems = {0};
    arena memory = {0};
    input_log log = {0};
    replay source;
    const bool read = argc == 2 && file_read(argv[1], REPLAY_MAX_BYTES, &bytes, &problems) &&
                      replay_decode(buffer_span(&bytes), NULL, &source, &problems);
    rules_run *run = read ? rules_of(&source)->start(&source, &memory) : NULL;
    if (run) {
        play(run, &source, &log);
        source.inputs = buffer_span(&log.inputs);
        source.checks = buffer_span(&log.checks);
        source.result = run->rules->summarise(run);
        source.final_hash = run->rules->hash(run);
        replay_encode(&source, &rewritten);
    }
    const bool written = run && file_write(argv[1], buffer_span(&rewritten), FILE_QUICK, &problems);
    input_log_free(&log);
    arena_free(&memory);
    diag_free(&problems);
    buffer_free(&rewritten);
    buffer_free(&bytes);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
