// Makes zips. The same files always give the same bytes.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

typedef struct {
    const char *name; // with / between folders
    byte_span bytes;
} zip_item;

// Appends to `out` a zip of at least one item. False when memory runs out or a name comes twice.
bool zip_write(const zip_item *items, int count, buffer *out);

// Zips a pack's folder into the file `output`, atomically. Leaves out clutter and zips, such as its earlier
// versions.
bool zip_write_folder(const char *folder, const char *output, diag_list *problems);
