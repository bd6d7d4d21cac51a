// A replay together with the bytes that it was decoded from. It comes from a session, from a file or from the
// server. game/core/replay/replay.h has the format.
#pragma once

#include "game/core/session/game.h"

// Empty when zeroed. `run` points into `bytes`.
typedef struct {
    buffer bytes;
    replay run;
} replay_file;

// What a replay records of a run that its game does not know.
typedef struct {
    int64_t made_at;
    int speed_percent; // 0 means 100
    bool practice;
    bool machine_made;
} run_notes;

// Each replaces what the file held, and leaves it empty on failure.
bool replay_file_record(replay_file *file, const game_session *session, run_notes notes, diag_list *problems);
bool replay_file_copy(replay_file *file, byte_span bytes, diag_list *problems);
bool replay_file_read(replay_file *file, const char *path, diag_list *problems);

// `path` is only for messages.
bool replay_file_verify(const replay_file *file, const char *path, diag_list *problems);

void replay_file_free(replay_file *file);

static inline bool replay_file_is_empty(const replay_file *file) {
    return file->bytes.size == 0;
}

// Writes a run that a program plays, marked as such. It has no date, so the same run gives the same bytes.
bool replay_file_save_run(const game_session *session, const char *path, diag_list *problems);
