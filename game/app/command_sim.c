// `labirent sim`: a command a line in, a JSON state a line out.
#include "game/app/commands.h"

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

static game_wish obey_line(game_session *session, char *line, diag_list *problems) {
    char *verb = line + strspn(line, BLANKS);
    char *verb_end = verb + strcspn(verb, BLANKS);
    const char *rest = verb_end + strspn(verb_end, BLANKS);
    *verb_end = 0;
    return session->kind->obey(session, verb, rest, problems);
}

static void answer(const game_session *session, diag_list *problems, buffer *text) {
    buffer_clear(text);
    json_writer json = {text};
    json_open_object(&json, NULL);
    const diag *error = diag_first_error(problems);
    if (error) {
        json_text(&json, "error", error->message);
    } else {
        session->kind->report(session, NULL, problems->phrases, &json);
    }
    json_close_object(&json);
    diag_free(problems);
    puts(buffer_text(text));
    fflush(stdout);
}

static exit_status run(app *program) {
    const game_kind *game = app_game(program);
    game_session *session = game->open(app_pack_path(program).text, &program->problems);
    if (!session) {
        return EXIT_BAD_INPUT;
    }
    app_report(program);
    game->start(session, app_steady_seed(program));

    buffer text = {0};
    answer(session, &program->problems, &text);
    for (char line[256]; read_line(line, sizeof line);) {
        if (obey_line(session, line, &program->problems) == WISH_NEW_RUN) {
            game->start(session, app_steady_seed(program));
        }
        answer(session, &program->problems, &text);
    }
    buffer_free(&text);
    game->close(session);
    return EXIT_FINE;
}

const command SIM_COMMAND = {
    .name = "sim",
    .summary = "command.sim",
    .details = "command.sim_details",
    .takes = TAKES(GAME) | TAKES(LEVEL) | TAKES(SEED),
    .run = run,
};
