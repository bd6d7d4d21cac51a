// `labirent pack`: checks a pack's folder and zips it.
#include "game/app/commands.h"

#include "engine/assets/pack.h"
#include "engine/assets/zip_write.h"
#include "engine/os/file.h"

#include <stdio.h>

// The game that pack.ini names, unless --game does. What is wrong with the pack is left for the check.
static const game_kind *game_of(const app *program, const char *folder) {
    arena scratch = {0};
    diag_list unheard = {0};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){folder}, &scratch, &unheard);
    const game_kind *named = games_find(pack.header.game);
    diag_free(&unheard);
    arena_free(&scratch);
    return named && !program->options.given[OPTION_GAME] ? named : app_game(program);
}

static exit_status run(app *program) {
    const char *folder = program->options.words[1];
    const char *output = program->options.given[OPTION_OUTPUT];
    diag_list *problems = &program->problems;
    if (!pack_name_is_zip(output)) {
        DIAG_FAIL(problems, NOWHERE, "packing.not_zip_name", output);
        return EXIT_WRONG_USAGE;
    }
    const file_kind kind = file_inspect(folder).kind;
    if (kind != FILE_FOLDER) {
        DIAG_FAIL(problems, IN_FILE(folder), kind == FILE_MISSING ? "file.missing" : "packing.not_folder");
        return EXIT_BAD_INPUT;
    }
    if (!game_of(program, folder)->check(folder, (game_findings){0}, problems)) {
        app_report(program);
        DIAG_FAIL(problems, NOWHERE, "packing.refused", output);
        return EXIT_BAD_INPUT;
    }
    if (!zip_write_folder(folder, output, problems)) {
        return EXIT_BAD_INPUT;
    }
    app_report(program);
    puts(PHRASE(app_phrases(program), "packing.done", output).text);
    return EXIT_FINE;
}

const command PACK_COMMAND = {
    .name = "pack",
    .summary = "command.pack",
    .details = "packing.details",
    .operand = "value.folder",
    .takes = TAKES(GAME),
    .needs = TAKES(OUTPUT),
    .run = run,
};
