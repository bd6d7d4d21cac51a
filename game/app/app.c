#include "game/app/app.h"

#include "engine/os/folders.h"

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
    program->data = folders_data("labirent");
    return program;
}

void app_destroy(app *program) {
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

os_path app_data_path(const app *program, const char *name) {
    const os_path path = path_join(program->data.text, name);
    const os_path resolved = path_resolved(path.text);
    return resolved.text[0] ? resolved : path;
}

const game_kind *app_game(const app *program) {
    return games_find(program->options.given[OPTION_GAME]);
}

os_path app_pack_path(const app *program) {
    const char *named = program->options.given[OPTION_LEVEL];
    return named ? path_of(named)
                 : path_join(app_data_path(program, "levels").text, app_game(program)->default_pack);
}

uint32_t app_steady_seed(const app *program) {
    return program->options.given[OPTION_SEED] ? program->options.seed : 1;
}
