// The server's own maze packs, and the test of whether a replay's levels are theirs.
#pragma once

#include "game/core/ranking/run_check.h"
#include "game/maze/level/maze_pack.h"

#include <pthread.h>

typedef struct maze_catalog_pack {
    maze_pack packs[LANG_COUNT]; // they differ only in their names
    // Under each rules version, from 1: as a replay's course has them, after its three numbers.
    buffer levels[MAZE_RULES_VERSION];
    int board_count;
    board *boards; // one, or one a level
    struct maze_catalog_pack *next;
} maze_catalog_pack;

static inline bool maze_catalog_ranks_levels(const maze_pack *pack) { // each on a board of its own
    return pack->mode == PACK_CAMPAIGN || pack->mode == PACK_SCORE;
}

enum { MAZE_CACHED_DAILIES = 4, MAZE_MOST_ENDLESS_LEVELS = 500 /* cleared in one run */ };

typedef struct {
    const lang_set *languages;
    maze_catalog_pack *first;
    const maze_catalog_pack *daily_recipes; // NULL when the data folder lacks them
    board daily;                            // all but its date
    pthread_mutex_t lock;                   // for `dealt`
    struct {
        int day;
        buffer levels;
    } dealt[MAZE_CACHED_DAILIES];
    arena memory;
} maze_catalog;

// These four are the ones of game_ranking.
void *maze_catalog_open(const lang_set *languages);
void maze_catalog_close(void *own);
bool maze_catalog_add(void *own, const char *path, diag_list *problems);
void maze_catalog_list_boards(const void *own, buffer *boards);

int daily_day_of_seed(uint32_t seed); // 0 if no date has it

// Which of the catalog's packs a run was played on.
typedef struct {
    const maze_catalog_pack *pack;
    int day; // 0 unless it is a daily run
} maze_origin;

// The replay's rules version is one that exists. Deals only as many levels as agree with the replay's.
bool maze_catalog_find(maze_catalog *catalog, const replay *run, maze_origin *out, diag_list *problems);
