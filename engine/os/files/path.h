// File paths as UTF-8 values, so that building one needs no memory management.
// They have / between folders on every system.
#pragma once

#include "engine/base/common.h"

// A path too long to hold comes out empty, which names no file.
typedef struct {
    char text[4096];
} os_path;

os_path path_of(const char *text);
os_path path_join(const char *folder, const char *name);
os_path path_from(const char *folder, const char *path); // `path` itself, unless it is relative
os_path path_with_suffix(const char *path, const char *suffix);
os_path path_without_ending(const char *path); // less its last dot and what follows
os_path path_folder(const char *path);         // "." for a bare name
os_path path_name(const char *path);           // the last part; trailing slashes do not count
bool path_has_ending(const char *path, const char *const *endings); // such as ".ini", in any case; NULL last
os_path path_resolved(const char *path); // absolute and free of links; empty when nothing is there

// What follows `folder` and a slash in `path`; NULL if it does not begin with them.
const char *path_below(const char *path, const char *folder);

// STEM+ENDING for number 1, and then STEM-2+ENDING, STEM-3+ENDING, ...
os_path path_numbered(const char *stem, int number, const char *ending);

#define PATH_ENDS_IN(path, ...) path_has_ending((path), (const char *const[]){__VA_ARGS__, NULL})
