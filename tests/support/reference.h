// Keeps a page's key tables in step with the code. LABIRENT_REWRITE_DOCS=1 rewrites them.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini/key_table.h"

typedef struct {
    const char *path;
    const key_table *tables;
    int table_count;
    // Writes a part that is no section's table, or returns false. May be NULL.
    bool (*write_other)(buffer *out, const char *name);
} reference_page;

// A part is what lies between <!-- generated: NAME --> and <!-- end -->. Every section must have one.
void assert_reference_is_fresh(const reference_page *page);

// Saves each ```ini block of a page as a file, and calls `check` with its path.
void reference_check_examples(const char *path, void (*check)(const char *file));
