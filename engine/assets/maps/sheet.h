// Reads a spreadsheet that was saved as text, in any of the forms that Excel and LibreOffice write: with
// commas, semicolons or tabs between the cells, quoted or not, and in any encoding of text.h.
//
// Empty rows and columns around the filled cells are padding, and are dropped. A short row ends in empty
// cells.
#pragma once

#include "engine/base/diag.h"

typedef struct {
    int width, height;
    int first_column;         // the spreadsheet's column that became column 0
    const char *const *cells; // row after row, without quotes or blanks; NULL for an empty cell
    const int *lines;         // of each row in the file
} sheet;

// The sheet lives in `memory`. Fails if it has no cells, or more than `most_side` across or down.
bool sheet_parse(const char *path, byte_span bytes, int most_side, arena *memory, sheet *out,
                 diag_list *problems);

// The cell as the spreadsheet names it, such as "C12".
numeral sheet_cell_name(const sheet *cells, int x, int y);
