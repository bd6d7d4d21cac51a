// The table that a mechanic's level.c fills in, as NAME_MECHANIC_SECTION: how a level file turns the mechanic
// on, and how an endless run varies it.
//
// The key table is all that the reader, the error messages, the editor's fields and the reference page need.
// Its offsets describe the section's values, a flat struct of the mechanic's choice. Where that is the record
// of its parameters and any values will do, no hook is needed:
//
//   static const key_desc KEYS[] = {
//       {"wind", "direction", KEY_CHOICE, offsetof(wind_desc, way), "wind_key.direction", "right",
//        .choices = DIRECTION_NAMES},
//   };
//
//   const mechanic_section WIND_MECHANIC_SECTION = {"wind", {KEYS, COUNT_OF(KEYS)}};
//
// A default is part of the level format: to change one would alter every level that leaves the key out.
#pragma once

#include "engine/base/ini/key_table.h"
#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

typedef struct section_job section_job;     // section_job.h
typedef struct board_mapping board_mapping; // endless/board.h

enum { SECTION_MOST_KEYS = 8, SECTION_MOST_INTS = 34 }; // of a key table, and of the values

// Sections are added to a level in this order, and then in the order of the list.
typedef enum {
    ADD_CLOCK = -2,
    ADD_WALLS,
    ADD_ON_FLOOR, // once it is known which walls can open
} section_stage;

// Every hook may be NULL.
typedef struct {
    const char *name;    // the section's header; for a tile or an actor, its `kind`
    key_table keys;      // those of a kind are in the section "tile" or "actor"
    bool has_no_section; // a key of the level turns it on
    bool has_rows;       // after its keys
    section_stage stage;

    int (*most_for_board)(const maze_level *level); // if fewer sections fit on a large board

    // For a tile mechanic. A kind of actor has the first too.
    const char *description;           // a phrase key
    int cells_per_mark;                // 0 for any number
    int (*option)(const void *values); // gives the `option` of its tile_def
    int (*shape)(const void *values);  // gives the tile_shape of its look

    // For a kind whose tiles form groups: those with the same `link_key` and the same value for it.
    const char *link_key; // "colour", or a KEY_TEXT key of its own that has a default
    const char *links_to; // the kind that it acts on, if any
    const char *unlinked; // a phrase key, to warn of a tile whose group has no other kind; may be NULL

    // Checks the values against the rest of the level and calls section_add_record, or reports why not.
    bool (*add)(const section_job *job);
    // Replaces the level's own shift and warning, before the board is read.
    void (*set_times)(const section_job *job);
    // The ticks of the shift that this section times, or 0. The default warning is kept shorter than that.
    int (*shift_ticks)(const void *values);
    // Called with the first section, once the level is valid.
    void (*warn_if_idle)(const section_job *job);

    // For endless runs, which stretch, mirror and quicken a level. A mechanic whose parameters hold a cell or
    // a direction needs `reshape`. Tiles and actors move with the board.
    bool (*pins_line)(const maze_level *level, bool is_row, int line); // so that it is not repeated
    void (*reshape)(const board_mapping *map, const maze_level *from, maze_level *to);
    void (*reverse)(maze_level *level, rng *random);
    int (*least_shift)(const maze_level *level); // in ticks, however far it is quickened
    void (*quicken)(maze_level *level, int percent, int least_shift);
} mechanic_section;

#define SECTION_DECLARATION(NAME, name) extern const mechanic_section NAME##_MECHANIC_SECTION;
EACH_MECHANIC(SECTION_DECLARATION)

extern const mechanic_section *const MECHANIC_SECTIONS[MECHANIC_COUNT]; // by mechanic_id

bool mechanic_is_tile(mechanic_id id);
bool mechanic_is_actor(mechanic_id id);
bool mechanic_has_own_section(mechanic_id id); // such as [ring]
int mechanic_most_sections(mechanic_id id);    // in one level

// The mechanic of a header such as "plate" or "plate 2"; MECHANIC_COUNT for any other, "tile" and "actor"
// too.
mechanic_id mechanic_of_section(const char *name);

bool section_is_tile(const char *name); // "tile", "tile 2"
bool section_is_item(const char *name);
bool section_is_relic(const char *name);
bool section_is_actor(const char *name);
bool section_may_repeat(const char *name); // it is a mechanic's, a tile's, an actor's, an item's or a relic's

// Reads one of those, whatever its label, into the values of `binding`.
void section_read_keys(const key_binding *binding, const ini_file *file, const ini_section *section,
                       diag_list *problems);

// The entry that gives `key` a value; NULL, with an error, if there is none.
const ini_entry *section_require_entry(const ini_file *file, const ini_section *section, const key_desc *key,
                                       diag_list *problems);

// The mechanic that `key` names, of those that `is_kind` picks. Otherwise MECHANIC_COUNT, and an error: the
// phrase `unknown` gets the value and a list of the kinds.
mechanic_id section_read_kind(const ini_file *file, const ini_section *section, const key_desc *key,
                              bool (*is_kind)(mechanic_id id), const char *unknown, diag_list *problems);

// One section as it was read.
typedef struct {
    mechanic_id id;
    bool refused; // and already reported
    diag_place header;
    _Alignas(void *) int values[SECTION_MOST_INTS];
    key_origin origins[SECTION_MOST_KEYS];
    ini_section rows; // what follows the keys of a section that has rows
} section_draft;

// Reads a section's keys over their defaults. `general`, unless NULL, takes the keys that all tiles, or all
// actors, have.
void section_draft_read(section_draft *draft, mechanic_id id, const ini_file *file,
                        const ini_section *section, const key_binding *general, diag_list *problems);
