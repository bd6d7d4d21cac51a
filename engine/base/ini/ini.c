#include "engine/base/ini/ini.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

const char *const INI_QUOTES[INI_QUOTE_KINDS][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

const char *const *ini_quotes_around(const char *text, size_t length) {
    for (int i = 0; i < INI_QUOTE_KINDS; i++) {
        const size_t width = strlen(INI_QUOTES[i][0]);
        if (length >= 2 * width && text_starts_with(text, INI_QUOTES[i][0]) &&
            text_starts_with(text + length - width, INI_QUOTES[i][1])) {
            return INI_QUOTES[i];
        }
    }
    return NULL;
}

typedef struct {
    const ini_desc *desc;
    arena *memory;
    diag_list *problems;
    ini_section *sections;
    ini_entry *entries;
    int section_count, entry_count;
    int line;
    ini_picture_finder stray_rows;
    int padding; // what a spreadsheet filled this section's lines up with; 0 for none
    bool reported_stray_row;
    bool out_of_memory;
} parser;

static diag_place here(const parser *reader) {
    return (diag_place){reader->desc->path, reader->line};
}

static const char *copy_span(parser *reader, const char *text, size_t length) {
    const char *copy = arena_copy_span(reader->memory, text, length);
    reader->out_of_memory |= !copy;
    return copy ? copy : "";
}

static const char *copy_trimmed(parser *reader, const char *text, size_t length) {
    return copy_span(reader, text, text_trimmed_length(text, length));
}

static const char *copy_value(parser *reader, const char *text, size_t length) {
    const char *end = text + length;
    char *value = arena_alloc(reader->memory, length + 1);
    reader->out_of_memory |= !value;
    for (char *out = value; value && text < end;) {
        const uint32_t character = utf8_next(&text);
        out += utf8_encode(text_is_no_break_space(character) ? ' ' : character, out);
    }
    return value ? value : "";
}

// Folding never lengthens a character, so the name fits in the room of its spelling.
static const char *copy_name(parser *reader, const char *text, size_t length) {
    const char *end = text + text_trimmed_length(text, length);
    char *name = arena_alloc(reader->memory, length + 1);
    reader->out_of_memory |= !name;
    for (char *out = name; name && text < end;) {
        out += utf8_encode(text_fold(utf8_next(&text)), out);
    }
    return name ? name : "";
}

static bool is_empty_or_comment(const char *text) {
    text = text_skip_blanks(text);
    return !*text || *text == ';' || *text == '#';
}

static size_t length_before_comment(const char *value) {
    bool after_blank = true;
    const char *cursor = value;
    while (*cursor) {
        const bool lone_hash = *cursor == '#' && (!cursor[1] || text_skip_blanks(cursor + 1) != cursor + 1);
        if (after_blank && (*cursor == ';' || lone_hash)) {
            break;
        }
        after_blank = text_is_blank(utf8_next(&cursor));
    }
    return (size_t)(cursor - value);
}

// Returns what is between the quotes, or NULL unless they wrap the whole value.
static const char *copy_quoted(parser *reader, const char *value) {
    for (int i = 0; i < INI_QUOTE_KINDS; i++) {
        const size_t width = strlen(INI_QUOTES[i][0]);
        if (strncmp(value, INI_QUOTES[i][0], width) != 0) {
            continue;
        }
        const char *inside = value + width;
        const char *end = strstr(inside, INI_QUOTES[i][1]);
        if (end && is_empty_or_comment(end + width)) {
            return copy_value(reader, inside, (size_t)(end - inside));
        }
    }
    return NULL;
}

static void open_section(parser *reader, const char *name) {
    reader->sections[reader->section_count++] = (ini_section){
        .name = name,
        .line = reader->line,
        .has_rows = reader->desc->has_rows && reader->desc->has_rows(name),
        .entries = reader->entries + reader->entry_count,
    };
}

static void add_entry(parser *reader, ini_entry entry) {
    if (reader->section_count == 0) {
        open_section(reader, "");
    }
    entry.line = reader->line;
    reader->entries[reader->entry_count++] = entry;
    reader->sections[reader->section_count - 1].count++;
}

// A spreadsheet that holds the rows saves their header in a cell too, with empty cells after it.
static const char *skip_padding(const char *text) {
    return text + strspn(text, "\",\t");
}

// The separator that follows a header when the whole file was saved from a spreadsheet: "[level],,,,".
static int padding_in(const char *rest) {
    enum { FEWEST_EMPTY_CELLS = 3 };
    const size_t length = strspn(rest, *rest == ',' ? "," : ";");
    return length >= FEWEST_EMPTY_CELLS && !rest[length] ? (uint8_t)*rest : 0;
}

static void cut_padding(char *line, int padding) {
    for (size_t length = strlen(line); length > 0 && line[length - 1] == padding; length--) {
        line[length - 1] = 0;
    }
}

// A broken header still opens its section, so that one slip is one message.
static void parse_header(parser *reader, const char *line) {
    const char *name = text_skip_blanks(strchr(line, '[') + 1);
    const size_t length = strcspn(name, "];");
    open_section(reader, copy_name(reader, name, length));
    const bool has_rows = reader->sections[reader->section_count - 1].has_rows;
    const char *rest = name + length + 1;
    const bool closed = length > 0 && name[length] == ']';
    reader->padding = closed && !has_rows ? padding_in(rest) : 0;
    if (!closed || !is_empty_or_comment(has_rows || reader->padding ? skip_padding(rest) : rest) ||
        (*line != '[' && !has_rows)) {
        DIAG_FAIL(reader->problems, here(reader), "ini.bad_header");
    }
}

static void refuse_line(parser *reader, const char *line) {
    if (!reader->desc->has_rows || !ini_looks_like_row(line)) {
        DIAG_FAIL(reader->problems, here(reader), "ini.bad_line");
    } else if (!reader->reported_stray_row) {
        DIAG_FAIL(reader->problems, here(reader), "ini.stray_rows");
        reader->reported_stray_row = true;
    }
}

static void parse_row(parser *reader, const char *line) {
    buffer cells = {0};
    ini_row_read(line, &cells);
    reader->out_of_memory |= cells.failed;
    if (cells.size > 0) {
        const char *row = copy_span(reader, buffer_text(&cells), cells.size);
        add_entry(reader, (ini_entry){.value = row, .raw = row});
    }
    buffer_free(&cells);
}

static void note_hidden_row(parser *reader, const char *comment) {
    ini_section *section = &reader->sections[reader->section_count - 1];
    if (section->hidden_row_line == 0 && ini_looks_like_row(comment + strspn(comment, "; "))) {
        section->hidden_row_line = reader->line;
    }
}

static void parse_pair(parser *reader, const char *line) {
    const char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        refuse_line(reader, line);
        return;
    }
    const char *raw = text_skip_blanks(equals + 1);
    const char *quoted = copy_quoted(reader, raw);
    const size_t length = text_trimmed_length(raw, length_before_comment(raw));
    add_entry(reader, (ini_entry){
                          .key = copy_name(reader, line, (size_t)(equals - line)),
                          .value = quoted ? quoted : copy_value(reader, raw, length),
                          .raw = copy_trimmed(reader, raw, strlen(raw)),
                          .quoted = quoted != NULL,
                      });
}

static void parse_line(parser *reader, const char *line) {
    line = text_skip_blanks(line);
    const bool in_rows = reader->section_count > 0 && reader->sections[reader->section_count - 1].has_rows;
    if (!in_rows && reader->desc->has_rows) {
        ini_picture_finder_add(&reader->stray_rows, line, reader->line);
    }
    if (*line == '[' || (reader->desc->has_rows && strncmp(line, "\"[", 2) == 0)) {
        parse_header(reader, line);
    } else if (in_rows && *line != ';') {
        parse_row(reader, line);
    } else if (in_rows) {
        note_hidden_row(reader, line);
    } else if (!is_empty_or_comment(line)) {
        parse_pair(reader, line);
    }
}

static bool reserve(parser *reader, const char *text) {
    size_t headers = 1;
    size_t lines = 1;
    for (; *text; text++) {
        headers += *text == '[';
        lines += *text != '\n' && text[1] == '\n';
    }
    reader->sections = ARENA_NEW(reader->memory, ini_section, headers);
    reader->entries = ARENA_NEW(reader->memory, ini_entry, lines);
    return reader->sections && reader->entries;
}

static void parse_lines(parser *reader, char *text) {
    while (text) {
        char *end = strchr(text, '\n');
        if (end) {
            *end = 0;
        }
        reader->line++;
        if (*text != '[') {
            cut_padding(text, reader->padding);
        }
        parse_line(reader, text);
        text = end ? end + 1 : NULL;
    }
}

bool ini_parse(const ini_desc *desc, arena *memory, ini_file *out, diag_list *problems) {
    const int errors_before = problems->errors;
    parser reader = {.desc = desc, .memory = memory, .problems = problems};
    buffer text = {0};
    if (!text_decode(desc->bytes, &text)) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "ini.not_text");
    } else if (text.failed || !reserve(&reader, buffer_text(&text))) {
        reader.out_of_memory = true;
    } else {
        parse_lines(&reader, (char *)text.data);
    }
    buffer_free(&text);
    *out = (ini_file){copy_span(&reader, desc->path, strlen(desc->path)), reader.sections,
                      reader.section_count, reader.stray_rows.found_line};
    if (out->count == 0 && out->stray_rows_line > 0 && !reader.reported_stray_row) { // it holds nothing else
        DIAG_FAIL(problems, ini_place(out, out->stray_rows_line), "ini.stray_rows");
    }
    if (reader.out_of_memory) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "diag.no_memory");
    }
    return problems->errors == errors_before;
}

const ini_section *ini_find_section(const ini_file *file, const char *name) {
    for (int i = 0; i < file->count; i++) {
        if (strcmp(file->sections[i].name, name) == 0) {
            return &file->sections[i];
        }
    }
    return NULL;
}

const ini_entry *ini_find(const ini_file *file, const char *section, const char *key) {
    for (int i = 0; i < file->count; i++) {
        const ini_section *part = &file->sections[i];
        for (int j = 0; j < part->count && !part->has_rows && strcmp(part->name, section) == 0; j++) {
            if (strcmp(part->entries[j].key, key) == 0) {
                return &part->entries[j];
            }
        }
    }
    return NULL;
}

const char *ini_raw_value(const ini_section *section, const char *key) {
    for (int i = 0; i < section->count; i++) {
        if (strcmp(section->entries[i].key, key) == 0) {
            return section->entries[i].raw;
        }
    }
    return "";
}
