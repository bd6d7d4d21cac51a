// `labirent check`: reads a level or a pack, and has its game prove that it can be won.
#include "game/cli/commands/commands.h"

#include "game/core/session/games.h"

#include <stdio.h>
#include <string.h>

// `file` as the pack's author knows it: from the pack's own folder.
static os_path name_in_pack(const char *file, const char *pack_path) {
    size_t length = strlen(pack_path);
    while (length > 0 && pack_path[length - 1] == '/') {
        length--;
    }
    if (strncmp(file, pack_path, length) == 0 && file[length] == '/') {
        const char *rest = file + length + strspn(file + length, "/");
        return rest[0] ? path_of(rest) : path_name(file);
    }
    const char *inside = path_below(file, path_folder(pack_path).text); // beside a lone level, or a pack.ini
    return inside ? path_of(inside) : path_name(file);
}

static void write_problems(const diag_list *problems, const char *pack_path, json_writer *json) {
    json_open_array(json, "problems");
    for (int i = 0; i < problems->count; i++) {
        const diag *problem = &problems->items[i];
        const char *file = problem->place.file;
        json_open_object(json, NULL);
        json_text(json, "file", name_in_pack(file ? file : pack_path, pack_path).text);
        json_int(json, "line", problem->place.line);
        json_text(json, "severity", problem->severity == DIAG_ERROR ? "error" : "warning");
        json_text(json, "message", problem->message);
        json_text(json, "path", file ? file : pack_path);
        json_close_object(json);
    }
    json_close_array(json);
    json_int(json, "problems_left_out", problems->dropped);
}

// "ok" comes first but is known last, so the other members are gathered in `members`.
static bool check_as_json(const char *path, buffer *members, diag_list *problems) {
    json_writer json = {members};
    const game_kind *game = games_for_pack(path, problems);
    const bool ok = game && game->packs->check(path, (game_findings){.json = &json}, problems);
    if (!game) {
        json_open_array(&json, "levels");
        json_close_array(&json);
    }
    write_problems(problems, path, &json);
    if (!members->failed) {
        printf("{\"ok\": %s, %s}\n", ok ? "true" : "false", buffer_text(members));
        diag_free(problems);
    }
    return ok;
}

static bool check_as_text(const char *path, buffer *lines, diag_list *problems) {
    const game_kind *game = games_for_pack(path, problems);
    const bool ok = game && game->packs->check(path, (game_findings){.text = lines}, problems);
    fputs(buffer_text(lines), stdout);
    fflush(stdout); // ahead of the problems, when both go to one file
    return ok;
}

static exit_status run(app *program, const options *given) {
    const os_path named = storage_named_pack(&program->storage, given->words[1]);
    const char *path = named.text;
    buffer output = {0};
    bool ok = given->given[OPTION_JSON] ? check_as_json(path, &output, &program->problems)
                                        : check_as_text(path, &output, &program->problems);
    if (output.failed) {
        ok = DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
    }
    buffer_free(&output);
    return ok ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command CHECK_COMMAND = {
    .name = "check",
    .summary = "command.check",
    .details = "command.check_details",
    .operand = "value.path",
    .takes = TAKES(JSON),
    .run = run,
};
