// Reads a command line, one argument at a time and in the order typed, with getopt_long. Every program here
// uses it, and words its own errors.
//
// An option is "--json", "--size 640x360", "--size=640x360" or "-o file". It must be spelled in full, so that
// a new option never changes what an existing script means. Anything else is a word, "-" included.
//
//     static const argument_option OPTIONS[] = {{"--json"}, {"--output", "-o", .takes_value = true}};
//     argument_reader reader = {argv + 1, OPTIONS, COUNT_OF(OPTIONS)};
//     for (argument next; arguments_next(&reader, &next);) {
//         if (next.kind == ARGUMENT_OPTION) {
//             values[next.option] = next.value;
//         }
//     }
#pragma once

#include "engine/base/common.h"

enum { ARGUMENTS_MOST_OPTIONS = 64 };

typedef struct {
    const char *name;       // with its two dashes
    const char *short_name; // with its dash; NULL for none
    bool takes_value;
} argument_option;

typedef struct {
    char *const *rest; // the arguments that are still to be read; ends with NULL
    const argument_option *options;
    int option_count;
    bool only_words; // "--" has been read
} argument_reader;

typedef enum {
    ARGUMENT_WORD,
    ARGUMENT_OPTION,
    ARGUMENT_SEPARATOR, // "--", after which every argument is a word
    ARGUMENT_UNKNOWN,
    ARGUMENT_MISSING_VALUE,  // or an empty one
    ARGUMENT_UNWANTED_VALUE, // "--json=yes"
} argument_kind;

typedef struct {
    argument_kind kind;
    const char *text;  // as typed
    int option;        // its index in `options`; -1 if it names none
    const char *value; // "" for none
} argument;

// Returns false after the last. Reading can go on after a wrong argument. Use from one thread.
bool arguments_next(argument_reader *reader, argument *out);
