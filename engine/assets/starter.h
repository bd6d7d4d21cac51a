// Writes the starter pack: the example that `labirent new` gives a modder, with comments in their language.
// Each game describes its own as a table of files and lines.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

// The comment goes above the line, in the manner of a .lua or else an .ini file, and the value is added to
// its end. Both are phrases, and may be NULL.
typedef struct {
    const char *comment, *line, *value;
} starter_line;

typedef struct {
    const char *name;
    const starter_line *lines;
    int count;
    void (*append)(buffer *out, const phrasebook *phrases); // adds what follows the lines; may be NULL
} starter_file;

typedef struct {
    const starter_file *files;
    int count;
} starter_pack;

// Into an existing folder, in the language of `problems`. Each value gets `title` as its {0}, and a new
// random id as its {1}.
bool starter_write(const starter_pack *pack, const char *folder, const char *title, diag_list *problems);
