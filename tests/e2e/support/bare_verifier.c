// Verifies the replay on standard input and prints its final state. It needs only the rules, Lua and the C
// library, so that test_kept_replays.py can build it with any compiler.
#include "game/core/replay/verify.h"
#include "tests/support/rulesets.h"

#include <stdio.h>

int main(void) {
    static uint8_t bytes[1 << 20];
    const size_t size = fread(bytes, 1, sizeof bytes, stdin);
    const phrasebook no_words = {"en"};
    diag_list problems = {.phrases = &no_words};
    arena memory = {0};
    buffer text = {0};
    replay source;
    const rules_run *run = replay_decode((byte_span){bytes, size}, NULL, &source, &problems)
                               ? replay_verify(rules_of(&source), &source, NULL, &memory, &problems)
                               : NULL;
    json_writer json = {&text};
    json_open_object(&json, NULL);
    if (run) {
        run->rules->report(run, &no_words, &json);
    } else {
        json_text(&json, "error", problems.items[0].key);
    }
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
    arena_free(&memory);
    diag_free(&problems);
    return !run;
}
