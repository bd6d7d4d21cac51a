// Hot reload compares look_id to learn that an edit has changed how a pack looks.
#include "tests/support/test.h"

#include "game/maze/session/session.h"

#include <stb/stb_image_write.h>

static uint64_t look_with_tile_image(const os_path *folder, uint32_t pixel) {
    assert_true(stbi_write_png(path_join(folder->text, "tile.png").text, 1, 1, 4, &pixel, 0));
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    game_session *session = MAZE_GAME.simulation->open(&(pack_request){folder->text}, &problems);
    assert_no_problems(&problems);
    const uint64_t look = session->look_id;
    session_close(session);
    return look;
}

TEST(repainting_a_tiles_image_changes_the_look) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini",
                    "[tile]\nmark = a\nkind = portal\nimage = tile.png\n"
                    "[map]\n#########\n#S.a#a.K#\n#...#...#\n#D..#...#\n#########\n");
    const uint64_t first = look_with_tile_image(&folder, 0xff0000ff);
    assert_int_equal(look_with_tile_image(&folder, 0xff0000ff), first);
    assert_int_not_equal(look_with_tile_image(&folder, 0xff00ffff), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repainting_a_tiles_image_changes_the_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
