// The server's own tower maps.
#pragma once

#include "engine/base/buffer.h"
#include "game/tower/rules/course.h"
#include "tools/server/board.h"

typedef struct shelved_map {
    tower_course course;
    buffer bytes; // as a replay has it
    board board;
    struct shelved_map *next;
} shelved_map;

// Ready to use when zeroed.
typedef struct {
    shelved_map *first;
    arena memory;
} tower_shelf;

// Appends the pack's boards to `boards`.
bool tower_shelf_add(tower_shelf *shelf, const char *path, const lang_set *languages, buffer *boards,
                     diag_list *problems);
void tower_shelf_close(tower_shelf *shelf);

const shelved_map *tower_shelf_find(const tower_shelf *shelf, byte_span course); // NULL for none
