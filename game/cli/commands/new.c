// `labirent new`: starts a pack.
#include "game/cli/commands/commands.h"

#include "engine/assets/pack_source.h"
#include "engine/os/files/file.h"

#include <stdio.h>
#include <string.h>

// Hidden files do not count, so that a new repository will do.
static bool is_empty(const char *folder, diag_list *problems) {
    arena scratch = {0};
    folder_listing listing;
    bool empty = folder_list(folder, &scratch, &listing, problems);
    for (int i = 0; i < listing.count && empty; i++) {
        empty = pack_name_is_clutter(listing.names[i]) ||
                DIAG_FAIL(problems, IN_FILE(folder), "starter.not_empty");
    }
    arena_free(&scratch);
    return empty;
}

// The commands that are printed can be pasted into a shell.
static void append_quoted(buffer *out, const char *word) {
    if (!strpbrk(word, " \t\n\"'\\$`!&|;<>()[]{}*?#~")) {
        buffer_append_text(out, word);
        return;
    }
    buffer_append_text(out, "'");
    for (; *word; word++) {
        if (*word == '\'') {
            buffer_append_text(out, "'\\'");
        }
        buffer_append(out, word, 1);
    }
    buffer_append_text(out, "'");
}

static void print_next_steps(const phrasebook *phrases, const starter_pack *starter, const char *folder,
                             const char *title) {
    buffer names = {0};
    for (int i = 0; i < starter->count; i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", starter->files[i].name);
    }
    buffer path = {0};
    buffer zip = {0};
    append_quoted(&path, folder);
    append_quoted(&zip, path_with_suffix(title, ".zip").text);
    puts(PHRASE(phrases, "starter.done", folder, buffer_text(&names)).text);
    puts(PHRASE(phrases, "starter.to_play", buffer_text(&path)).text);
    puts(PHRASE(phrases, "starter.to_check", buffer_text(&path)).text);
    puts(PHRASE(phrases, "starter.to_share", buffer_text(&path), buffer_text(&zip)).text);
    buffer_free(&names);
    buffer_free(&path);
    buffer_free(&zip);
}

static exit_status run(app *program, const options *given) {
    const char *folder = given->words[1];
    const game_kind *game = app_game(program);
    const starter_pack *starter =
        given->given[OPTION_TILED] ? game->packs->tiled_starter : game->packs->starter;
    if (!starter) {
        DIAG_FAIL(&program->problems, NOWHERE, "starter.no_tiled");
        return EXIT_BAD_INPUT;
    }
    if (!folder_make(folder, &program->problems) || !is_empty(folder, &program->problems)) {
        return EXIT_BAD_INPUT;
    }
    const os_path title = path_name(path_resolved(folder).text);
    if (!starter_write(starter, folder, title.text, &program->problems)) {
        return EXIT_BAD_INPUT;
    }
    print_next_steps(app_phrases(program), starter, folder, title.text);
    return EXIT_FINE;
}

const command NEW_COMMAND = {
    .name = "new",
    .summary = "command.new",
    .details = "starter.details",
    .operand = "value.folder",
    .takes = TAKES(GAME) | TAKES(TILED),
    .needs_packs = true,
    .run = run,
};
