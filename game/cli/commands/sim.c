// `labirent sim`: a command a line in, a JSON state a line out.
#include "game/cli/commands/commands.h"

#include "engine/os/process/quit.h"
#include "game/storage/replays/replay_file.h"

#include <stdio.h>
#include <string.h>

static const char BLANKS[] = " \t\r";

// Keeps the start of a line that is too long, which is then no command. False at the end of input.
static bool read_line(char *line, size_t capacity) {
    size_t length = 0;
    int byte = getchar();
    const bool any = byte != EOF;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length + 1 < capacity) {
            line[length++] = (char)(byte ? byte : '?');
        }
    }
    while (length > 0 && strchr(BLANKS, line[length - 1])) {
        length--;
    }
    line[length] = 0;
    return any;
}

static game_request run_line(game_session *session, char *line, diag_list *problems) {
    char *verb = line + strspn(line, BLANKS);
    char *verb_end = verb + strcspn(verb, BLANKS);
    const char *rest = verb_end + strspn(verb_end, BLANKS);
    *verb_end = 0;
    return session->kind->simulation->run_sim_command(session, verb, rest, problems);
}

static void answer(game_session *session, diag_list *problems, buffer *text) {
    session_flush_console(session, problems->phrases);
    buffer_clear(text);
    json_writer json = {text};
    json_open_object(&json, NULL);
    const diag *error = diag_first_error(problems);
    if (error) {
        json_text(&json, "error", error->message);
    } else {
        session->kind->simulation->report(session, NULL, problems->phrases, &json);
    }
    json_close_object(&json);
    diag_free(problems);
    puts(buffer_text(text));
    fflush(stdout);
}

static bool is_over(const game_session *session) {
    return session_summary(session).outcome != RUN_UNFINISHED;
}

// The file holds the latest run. It is written first of all, so that a bad path is known at once.
static bool record(app *program, const char *path, const game_session *session) {
    const bool saved = !path || replay_file_save_run(session, path, &program->problems);
    app_report(program);
    return saved;
}

static bool answer_lines(app *program, const char *path, game_session *session) {
    buffer text = {0};
    diag_list refusal = {.phrases = app_phrases(program)};
    bool recorded = true;
    answer(session, &refusal, &text);
    for (char line[256]; recorded && !quit_requested() && read_line(line, sizeof line);) {
        const bool was_over = is_over(session);
        if (run_line(session, line, &refusal) == GAME_REQUEST_NEW_RUN) {
            session_start(session, session_retry(session));
        }
        recorded = was_over || !is_over(session) || record(program, path, session);
        answer(session, &refusal, &text);
    }
    buffer_free(&text);
    return recorded;
}

static exit_status run(app *program, const options *given) {
    game_session *session = app_open_pack(program);
    if (!session) {
        return EXIT_BAD_INPUT;
    }
    const char *path = given->given[OPTION_RECORD];
    if (path) {
        quit_watch();
    }
    session_start(session, app_steady_run(program));
    const bool fine = record(program, path, session) && answer_lines(program, path, session) &&
                      record(program, path, session);
    session_close(session);
    return fine ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command SIM_COMMAND = {
    .name = "sim",
    .summary = "command.sim",
    .details = "command.sim_details",
    .takes = TAKES(GAME) | TAKES(LEVEL) | TAKES(SEED) | TAKES(DAILY) | TAKES(RECORD),
    .run = run,
};
