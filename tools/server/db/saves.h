// Cloud saves: each player's run in progress, one for each game. Every write raises the save's *revision*,
// and names the revision that it replaces, so that two computers cannot overwrite each other unseen. The
// column `trail` holds the trace that run_check.h explains.
#pragma once

#include "game/core/ranking/run_check.h"
#include "tools/server/db/db.h"

typedef struct {
    int64_t player;
    const char *game;
    int64_t revision; // 0 before the first write
    bool exists;
    byte_span bytes; // a saved run; empty once deleted
    verified_save verified;
} cloud_save;

// Fills in all that follows `game`. It lives in `memory`.
void saves_read(db *link, cloud_save *save, arena *memory);

// Stores `bytes` and the verified save's trace as the revision after `revision`. False if that is no longer
// the latest.
bool saves_write(db *link, const cloud_save *save);
