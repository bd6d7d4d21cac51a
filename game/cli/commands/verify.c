// `labirent verify`: plays a replay through the rules and prints where it ends.
#include "game/cli/commands/commands.h"

#include "game/core/replay/verify.h"
#include "game/core/session/games.h"
#include "game/storage/replays/replay_file.h"

#include <inttypes.h>
#include <stdio.h>

static void write_final(json_writer *json, const char *name, const rules_run *finished,
                        const phrasebook *phrases) {
    json_open_object(json, name);
    finished->rules->report(finished, phrases, json);
    json_close_object(json);
}

static void write_json(buffer *out, const replay *source, const rules_run *finished,
                       const diag_list *problems) {
    json_writer json = {out};
    json_open_object(&json, NULL);
    json_bool(&json, "ok", finished != NULL);
    json_text(&json, "game", source->game);
    if (finished) {
        write_final(&json, "final", finished, problems->phrases);
        json_text(&json, "outcome", run_outcome_name(source->result.outcome));
        json_ratio(&json, "seconds", source->result.ticks, TICKS_PER_SECOND);
        json_text(&json, "pack", source->title);
        char course[17];
        snprintf(course, sizeof course, "%016" PRIx64, replay_course_id(source));
        json_text(&json, "course", course);
        json_int(&json, "first_level", finished->rules->summarise(finished).first_level + 1);
        json_int(&json, "levels_cleared", source->result.cleared);
        json_bool(&json, "practice", source->practice);
        json_bool(&json, "machine_made", source->machine_made);
        json_bool(&json, "steered", replay_is_steered(source));
        json_int(&json, "rules_version", source->rules_version);
        json_text(&json, "seed_code", replay_seed_code(source).text);
        json_int(&json, "speed_percent", source->speed_percent);
    } else {
        const diag *error = diag_first_error(problems);
        json_null(&json, "final");
        json_text(&json, "error", error ? error->message : NULL);
    }
    json_close_object(&json);
}

static exit_status run(app *program, const options *given) {
    const char *path = given->words[1];
    replay_file file = {0};
    arena memory = {0};
    const rules_run *finished =
        replay_file_read(&file, path, &program->problems)
            ? replay_verify(games_ruleset(file.run.game), &file.run, path, &memory, &program->problems)
            : NULL;
    buffer text = {0};
    if (given->given[OPTION_JSON]) {
        write_json(&text, &file.run, finished, &program->problems);
    } else if (finished) {
        buffer_printf(&text, "ok\ngame: %s\nfinal: ", file.run.game);
        write_final(&(json_writer){&text}, NULL, finished, app_phrases(program));
        if (replay_is_steered(&file.run)) {
            buffer_printf(&text, "\nsteered: %s", phrase_text(app_phrases(program), "chat.steered"));
        }
    }
    if (text.size > 0) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    arena_free(&memory);
    replay_file_free(&file);
    return finished ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command VERIFY_COMMAND = {
    .name = "verify",
    .summary = "command.verify",
    .operand = "value.replay",
    .takes = TAKES(JSON),
    .run = run,
};
