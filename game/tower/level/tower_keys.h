// Every key of a tower pack's files, declared once, with its type, default and limits. Reading a section
// fills in a *draft*: the values as they were written, with the line that each came from, for messages.
#pragma once

#include "engine/base/ini/key_table.h"
#include "game/tower/rules/scenery.h"

// The keys whose text is read further, and so need their places. They come first in their tables.
enum { TOWER_KEY_ENTRANCE, TOWER_KEY_EXIT, TOWER_KEY_DECOR, TOWER_KEY_SHADER, TOWER_KEY_GAME };
enum { TOWER_KEY_EMOJI, TOWER_KEY_KIND };

enum { TOWER_MOST_KEYS = 64 }; // in one table

// [level], [rules], [waves] and [theme]: pack.ini's values, and then a map's own over them.
typedef struct {
    int format;
    const char *game, *name, *hint;
    const char *entrance, *exit, *decor, *background_shader;
    tower_balance balance;
    tower_theme theme;
    key_origin origins[TOWER_MOST_KEYS];
} tower_map_draft;

// One of the sections that repeat: [tower], [age], [enemy] or [boss].
typedef struct {
    const char *emoji, *name;
    uint32_t colour;
    tower_kind kind;
    tower_kind_look look;
    tower_breed breed;
    key_origin origins[TOWER_MOST_KEYS];
} tower_entry_draft;

typedef enum { ENTRY_TOWER, ENTRY_AGE, ENTRY_ENEMY, ENTRY_BOSS, ENTRY_COUNT } tower_entry;

extern const key_table TOWER_MAP_KEYS;                // describes tower_map_draft
extern const key_table TOWER_ENTRY_KEYS[ENTRY_COUNT]; // each describes tower_entry_draft

tower_entry tower_entry_of(const char *section); // ENTRY_COUNT for any other section

// Reads a key's text as 1 to `most` emoji. Returns how many, or 0 after reporting why not.
int tower_read_emoji(const char *text, uint32_t *out, int most, diag_place place, diag_list *problems);
