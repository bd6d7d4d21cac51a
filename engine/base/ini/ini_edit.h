// Changes a UTF-8 INI file a line at a time. Every other line stays exactly as it was, and what is written
// takes the file's own line ends. Lines count from 1, as ini_parse counts them; after a change that adds or
// removes lines, the entries below it are out of date.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/ini/ini.h"

int ini_edit_line_count(const buffer *file);

// Replaces what `out` holds with the line as UTF-8, without its end. Empty past the last.
void ini_edit_read_line(const buffer *file, int line, buffer *out);

// `text` is one line of UTF-8, without an end.
void ini_edit_replace_line(buffer *file, int line, const char *text);
void ini_edit_remove_line(buffer *file, int line);

// Writes the value so that it reads back as given; false for one that no quotes can protect.
bool ini_edit_can_hold(const char *value);

// Appends the value in quotes that protect it.
void ini_edit_quote(const char *value, buffer *out);

// For a pair or a row. The key's spelling, a row's separators, the blanks and the comment stay.
void ini_edit_set(buffer *file, const ini_entry *entry, const char *value);

// The same, but before a comment the value is quoted, which shows that the comment is no part of it.
void ini_edit_set_prose(buffer *file, const ini_entry *entry, const char *value);

// Adds a pair, or for a NULL key a row, with the indent and a row's separators of the line that it follows.
void ini_edit_add(buffer *file, int after_line, const char *key, const char *value);

// A comment on the entry's line stays, on a line of its own.
void ini_edit_remove(buffer *file, const ini_entry *entry);

// The header and the entries; comments stay.
void ini_edit_remove_section(buffer *file, const ini_section *section);

// Puts a header after that line, set off by blank lines, and returns the header's line.
int ini_edit_add_section(buffer *file, int after_line, const char *name);

static inline int ini_last_line(const ini_section *section) {
    return section->count > 0 ? section->entries[section->count - 1].line : section->line;
}
