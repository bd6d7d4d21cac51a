// Files that other programs follow during play: that of --status, and the text files for a stream.
#pragma once

#include "game/shell/shell.h"

typedef enum { LIVE_LEVEL, LIVE_SCORE, LIVE_TIMER, LIVE_BEST, LIVE_SEED, LIVE_COUNT } live_text;

typedef struct {
    uint64_t written_hash;
    bool failing;
} followed_file;

// Ready to use as {.status_path = path}, where the path may be NULL.
typedef struct {
    const char *status_path;
    followed_file status, live[LIVE_COUNT];
    bool live_broken;
    double live_retry_at;
    buffer text;
    double written_at;
} status_files;

// Call once a frame. Returns false while the status cannot be written; a failure is reported once.
bool status_files_update(status_files *files, const shell *host, double now);
void status_files_free(status_files *files);
