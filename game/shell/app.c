#include "game/shell/app.h"

#include "game/core/session/games.h"

#include <stdio.h>
#include <stdlib.h>

app *app_create(lang_id language) {
    app *program = calloc(1, sizeof *program);
    if (!program) {
        perror("labirent");
        return NULL;
    }
    if (!lang_load(&program->languages, &program->problems)) {
        app_destroy(program);
        return NULL;
    }
    app_set_language(program, language);
    program->storage = storage_at_usual_places(&program->languages, &program->problems);
    program->problems.glyphs =
        glyph_coverage_init(&program->glyphs, storage_data_path(&program->storage, "fonts").text);
    program->settings = settings_default();
    return program;
}

void app_destroy(app *program) {
    store_finish(&program->storage.store);
    app_report(program);
    glyph_coverage_close_fonts(&program->glyphs);
    lang_free(&program->languages);
    free(program);
}

lang_id app_language(const app *program) {
    return (lang_id)(app_phrases(program) - program->languages.books);
}

void app_set_language(app *program, lang_id language) {
    program->problems.phrases = &program->languages.books[language];
}

void app_report(app *program) {
    diag_list *problems = &program->problems;
    for (int i = 0; i < problems->count; i++) {
        fprintf(stderr, "%s\n", diag_line(problems, &problems->items[i]).text);
    }
    if (problems->dropped > 0) {
        fprintf(stderr, "%s\n", PHRASE(problems->phrases, "diag.more", NUMERAL(problems->dropped)).text);
    }
    diag_free(problems);
}

phrase problems_line(const diag_list *problems, const diag *item) {
    const os_path name = path_name(item->place.file ? item->place.file : "");
    diag shown = *item;
    shown.place.file = item->place.file ? name.text : NULL;
    return diag_line(problems, &shown);
}

phrase problems_headline(const diag_list *problems) {
    const diag *error = diag_first_error(problems);
    if (problems->count == 0) {
        return PHRASE(problems->phrases, "diag.no_memory", "");
    }
    diag shown = error ? *error : problems->items[0];
    shown.severity = DIAG_ERROR; // leaves out the label "warning:", which a notice's colour replaces
    const phrase line = problems_line(problems, &shown);
    const int others = problems->count + problems->dropped - 1;
    return others > 0 ? PHRASE(problems->phrases, "diag.and_more", line.text, NUMERAL(others)) : line;
}

void app_load_settings(app *program) {
    settings_load(&program->settings_file, &program->settings, storage_open_store(&program->storage));
    if (!program->launch.keeps_language) {
        app_set_language(program, (lang_id)program->settings.language);
    }
}

void app_save_settings(app *program) {
    settings_save(&program->settings_file);
}

const game_kind *app_game(const app *program) {
    return program->launch.game ? program->launch.game : games_at(0);
}

os_path app_pack_path(const app *program) {
    const game_kind *game = game_is_scene(app_game(program)) ? games_at(0) : app_game(program);
    const char *named = program->launch.pack;
    return named ? storage_named_pack(&program->storage, named)
                 : storage_shipped_pack(&program->storage, program->launch.day ? game->packs->endless_pack
                                                                               : game->packs->default_pack);
}

game_session *app_open_pack(app *program) {
    const os_path path = app_pack_path(program);
    const pack_request request = {path.text, .day = program->launch.day};
    game_session *session = program->launch.game
                                ? program->launch.game->simulation->open(&request, &program->problems)
                                : games_open_pack(&request, &program->problems);
    if (!session || !session_accepts_code(session, program->launch.seeded, &program->problems)) {
        session_close(session);
        return NULL;
    }
    app_configure(program, session);
    return session;
}

game_session *app_open_scene(app *program, const game_kind *game, run_desc run) {
    game_session *scene =
        game && game_is_scene(game) ? game->simulation->open(&(pack_request){""}, &program->problems) : NULL;
    if (scene) {
        app_configure(program, scene);
        session_start(scene, run);
    }
    return scene;
}

void app_configure(app *program, game_session *session) {
    const int index = games_index(session->kind);
    session_configure(session, &program->settings.games[index], &program->launch.options[index]);
    program->launch.options[index] = (game_options){0};
    session->look.reduced_motion = program->settings.reduced_motion; // it may tick before it is drawn
}

run_desc app_steady_run(const app *program) {
    return program->launch.has_seed ? program->launch.seeded : (run_desc){1};
}
