// A pack is a set of levels for any game, with their images: a folder, a zip or a lone level file. Its
// manifest is its pack.ini, which is optional and holds the header (the [pack] section) and defaults for
// every level. A lone level takes its defaults from the nearest pack.ini in or above its folder.
//
// This finds and orders the files; each game reads its own levels from them.
//
//     asset_pack pack;
//     pack_open(&pack, &(pack_desc){"levels/klasik"}, &memory, &problems);
//     for (int i = 0; i < pack.level_count; i++) {
//         pack_read_ini(&pack, &pack.levels[i], &memory, &level, &problems);
//     }
#pragma once

#include "engine/assets/pack_source.h"
#include "engine/base/ini/key_table.h"

enum { PACK_MAX_LEVELS = 1000, PACK_MAX_BINDINGS = 15 };

typedef enum {
    PACK_RUN,      // one run through all the levels
    PACK_CAMPAIGN, // a map, stars, and a retry of the level that was lost
    PACK_ENDLESS,  // its levels are recipes for ever harder ones
    PACK_SCORE,    // each level is a run of its own, for points
} pack_mode;

// The [pack] section.
typedef struct {
    int format;
    const char *name;                 // in the player's language, else the folder's or file's; never NULL
    const char *description;          // in the player's language; NULL for none
    const char *author;               // NULL for none
    const char *id;                   // the same in every version of the pack; NULL for none
    const char *version;              // only shown, never compared; NULL for none
    const char *game;                 // NULL when the pack does not say
    const char *order;                // file names between commas; NULL for the order of their names
    int mode;                         // a pack_mode
    bool all_open;                    // a campaign lets the player choose any level from the start
    int gold_seconds, silver_seconds; // for the whole run; 0 for no such medal
} pack_header;

extern const key_table PACK_KEYS;

typedef struct {
    const char *path; // of a folder, its pack.ini, a zip or a level file
    // The game that asks; a pack for another is refused. NULL reads the [pack] section of any game's pack,
    // and takes the game from the first level's [level] section if that names none.
    const char *game;
    key_schema defaults;                   // takes the other sections of pack.ini; PACK_MAX_BINDINGS at most
    bool (*has_rows)(const char *section); // as in ini_desc, for pack.ini and the levels
    const buffer *manifest;                // if not NULL, it is read in place of a folder's pack.ini
} pack_desc;

typedef struct {
    pack_header header;
    diag_place game_place; // where header.game is written
    ini_file manifest;     // pack.ini; without sections when there is none
    pack_file *levels;     // in playing order
    int level_count;
    pack_source source;
    bool (*has_rows)(const char *section);
    arena *memory;
} asset_pack;

// Everything lives in `memory`. Returns false if it reported an error; `levels` still has those that are
// worth reading, so that the caller can report their problems too.
bool pack_open(asset_pack *pack, const pack_desc *desc, arena *memory, diag_list *problems);

// Finds the file that `reference`, written at `place`, means: in any case, with / or \, from the folder of
// the file that names it or else from each folder above that, the top first. Reports one that leaves the pack
// or names nothing, as NULL.
const pack_file *pack_find(const asset_pack *pack, const char *reference, diag_place place,
                           diag_list *problems);

// The same for a reference in `origin`, a file that pack_find has found.
const pack_file *pack_find_from(const asset_pack *pack, const pack_file *origin, const char *reference,
                                diag_place place, diag_list *problems);

// Reads one of the pack's files into `memory`. An empty file is an error. Returns whether `out` has anything
// to read: malformed lines are reported and left out.
bool pack_read_ini(const asset_pack *pack, const pack_file *file, arena *memory, ini_file *out,
                   diag_list *problems);

// The file's name for display, without its folders, ".ini" or ".zip". NULL when memory runs out.
const char *pack_title_of(const char *path, arena *memory);
