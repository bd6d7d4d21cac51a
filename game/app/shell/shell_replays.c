// Runs that begin from a replay: a race against it, or the rest of it.
#include "game/app/shell/shell.h"

#include "game/replay/verify.h"

// On the replay's own levels, so that the pack need not be there.
static game_session *open_own_levels(shell *host, const replay *source, const char *art_path) {
    return games_find(source->game)->open_replay(source, art_path, &host->program->problems);
}

void shell_race(shell *host, replay_file *rival, const char *path) {
    game_session *session =
        replay_file_verify(rival, path, &host->program->problems) && games_find(rival->run.game)->race
            ? open_own_levels(host, &rival->run, shell_find_art(host, &rival->run).text)
            : NULL;
    if (!session) {
        replay_file_free(rival);
        return;
    }
    shell_adopt(host, session, "");
    replay_file_free(&host->runs.rival);
    host->runs.rival = *rival;
    shell_play(host, (run_plan){session->began, .keeps_seed = true});
}

// In the pack that it came from while that is unchanged, so that records and hot reload go on too.
static bool begin_again(shell *host, const replay *part) {
    game_session *own = open_own_levels(host, part, NULL);
    if (!own) {
        return false;
    }
    const phrasebook *phrases = app_phrases(host->program);
    const os_path path = shell_find_art(host, part);
    run_desc run = own->began;
    if (path.text[0] && shell_use_pack(host, &(pack_request){path.text})) {
        const uint64_t id = own->kind->describe_level(own, 0, phrases).id;
        run.first_level = max_int(0, library_find_level(host->session, id, phrases));
        session_close(own);
    } else {
        shell_adopt(host, own, "");
    }
    shell_play(host, (run_plan){run});
    return true;
}

void shell_resume(shell *host, const saved_run *saved) {
    arena memory = {0};
    buffer snapshot = {0};
    const rules_run *state =
        replay_verify_as(&saved->run, &(verify_desc){saved}, &memory, &host->program->problems);
    if (state && state->rules->snapshot && begin_again(host, &saved->run)) {
        state->rules->snapshot(state, &snapshot);
        if (!runs_resume(&host->runs, host->session, &saved->run, buffer_span(&snapshot))) {
            DIAG_FAIL(&host->program->problems, NOWHERE, "replay.malformed");
        } else if (host->session->kind->clock_runs(host->session)) {
            shell_push(host, &PAUSE_SCREEN);
        }
    }
    buffer_free(&snapshot);
    arena_free(&memory);
}
