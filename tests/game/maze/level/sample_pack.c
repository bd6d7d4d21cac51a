#include "tests/game/maze/level/sample_pack.h"

#include "tests/game/maze/rules/fixture.h"

maze_pack sample_pack;
diag_list sample_problems;

int sample_free(void **unused) {
    (void)unused;
    maze_pack_free(&sample_pack);
    diag_free(&sample_problems);
    return 0;
}

bool sample_load_files(lang_id language, const sample_file *files) {
    sample_free(NULL);
    sample_problems = (diag_list){.phrases = test_phrases(language)};
    const os_path folder = test_scratch_folder();
    for (; files->name; files++) {
        if (files->text) {
            test_write_file(folder.text, files->name, files->text);
        }
    }
    return maze_pack_load(&sample_pack, folder.text, &sample_problems);
}

maze_pack load_clean_pack(const char *path, lang_id language) {
    diag_list problems = {.phrases = test_phrases(language)};
    maze_pack pack;
    maze_pack_load(&pack, path, &problems);
    assert_no_problems(&problems);
    return pack;
}
