// Reads a maze pack, or a lone level file, into what the rules and the view need.
#pragma once

#include "engine/assets/pack.h"
#include "game/maze/level/check/proof.h"
#include "game/maze/level/level_keys.h"

typedef struct {
    const char *name;   // in the player's language; never NULL
    const char *author; // NULL for none
    pack_mode mode;
    bool all_open;
    const char *description; // NULL for none
    bool is_one_file;        // a level that was opened alone, perhaps out of a larger pack
    int gold_seconds, silver_seconds;
    int count;
    int left_out;          // levels that had errors; 0 unless `keep_good_levels` was asked for
    maze_level *levels;    // each is valid
    maze_scenery *scenery; // one for each level
    maze_places *places;   // one for each level
    endless_ramp *ramps;   // one for each level
    proof_file *proofs;    // one for each level; NULL unless the levels were read from files
    const char **files;    // where each level came from, as messages name it
    arena memory;
} maze_pack;

// `path` is a pack's folder, a zip or a level file. Reports every problem at once, and picks names in the
// language of `problems`. Returns false, leaving nothing to free, if any problem is an error.
bool maze_pack_load(maze_pack *pack, const char *path, diag_list *problems);

typedef struct {
    const char *path;
    // After an error the pack still holds the levels that did read, perhaps none, and is to be freed.
    bool keep_good_levels;
    // For listing packs: themes' images are checked by their headers alone, and their pictures are NULL.
    bool without_pictures;
    const buffer *manifest; // as in pack_desc
} maze_pack_desc;

bool maze_pack_load_as(maze_pack *pack, const maze_pack_desc *desc, diag_list *problems);

void maze_pack_free(maze_pack *pack);

static inline maze_course maze_pack_course(const maze_pack *pack) {
    return (maze_course){pack->levels, pack->count};
}
