#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "engine/os/files/workspace.h"
#include "engine/os/process/quit.h"
#include "engine/os/video/video.h"

#include <signal.h>

static diag_list problems;

static os_path fresh_folder(void) {
    diag_free(&problems);
    problems.phrases = test_phrases(LANG_ENGLISH);
    return test_scratch_folder();
}

TEST(the_ending_names_the_format_in_any_case) {
    assert_int_equal(video_format_of("a.gif.Mp4"), VIDEO_MP4);
    assert_int_equal(video_format_of("../.WEBM"), VIDEO_WEBM);
    assert_int_equal(video_format_of("A.GIF"), VIDEO_GIF);
    static const char *const OTHERS[] = {"", "mp4", "a.", "a.mp", "a.mp44", "a.mp4/b", "a.GİF"};
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_equal(video_format_of(OTHERS[i]), VIDEO_FORMAT_COUNT);
    }
}

TEST(the_sound_covers_the_last_frame) {
    video_desc desc = {.rate = {144, 1}, .frame_count = 1, .sound_rate = 48000};
    assert_int_equal(video_sample_count(&desc), 334);
    desc.rate = (video_rate){60000, 1001};
    desc.frame_count = 60000LL * 100;
    assert_int_equal(video_sample_count(&desc), 48000LL * 1001 * 100);
}

TEST(a_draft_replaces_the_result_only_when_delivered) {
    const os_path folder = fresh_folder();
    const os_path result = test_write_file(folder.text, "clip.mp4", "old");
    for (int delivered = 0; delivered < 2; delivered++) {
        workspace space;
        assert_true(workspace_open(&space, result.text, &problems));
        test_write_file(space.folder.text, path_name(space.partial.text).text, "newer");
        test_write_file(space.folder.text, path_name(space.helper.text).text, "notes");
        assert_true(!delivered || workspace_deliver(&space, result.text, &problems));
        workspace_close(&space);
        assert_int_equal(file_inspect(result.text).size, delivered ? 5 : 3);
        assert_int_equal(test_count_entries(folder.text), 1);
    }
}

TEST(a_request_to_quit_clears_the_workspace_and_is_still_heard) {
    const os_path folder = fresh_folder();
    quit_watch();
    workspace space;
    assert_true(workspace_open(&space, path_join(folder.text, "clip.mp4").text, &problems));
    test_write_file(space.folder.text, path_name(space.partial.text).text, "half");
    raise(SIGTERM);
    assert_int_equal(test_count_entries(folder.text), 0);
    assert_true(quit_requested());
    workspace_close(&space);
}

TEST(an_ignored_signal_leaves_the_workspace_alone) {
    const os_path folder = fresh_folder();
    signal(SIGHUP, SIG_IGN);
    workspace space;
    assert_true(workspace_open(&space, path_join(folder.text, "clip.mp4").text, &problems));
    raise(SIGHUP);
    assert_int_equal(test_count_entries(folder.text), 1);
    workspace_close(&space);
    signal(SIGHUP, SIG_DFL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ending_names_the_format_in_any_case),
        cmocka_unit_test(the_sound_covers_the_last_frame),
        cmocka_unit_test(a_draft_replaces_the_result_only_when_delivered),
        cmocka_unit_test(a_request_to_quit_clears_the_workspace_and_is_still_heard),
        cmocka_unit_test(an_ignored_signal_leaves_the_workspace_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
