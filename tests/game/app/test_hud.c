// What surrounds the boards: it keeps its place, and leaves nothing out.
#include "tests/game/app/rig.h"

#include <stdio.h>
#include <string.h>

static rig *const game = &shared_rig;

static void pose(const char *text, const char *name) {
    static os_path path;
    path = test_write_file(test_scratch_folder().text, "level.ini", text);
    rig_pose(game, path.text, name);
}

static void start(const char *text) {
    pose(text, "title");
    rig_press(game, "start");
    rig_run(game, 1);
}

// Twice, with time between for anything that eases to arrive.
static void draw(int width, int height) {
    shell_draw(game->host, width, height);
    rig_run(game, 0.5);
    shell_draw(game->host, width, height);
}

TEST(the_capsules_stay_where_they_are_as_the_task_changes) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        for (int required = 0; required <= 2; required += 2) {
            char level[128];
            snprintf(level, sizeof level,
                     "[level]\ncoins_required = %d\n[map]\n########\n#SoKo.D#\n########\n########\n########",
                     required);
            app_set_language(game->program, language);
            start(level);
            draw(1280, 720);
            const float x = rig_target(game, "pause")->box.x;
            for (int step = 0; step < 3; step++) {
                rig_walk(game, "r");
                draw(1280, 720);
                assert_int_equal(rig_target(game, "pause")->box.x, x);
            }
        }
    }
    app_set_language(game->program, LANG_TURKISH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_capsules_stay_where_they_are_as_the_task_changes),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
