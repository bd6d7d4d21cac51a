#include "game/app/saves/runs.h"

#include "engine/os/clock.h"
#include "engine/os/file.h"
#include "game/app/saves/replay_folder.h"

#include <string.h>

void runs_open(run_keeper *runs, app *program, bool keep_files) {
    *runs = (run_keeper){.shelf = {program}};
    if (keep_files) {
        runs->shelf.replays = app_user_path(program, "replays");
        runs->shelf.saves = app_user_path(program, "saves");
        runs->records.file = app_store(program, "records.ini", RECORDS_FORMAT);
        runs->progress.file = app_store(program, "progress.ini", PROGRESS_FORMAT);
        records_load(&runs->records, &program->problems);
        progress_load(&runs->progress, &program->problems);
    }
}

void runs_close(run_keeper *runs) {
    progress_free(&runs->progress);
    records_free(&runs->records);
    replay_file_free(&runs->rival);
}

uint64_t runs_course_id(const game_session *session) {
    replay_file file = {0};
    diag_list ignored = {0};
    const uint64_t id =
        replay_file_record(&file, session, (run_notes){0}, &ignored) ? replay_course_id(&file.run) : 0;
    diag_free(&ignored);
    replay_file_free(&file);
    return id;
}

static void call_ghost(run_keeper *runs, game_session *session) {
    const run_identity identity = {runs->course_id, session->began.seed};
    replay_file best = {0};
    if (!replay_file_is_empty(&runs->rival) && replay_is_of(&runs->rival.run, identity)) {
        session->kind->race(session, &runs->rival.run);
    } else if (runs->shelf.program->settings.ghost &&
               replay_folder_find_best(runs->shelf.replays.text, identity, &best)) {
        session->kind->race(session, &best.run);
    }
    replay_file_free(&best);
}

void runs_begin(run_keeper *runs, game_session *session, run_desc desc) {
    runs_end(runs, session);
    session->kind->start(session, desc);
    if (game_is_scene(session->kind)) {
        return;
    }
    runs->open = true;
    runs->notes = (run_notes){clock_unix_seconds(), runs->shelf.program->settings.speed_percent};
    runs->course_id = runs_course_id(session);
    runs->cleared = runs->score = 0;
    runs->broke_record = false;
    runs->saved_as = path_of("");
    const record *standing = records_find(&runs->records, runs->course_id);
    runs->old_count = standing ? standing->count : 0;
    if (standing) {
        memcpy(runs->old_splits, standing->splits, (size_t)standing->count * sizeof *standing->splits);
    }
    if (session->mode == MODE_RUN || session->mode == MODE_DAILY) {
        call_ghost(runs, session);
    }
}

static bool offer_level(run_keeper *runs, const game_session *session, int split) {
    const level_facts level = session->kind->describe_level(session, session->began.first_level + split,
                                                            app_phrases(runs->shelf.program));
    const int ticks = session->splits[split] - (split > 0 ? session->splits[split - 1] : 0);
    return records_offer(&runs->records,
                         &(record){level.id, level.name, runs->notes.speed_percent, &ticks, 1});
}

static bool note_progress(run_keeper *runs, const game_session *session) {
    const int index = session->began.first_level + runs->cleared;
    if (session->mode == MODE_CAMPAIGN) {
        const level_facts level =
            session->kind->describe_level(session, index, app_phrases(runs->shelf.program));
        progress_entry entry = progress_of(&runs->progress, level.file);
        entry.stars = (int)session->last_cleared.stars;
        entry.wallet = session->last_cleared.wallet;
        return progress_merge(&runs->progress, &entry);
    }
    if (session->mode != MODE_ENDLESS || session->began.first_level > 0) {
        return false;
    }
    progress_entry entry = progress_of(&runs->progress, NULL);
    entry.depth = index + 1;
    entry.speed_percent = runs->notes.speed_percent;
    runs->broke_record = progress_merge(&runs->progress, &entry);
    return runs->broke_record;
}

static void note_level_cleared(run_keeper *runs, const game_session *session) {
    bool timed = !session_is_dealt(session) && offer_level(runs, session, runs->cleared);
    if (session->kind->summarise(session).outcome == RUN_WON && session->mode != MODE_CAMPAIGN) {
        const record whole = {runs->course_id, session->title, runs->notes.speed_percent, session->splits,
                              runs->cleared + 1};
        runs->broke_record = records_offer(&runs->records, &whole);
        timed |= runs->broke_record;
    }
    diag_list outcome = {.phrases = app_phrases(runs->shelf.program)};
    if (timed) {
        records_save(&runs->records, &outcome);
    }
    if (note_progress(runs, session)) {
        progress_save(&runs->progress, &outcome);
    }
    app_note_saving(runs->shelf.program, &outcome);
}

static void note_score(run_keeper *runs, const game_session *session) {
    app *program = runs->shelf.program;
    const char *file =
        session->kind->describe_level(session, session->began.first_level, app_phrases(program)).file;
    progress_entry entry = progress_of(&runs->progress, file);
    entry.depth = runs->score;
    entry.speed_percent = runs->notes.speed_percent;
    if (file && !runs->notes.practice && progress_merge(&runs->progress, &entry)) {
        diag_list outcome = {.phrases = app_phrases(program)};
        progress_save(&runs->progress, &outcome);
        app_note_saving(program, &outcome);
        runs->broke_record = true;
    }
}

bool runs_resume(run_keeper *runs, game_session *session, const replay *part, byte_span snapshot) {
    if (!session->kind->restore(session, snapshot)) {
        return false;
    }
    script_resume(&session->script, part->inputs, part->checks, part->result.ticks);
    runs->notes = (run_notes){part->made_at, part->speed_percent, part->practice, part->machine_made};
    runs->score = part->result.score;
    return true;
}

void runs_save(run_keeper *runs, const game_session *session) {
    if (!runs->open || !session->kind->snapshot || session->script.inputs.size == 0 ||
        !shelf_is_writable(&runs->shelf) || session->kind->summarise(session).outcome != RUN_UNFINISHED) {
        return;
    }
    replay_file file = {0};
    buffer snapshot = {0};
    session->kind->snapshot(session, &snapshot);
    if (replay_file_record(&file, session, runs->notes, &runs->shelf.program->problems)) {
        runs->saved +=
            saved_game_write(&runs->shelf, session->kind,
                             &(saved_run){buffer_span(&file.bytes), file.run, buffer_span(&snapshot)});
    }
    buffer_free(&snapshot);
    replay_file_free(&file);
}

void runs_follow(run_keeper *runs, const game_session *session) {
    if (!runs->open) {
        return;
    }
    const run_summary now = session->kind->summarise(session);
    for (; runs->cleared < now.cleared; runs->cleared++) {
        if (runs_level_counts(runs, session, runs->cleared)) {
            note_level_cleared(runs, session);
        }
    }
    if (session->mode == MODE_SURVIVAL && now.score > runs->score) {
        runs->score = now.score;
        note_score(runs, session);
        runs_save(runs, session);
    }
    if (now.outcome != RUN_UNFINISHED) {
        runs_end(runs, session);
    }
}

// Whether a leaderboard might take it. The server has the last word.
static bool may_rank(const run_keeper *runs, const game_session *session) {
    const run_summary result = session->kind->summarise(session);
    const bool by_levels = session->mode == MODE_CAMPAIGN || session->mode == MODE_ENDLESS;
    const bool scored = session->mode == MODE_SURVIVAL ? result.score > 0
                        : by_levels                    ? result.cleared > 0
                                                       : result.outcome == RUN_WON;
    const bool whole =
        session->mode == MODE_SURVIVAL || session->mode == MODE_CAMPAIGN || session->began.first_level == 0;
    return scored && whole && runs->notes.speed_percent >= 100 &&
           runs_level_counts(runs, session, result.cleared - 1);
}

static void mark_for_sending(run_keeper *runs, diag_list *failures) {
    const os_path mark = path_join(runs->outbox.text, path_name(runs->saved_as.text).text);
    runs->filed += folder_make(runs->outbox.text, failures) &&
                   file_write(mark.text, (byte_span){0}, FILE_QUICK, failures);
}

static void file_replay(run_keeper *runs, const game_session *session) {
    replay_file file = {0};
    diag_list failures = {.phrases = app_phrases(runs->shelf.program)};
    if (replay_file_record(&file, session, runs->notes, &failures)) {
        runs->saved_as =
            replay_folder_add(runs->shelf.replays.text, &file.run, buffer_span(&file.bytes), &failures);
    }
    if (runs->saved_as.text[0] && saved_game_retire(&runs->shelf, session->kind, &file.run)) {
        runs->save_retired = true;
        runs->saved++;
    }
    if (runs->saved_as.text[0] && runs->outbox.text[0] && may_rank(runs, session)) {
        mark_for_sending(runs, &failures);
    }
    app_note_failure(runs->shelf.program, "replay.not_saved", &failures);
    replay_file_free(&file);
}

void runs_end(run_keeper *runs, const game_session *session) {
    if (runs->open && shelf_is_writable(&runs->shelf)) {
        const bool over = session->kind->summarise(session).outcome != RUN_UNFINISHED;
        if (!over && session->kind->snapshot) {
            runs_save(runs, session);
        } else if (over || session->script.inputs.size > 0) {
            file_replay(runs, session);
        }
    }
    runs->open = false;
}
