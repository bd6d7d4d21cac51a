// rerecord FILE: rewrites an edited replay's hashes and result to suit its inputs, as an altered game would.
// The run ends at its stated length, or where its clock stops.
#include "engine/os/file.h"
#include "game/core/replay/script.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/tower/ruleset/ruleset.h"

#include <stdlib.h>
#include <string.h>

static void play(rules_run *run, const replay *source, script_recorder *script) {
    script_reader inputs = script_open(source->inputs);
    for (;;) {
        while (script_is_due(&inputs, script->ticks)) {
            const uint32_t action = script_take(&inputs);
            run->rules->act(run, action);
            script_add_action(script, action);
        }
        if (script->ticks == source->result.ticks || !run->rules->tick(run)) {
            return;
        }
        if (script_add_tick(script)) {
            script_add_check(script, run->rules->hash(run));
        }
    }
}

int main(int argc, char **argv) {
    buffer bytes = {0}, rewritten = {0};
    diag_list problems = {0};
    arena memory = {0};
    script_recorder script = {0};
    replay source;
    const bool read = argc == 2 && file_read(argv[1], REPLAY_MAX_BYTES, &bytes, &problems) &&
                      replay_decode(buffer_span(&bytes), NULL, &source, &problems);
    const ruleset *rules = read && strcmp(source.game, "tower") == 0 ? &TOWER_RULESET : &MAZE_RULESET;
    rules_run *run = read ? rules->start(&source, &memory) : NULL;
    if (run) {
        play(run, &source, &script);
        source.inputs = buffer_span(&script.inputs);
        source.checks = buffer_span(&script.checks);
        source.result = run->rules->summarise(run);
        source.final_hash = run->rules->hash(run);
        replay_encode(&source, &rewritten);
    }
    const bool written = run && file_write(argv[1], buffer_span(&rewritten), FILE_QUICK, &problems);
    script_free(&script);
    arena_free(&memory);
    diag_free(&problems);
    buffer_free(&rewritten);
    buffer_free(&bytes);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
