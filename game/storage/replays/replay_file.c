#include "game/storage/replays/replay_file.h"

#include "engine/os/files/file.h"
#include "game/core/replay/verify.h"
#include "game/core/session/games.h"

void replay_file_free(replay_file *file) {
    buffer_free(&file->bytes);
    *file = (replay_file){0};
}

static bool decode(replay_file *file, bool has_bytes, const char *path, diag_list *problems) {
    if (!has_bytes || !replay_decode(buffer_span(&file->bytes), path, &file->run, problems)) {
        replay_file_free(file);
        return false;
    }
    return true;
}

bool replay_file_record(replay_file *file, const game_session *session, run_notes notes,
                        diag_list *problems) {
    const input_log *log = &session->log;
    replay run = {
        .game = session->kind->name,
        .rules_version = session->began.rules.version,
        .seed = session->began.seed,
        .title = session->title,
        .made_at = notes.made_at > 0 ? notes.made_at : 0,
        .speed_percent = notes.speed_percent ? notes.speed_percent : 100,
        .practice = notes.practice,
        .machine_made = notes.machine_made,
        .result = session_summary(session),
        .inputs = buffer_span(&log->inputs),
        .checks = buffer_span(&log->checks),
        .generation = generation_oldest_alike(session->kind->rules->generations, session->needs,
                                              session->began.rules.generation),
    };
    buffer course = {0};
    buffer scenery = {0};
    session->kind->packs->record(session, &run, &course, &scenery);
    run.course = buffer_span(&course);
    run.scenery = buffer_span(&scenery);
    replay_encode(&run, &file->bytes);
    const bool whole =
        !(course.failed || scenery.failed || log->inputs.failed || log->checks.failed || file->bytes.failed);
    buffer_free(&course);
    buffer_free(&scenery);
    return decode(file, whole || DIAG_FAIL(problems, NOWHERE, "diag.no_memory"), NULL, problems);
}

bool replay_file_copy(replay_file *file, byte_span bytes, diag_list *problems) {
    buffer_clear(&file->bytes);
    buffer_append(&file->bytes, bytes.data, bytes.size);
    return decode(file, !file->bytes.failed || DIAG_FAIL(problems, NOWHERE, "diag.no_memory"), NULL,
                  problems);
}

bool replay_file_read(replay_file *file, const char *path, diag_list *problems) {
    return decode(file, file_read(path, REPLAY_MAX_BYTES, &file->bytes, problems), path, problems);
}

bool replay_file_verify(const replay_file *file, const char *path, diag_list *problems) {
    arena memory = {0};
    const bool verified =
        replay_verify(games_ruleset(file->run.game), &file->run, path, &memory, problems) != NULL;
    arena_free(&memory);
    return verified;
}

bool replay_file_save_run(const game_session *session, const char *path, diag_list *problems) {
    if (file_inspect(path).kind == FILE_REGULAR &&
        PATH_ENDS_IN(path, ".ini", ".zip", ".png", ".jpg", ".jpeg")) {
        return DIAG_FAIL(problems, IN_FILE(path), "replay.onto_pack");
    }
    replay_file file = {0};
    const bool saved = replay_file_record(&file, session, (run_notes){.machine_made = true}, problems) &&
                       file_write(path, buffer_span(&file.bytes), FILE_QUICK, problems);
    replay_file_free(&file);
    return saved;
}
