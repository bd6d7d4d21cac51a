// `labirent solve`: writes a winning replay.
#include "game/cli/commands/commands.h"

#include "game/storage/replays/replay_file.h"

#include <stdio.h>

static exit_status run(app *program, const options *given) {
    game_session *session = app_open_pack(program);
    if (!session) {
        return EXIT_BAD_INPUT;
    }
    const char *path = given->given[OPTION_RECORD];
    session_start(session, app_steady_run(program));
    const bool saved = session->kind->packs->solve(session, &program->problems) &&
                       replay_file_save_run(session, path, &program->problems);
    if (saved) {
        const run_summary result = session_summary(session);
        const numeral seconds =
            numeral_local(app_phrases(program), numeral_fixed(result.ticks * 10LL / TICKS_PER_SECOND, 1));
        const game_wording *words = session->kind->wording;
        const char *key = result.outcome == RUN_WON ? words->solved : words->solved_so_far;
        puts(PHRASE(app_phrases(program), key, session->title, seconds.text, path,
                    NUMERAL(session->style.record == RECORD_SCORE ? result.score : result.cleared))
                 .text);
    }
    session_close(session);
    return saved ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command SOLVE_COMMAND = {
    .name = "solve",
    .summary = "command.solve",
    .takes = TAKES(GAME) | TAKES(LEVEL) | TAKES(SEED) | TAKES(DAILY),
    .needs = TAKES(RECORD),
    .needs_packs = true,
    .run = run,
};
