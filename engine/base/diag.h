// Collects problems for the caller to print or show. A "diag" (diagnostic) is one error or warning: its place
// in a file, and a message that is already in the player's language. A function that can fail takes a
// diag_list, adds the cause to it and returns false or NULL; nothing here prints or exits.
//
//     diag_list problems = {.phrases = book};
//     if (!file_read(path, limit, &bytes, &problems)) {
//         puts(diag_line(&problems, diag_first_error(&problems)).text); // "01.ini: no such file or folder"
//     }
//     diag_free(&problems);
#pragma once

#include "engine/base/arena.h"
#include "engine/base/phrase.h"

typedef enum { DIAG_WARNING, DIAG_ERROR } diag_severity;

typedef struct {
    const char *file; // NULL when no file is to blame
    int line;         // from 1; 0 for the file as a whole
} diag_place;

#define NOWHERE ((diag_place){NULL, 0})
#define IN_FILE(path) ((diag_place){(path), 0})

typedef struct {
    diag_severity severity;
    diag_place place;
    const char *key; // of the phrase, for code and tests to tell causes apart
    const char *message;
} diag;

enum { DIAG_CAPACITY = 200 };

typedef enum { GLYPH_IN_TEXT, GLYPH_AS_FIGURE, GLYPH_USE_COUNT } glyph_use;

// Tells what the program's fonts can draw, so that a file's reader can warn of the rest.
typedef struct glyph_source {
    bool (*has)(struct glyph_source *self, uint32_t code_point, glyph_use use);
} glyph_source;

// Ready to use as {.phrases = book}.
typedef struct {
    const phrasebook *phrases;
    diag items[DIAG_CAPACITY];
    int count;
    int errors;  // counts those that were dropped too
    int dropped; // for lack of room
    arena memory;
    glyph_source *glyphs; // NULL warns of no character
} diag_list;

// `arguments` is the phrase's key, then its arguments, then NULL. Everything is copied.
// Returns false, so that a failing function can end with `return DIAG_FAIL(...)`.
bool diag_add(diag_list *list, diag_severity severity, diag_place place, const char *const *arguments);

#define DIAG_FAIL(list, place, ...) \
    diag_add((list), DIAG_ERROR, (place), (const char *const[]){__VA_ARGS__, NULL})
#define DIAG_WARN(list, place, ...) \
    diag_add((list), DIAG_WARNING, (place), (const char *const[]){__VA_ARGS__, NULL})

// "file:line: message", less what is unknown. A warning says that it is one.
phrase diag_line(const diag_list *list, const diag *item);

const diag *diag_first_error(const diag_list *list); // NULL when there is none

// Empties the list, which can then be used again.
void diag_free(diag_list *list);
