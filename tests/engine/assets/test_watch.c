#include "tests/support/test.h"

#include "engine/assets/watch.h"

#include <stdio.h>

static const char *const EXTENSIONS[] = {".ini", ".png", NULL};

enum { FRAME_RATE = 60, PROMISED_FRAMES = FRAME_RATE / 2 };

// A folder with 1.ini and art/back.png in it, and a clock of its own.
typedef struct {
    os_path folder;
    watcher watch;
    int frame;
} scene;

static scene scene_watching(const char *name) {
    scene made = {test_scratch_folder()};
    test_write_file(made.folder.text, "1.ini", "one");
    test_write_file(made.folder.text, "art/back.png", "back");
    const os_path path = name ? path_join(made.folder.text, name) : made.folder;
    watch_begin(&made.watch, &(watch_desc){path.text, NULL, 2, EXTENSIONS});
    return made;
}

static int reports_in(scene *at, int frames) {
    int reports = 0;
    for (int i = 0; i < frames; i++) {
        reports += watch_poll(&at->watch, (double)at->frame++ / FRAME_RATE);
    }
    return reports;
}

// So many within half a second, and none later.
#define assert_reports(at, count)                                     \
    do {                                                              \
        assert_int_equal(reports_in((at), PROMISED_FRAMES), (count)); \
        assert_int_equal(reports_in((at), 2 * FRAME_RATE), 0);        \
    } while (0)

static void append(const scene *at, const char *name) {
    FILE *file = fopen(path_join(at->folder.text, name).text, "a");
    assert_non_null(file);
    fputs("more", file);
    fclose(file);
}

static void move(const scene *at, const char *from, const char *to) {
    assert_int_equal(rename(path_join(at->folder.text, from).text, path_join(at->folder.text, to).text), 0);
}

static void erase(const scene *at, const char *name) {
    assert_int_equal(remove(path_join(at->folder.text, name).text), 0);
}

TEST(each_way_of_saving_is_one_report) {
    const char *const watched_names[] = {NULL, "1.ini"};
    for (int i = 0; i < COUNT_OF(watched_names); i++) {
        scene at = scene_watching(watched_names[i]);
        assert_reports(&at, 0);
        append(&at, "1.ini");
        assert_reports(&at, 1);

        test_write_file(at.folder.text, "1.ini.tmp", "twomore"); // of the same size
        move(&at, "1.ini.tmp", "1.ini");
        assert_reports(&at, 1);

        erase(&at, "1.ini");
        assert_reports(&at, 1);
        append(&at, "1.ini");
        assert_reports(&at, 1);
        watch_end(&at.watch);
    }
}

TEST(files_that_are_added_renamed_or_in_a_folder_count) {
    scene at = scene_watching(NULL);
    test_write_file(at.folder.text, "new/2.İNİ", "two");
    assert_reports(&at, 1);
    append(&at, "new/2.İNİ");
    assert_reports(&at, 1);
    move(&at, "1.ini", "3.ini");
    assert_reports(&at, 1);
    append(&at, "art/back.png");
    assert_reports(&at, 1);
    watch_end(&at.watch);
}

TEST(an_editors_own_files_and_deep_ones_are_ignored) {
    static const char *const NAMES[] = {".1.ini.swp", "1.ini~", ".#1.ini",    "#1.ini#",
                                        "4913",       "a.txt",  ".git/x.ini", "art/deep/x.ini"};
    scene at = scene_watching(NULL);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        test_write_file(at.folder.text, NAMES[i], "x");
        assert_reports(&at, 0);
        erase(&at, NAMES[i]);
        assert_reports(&at, 0);
    }
    watch_end(&at.watch);
}

TEST(a_save_in_several_steps_is_one_report_after_the_last) {
    for (int phase = 0; phase < 8; phase++) {
        scene at = scene_watching(NULL);
        int early = reports_in(&at, phase);
        move(&at, "1.ini", "1.ini~");
        for (int piece = 0; piece < 20; piece++) {
            early += reports_in(&at, 1);
            append(&at, "1.ini");
        }
        assert_int_equal(early, 0);
        assert_reports(&at, 1);
        watch_end(&at.watch);
    }
}

TEST(a_folder_may_come_later_and_be_replaced_whole) {
    scene at = scene_watching("levels");
    assert_reports(&at, 0);
    test_write_file(at.folder.text, "levels/1.ini", "one");
    assert_reports(&at, 1);
    test_write_file(at.folder.text, "fresh/1.ini", "two");
    move(&at, "levels", "stale");
    move(&at, "fresh", "levels");
    assert_reports(&at, 1);
    append(&at, "stale/1.ini");
    assert_reports(&at, 0);
    watch_end(&at.watch);
}

TEST(a_second_folder_is_watched_too_until_the_end) {
    scene at = scene_watching(NULL);
    watch_begin(&at.watch, &(watch_desc){path_join(at.folder.text, "1.ini").text,
                                         path_join(at.folder.text, "art").text, 1, EXTENSIONS});
    append(&at, "2.ini");
    assert_reports(&at, 0);
    append(&at, "art/coin.png");
    assert_reports(&at, 1);
    watch_end(&at.watch);
    append(&at, "1.ini");
    assert_reports(&at, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_saving_is_one_report),
        cmocka_unit_test(files_that_are_added_renamed_or_in_a_folder_count),
        cmocka_unit_test(an_editors_own_files_and_deep_ones_are_ignored),
        cmocka_unit_test(a_save_in_several_steps_is_one_report_after_the_last),
        cmocka_unit_test(a_folder_may_come_later_and_be_replaced_whole),
        cmocka_unit_test(a_second_folder_is_watched_too_until_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
