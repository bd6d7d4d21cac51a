#include "tests/game/maze/mechanics/tiles/sample.h"

#include <string.h>

bool sample_load(const char *text) {
    return SAMPLE_LOAD({"pack.ini", "[level]\ncoins = 0\ncoins_required = 0\n[shop]\nshield = 0\n"},
                       {"a.ini", text});
}

maze_state sample_start(const char *text) {
    assert_true(sample_load(text));
    // These tests spawn from a template themselves, with no script.
    if (sample_problems.count != 1 ||
        strcmp(sample_problems.items[0].key, "actor_error.never_spawned") != 0) {
        assert_no_problems(&sample_problems);
    }
    return start_level(sample_pack.levels, 1);
}
