// What libFuzzer calls, and what every reader promises it.
#pragma once

#include "engine/base/diag.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void expect(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static inline void expect_explained(bool accepted, const diag_list *problems) {
    expect(accepted == (problems->errors == 0), "input is refused exactly when an error is reported");
    for (int i = 0; i < problems->count; i++) {
        expect(strcmp(problems->items[i].key, "level_error.unsound") != 0, "a level's fault has a name");
    }
}
