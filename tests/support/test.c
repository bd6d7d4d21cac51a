#include "tests/support/test.h"

#include "engine/os/files/file.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const phrasebook *test_phrases(lang_id language) {
    static lang_set languages;
    if (languages.books[language].count == 0) {
        diag_list problems = {0};
        lang_load(&languages, &problems);
        assert_no_problems(&problems);
    }
    return &languages.books[language];
}

static os_path scratch_root;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch_root(void) {
    nftw(scratch_root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

os_path test_scratch_folder(void) {
    if (!scratch_root.text[0]) {
        const char *temporary = getenv("TMPDIR");
        scratch_root = path_join(temporary ? temporary : "/tmp", "labirent-test-XXXXXX");
        assert_non_null(mkdtemp(scratch_root.text));
        atexit(remove_scratch_root);
    }
    os_path folder = path_join(scratch_root.text, "XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

os_path test_write_file(const char *folder, const char *name, const char *text) {
    const os_path path = path_join(folder, name);
    diag_list problems = {0};
    folder_make(path_folder(path.text).text, &problems);
    file_write(path.text, (byte_span){(const uint8_t *)text, strlen(text)}, FILE_QUICK, &problems);
    assert_no_problems(&problems);
    return path;
}

static void print_problems(const diag_list *problems) {
    for (int i = 0; i < problems->count; i++) {
        print_error("  [%s] %s\n", problems->items[i].key, diag_line(problems, &problems->items[i]).text);
    }
}

const diag *assert_problem(const diag_list *problems, const char *key) {
    for (int i = 0; i < problems->count; i++) {
        if (strcmp(problems->items[i].key, key) == 0) {
            return &problems->items[i];
        }
    }
    print_problems(problems);
    fail_msg("expected the problem %s", key);
    abort(); // fail_msg never returns, but is not declared so
}

void assert_no_problems(const diag_list *problems) {
    print_problems(problems);
    assert_int_equal(problems->count, 0);
}

int test_count_entries(const char *folder) {
    arena memory = {0};
    diag_list ignored = {0};
    folder_listing listing = {0};
    folder_list(folder, &memory, &listing, &ignored);
    diag_free(&ignored);
    arena_free(&memory);
    return listing.count;
}

bool test_limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

void assert_only_problem(const diag_list *problems, const char *key, int line, const char *mentions) {
    if (problems->count != 1 || problems->items->place.line != line ||
        !strstr(problems->items->message, mentions) || (key && strcmp(problems->items->key, key) != 0)) {
        print_problems(problems);
        fail_msg("wanted only %s on line %d, with \"%s\"", key ? key : "a problem", line, mentions);
    }
}
