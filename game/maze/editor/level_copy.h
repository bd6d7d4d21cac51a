// Copies a level that needs other files, such as scripts, images or a proof, as a pack of that one level.
// A level that needs none can stand alone; see values_make_own.
#pragma once

#include "engine/base/diag.h"
#include "engine/os/files/path.h"

// Whether the level or its pack.ini names a file that exists.
bool level_needs_files(const char *path);

// Makes a new folder in `parent` with the level, what pack.ini gives it, and the files that the two name.
// Returns the path of the level there, or an empty one after a failure.
os_path level_copy_as_pack(const char *path, const char *parent, diag_list *problems);
