// Makes zips. The same files always give the same bytes.
#pragma once

#include "engine/base/buffer.h"

typedef struct {
    const char *name; // with / between folders
    byte_span bytes;
} zip_item;

// Appends to `out` a zip of at least one item. False when memory runs out or a name comes twice.
bool zip_write(const zip_item *items, int count, buffer *out);
