#include "game/shell/app.h"

#include "engine/os/file.h"
#include "engine/os/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    program->data = folders_data("labirent");
    program->problems.glyphs = glyph_coverage_init(&program->glyphs, app_data_path(program, "fonts").text);
    program->settings = settings_default();
    return program;
}

void app_destroy(app *program) {
    store_finish(&program->store);
    app_report(program);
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
    settings_load(&program->settings_file, &program->settings, app_store(program));
    if (!program->options.given[OPTION_LANG]) {
        app_set_language(program, (lang_id)program->settings.language);
    }
}

bool app_load_named_settings(app *program) {
    const bool named = program->options.given[OPTION_USER_DIR] != NULL;
    program->only_reads = true;
    if (named) {
        app_load_settings(program);
    }
    return named;
}

void app_save_settings(app *program) {
    settings_save(&program->settings_file);
}

os_path app_data_path(const app *program, const char *name) {
    const os_path path = path_join(program->data.text, name);
    const os_path resolved = path_resolved(path.text);
    return resolved.text[0] ? resolved : path;
}

static os_path user_folder(const app *program) {
    const char *named = program->options.given[OPTION_USER_DIR];
    return named ? path_of(named) : folders_user("labirent");
}

os_path app_user_path(const app *program, const char *name) {
    const os_path folder = user_folder(program);
    return folder.text[0] ? path_join(folder.text, name) : folder;
}

store *app_store(app *program) {
    store_open(&program->store, user_folder(program).text, program->only_reads, &program->problems);
    return &program->store;
}

bool app_can_keep(app *program, const char *path) {
    if (!store_is_writable(&program->store)) {
        DIAG_WARN(&program->problems, IN_FILE(path_name(path).text), "store.no_folder");
    }
    return store_is_writable(&program->store);
}

const game_kind *app_game(const app *program) {
    return games_find(program->options.given[OPTION_GAME]);
}

os_path app_shipped_pack(const app *program, const char *name) {
    return path_join(app_data_path(program, "levels").text, name);
}

os_path app_named_pack(const app *program, const char *named) {
    const os_path shipped = app_shipped_pack(program, named);
    const bool is_name = named[0] && !strpbrk(named, "/\\") && file_is_absent(named) &&
                         file_inspect(shipped.text).kind == FILE_FOLDER;
    return is_name ? shipped : path_of(named);
}

os_path app_pack_path(const app *program) {
    const game_kind *game = game_is_scene(app_game(program)) ? games_at(0) : app_game(program);
    const char *named = program->options.given[OPTION_LEVEL];
    return named ? app_named_pack(program, named)
                 : app_shipped_pack(program, program->options.day ? game->endless_pack : game->default_pack);
}

game_session *app_open_pack(app *program) {
    const os_path path = app_pack_path(program);
    const pack_request request = {path.text, .day = program->options.day, .program = program};
    return program->options.given[OPTION_GAME] ? app_game(program)->open(&request, &program->problems)
                                               : games_open_pack(&request, &program->problems);
}

uint32_t app_steady_seed(const app *program) {
    return program->options.given[OPTION_SEED] ? program->options.seed : 1;
}
