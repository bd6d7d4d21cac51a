// For sections whose lines are the rows of a picture, a character for each cell. A row is typed, or pasted
// from a spreadsheet with tabs, commas or semicolons between its cells:
//
//   #S..K#        #,S,.,.,K,#        "#";"S";".";".";"K";"#"
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini/ini.h"
#include "engine/base/utf8.h"

// How a row is written. Zeroed, it is the typed form.
typedef struct {
    char separator;
    const char *opening_quote, *closing_quote; // NULL for none
} ini_row_form;

typedef struct {
    ini_row_form form;
    const char *end; // in the line; only blanks and a comment follow
} ini_row_scan;

// Appends the cells of `line`, which has no indent. Empty cells at either end are padding and are dropped;
// one between two others is appended as a space.
ini_row_scan ini_row_read(const char *line, buffer *cells);

void ini_row_write(ini_row_form form, const char *cells, buffer *out);

// A cell as a message can show it: a tab is spelt \t.
utf8_char ini_row_cell_name(uint32_t character);

// The width in characters that most rows have, so that the odd row is blamed even when it is the first.
int ini_usual_row_width(const ini_section *section);

// Fails if the section has no rows because they all begin with a semicolon, as they do when a spreadsheet's
// first column is empty. They are not read as rows, since a picture may also be commented out.
bool ini_check_hidden_rows(const ini_file *file, const ini_section *section, diag_list *problems);

// Finds a picture that was drawn without its header, where rows would pass for comments. Give it each line of
// the other sections, in order. Ready to use when zeroed.
typedef struct {
    int found_line; // where the first picture begins; 0 for none
    int first_line, width, count, misses;
    bool has_floor_or_letter;
} ini_picture_finder;

void ini_picture_finder_add(ini_picture_finder *finder, const char *text, int line);

// Whether the line is too long and too wordless to be anything but a row.
bool ini_looks_like_row(const char *text);
