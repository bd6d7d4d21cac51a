#include "game/shell/window/status_file.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"
#include "game/core/replay/seed_code.h"
#include "game/shell/score_text.h"
#include "game/shell/shell_private.h"
#include "game/storage/progress/best_score.h"

#include <string.h>

static const double LEAST_INTERVAL = 0.03, RETRY_INTERVAL = 2; // seconds

static void write_if_changed(followed_file *file, const char *path, byte_span bytes, diag_list *problems) {
    const uint64_t hash = hash_bytes(HASH_START, bytes);
    if (hash != file->written_hash || file->failing) {
        diag_list ignored = {0};
        file->failing = !file_write(path, bytes, FILE_QUICK, file->failing ? &ignored : problems);
        file->written_hash = hash;
        diag_free(&ignored);
    }
}

// In tenths, which is as often as a text source is read.
static numeral coarse_time(int ticks) {
    numeral time = time_text(NULL, ticks);
    time.text[strlen(time.text) - 1] = 0;
    return time;
}

static numeral best_result(const shell *host) {
    if (host->run.session->style.record == RECORD_SCORE) {
        const game_session *session = host->run.session;
        const char *file =
            session_level(session, session->began.first_level, app_phrases(host->program)).file;
        const int score = best_score_of_run(&host->runs.progress, session, file).depth;
        return score > 0 ? numeral_of(score) : (numeral){"-"};
    }
    const record *best = records_find(&host->runs.records, host->runs.course_id);
    return best ? time_text(NULL, record_ticks(best)) : (numeral){"-"};
}

static void update_live(status_files *files, const shell *host, double now_seconds) {
    static const char *const NAMES[LIVE_COUNT] = {"level.txt", "coins.txt", "timer.txt", "best.txt",
                                                  "seed.txt"};
    const game_session *session = shell_shown(host);
    const run_summary now = session_summary(session);
    const int cleared = game_is_scored(session->kind) ? now.score : now.level;
    const numeral numbers[] = {[LIVE_LEVEL] = numeral_of(cleared + 1LL),
                               [LIVE_SCORE] = numeral_of(now.score),
                               [LIVE_TIMER] = coarse_time(now.ticks),
                               [LIVE_BEST] = best_result(host)};
    const seed_code code = session_seed_code(session);
    const os_path folder = storage_user_path(&host->program->storage, "live");
    diag_list *problems = &host->program->problems;
    diag_list ignored = {0};
    if (now_seconds >= files->live_retry_at) {
        problems = files->live_broken ? &ignored : problems;
        files->live_broken = !folder.text[0] || !folder_make(folder.text, problems);
        files->live_retry_at = now_seconds + RETRY_INTERVAL;
        memset(files->live, 0, sizeof files->live); // in case they were deleted
    }
    for (int i = 0; i < LIVE_COUNT && !files->live_broken; i++) {
        const char *text = i == LIVE_SEED ? code.text : numbers[i].text;
        write_if_changed(&files->live[i], path_join(folder.text, NAMES[i]).text,
                         (byte_span){(const uint8_t *)text, strlen(text)}, problems);
        files->live_broken = files->live[i].failing;
    }
    diag_free(&ignored);
}

bool status_files_update(status_files *files, const shell *host, double now) {
    if (now - files->written_at < LEAST_INTERVAL) {
        return !files->status.failing;
    }
    files->written_at = now;
    if (host->program->settings.live_files) {
        update_live(files, host, now);
    }
    if (files->status_path) {
        buffer_clear(&files->text);
        shell_report(host, &files->text);
        buffer_append_text(&files->text, "\n");
        write_if_changed(&files->status, files->status_path, buffer_span(&files->text),
                         &host->program->problems);
    }
    return !files->status.failing;
}

void status_files_free(status_files *files) {
    buffer_free(&files->text);
}
