// The input is a replay. It is tried as it is, and again with its length and checksum mended.
#include "tests/fuzz/fuzz.h"

#include "game/core/replay/verify.h"
#include "tests/support/rulesets.h"

static void verify(byte_span bytes) {
    arena memory = {0};
    diag_list problems = {0};
    replay run;
    const bool verified = replay_decode(bytes, "run.replay", &run, &problems) &&
                          replay_verify(rules_of(&run), &run, "run.replay", &memory, &problems);
    expect_explained(verified, &problems);
    diag_free(&problems);
    arena_free(&memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    verify((byte_span){data, size});
    uint8_t *sealed = size > 0 ? malloc(size) : NULL; // of the exact size, so that ASan sees a read past it
    if (sealed) {
        memcpy(sealed, data, size);
        replay_seal(sealed, size);
        verify((byte_span){sealed, size});
    }
    free(sealed);
    return 0;
}
