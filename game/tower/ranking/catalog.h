// The server's own tower maps.
#pragma once

#include "engine/base/buffer.h"
#include "game/core/ranking/board.h"
#include "game/tower/rules/course.h"

typedef struct tower_catalog_map {
    tower_course course;
    buffer bytes; // as a replay has it
    board board;
    struct tower_catalog_map *next;
} tower_catalog_map;

typedef struct {
    const lang_set *languages;
    tower_catalog_map *first;
    arena memory;
} tower_catalog;

// These four are the ones of game_ranking.
void *tower_catalog_open(const lang_set *languages);
void tower_catalog_close(void *own);
bool tower_catalog_add(void *own, const char *path, diag_list *problems);
void tower_catalog_list_boards(const void *own, buffer *boards);

const tower_catalog_map *tower_catalog_find(const tower_catalog *catalog, byte_span course); // NULL for none
