#include "engine/assets/maps/sheet.h"

#include "engine/base/ini/ini.h"
#include "engine/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char SEPARATORS[] = ",;\t";

typedef struct {
    const char *at;
    char separator;
    int x, y, line; // of the next cell
} sheet_cursor;

typedef struct {
    const char *text;
    size_t length;
    int x, y, line;
} sheet_cell;

// The commonest, since a title or a note may hold any of the others.
static char separator_of(const char *text) {
    int counts[sizeof SEPARATORS] = {0};
    int best = 0;
    for (text = strpbrk(text, SEPARATORS); text; text = strpbrk(text + 1, SEPARATORS)) {
        const int index = (int)(strchr(SEPARATORS, *text) - SEPARATORS);
        counts[index]++;
        best = counts[index] > counts[best] ? index : best;
    }
    return SEPARATORS[best];
}

static sheet_cursor first_cell(const char *text) {
    static const char HINT[] = "sep="; // a first line by which other programs tell Excel the separator
    const char *hint = text + (*text == '"');
    if (text_starts_with(hint, HINT) && hint[strlen(HINT)]) {
        return (sheet_cursor){text + strcspn(text, "\n"), hint[strlen(HINT)], .line = 1};
    }
    return (sheet_cursor){text, separator_of(text), .line = 1};
}

static void trim(sheet_cell *cell) {
    const char *end = cell->text + text_trimmed_length(cell->text, cell->length);
    cell->text = end > cell->text ? text_skip_blanks(cell->text) : end;
    cell->length = (size_t)(end - cell->text);
}

static void unquote(sheet_cell *cell) {
    const char *const *quotes = ini_quotes_around(cell->text, cell->length);
    const size_t width = quotes ? strlen(quotes[0]) : 0;
    cell->text += width;
    cell->length -= 2 * width;
}

// Finds the next cell that is not empty. A line with nothing on it, not even a separator, is not a row.
static bool next_cell(sheet_cursor *cursor, sheet_cell *cell) {
    while (*cursor->at) {
        bool quoted = false;
        const char *end = cursor->at;
        for (; *end && *end != '\n' && (quoted || *end != cursor->separator); end++) {
            quoted ^= *end == '"';
        }
        *cell = (sheet_cell){cursor->at, (size_t)(end - cursor->at), cursor->x++, cursor->y, cursor->line};
        trim(cell);
        unquote(cell);
        trim(cell);
        if (*end == '\n') {
            cursor->y += cell->x > 0 || cell->length > 0;
            cursor->x = 0;
            cursor->line++;
        }
        cursor->at = end + (*end != 0);
        if (cell->length > 0) {
            return true;
        }
    }
    return false;
}

static bool fill(const char *text, int first_row, arena *memory, sheet *out) {
    const char **cells = ARENA_NEW(memory, const char *, out->width * out->height);
    int *lines = ARENA_NEW(memory, int, out->height);
    bool filled = cells && lines;
    sheet_cell cell;
    for (sheet_cursor cursor = first_cell(text); filled && next_cell(&cursor, &cell);) {
        const int y = cell.y - first_row;
        const char **copy = &cells[y * out->width + cell.x - out->first_column];
        *copy = arena_copy_span(memory, cell.text, cell.length);
        filled = *copy != NULL;
        lines[y] = cell.line;
    }
    for (int y = 1; filled && y < out->height; y++) {
        lines[y] = lines[y] > 0 ? lines[y] : lines[y - 1] + 1; // an empty row
    }
    out->cells = cells;
    out->lines = lines;
    return filled;
}

static bool read_cells(const char *path, const char *text, int most_side, arena *memory, sheet *out,
                       diag_list *problems) {
    *out = (sheet){.first_column = INT_MAX};
    int first_row = INT_MAX;
    int last_column = 0;
    sheet_cell cell;
    for (sheet_cursor cursor = first_cell(text); next_cell(&cursor, &cell);) {
        first_row = min_int(first_row, cell.y);
        last_column = max_int(last_column, cell.x);
        out->first_column = min_int(out->first_column, cell.x);
        out->width = last_column - out->first_column + 1;
        out->height = cell.y - first_row + 1;
        if (max_int(out->width, out->height) > most_side) {
            return DIAG_FAIL(problems, ((diag_place){path, cell.line}), "sheet.too_large",
                             NUMERAL(most_side));
        }
    }
    return (out->height > 0 || DIAG_FAIL(problems, IN_FILE(path), "sheet.empty")) &&
           (fill(text, first_row, memory, out) || DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory"));
}

bool sheet_parse(const char *path, byte_span bytes, int most_side, arena *memory, sheet *out,
                 diag_list *problems) {
    buffer text = {0};
    const bool read = (text_decode(bytes, &text) || DIAG_FAIL(problems, IN_FILE(path), "sheet.not_text")) &&
                      (!text.failed || DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory")) &&
                      read_cells(path, buffer_text(&text), most_side, memory, out, problems);
    buffer_free(&text);
    return read;
}

numeral sheet_cell_name(const sheet *cells, int x, int y) {
    enum { LETTERS = 26 };
    char column[8] = "";
    char *first = column + sizeof column - 1;
    for (int number = cells->first_column + x + 1; number > 0; number = (number - 1) / LETTERS) {
        *--first = (char)('A' + (number - 1) % LETTERS);
    }
    numeral name;
    snprintf(name.text, sizeof name.text, "%s%d", first, cells->lines[y]);
    return name;
}
