// The one reader of the project's INI files. It takes them as people save them (see text.h), and keeps
// the line of everything. It knows no key: key_table.h gives the entries their meaning.
//
//   [Section]          ; a line that starts with ; or # is a comment too
//   key = "value"      # after a value, a comment needs a blank before it, and # a blank after it
#pragma once

#include "engine/base/diag.h"

typedef struct {
    const char *key;   // in lower case; NULL for a row
    const char *value; // without its quotes, its comment or no-break spaces; for a row, its cells
    const char *raw;   // all that follows the =, less the blanks around it
    bool quoted;
    int line;
} ini_entry;

// One for each header, in the file's order: a name may come more than once. Entries above the first
// header are in a section named "".
typedef struct {
    const char *name; // in lower case
    int line;
    bool has_rows;
    const ini_entry *entries;
    int count;
    int hidden_row_line; // the first comment that may be a spreadsheet's row, as ";#;S;.;K;#"; 0 for none
} ini_section;

typedef struct {
    const char *path; // as messages name it
    const ini_section *sections;
    int count;
    int stray_rows_line; // where rows seem to be drawn outside a section of rows; 0 for nowhere
} ini_file;

typedef struct {
    const char *path;
    byte_span bytes;
    // Picks the sections whose lines are rows, as a map's are (see ini_rows.h). May be NULL.
    bool (*has_rows)(const char *section);
} ini_desc;

// The opening and closing quotes that may wrap a value or a cell. Word processors curl them.
enum { INI_QUOTE_KINDS = 4 };
extern const char *const INI_QUOTES[INI_QUOTE_KINDS][2];

// The pair of those that the first `length` bytes of `text` stand between, or NULL.
const char *const *ini_quotes_around(const char *text, size_t length);

// Reports every malformed line and returns false if there was one; `out` still holds the rest.
// Everything in `out` lives in `memory`.
bool ini_parse(const ini_desc *desc, arena *memory, ini_file *out, diag_list *problems);

// The first match, or NULL. Names are given in lower case.
const ini_section *ini_find_section(const ini_file *file, const char *name);
const ini_entry *ini_find(const ini_file *file, const char *section, const char *key);

const char *ini_raw_value(const ini_section *section, const char *key); // "" if it has no such key

static inline diag_place ini_place(const ini_file *file, int line) {
    return (diag_place){file->path, line};
}
