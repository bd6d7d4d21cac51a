#include "engine/base/ini/ini_edit.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

// Offsets of a line's text, of its line end, and of the next line.
typedef struct {
    size_t start, end, next;
} line_span;

static size_t first_line_start(const buffer *file) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const size_t size = sizeof BYTE_ORDER_MARK - 1;
    return strncmp(buffer_text(file), BYTE_ORDER_MARK, size) == 0 ? size : 0;
}

static line_span line_from(const buffer *file, size_t start) {
    const char *text = buffer_text(file);
    const size_t end = start + strcspn(text + start, "\r\n");
    const bool pair = text[end] == '\r' && text[end + 1] == '\n';
    return (line_span){start, end, end + (end == file->size ? 0 : pair ? 2 : 1)};
}

static line_span find_line(const buffer *file, int line) {
    line_span span = line_from(file, first_line_start(file));
    for (int i = 1; i < line; i++) {
        span = line_from(file, span.next);
    }
    return span;
}

int ini_edit_line_count(const buffer *file) {
    int count = 0;
    for (size_t at = first_line_start(file); at < file->size; at = line_from(file, at).next) {
        count++;
    }
    return count;
}

void ini_edit_read_line(const buffer *file, int line, buffer *out) {
    const line_span span = find_line(file, line);
    buffer_clear(out);
    text_decode((byte_span){(const uint8_t *)buffer_text(file) + span.start, span.end - span.start}, out);
}

static void put_line_end(const buffer *file, buffer *out) {
    const line_span first = find_line(file, 1);
    if (first.next > first.end) {
        buffer_append(out, file->data + first.end, first.next - first.end);
    } else {
        buffer_append_text(out, "\n");
    }
}

// Frees `with`. If memory runs out the file stays as it was, marked as failed.
static void splice(buffer *file, size_t from, size_t to, buffer *with) {
    const char *old = buffer_text(file);
    buffer result = {0};
    buffer_reserve(&result, file->size + with->size);
    buffer_append(&result, old, from);
    buffer_append(&result, buffer_text(with), with->size);
    buffer_append(&result, old + to, file->size - to);
    if (result.failed || with->failed || file->failed) {
        file->failed = true;
        buffer_free(&result);
    } else {
        buffer_free(file);
        *file = result;
    }
    buffer_free(with);
}

void ini_edit_replace_line(buffer *file, int line, const char *text) {
    const line_span span = find_line(file, line);
    buffer with = {0};
    buffer_append_text(&with, text);
    splice(file, span.start, span.end, &with);
}

static void insert_line(buffer *file, int after_line, const char *text) {
    const line_span above =
        after_line > 0 ? find_line(file, after_line) : (line_span){.next = first_line_start(file)};
    const bool unended = above.end > above.start && above.next == above.end;
    buffer with = {0};
    if (unended) {
        put_line_end(file, &with);
    }
    buffer_append_text(&with, text);
    if (!unended || !text[0]) { // a file without a last line end stays so
        put_line_end(file, &with);
    }
    splice(file, above.next, above.next, &with);
}

void ini_edit_remove_line(buffer *file, int line) {
    const line_span span = find_line(file, line);
    const bool unended = line > 1 && span.next == span.end && span.end > span.start;
    splice(file, unended ? find_line(file, line - 1).end : span.start, span.next, &(buffer){0});
}

static bool reads_back(const char *written, const char *value) {
    buffer line = {0};
    buffer_printf(&line, "k = %s ; a comment", written);
    arena memory = {0};
    diag_list ignored = {0};
    ini_file file;
    ini_parse(&(ini_desc){"", buffer_span(&line)}, &memory, &file, &ignored);
    const ini_entry *entry = ini_find(&file, "", "k");
    const bool same = entry && strcmp(entry->value, value) == 0;
    diag_free(&ignored);
    arena_free(&memory);
    buffer_free(&line);
    return same;
}

// Appends the value bare, or else in the first quotes that protect it.
static bool put_value(const char *value, bool quoted, buffer *out) {
    buffer written = {0};
    buffer clean = {0};
    text_decode((byte_span){(const uint8_t *)value, strlen(value)}, &clean);
    bool found = false;
    for (int i = quoted ? 0 : -1; i < INI_QUOTE_KINDS && !found; i++) {
        buffer_clear(&written);
        buffer_printf(&written, "%s%s%s", i < 0 ? "" : INI_QUOTES[i][0], value,
                      i < 0 ? "" : INI_QUOTES[i][1]);
        found = reads_back(buffer_text(&written), buffer_text(&clean));
    }
    buffer_append_text(out, found ? buffer_text(&written) : value);
    buffer_free(&written);
    buffer_free(&clean);
    return found;
}

bool ini_edit_can_hold(const char *value) {
    buffer unused = {0};
    const bool held = put_value(value, false, &unused);
    buffer_free(&unused);
    return held;
}

void ini_edit_quote(const char *value, buffer *out) {
    put_value(value, true, out);
}

static ini_row_scan scan_row(const char *line) {
    buffer unused = {0};
    const ini_row_scan scan = ini_row_read(text_skip_blanks(line), &unused);
    buffer_free(&unused);
    return scan;
}

static const char *value_start(const char *line, const ini_entry *entry) {
    const char *equals = entry->key ? strchr(line, '=') : NULL;
    return text_skip_blanks(equals ? equals + 1 : line);
}

// A pair's value has as many characters as its spelling, less the quotes.
static const char *value_end(const char *line, const ini_entry *entry) {
    if (!entry->key) {
        return scan_row(line).end;
    }
    const char *end = value_start(line, entry);
    for (const char *cursor = entry->value; utf8_next(&cursor);) {
        utf8_next(&end);
    }
    for (int quotes = entry->quoted ? 2 : 0; quotes > 0; quotes--) {
        utf8_next(&end);
    }
    return end;
}

static void finish_line(buffer *file, int line, buffer *text, void (*write)(buffer *, int, const char *)) {
    file->failed |= text->failed;
    write(file, line, buffer_text(text));
    buffer_free(text);
}

static void set_value(buffer *file, const ini_entry *entry, const char *value, bool is_prose) {
    if (strcmp(entry->value, value) == 0) {
        return;
    }
    buffer old = {0};
    ini_edit_read_line(file, entry->line, &old);
    const char *line = buffer_text(&old);
    const char *rest = value_end(line, entry);
    buffer text = {.failed = old.failed};
    buffer_append(&text, line, (size_t)(value_start(line, entry) - line));
    if (entry->key) {
        put_value(value, entry->quoted || (is_prose && *text_skip_blanks(rest)), &text);
    } else {
        ini_row_write(scan_row(line).form, value, &text);
    }
    buffer_printf(&text, "%s%s", entry->key && *rest && text_skip_blanks(rest) == rest ? " " : "", rest);
    finish_line(file, entry->line, &text, ini_edit_replace_line);
    buffer_free(&old);
}

void ini_edit_set(buffer *file, const ini_entry *entry, const char *value) {
    set_value(file, entry, value, false);
}

void ini_edit_set_prose(buffer *file, const ini_entry *entry, const char *value) {
    set_value(file, entry, value, true);
}

void ini_edit_add(buffer *file, int after_line, const char *key, const char *value) {
    buffer above = {0};
    ini_edit_read_line(file, after_line, &above);
    buffer text = {0};
    buffer_append(&text, buffer_text(&above), strspn(buffer_text(&above), " \t"));
    if (key) {
        buffer_printf(&text, "%s = ", key);
        put_value(value, false, &text);
    } else {
        const char *line = buffer_text(&above);
        ini_row_write(ini_looks_like_row(text_skip_blanks(line)) ? scan_row(line).form : (ini_row_form){0},
                      value, &text);
    }
    finish_line(file, after_line, &text, insert_line);
    buffer_free(&above);
}

// `rest` lies in `old`, the line's text.
static void keep_only_comment(buffer *file, int line, const buffer *old, const char *rest) {
    rest = text_skip_blanks(rest);
    if (!*rest) {
        ini_edit_remove_line(file, line);
        return;
    }
    buffer text = {0};
    buffer_append(&text, buffer_text(old), strspn(buffer_text(old), " \t"));
    buffer_printf(&text, ";%s", rest + 1); // a # might come to lie among rows
    finish_line(file, line, &text, ini_edit_replace_line);
}

void ini_edit_remove(buffer *file, const ini_entry *entry) {
    buffer old = {0};
    ini_edit_read_line(file, entry->line, &old);
    keep_only_comment(file, entry->line, &old, value_end(buffer_text(&old), entry));
    buffer_free(&old);
}

static bool is_blank_line(const buffer *file, int line) {
    buffer text = {0};
    ini_edit_read_line(file, line, &text);
    const bool blank = !*text_skip_blanks(buffer_text(&text));
    buffer_free(&text);
    return blank;
}

// With its header gone, a comment that begins with # would be a row of the section above.
static void disarm_comments(buffer *file, int line) {
    buffer text = {0};
    for (const int count = ini_edit_line_count(file); line <= count; line++) {
        ini_edit_read_line(file, line, &text);
        const char *start = text_skip_blanks(buffer_text(&text));
        if (*start == '[') {
            break;
        }
        if (*start == '#') {
            keep_only_comment(file, line, &text, start);
        }
    }
    buffer_free(&text);
}

void ini_edit_remove_section(buffer *file, const ini_section *section) {
    for (int i = section->count - 1; i >= 0; i--) {
        ini_edit_remove(file, &section->entries[i]);
    }
    disarm_comments(file, section->line + 1);
    buffer header = {0};
    ini_edit_read_line(file, section->line, &header);
    keep_only_comment(file, section->line, &header,
                      buffer_text(&header) + strcspn(buffer_text(&header), ";#"));
    buffer_free(&header);
    if (section->line > 1 && is_blank_line(file, section->line - 1) && is_blank_line(file, section->line)) {
        ini_edit_remove_line(file, section->line - 1);
    }
}

int ini_edit_add_section(buffer *file, int after_line, const char *name) {
    if (!is_blank_line(file, after_line + 1)) {
        insert_line(file, after_line, "");
    }
    if (after_line > 0 && !is_blank_line(file, after_line)) {
        insert_line(file, after_line++, "");
    }
    buffer header = {0};
    buffer_printf(&header, "[%s]", name);
    finish_line(file, after_line, &header, insert_line);
    return after_line + 1;
}
