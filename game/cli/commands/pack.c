// `labirent pack`: checks a pack's folder and zips it.
#include "game/cli/commands/commands.h"

#include "engine/assets/pack_export.h"
#include "engine/os/files/file.h"
#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

static void print_left_out(const phrasebook *phrases, const char *names) {
    if (names[0]) {
        puts(phrase_text(phrases, "packing.left_out"));
    }
    for (const char *end = NULL; (end = strchr(names, '\n')) != NULL; names = end + 1) {
        printf("  %.*s\n", (int)(end - names), names);
    }
}

static exit_status run(app *program, const options *given) {
    const char *folder = given->words[1];
    const char *output = given->given[OPTION_OUTPUT];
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
    const game_kind *game = given->given[OPTION_GAME] ? app_game(program) : games_for_pack(folder, problems);
    if (!game || !games_suits_pack(game, folder, problems) ||
        !game->packs->check(folder, (game_findings){0}, problems)) {
        app_report(program);
        DIAG_FAIL(problems, NOWHERE, "packing.refused", output);
        return EXIT_BAD_INPUT;
    }
    buffer left_out = {0};
    const bool written = pack_export(folder, output, &left_out, problems);
    if (written) {
        app_report(program);
        print_left_out(app_phrases(program), buffer_text(&left_out));
        puts(PHRASE(app_phrases(program), "packing.done", output).text);
    }
    buffer_free(&left_out);
    return written ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command PACK_COMMAND = {
    .name = "pack",
    .summary = "command.pack",
    .details = "packing.details",
    .operand = "value.folder",
    .takes = TAKES(GAME),
    .needs = TAKES(OUTPUT),
    .needs_packs = true,
    .run = run,
};
