#include "engine/base/ini_rows.h"

#include "engine/base/utf8.h"

enum { TOO_WIDE = 128 }; // rows of this width and more vote together

static int row_width(const ini_entry *row) {
    int width = 0;
    for (const char *cursor = row->value; utf8_next(&cursor);) {
        width++;
    }
    return width;
}

int ini_usual_row_width(const ini_section *section) {
    int votes[TOO_WIDE + 1] = {0};
    int usual = 0;
    int most = 0;
    for (int y = 0; y < section->count; y++) {
        const int width = row_width(&section->entries[y]);
        const int count = ++votes[min_int(width, TOO_WIDE)];
        usual = count > most ? width : usual;
        most = max_int(most, count);
    }
    return usual;
}
