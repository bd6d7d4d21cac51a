// Reads [actor] sections:
//
//   [actor]
//   kind = patrol
//   cell = 1,3
//   path = 1,3 7,3
//
// A roster is the actors that a level gets: those of pack.ini, and after them its own.
#pragma once

#include "engine/assets/pack_images.h"
#include "game/maze/level/sections/mechanic_section.h"
#include "game/maze/rules/theme.h"

typedef struct {
    section_draft section; // its id is the actor's kind, or MECHANIC_COUNT if that was refused
    actor_def def;         // not yet checked against the board
    diag_place cell_place;
    tile_look look;
} actor_draft;

// Empty when zeroed. It points into the files that it was read from.
typedef struct {
    int count;
    actor_draft items[ACTORS_MOST];
} actor_roster;

extern const key_table ACTOR_KEYS; // those that every kind has

// Adds the file's actors, also those with errors. One whose name an earlier file gave takes that one's place.
void actor_roster_read(actor_roster *roster, const ini_file *file, pack_images *images, diag_list *problems);

const value_path *actor_draft_path(const actor_draft *draft); // NULL for a kind that has none

// Adds the definition to the level of `file`, or reports why not. Its kind's record is to follow.
bool actor_draft_add(const actor_draft *draft, maze_level *level, const ini_file *file, diag_list *problems);

// Gives the theme the actors' looks.
void actor_roster_apply(const actor_roster *roster, maze_theme *theme);

// Whether none begins inside a solid tile. The level is valid.
bool actor_roster_check_tiles(const actor_roster *roster, const maze_level *level, const ini_file *file,
                              diag_list *problems);

// Of each template that no script of the level can spawn.
void actor_roster_warn_if_absent(const actor_roster *roster, const maze_level *level, const ini_file *file,
                                 diag_list *problems);
