// The server's own maze packs, and the test of whether a replay's levels are theirs.
#pragma once

#include "game/maze/level/maze_pack.h"
#include "tools/server/judge/hearing.h"

#include <pthread.h>

typedef struct shelved_maze {
    maze_pack packs[LANG_COUNT]; // they differ only in their names
    buffer levels;               // as a replay's course has them, after its three numbers
    board *boards;               // one, or for a campaign one a level
    struct shelved_maze *next;
} shelved_maze;

enum { SHELF_KEPT_DAILIES = 4 };

typedef struct {
    shelved_maze *first;
    const shelved_maze *daily_recipes; // NULL when the data folder lacks them
    board daily;                       // all but its date
    pthread_mutex_t lock;              // for `dealt`
    struct {
        int day;
        buffer levels;
    } dealt[SHELF_KEPT_DAILIES];
    arena memory;
} maze_shelf;

void maze_shelf_open(maze_shelf *shelf);
void maze_shelf_close(maze_shelf *shelf);

// Appends the pack's boards to `boards`.
bool maze_shelf_add(maze_shelf *shelf, const char *path, const lang_set *languages, buffer *boards,
                    diag_list *problems);

board maze_shelf_daily_board(const maze_shelf *shelf, int day); // the shelf has `daily_recipes`

typedef struct {
    const shelved_maze *pack;
    int day; // 0 unless it is a daily run
} maze_origin;

// Deals only as many levels as agree with the replay's.
bool maze_shelf_find(maze_shelf *shelf, const replay *run, maze_origin *out, diag_list *problems);
