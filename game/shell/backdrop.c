#include "game/shell/backdrop.h"

#include "engine/gfx/draw/easing.h"
#include "game/core/session/games.h"

static const float FADE_SECONDS = 0.7f;

void backdrop_close(shell_backdrop *behind) {
    session_close(behind->scene);
    *behind = (shell_backdrop){0};
}

void backdrop_advance(shell_backdrop *behind, app *program, const game_session *shown, float seconds) {
    const game_presentation *asking = shown->kind->presentation;
    const char *name = asking->backdrop ? asking->backdrop(shown) : NULL;
    const game_kind *wanted = name ? games_find(name) : NULL;
    if (!wanted || (behind->scene && behind->scene->kind != wanted)) {
        backdrop_close(behind);
    }
    if (!behind->scene && wanted) {
        behind->scene =
            app_open_scene(program, wanted, (run_desc){shown->began.seed, session_current_level(shown)});
    }
    if (behind->scene) {
        behind->age += seconds;
        behind->scene->look = shown->look;
        behind->scene->look.board_only = true;
        behind->scene->kind->presentation->animate(behind->scene, 0, seconds);
    }
}

void backdrop_tick(shell_backdrop *behind, audio_context context, audio_cues *cues) {
    game_session *scene = behind->scene;
    session_tick(scene);
    scene->kind->presentation->sound(scene, context, 100);
    for (int i = 0; i < scene->cues.count; i++) {
        audio_cues_add(cues, scene->cues.notes[i]);
    }
    scene->cues = (audio_cues){0};
}

void backdrop_draw(shell_backdrop *behind, ui_context *ui, view_options look) {
    look.board_only = true;
    behind->scene->look = look;
    behind->scene->kind->presentation->draw(behind->scene, ui);
    const float darkness = 1 - ease_in_out(saturate(behind->age / FADE_SECONDS));
    if (darkness > 0) {
        canvas_shape(ui->frame,
                     &(shape){.box = rect_grow(ui->frame->bounds, 2), .fill = {0, 0, 0, darkness}});
    }
}
