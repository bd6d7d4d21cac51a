#include "tests/game/maze/mechanics/tiles/sample.h"

#include <string.h>

maze_pack sample_pack;
diag_list sample_problems;

int sample_free(void **unused) {
    (void)unused;
    maze_pack_free(&sample_pack);
    diag_free(&sample_problems);
    return 0;
}

bool sample_load(const char *text) {
    sample_free(NULL);
    sample_problems = (diag_list){.phrases = test_phrases(LANG_ENGLISH)};
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[level]\ncoins = 0\ncoins_required = 0\n[shop]\nshield = 0\n");
    test_write_file(folder.text, "a.ini", text);
    return maze_pack_load(&sample_pack, folder.text, &sample_problems);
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
