// The game's languages. Every string that a player reads is in tr/TOPIC.ini and, under the same key, in
// en/TOPIC.ini. The game fills in {0}, {1} and so on.
#pragma once

#include "engine/base/diag.h"

typedef enum { LANG_TURKISH, LANG_ENGLISH, LANG_COUNT } lang_id;

typedef struct {
    phrasebook books[LANG_COUNT];
    arena memory;
} lang_set;

// Reads the phrases that were compiled in. Fails only when memory runs out or a file is malformed.
bool lang_load(lang_set *languages, diag_list *problems);
void lang_free(lang_set *languages);

// "tr" or "en"; false for anything else.
bool lang_from_code(const char *code, lang_id *out);
