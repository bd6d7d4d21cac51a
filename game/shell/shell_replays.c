// Runs that begin from a replay: a race against it, or the rest of it.
#include "game/shell/shell.h"

#include "engine/os/days.h"
#include "game/core/replay/verify.h"
#include "game/core/session/games.h"

// On the replay's own levels, so that the pack need not be there.
static game_session *open_own_levels(shell *host, const replay *source, const char *art_path) {
    return games_find(source->game)->packs->open_replay(source, art_path, &host->program->problems);
}

void shell_race(shell *host, replay_file *rival, const char *path) {
    game_session *session = replay_file_verify(rival, path, &host->program->problems) &&
                                    games_find(rival->run.game)->presentation->race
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

// Goes on in the session that is open. Fails if its levels are not the run's.
static bool resume_here(shell *host, const replay *part, run_desc run, byte_span snapshot) {
    shell_play(host, (run_plan){run});
    return runs_resume(&host->runs, host->session, part, snapshot);
}

// A snapshot names its level by its contents, wherever the pack has it now.
static bool resume_in_own_pack(shell *host, const replay *part, const game_session *own, byte_span snapshot) {
    const os_path path = shell_find_art(host, part);
    if (!path.text[0] || !shell_use_pack(host, &(pack_request){path.text})) {
        return false;
    }
    run_desc run = own->began;
    if (game_has_snapshots(own->kind)) {
        const phrasebook *phrases = app_phrases(host->program);
        const uint64_t id = session_level(own, 0, phrases).id;
        run.first_level = max_int(0, library_find_level(host->session, id, phrases));
    }
    return run.first_level < host->session->level_count && resume_here(host, part, run, snapshot);
}

static bool resume_in_endless_pack(shell *host, const replay *part, const game_session *own) {
    if (!own->kind->packs->endless_pack) {
        return false;
    }
    const os_path path = storage_shipped_pack(&host->program->storage, own->kind->packs->endless_pack);
    const int day = part->seed == own->kind->packs->daily_seed(day_today()) ? day_today() : 0;
    return own->began.first_level == 0 && shell_use_pack(host, &(pack_request){path.text, .day = day}) &&
           resume_here(host, part, own->began, (byte_span){0});
}

// In the pack that it came from while that is unchanged, so that records, dealing and hot reload go on too.
// Otherwise on the levels that it carries. `slot` is the open pack's saved run, or NULL for a replay.
static void resume(shell *host, const saved_run *saved, const char *slot) {
    const replay *part = &saved->run;
    arena memory = {0};
    buffer bytes = {0};
    const rules_run *state = replay_verify_as(games_ruleset(part->game), part, &(verify_desc){saved}, &memory,
                                              &host->program->problems);
    game_session *own = state ? open_own_levels(host, part, NULL) : NULL;
    if (own && state->rules->snapshot) {
        state->rules->snapshot(state, &bytes);
    }
    const byte_span snapshot = buffer_span(&bytes);
    const game_session *open = host->session;
    bool resumed =
        own &&
        ((slot && !game_has_snapshots(own->kind) && open->kind == own->kind &&
          own->began.first_level < open->level_count && resume_here(host, part, own->began, snapshot)) ||
         resume_in_own_pack(host, part, own, snapshot) || resume_in_endless_pack(host, part, own));
    if (resumed) {
        session_close(own);
    } else if (own) {
        shell_adopt(host, own, "");
        resumed = resume_here(host, part, own->began, snapshot) ||
                  DIAG_FAIL(&host->program->problems, NOWHERE, "replay.malformed");
    }
    if (resumed && slot) {
        runs_mark_saved(&host->runs, host->session, slot);
    }
    if (resumed && session_clock_runs(host->session)) {
        shell_push(host, &PAUSE_SCREEN);
    }
    buffer_free(&bytes);
    arena_free(&memory);
}

void shell_resume_replay(shell *host, const replay *part) {
    resume(host, &(saved_run){.run = *part}, NULL);
}

void shell_resume_saved_game(shell *host) {
    saved_game saved = {0};
    // Read again, since another window may have moved on.
    saved_game_read(&saved, &host->runs.files, host->menus.saved.path.text);
    if (!saved_game_is_empty(&saved)) {
        resume(host, &saved.run, saved.path.text);
    }
    saved_game_free(&saved);
}
