#include "tests/game/core/replay/verdicts.h"

#include "engine/base/utf8.h"
#include "engine/os/files/file.h"
#include "tests/support/rulesets.h"

#include <stdlib.h>
#include <string.h>

phrase verdict_on_bytes(byte_span bytes) {
    uint8_t *exact = malloc(bytes.size + !bytes.size); // so that the sanitizer sees a read past the end
    memcpy(exact, bytes.data, bytes.size);
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    arena memory = {0};
    replay run;
    const bool accepted = replay_decode((byte_span){exact, bytes.size}, "run", &run, &problems) &&
                          replay_verify(rules_of(&run), &run, "run", &memory, &problems);
    free(exact);
    arena_free(&memory);
    assert_int_equal(problems.count, !accepted);
    phrase verdict;
    utf8_copy(verdict.text, sizeof verdict.text, accepted ? "ok" : problems.items[0].key);
    diag_free(&problems);
    return verdict;
}

phrase verdict_on(const replay *run) {
    buffer bytes = {0};
    replay_encode(run, &bytes);
    const phrase verdict = verdict_on_bytes(buffer_span(&bytes));
    buffer_free(&bytes);
    return verdict;
}

replay read_kept(const char *name, buffer *bytes) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    const os_path path = path_join(KEPT_REPLAYS, name);
    replay run = {0};
    if (file_read(path.text, REPLAY_MAX_BYTES, bytes, &problems)) {
        replay_decode(buffer_span(bytes), path.text, &run, &problems);
    }
    assert_no_problems(&problems);
    return run;
}
