#include "game/storage/runs.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "engine/os/time/days.h"
#include "game/storage/progress/best_score.h"
#include "game/storage/progress/progress_migration.h"
#include "game/storage/replays/replay_folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void runs_open(run_tracker *runs, storage *disk, const settings *chosen, bool keep_files) {
    *runs = (run_tracker){.files = {disk}, chosen};
    if (keep_files) {
        runs->files.replays = storage_user_path(disk, "replays");
        runs->files.saves = storage_user_path(disk, "saves");
        store *home = storage_open_store(disk);
        store_attach(home, &runs->records.file, &RECORDS_FILE);
        store_attach(home, &runs->progress.file, &PROGRESS_FILE);
        store_attach(home, &runs->packs.file, &PACK_INDEX_FILE);
        saved_games_take_back(&runs->files);
        progress_migrate(runs);
    }
}

void runs_close(run_tracker *runs) {
    store_finish(&runs->files.disk->store);
    pack_index_free(&runs->packs);
    progress_free(&runs->progress);
    records_free(&runs->records);
    replay_file_free(&runs->rival);
}

static uint64_t course_id_under(const game_session *session, int rules_version) {
    replay run = {.game = session->kind->name, .rules_version = rules_version};
    buffer course = {0}, scenery = {0};
    session->kind->packs->record(session, &run, &course, &scenery);
    run.course = buffer_span(&course);
    const uint64_t id = course.failed ? 0 : replay_course_id(&run);
    buffer_free(&course);
    buffer_free(&scenery);
    return id;
}

void runs_identify_course(run_tracker *runs, const game_session *session) {
    const int version = session->began.rules.version;
    runs->course_id = course_id_under(session, version);
    runs->earlier_course_id =
        version > 1 && session->style.record == RECORD_TIME ? course_id_under(session, version - 1) : 0;
}

// `resumed` is the run's own first part, which makes no rival; NULL for a new run.
static void choose_ghost(run_tracker *runs, game_session *session, const replay *resumed) {
    if (session->style.record != RECORD_TIME) {
        return;
    }
    const run_identity identity = {runs->course_id, session->began.seed};
    replay_file best = {0};
    if (!replay_file_is_empty(&runs->rival) && replay_is_of(&runs->rival.run, identity)) {
        session->kind->presentation->race(session, &runs->rival.run);
    } else if (runs->settings->ghost && replay_folder_find_best(runs->files.replays.text, identity, &best) &&
               !(resumed && replay_is_later_part(resumed, &best.run))) {
        session->kind->presentation->race(session, &best.run);
    }
    replay_file_free(&best);
}

void runs_begin(run_tracker *runs, game_session *session, run_desc desc) {
    runs_end(runs, session);
    session_start(session, desc);
    if (game_is_scene(session->kind)) {
        return;
    }
    runs->open = true;
    runs->begun++;
    runs->game = session->kind;
    runs->notes = (run_notes){clock_unix_seconds(), runs->settings->speed_percent};
    runs_identify_course(runs, session);
    session->tips_seen |= (unsigned)progress_of_tips(&runs->progress, session->kind->name).tips;
    runs->tips_kept = session->tips_seen;
    runs->cleared = runs->score = runs->streak = 0;
    runs->broke_record = false;
    runs->saved_length = 0;
    runs->save_path = runs_save_path(runs, session);
    runs->saved_as = path_of("");
    const record *standing = records_find(&runs->records, runs->course_id);
    runs->old_count = standing ? standing->count : 0;
    if (standing) {
        memcpy(runs->old_splits, standing->splits, (size_t)standing->count * sizeof *standing->splits);
    }
    choose_ghost(runs, session, NULL);
}

static bool offer_level(run_tracker *runs, const game_session *session, int split) {
    const level_facts level =
        session_level(session, session->began.first_level + split, storage_phrases(runs->files.disk));
    const int ticks = session->splits[split] - (split > 0 ? session->splits[split - 1] : 0);
    const uint64_t id = level.earlier_id && !session_has_current_rules(session) ? level.earlier_id : level.id;
    return records_offer(&runs->records, &(record){id, level.name, runs->notes.speed_percent, &ticks, 1});
}

static bool note_progress(run_tracker *runs, const game_session *session) {
    const int index = session->began.first_level + runs->cleared;
    if (session->style.record == RECORD_AWARDS) {
        const level_facts level = session_level(session, index, storage_phrases(runs->files.disk));
        progress_entry entry = progress_of(&runs->progress, level.file);
        entry.stars = (int)session->last_cleared.awards;
        entry.carry_over = session->last_cleared.carry_over;
        const reward *next = rewards_next(rewards_stars(&runs->progress));
        const bool is_better = progress_merge(&runs->progress, &entry);
        runs->unlocked = next && next->stars <= rewards_stars(&runs->progress) ? next : NULL;
        return is_better;
    }
    if (session->style.record != RECORD_DEPTH || session->began.first_level > 0) {
        return false;
    }
    progress_entry entry = best_score_of_run(&runs->progress, session, NULL);
    entry.depth = index + 1;
    entry.speed_percent = runs->notes.speed_percent;
    runs->broke_record = progress_merge(&runs->progress, &entry);
    return runs->broke_record;
}

daily_history runs_daily_history(const run_tracker *runs, const game_session *session) {
    const char *shipped = session->kind->packs->endless_pack;
    const bool is_shipped = shipped && strcmp(runs->progress.pack_name.text, shipped) == 0;
    return (daily_history){&runs->progress, is_shipped ? &runs->records : NULL};
}

// This comes before the run's time is kept, which would pass for one of the first release.
static void note_daily_won(run_tracker *runs, const game_session *session) {
    const daily_history history = runs_daily_history(runs, session);
    const daily_result won = {session_medal_for(session, session_summary(session).ticks),
                              day_at(runs->notes.made_at) == session->day};
    const progress_entry entry = daily_entry(history, session->day, won);
    if (won.medal && progress_merge(&runs->progress, &entry)) {
        store_save(&runs->progress.file);
    }
    runs->streak = won.on_day ? daily_streaks_of(history, session->day).current : 0;
}

static void note_level_cleared(run_tracker *runs, const game_session *session) {
    const run_summary now = session_summary(session);
    const bool ends_run = now.outcome == RUN_WON && runs->cleared + 1 == now.cleared;
    if (ends_run && session->day) {
        note_daily_won(runs, session);
    }
    runs->unlocked = NULL;
    bool timed = !session->style.dealt && offer_level(runs, session, runs->cleared);
    if (ends_run && session->style.record != RECORD_AWARDS) {
        const record whole = {runs->course_id, session->title, runs->notes.speed_percent, session->splits,
                              runs->cleared + 1};
        runs->broke_record = records_offer(&runs->records, &whole);
        timed |= runs->broke_record;
    }
    if (timed) {
        store_save(&runs->records.file);
    }
    if (note_progress(runs, session)) {
        store_save(&runs->progress.file);
    }
}

static void note_score(run_tracker *runs, const game_session *session) {
    storage *disk = runs->files.disk;
    const char *file = session_level(session, session->began.first_level, storage_phrases(disk)).file;
    progress_entry entry = best_score_of_run(&runs->progress, session, file);
    entry.depth = runs->score;
    entry.speed_percent = runs->notes.speed_percent;
    if (file && !runs->notes.practice && !session->vote.has_steered &&
        progress_merge(&runs->progress, &entry)) {
        runs->broke_record = runs->has_unsaved_score = true;
    }
}

static uint64_t input_log_length(const game_session *session) {
    return (uint64_t)session->log.ticks + session->log.inputs.size;
}

static bool play_again(run_tracker *runs, game_session *session, const replay *part) {
    const game_kind *game = session->kind;
    game->simulation->start(session, session->began);
    choose_ghost(runs, session, part);
    input_reader reader = input_reader_open(part->inputs);
    for (int tick = 0; tick <= part->result.ticks && session->log.ticks == tick; tick++) {
        while (input_reader_is_due(&reader, tick)) {
            game->simulation->perform(session, input_reader_take(&reader));
        }
        if (tick < part->result.ticks) {
            game->simulation->tick(session);
        }
    }
    session->cues = (audio_cues){0};
    replay_file again = {0};
    const bool same = replay_file_record(&again, session, (run_notes){0}, runs->files.disk->problems) &&
                      again.run.final_hash == part->final_hash &&
                      replay_course_id(&again.run) == replay_course_id(part);
    replay_file_free(&again);
    return same;
}

bool runs_resume(run_tracker *runs, game_session *session, const replay *part, byte_span snapshot) {
    const game_kind *game = session->kind;
    runs->open = game_has_snapshots(game) ? game->simulation->restore(session, snapshot)
                                          : play_again(runs, session, part);
    if (runs->open) {
        input_log_resume(&session->log, part->inputs, part->checks, part->result.ticks);
        runs->notes = (run_notes){part->made_at, part->speed_percent, part->practice, part->machine_made};
        runs->cleared = part->result.cleared;
        runs->score = part->result.score;
    }
    return runs->open;
}

void runs_mark_saved(run_tracker *runs, const game_session *session, const char *path) {
    runs->save_path = path_of(path);
    runs->saved_length = input_log_length(session);
}

slot_tag runs_slot_tag(const char *progress_name) {
    slot_tag tag;
    snprintf(tag.text, sizeof tag.text, "%016" PRIx64, hash_text(HASH_START, progress_name));
    return tag;
}

os_path runs_save_path(const run_tracker *runs, const game_session *session) {
    char slot[64] = "";
    const char *pack = runs->progress.pack_name.text;
    if (game_has_snapshots(session->kind)) {
        snprintf(slot, sizeof slot, "%s", session->kind->name);
    } else if (runs->progress.pack_root.text[0] && !session->style.unlocks_levels &&
               !session->style.single_level && session->level_count > 1) {
        snprintf(slot, sizeof slot, "%s-%s%s", session->kind->name, runs_slot_tag(pack).text,
                 session->day ? "-daily" : "");
    }
    return saved_game_path(&runs->files, slot);
}

bool runs_can_save(const run_tracker *runs, const game_session *session) {
    if (!runs->open || !run_files_are_writable(&runs->files) || !runs->save_path.text[0]) {
        return false;
    }
    const run_summary now = session_summary(session);
    return now.outcome == RUN_UNFINISHED &&
           (game_has_snapshots(session->kind) ? session->log.inputs.size > 0 : now.cleared > 0);
}

void runs_save(run_tracker *runs, const game_session *session) {
    if (runs->has_unsaved_score) {
        runs->has_unsaved_score = false;
        store_save(&runs->progress.file);
    }
    if (!runs_can_save(runs, session) || input_log_length(session) == runs->saved_length) {
        return;
    }
    replay_file file = {0};
    buffer snapshot = {0};
    if (game_has_snapshots(session->kind)) {
        session->kind->simulation->snapshot(session, &snapshot);
    }
    if (replay_file_record(&file, session, runs->notes, runs->files.disk->problems)) {
        saved_game_write(&runs->files, runs->save_path.text,
                         &(saved_run){buffer_span(&file.bytes), file.run, buffer_span(&snapshot)},
                         SAVE_AS_LATEST);
        runs->saved_length = input_log_length(session);
    }
    buffer_free(&snapshot);
    replay_file_free(&file);
}

static void keep_tips(run_tracker *runs, const game_session *session) {
    if (session->tips_seen != runs->tips_kept) {
        progress_entry entry = progress_of_tips(&runs->progress, session->kind->name);
        runs->tips_kept = session->tips_seen;
        entry.tips = (int)session->tips_seen;
        progress_merge(&runs->progress, &entry);
        store_save(&runs->progress.file);
    }
}

void runs_follow(run_tracker *runs, const game_session *session) {
    if (!runs->open) {
        return;
    }
    keep_tips(runs, session);
    const run_summary now = session_summary(session);
    bool moved_on = runs->cleared < now.cleared;
    for (; runs->cleared < now.cleared; runs->cleared++) {
        if (session->style.record != RECORD_SCORE && runs_level_counts(runs, session, runs->cleared)) {
            note_level_cleared(runs, session);
        } else if (session->style.unlocks_levels && !runs->notes.practice && note_progress(runs, session)) {
            store_save(&runs->progress.file); // a level that chat steered has no time, but opens the next
        }
    }
    if (session->style.record == RECORD_SCORE && now.score > runs->score) {
        runs->score = now.score;
        note_score(runs, session);
        // Points that come in the thick of play wait for a pause or the end, since a save can cost frames.
        moved_on |= game_has_snapshots(session->kind);
    }
    if (moved_on) {
        runs_save(runs, session);
    }
    if (now.outcome != RUN_UNFINISHED) {
        runs_end(runs, session);
    }
}

// Whether a leaderboard might take it. The server has the last word.
static bool may_rank(const run_tracker *runs, const game_session *session) {
    const run_summary result = session_summary(session);
    const bool by_levels = session->style.record == RECORD_AWARDS || session->style.record == RECORD_DEPTH;
    const bool scored = session->style.record == RECORD_SCORE
                            ? result.score > 0 && result.outcome != RUN_UNFINISHED
                        : by_levels ? result.cleared > 0
                                    : result.outcome == RUN_WON;
    const bool whole =
        session->style.single_level || session->style.unlocks_levels || session->began.first_level == 0;
    return scored && whole && runs->notes.speed_percent >= 100 &&
           runs_level_counts(runs, session, result.cleared - 1);
}

// Returns the file's path, or an empty one on failure.
static os_path add_replay(const store_job *job, diag_list *failures) {
    run_tracker *runs = job->context;
    replay run;
    const os_path path =
        replay_decode(buffer_span(&job->bytes), NULL, &run, failures)
            ? replay_folder_add(runs->files.replays.text, &run, buffer_span(&job->bytes), failures)
            : path_of("");
    if (path.text[0] && run.made_at == runs->notes.made_at) { // a retry may come after the next run has begun
        runs->saved_as = path;
    }
    return path;
}

static bool write_replay(const store_job *job, diag_list *failures) {
    return add_replay(job, failures).text[0];
}

static bool write_replay_for_sending(const store_job *job, diag_list *failures) {
    run_tracker *runs = job->context;
    const os_path path = add_replay(job, failures);
    const os_path outbox = storage_user_path(runs->files.disk, RUNS_OUTBOX);
    const bool marked =
        path.text[0] && file_write_with_folder(path_join(outbox.text, path_name(path.text).text).text,
                                               (byte_span){0}, FILE_DURABLE, failures);
    runs->queued += marked;
    return marked;
}

static void store_replay(run_tracker *runs, const game_session *session) {
    storage *disk = runs->files.disk;
    replay_file file = {0};
    if (!replay_file_record(&file, session, runs->notes, disk->problems)) {
        return;
    }
    const bool sends = runs->outbox.text[0] && may_rank(runs, session);
    store_submit(&disk->store, &(store_job_desc){replay_folder_path(runs->files.replays.text, &file.run).text,
                                                 buffer_span(&file.bytes),
                                                 sends ? write_replay_for_sending : write_replay, runs});
    if (file.run.result.outcome != RUN_UNFINISHED) {
        saved_game_retire(&runs->files, runs->save_path.text, buffer_span(&file.bytes));
        runs->save_retired |= game_has_snapshots(session->kind);
    }
    replay_file_free(&file);
}

void runs_end(run_tracker *runs, const game_session *session) {
    if (runs->open && run_files_are_writable(&runs->files)) {
        runs_save(runs, session);
        // A run without snapshots is a replay even when it is saved, since an endless one ranks as it stands.
        const bool over = session_summary(session).outcome != RUN_UNFINISHED;
        if (over || (!game_has_snapshots(session->kind) && session->log.inputs.size > 0)) {
            store_replay(runs, session);
        }
    }
    runs->open = false;
}
