// Runs that begin from a replay: a race against it, or the rest of it.
#include "game/shell/current_run.h"

#include "engine/os/time/days.h"
#include "game/core/replay/verify.h"
#include "game/core/session/games.h"
#include "game/storage/packs/library.h"

// On the replay's own levels, so that the pack need not be there.
static game_session *open_own_levels(current_run *run, const replay *source, const char *art_path) {
    return games_find(source->game)->packs->open_replay(source, art_path, &run->program->problems);
}

bool current_run_race(current_run *run, replay_file *rival, const char *path) {
    game_session *session =
        replay_file_verify(rival, path, &run->program->problems) &&
                games_find(rival->run.game)->presentation->race
            ? open_own_levels(run, &rival->run, current_run_find_art(run, &rival->run).text)
            : NULL;
    if (!session) {
        replay_file_free(rival);
        return false;
    }
    current_run_adopt(run, session, "");
    replay_file_free(&run->runs->rival);
    run->runs->rival = *rival;
    *rival = (replay_file){0};
    current_run_play(run, (run_plan){session->began, .keeps_seed = true});
    return true;
}

// Goes on in the session that is open. Fails if its levels are not the run's.
static bool resume_here(current_run *run, const replay *part, run_desc desc, byte_span snapshot) {
    current_run_play(run, (run_plan){desc});
    return runs_resume(run->runs, run->session, part, snapshot);
}

// A snapshot names its level by its contents, wherever the pack has it now.
static bool resume_in_own_pack(current_run *run, const replay *part, const game_session *own,
                               byte_span snapshot) {
    const os_path path = current_run_find_art(run, part);
    if (!path.text[0] || library_is_old(&run->program->storage, path.text) ||
        !current_run_use_pack(run, &(pack_request){path.text})) {
        return false;
    }
    run_desc desc = own->began;
    if (game_has_snapshots(own->kind)) {
        const phrasebook *phrases = app_phrases(run->program);
        const uint64_t id = session_level(own, 0, phrases).id;
        desc.first_level = max_int(0, library_find_level(run->session, id, phrases));
    }
    return desc.first_level < run->session->level_count && resume_here(run, part, desc, snapshot);
}

static bool resume_in_endless_pack(current_run *run, const replay *part, const game_session *own) {
    if (!own->kind->packs->endless_pack) {
        return false;
    }
    const os_path path = storage_shipped_pack(&run->program->storage, own->kind->packs->endless_pack);
    const int day = part->seed == own->kind->packs->daily_seed(day_today()) ? day_today() : 0;
    return own->began.first_level == 0 && current_run_use_pack(run, &(pack_request){path.text, .day = day}) &&
           resume_here(run, part, own->began, (byte_span){0});
}

// In the pack that it came from while that is unchanged, so that records, dealing and hot reload go on too.
// Otherwise on the levels that it carries. `slot` is the open pack's saved run, or NULL for a replay.
static bool resume(current_run *run, const saved_run *saved, const char *slot) {
    const replay *part = &saved->run;
    arena memory = {0};
    buffer bytes = {0};
    const rules_run *state = replay_verify_as(games_ruleset(part->game), part, &(verify_desc){saved}, &memory,
                                              &run->program->problems);
    game_session *own = state ? open_own_levels(run, part, NULL) : NULL;
    if (own && state->rules->snapshot) {
        state->rules->snapshot(state, &bytes);
    }
    const bool began = own != NULL; // if only from the start of its levels
    const byte_span snapshot = buffer_span(&bytes);
    const game_session *open = run->session;
    bool resumed =
        own &&
        ((slot && !game_has_snapshots(own->kind) && open->kind == own->kind &&
          own->began.first_level < open->level_count && resume_here(run, part, own->began, snapshot)) ||
         resume_in_own_pack(run, part, own, snapshot) || resume_in_endless_pack(run, part, own));
    if (resumed) {
        session_close(own);
    } else if (own) {
        current_run_adopt(run, own, "");
        resumed = resume_here(run, part, own->began, snapshot) ||
                  DIAG_FAIL(&run->program->problems, NOWHERE, "replay.malformed");
    }
    if (resumed && slot) {
        runs_mark_saved(run->runs, run->session, slot);
    }
    buffer_free(&bytes);
    arena_free(&memory);
    return began;
}

bool current_run_resume_replay(current_run *run, const char *path) {
    replay_file file = {0};
    const bool began = replay_file_read(&file, path, &run->program->problems) &&
                       resume(run, &(saved_run){.run = file.run}, NULL);
    replay_file_free(&file);
    return began;
}

bool current_run_resume_saved(current_run *run, const char *path) {
    saved_game saved = {0};
    saved_game_read(&saved, &run->runs->files, path);
    const bool began = !saved_game_is_empty(&saved) && resume(run, &saved.run, path);
    saved_game_free(&saved);
    return began;
}
