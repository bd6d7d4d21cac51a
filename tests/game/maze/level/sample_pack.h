// A pack that a test writes as text and loads. Each load frees the one before.
#pragma once

#include "game/maze/level/maze_pack.h"

typedef struct {
    const char *name, *text;
} sample_file;

extern maze_pack sample_pack;
extern diag_list sample_problems;

#define SAMPLE_LOAD(...) sample_load_files((const sample_file[]){__VA_ARGS__, {NULL}})
bool sample_load_files(const sample_file *files);
int sample_free(void **unused);
