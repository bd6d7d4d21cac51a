// A replay is watched in the viewer's language, whichever it was recorded in.
#include "tests/game/cli/rig.h"

#include "engine/os/files/file.h"
#include "engine/os/time/days.h"
#include "game/core/session/games.h"
#include "game/core/session/replay_title.h"
#include "game/maze/session/session.h"
#include "game/screens/replays/viewer.h"

#include <stdlib.h>
#include <string.h>

static rig *const game = &shared_rig;

static level_facts first_level(const game_session *session) {
    return session_level(session, 0, app_phrases(game->program));
}

static game_session *open_in(lang_id language, const char *path, int day) {
    app_set_language(game->program, language);
    return games_open_pack(&(pack_request){path, .day = day}, &game->program->problems);
}

static void expect_translation(const char *path, int day, lang_id from, lang_id to) {
    game_session *recorded = open_in(from, path, day);
    replay_file file = {0};
    assert_true(replay_file_record(&file, recorded, (run_notes){0}, &game->program->problems));
    game_session *wanted = open_in(to, path, day);
    assert_string_not_equal(first_level(wanted).name, first_level(recorded).name);

    if (strstr(path, DATA_DIR)) { // as the list of replays names it
        assert_string_equal(replay_title(wanted->kind, &file.run, app_phrases(game->program)).text,
                            wanted->title);
    }

    rig_pose(game, NULL, "title");
    shell_handle(game->host, viewer_open(rig_context(game), &file, ""));
    assert_ptr_equal(rig_top(game), &VIEWER_SCREEN);
    const game_session *shown = shell_shown(game->host);
    assert_string_equal(shown->title, wanted->title);
    assert_string_equal(first_level(shown).name, first_level(wanted).name);
    assert_string_equal(first_level(shown).hint ? first_level(shown).hint : "",
                        first_level(wanted).hint ? first_level(wanted).hint : "");
    const relic_looks *relics =
        wanted->kind == &MAZE_GAME ? maze_session_of(wanted)->pack.scenery->relics : NULL;
    if (relics) {
        const maze_scenery *scenery = maze_session_of_const(shown)->pack.scenery;
        assert_string_equal(scenery->relics->items[0].name, relics->items[0].name);
        assert_int_equal(scenery->endless, day == 0);
    }
    // It holds no shader, and finds it where it finds the names.
    const shader_text *sky = first_level(wanted).backdrop.shader,
                      *shown_sky = first_level(shown).backdrop.shader;
    assert_int_equal(shown_sky ? shown_sky->id : 0, sky ? sky->id : 0);
    session_close(recorded);
    session_close(wanted);
}

TEST(the_packs_that_ship_are_translated_both_ways) {
    static const char *const PACKS[] = {(DATA_DIR "/levels/klasik"), (DATA_DIR "/levels/seruven"),
                                        (DATA_DIR "/levels/sonsuz"), (DATA_DIR "/levels/kule"),
                                        (DATA_DIR "/levels/av")};
    for (int i = 0; i < COUNT_OF(PACKS); i++) {
        expect_translation(PACKS[i], 0, LANG_TURKISH, LANG_ENGLISH);
        expect_translation(PACKS[i], 0, LANG_ENGLISH, LANG_TURKISH);
    }
    int day = 0;
    assert_true(day_read("2026-03-09", &day));
    expect_translation(DATA_DIR "/levels/sonsuz", day, LANG_TURKISH, LANG_ENGLISH);
}

TEST(a_replay_from_before_its_campaign_grew_keeps_its_look) {
    const os_path folder = storage_user_path(&game->program->storage, "levels/yol");
    test_write_file(folder.text, "pack.ini",
                    "[pack]\nmode = campaign\n[theme]\nbackground_shader = sky.glsl\n");
    test_write_file(folder.text, "sky.glsl",
                    "void mainImage(out vec4 colour, in vec2 at) { colour = vec4(0.0); }");
    test_write_file(folder.text, "1.ini", "[level]\nwidth = 9\n");
    test_write_file(folder.text, "2.ini", "[level]\nwidth = 11\n");
    game_session *recorded = open_in(LANG_TURKISH, folder.text, 0);
    replay_file file = {0};
    assert_true(replay_file_record(&file, recorded, (run_notes){0}, &game->program->problems));
    session_close(recorded);
    test_write_file(folder.text, "3.ini", "[level]\nwidth = 13\n");

    rig_pose(game, NULL, "title");
    shell_handle(game->host, viewer_open(rig_context(game), &file, ""));
    assert_int_equal(shell_shown(game->host)->level_count, 2);
    assert_non_null(first_level(shell_shown(game->host)).backdrop.shader);
}

TEST(an_installed_pack_is_translated) {
    const os_path folder = storage_user_path(&game->program->storage, "levels/oda");
    assert_true(folder_make(folder.text, &game->program->problems));
    test_write_file(folder.text, "pack.ini", "[pack]\nname_tr = Odalar\nname_en = Rooms\n");
    test_write_file(folder.text, "01.ini", "[level]\nname_tr = Oda\nname_en = Room\nwidth = 9\n");
    expect_translation(folder.text, 0, LANG_TURKISH, LANG_ENGLISH);
}

TEST(a_replay_of_the_first_release_is_translated) {
    app_set_language(game->program, LANG_ENGLISH);
    rig_pose(game, NULL, "title");
    shell_handle(game->host, viewer_open_path(rig_context(game),
                                              SOURCE_DIR "/tests/game/core/replay/files/klasik-win.replay"));
    assert_ptr_equal(rig_top(game), &VIEWER_SCREEN);
    assert_string_equal(first_level(shell_shown(game->host)).name, "Beginning");
    assert_non_null(strstr(first_level(shell_shown(game->host)).backdrop.shader->path, "klasik/grid.glsl"));
    const viewer *view = screen_stack_state(rig_context(game)->screens, &VIEWER_SCREEN);
    assert_string_equal(replay_title(games_find(view->playback.file.run.game), &view->playback.file.run,
                                     rig_context(game)->ui->phrases)
                            .text,
                        "Classic");
}

int main(void) {
    setenv("LABIRENT_DATA", DATA_DIR, 1); // the names come from the packs there
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_packs_that_ship_are_translated_both_ways),
        cmocka_unit_test(an_installed_pack_is_translated),
        cmocka_unit_test(a_replay_from_before_its_campaign_grew_keeps_its_look),
        cmocka_unit_test(a_replay_of_the_first_release_is_translated),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
