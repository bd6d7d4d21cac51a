// A pack that a test writes as text and loads. Each load frees the one before.
#pragma once

#include "game/lang/lang.h"
#include "game/maze/level/maze_pack.h"

typedef struct {
    const char *name, *text; // without a text, the file is left out
} sample_file;

extern maze_pack sample_pack;
extern diag_list sample_problems;

#define SAMPLE_LOAD(...) SAMPLE_LOAD_IN(LANG_ENGLISH, __VA_ARGS__)
#define SAMPLE_LOAD_IN(language, ...) sample_load_files(language, (const sample_file[]){__VA_ARGS__, {NULL}})
bool sample_load_files(lang_id language, const sample_file *files);
int sample_free(void **unused);

// A pack on disk that loads without a warning. It is the caller's to free.
maze_pack load_clean_pack(const char *path, lang_id language);
