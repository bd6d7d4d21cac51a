#include "engine/base/ini/ini_rows.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

enum {
    TOO_WIDE = 128,  // rows of this width and more vote together
    NARROWEST = 5,   // of a picture that has lost its header
    FEWEST_ROWS = 4, // a banner in a comment has three
    LETTERS_A_WORD = 3
};

static const char SEPARATORS[] = "\t,;";

// One cell of a spreadsheet's row.
typedef struct {
    const char *text;
    size_t length;
    const char *const *quotes; // NULL for none
    const char *end;           // at the separator or the terminator that follows
} sheet_cell;

static int count_characters(const char *text, size_t length) {
    int count = 0;
    for (const char *cursor = text; cursor < text + length && utf8_next(&cursor);) {
        count++;
    }
    return count;
}

static const char *skip_spaces(const char *text) {
    for (const char *next = text; *text != '\t' && text_is_blank(utf8_next(&next));) {
        text = next;
    }
    return text;
}

static sheet_cell read_cell(const char *text) {
    text = skip_spaces(text);
    sheet_cell cell = {text, .end = text + strcspn(text, SEPARATORS)};
    cell.length = text_trimmed_length(text, (size_t)(cell.end - text));
    const char *const *quotes = ini_quotes_around(text, cell.length);
    const size_t width = quotes ? strlen(quotes[0]) : 0;
    return (sheet_cell){text + width, cell.length - 2 * width, quotes, cell.end};
}

static bool is_one_cell(sheet_cell cell) {
    return count_characters(cell.text, cell.length) <= 1;
}

static ini_row_form form_of(sheet_cell cell, char separator) {
    return (ini_row_form){separator, cell.quotes ? cell.quotes[0] : NULL,
                          cell.quotes ? cell.quotes[1] : NULL};
}

static ini_row_scan read_sheet_row(const char *line, char separator, buffer *cells) {
    ini_row_scan scan = {{0}};
    int gaps = 0;
    for (sheet_cell cell = read_cell(line);;) {
        if (cell.length > 0) {
            buffer_printf(cells, "%*s%.*s", scan.form.separator ? gaps : 0, "", (int)cell.length, cell.text);
            scan.form = scan.form.separator ? scan.form : form_of(cell, separator);
        }
        gaps = cell.length > 0 ? 0 : gaps + 1;
        scan.end = cell.end;
        if (!*cell.end) {
            break;
        }
        cell = read_cell(cell.end + 1);
        if (*scan.end == ';' && (separator != ';' || !is_one_cell(cell))) { // a comment
            break;
        }
    }
    scan.end = line + text_trimmed_length(line, (size_t)(scan.end - line));
    return scan;
}

// A typed row, which a spreadsheet may have kept whole in its first column, in quotes or with padding.
static ini_row_scan read_typed_row(const char *line, buffer *cells) {
    const char *end = line + text_trimmed_length(line, strcspn(line, ";"));
    const sheet_cell first = read_cell(line);
    if (first.end + strspn(first.end, ",\t\" ") >= end) {
        buffer_append(cells, first.text, first.length);
        return (ini_row_scan){form_of(first, 0), end};
    }
    buffer_append(cells, line, (size_t)(end - line));
    return (ini_row_scan){.end = end};
}

ini_row_scan ini_row_read(const char *line, buffer *cells) {
    const sheet_cell first = read_cell(line);
    return *first.end && is_one_cell(first) ? read_sheet_row(line, *first.end, cells)
                                            : read_typed_row(line, cells);
}

void ini_row_write(ini_row_form form, const char *cells, buffer *out) {
    while (*cells) {
        const char *start = cells;
        if (form.separator) {
            utf8_next(&cells);
        } else {
            cells += strlen(cells);
        }
        buffer_printf(out, "%s%.*s%s", form.opening_quote ? form.opening_quote : "", (int)(cells - start),
                      start, form.closing_quote ? form.closing_quote : "");
        buffer_append(out, &form.separator, *cells != 0);
    }
}

utf8_char ini_row_cell_name(uint32_t character) {
    return character == '\t' ? (utf8_char){"\\t"} : utf8_of(character);
}

int ini_usual_row_width(const ini_section *section) {
    int votes[TOO_WIDE + 1] = {0};
    int usual = 0;
    int most = 0;
    for (int y = 0; y < section->count; y++) {
        const char *row = section->entries[y].value;
        const int width = count_characters(row, strlen(row));
        const int count = ++votes[min_int(width, TOO_WIDE)];
        usual = count > most ? width : usual;
        most = max_int(most, count);
    }
    return usual;
}

bool ini_check_hidden_rows(const ini_file *file, const ini_section *section, diag_list *problems) {
    return section->count > 0 || section->hidden_row_line == 0 ||
           DIAG_FAIL(problems, ini_place(file, section->hidden_row_line), "ini.hidden_rows");
}

static bool is_letter(char character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

// A run of one letter, such as a row of coins, is no word, and a capital after a small letter starts a new
// one. Among spaces, a shorter word counts.
static bool has_word_or_number(const char *text) {
    const int shortest = LETTERS_A_WORD - (strchr(text, ' ') != NULL);
    for (int letters = 0; *text; text++) {
        letters = is_letter(*text) ? letters + (text[0] != text[1]) : 0;
        if (letters == shortest || (*text >= '0' && *text <= '9') || (uint8_t)*text >= 0x80) {
            return true;
        }
        letters = text[0] >= 'a' && text[1] <= 'Z' ? 0 : letters;
    }
    return false;
}

// The width is 0 for a line that cannot be a row.
typedef struct {
    int width;
    bool has_floor_or_letter;
} row_shape;

static row_shape shape_of(const char *text) {
    buffer cells = {0};
    ini_row_read(text, &cells);
    row_shape shape = {0};
    if (cells.size >= NARROWEST && !has_word_or_number(buffer_text(&cells))) {
        shape.width = (int)cells.size;
        for (const char *cell = buffer_text(&cells); *cell; cell++) {
            shape.has_floor_or_letter |= is_letter(*cell) || *cell == '.' || *cell == '?';
        }
    }
    buffer_free(&cells);
    return shape;
}

bool ini_looks_like_row(const char *text) {
    return shape_of(text).width > 0;
}

// Blank lines and one odd row, which may be a typing slip, do not break a picture up.
void ini_picture_finder_add(ini_picture_finder *finder, const char *text, int line) {
    if (finder->found_line > 0 || !*text) {
        return;
    }
    const row_shape shape = shape_of(text);
    if (shape.width != finder->width && finder->count > 0 && finder->misses == 0 &&
        (finder->count > 1 || shape.width == 0 || shape.has_floor_or_letter)) {
        finder->misses++;
        return;
    }
    if (shape.width != finder->width || shape.width == 0) {
        *finder = (ini_picture_finder){.first_line = line, .width = shape.width};
    }
    finder->count += shape.width > 0;
    finder->has_floor_or_letter |= shape.has_floor_or_letter;
    if (finder->count >= FEWEST_ROWS && finder->has_floor_or_letter) {
        finder->found_line = finder->first_line;
    }
}
