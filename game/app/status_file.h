// Keeps the file of --status in step with the game.
#pragma once

#include "game/app/shell.h"

// Ready to use as {.path = path}. With a NULL path it does nothing.
typedef struct {
    const char *path;
    buffer text;
    uint64_t written_hash;
    double written_at;
    bool failing;
} status_file;

// Call once a frame. Returns false while the file cannot be written, and reports that once.
bool status_file_update(status_file *status, const shell *host, double now);
void status_file_free(status_file *status);
