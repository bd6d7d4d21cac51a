// Reads a maze pack, or a lone level file, into what the rules and the view need.
#pragma once

#include "engine/base/diag.h"
#include "game/maze/rules/level.h"
#include "game/maze/rules/theme.h"

typedef struct {
    const char *name;   // in the player's language; never NULL
    const char *author; // NULL for none
    int count;
    maze_level *levels;    // each is sound
    maze_scenery *scenery; // one for each level
    const char **files;    // where each level came from, as messages name it
    arena memory;
} maze_pack;

// `path` is a pack's folder or a level file. Reports every problem at once, and picks names in the
// language of `problems`. Returns false, leaving nothing to free, if any problem is an error.
bool maze_pack_load(maze_pack *pack, const char *path, diag_list *problems);
void maze_pack_free(maze_pack *pack);

static inline maze_course maze_pack_course(const maze_pack *pack) {
    return (maze_course){pack->levels, pack->count};
}
