// The table of players. A player is found by the hash of their token; the token itself is never stored.
#pragma once

#include "game/core/ranking/digest.h"
#include "tools/server/db/db.h"
#include "tools/server/name.h"

typedef struct {
    int64_t id; // 0 for nobody
    player_name name;
} player;

int64_t players_add(db *link, const player_name *name, const digest *token_hash, int64_t now);
player players_find(db *link, const digest *token_hash);
void players_rename(db *link, const player *renamed);

// With their saves; their runs must be gone already. False if there is no such player.
bool players_remove(db *link, int64_t id);
