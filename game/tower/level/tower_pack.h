// Reads a tower pack, or a lone map file, into what the rules and the view need.
#pragma once

#include "engine/assets/pack.h"
#include "game/tower/rules/scenery.h"

typedef struct {
    const char *name;   // in the player's language; never NULL
    const char *author; // NULL for none
    int count;
    tower_course *courses;  // one for each map; each is valid
    tower_scenery *scenery; // likewise
    const char **files;     // where each map came from, as messages name it
    arena memory;
    const char *description; // NULL for none
} tower_pack;

typedef struct {
    const char *path; // a pack's folder, a zip or a map file
    // The pack that lends its towers or ages to one that has none: the shipped one. May be NULL.
    const char *lender;
    // After an error the pack still holds the maps that did read, perhaps none, and is to be freed.
    bool keep_good_maps;
    // May be NULL. Names the other game that a level with no road seems to be for, or returns NULL.
    const char *(*guess_game)(const ini_file *level);
} tower_pack_desc;

// Reports every problem at once, and picks names in the language of `problems`. Returns false, leaving
// nothing to free, if any problem is an error.
bool tower_pack_load(tower_pack *pack, const tower_pack_desc *desc, diag_list *problems);
void tower_pack_free(tower_pack *pack);

// The first level that draws a road, and so can only be a tower map. NULL if there is none.
const pack_file *tower_pack_find_road(const asset_pack *pack);

// Whether the pack or level at `path` names the tower as its game, or names none and draws a road.
bool tower_pack_is_meant(const char *path);
