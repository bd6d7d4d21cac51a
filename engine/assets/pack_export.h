// Zips a pack's folder for sharing. Only what players need goes in: pack.ini, the levels that are played, the
// images that these name, and read-me and licence files.
#pragma once

#include "engine/assets/pack.h"

// Writes the file `output` atomically. Appends to `left_out` the name of every other file in the folder, one
// a line.
bool pack_export(const char *folder, const char *output, buffer *left_out, diag_list *problems);
