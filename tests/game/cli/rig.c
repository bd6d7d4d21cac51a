#include "tests/game/cli/rig.h"

#include "game/cli/commands/poses.h"
#include "game/screens/screens.h"
#include "game/tower/session/session.h"

#include <string.h>

void rig_open(rig *game) {
    *game = (rig){.program = app_create(LANG_TURKISH)};
    game->program->storage.data = path_of(DATA_DIR);
    game->program->storage.user = test_scratch_folder();
    graphics_open_offscreen(&game->studio, game->program);
    assert_no_problems(&game->program->problems);
}

void rig_close(rig *game) {
    shell_close(game->host);
    capture_free(&game->picture);
    graphics_close(&game->studio);
    app_destroy(game->program);
}

rig shared_rig;

int rig_set_up(void **unused) {
    (void)unused;
    rig_open(&shared_rig);
    return 0;
}

int rig_tear_down(void **unused) {
    (void)unused;
    rig_close(&shared_rig);
    return 0;
}

static void reopen(rig *game, const char *level, bool keep_files) {
    shell_close(game->host);
    game->program->launch.pack = level;
    game->host = shell_open(game->program, &SCREENS,
                            &(shell_desc){.frame = game->studio.frame,
                                          .listener = game->listener,
                                          .steady = !game->fresh_seeds,
                                          .keep_files = keep_files});
    assert_no_problems(&game->program->problems);
}

void rig_pose(rig *game, const char *level, const char *name) {
    reopen(game, level, false);
    poses_show(game->host, name);
}

void rig_play(rig *game, const char *level) {
    reopen(game, level, true);
    shell_draw(game->host, 1280, 720);
}

request rig_window_request(rig *game, request_kind kind) {
    request found = NO_REQUEST;
    for (request asked; shell_take_window_request(game->host, &asked);) {
        found = asked.kind == kind ? asked : found;
    }
    return found;
}

void rig_drop(rig *game, const char *path) {
    shell_input(game->host, &(input_event){INPUT_DROP, .path = path});
}

const char *rig_paragraph(rig *game) {
    assert_string_not_equal(rig_card(game), "");
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    for (int i = 0; i < card->count; i++) {
        if (card->items[i].kind == UI_PARAGRAPH) {
            return card->items[i].text;
        }
    }
    return "";
}

void rig_press(rig *game, const char *target) {
    if (!shell_press(game->host, target)) {
        fail_msg("the card \"%s\" has no \"%s\"", rig_card(game), target);
    }
}

void rig_walk(rig *game, const char *letters) {
    static const char WAYS[] = "udlr";
    for (; *letters; letters++) {
        rig_tap(game, (input_action)(strchr(WAYS, *letters) - WAYS));
        rig_run(game, 0.1);
    }
    rig_run(game, 1);
}

void rig_tap(rig *game, input_action action) {
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_KEYBOARD, action});
    shell_input(game->host, &(input_event){INPUT_RELEASE, DEVICE_KEYBOARD, action});
}

void rig_run(rig *game, double seconds) {
    for (long frame = 0; frame < lround(seconds * 60); frame++) {
        shell_advance(game->host, 1.0 / 60);
    }
}

void rig_defend(rig *game, int waves, int more_ticks) {
    game_session *session = rig_session(game);
    while (session_summary(session).outcome == RUN_UNFINISHED &&
           (session_summary(session).score < waves || more_ticks-- > 0)) {
        tower_session_autoplay(tower_session_of(session));
        runs_follow(rig_context(game)->runs, session);
    }
}

void rig_photograph(rig *game) {
    renderer_capture(game->studio.gpu, game->studio.frame, &game->picture, &game->program->problems);
    assert_no_problems(&game->program->problems);
}

maze_session *rig_maze(const rig *game) {
    return maze_session_of(rig_session(game));
}

const char *rig_card(rig *game) {
    shell_animate(game->host, 0);
    const ui_card_view *card_view = rig_context(game)->card_view;
    return card_view->showing ? card_view->cards[card_view->front].desc.name : "";
}

const ui_target *rig_target(const rig *game, const char *name) {
    for (int i = 0; i < rig_context(game)->ui->target_count; i++) {
        if (strcmp(rig_context(game)->ui->targets[i].name, name) == 0) {
            return &rig_context(game)->ui->targets[i];
        }
    }
    return NULL;
}

bool rig_card_says(rig *game, const char *words) {
    rig_card(game);
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    bool found = false;
    for (int i = 0; card && i < card->count; i++) {
        found |= card->items[i].text && strstr(card->items[i].text, words);
    }
    return found;
}

void rig_shoot(rig *game, const char *pose, int width, int height) {
    rig_pose(game, NULL, pose);
    shell_draw(game->host, width, height);
    rig_photograph(game);
}
