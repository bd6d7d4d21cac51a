#include "engine/base/ini_edit.h"

#include "engine/base/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

// The file as a run of code units: bytes, or UTF-16's pairs of them.
typedef struct {
    byte_span bytes;
    size_t unit, mark; // the sizes of a unit and of the byte order mark
    bool big_endian;
} file_form;

// Offsets of a line's text, of its line end, and of the next line.
typedef struct {
    size_t start, end, next;
} line_span;

// Tells UTF-16 as text_decode does.
static file_form form_of(const buffer *file) {
    const byte_span bytes = buffer_span(file);
    const unsigned first = bytes.size >= 2 ? (unsigned)bytes.data[0] << 8 | bytes.data[1] : 0;
    const bool big_endian = first == 0xfeff || (first > 0 && first < 0x100);
    if (big_endian || first == 0xfffe || (first > 0 && (first & 0xff) == 0)) {
        return (file_form){
            {bytes.data, bytes.size / 2 * 2}, 2, first == 0xfeff || first == 0xfffe ? 2 : 0, big_endian};
    }
    return (file_form){bytes, 1, bytes.size >= 3 && memcmp(bytes.data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0};
}

static unsigned unit_at(const file_form *form, size_t at) {
    if (at >= form->bytes.size) {
        return 0;
    }
    const uint8_t *data = form->bytes.data + at;
    return form->unit == 1 ? data[0] : (unsigned)data[!form->big_endian] << 8 | data[form->big_endian];
}

static line_span line_from(const file_form *form, size_t start) {
    size_t end = start;
    while (end < form->bytes.size && unit_at(form, end) != '\n' && unit_at(form, end) != '\r') {
        end += form->unit;
    }
    const bool pair = unit_at(form, end) == '\r' && unit_at(form, end + form->unit) == '\n';
    return (line_span){start, end, end + (end == form->bytes.size ? 0 : pair ? 2 : 1) * form->unit};
}

static line_span find_line(const file_form *form, int line) {
    line_span span = line_from(form, form->mark);
    for (int i = 1; i < line; i++) {
        span = line_from(form, span.next);
    }
    return span;
}

int ini_edit_line_count(const buffer *file) {
    const file_form form = form_of(file);
    int count = 0;
    for (size_t at = form.mark; at < form.bytes.size; at = line_from(&form, at).next) {
        count++;
    }
    return count;
}

static void put_unit(const file_form *form, uint32_t unit, buffer *out) {
    const uint8_t pair[] = {(uint8_t)(unit >> 8), (uint8_t)unit, (uint8_t)(unit >> 8)};
    buffer_append(out, pair + (form->unit == 1 || !form->big_endian), form->unit);
}

void ini_edit_read_line(const buffer *file, int line, buffer *out) {
    const file_form form = form_of(file);
    const line_span span = find_line(&form, line);
    buffer marked = {0};
    if (form.unit == 2) {
        put_unit(&form, 0xfeff, &marked);
    } else {
        buffer_append_text(&marked, "\xef\xbb\xbf");
    }
    if (span.end > span.start) {
        buffer_append(&marked, form.bytes.data + span.start, span.end - span.start);
    }
    buffer_clear(out);
    text_decode(buffer_span(&marked), out);
    out->failed |= marked.failed;
    buffer_free(&marked);
}

static bool decodes_to(byte_span bytes, const char *text, size_t length) {
    buffer decoded = {0};
    text_decode(bytes, &decoded);
    const bool same = decoded.size == length && memcmp(buffer_text(&decoded), text, length) == 0;
    buffer_free(&decoded);
    return same;
}

// False, having added nothing, when Windows-1254 cannot spell the line; the reader takes that one as UTF-8.
static bool put_windows_1254(const char *text, buffer *out) {
    buffer line = {0};
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        const uint32_t character = utf8_next(&cursor);
        uint8_t byte = character < 0x80 ? (uint8_t)character : 0xff;
        while (byte >= 0x80 && !decodes_to((byte_span){&byte, 1}, start, (size_t)(cursor - start))) {
            byte--;
        }
        buffer_append(&line, &byte, 1);
    }
    const bool spelt = decodes_to(buffer_span(&line), text, strlen(text));
    if (spelt) {
        buffer_append_text(out, buffer_text(&line));
    }
    buffer_free(&line);
    return spelt;
}

static void put_text(const file_form *form, const char *text, buffer *out) {
    if (form->unit == 1) {
        const bool legacy =
            form->mark == 0 && form->bytes.size > 0 && !text_is_utf8((const char *)form->bytes.data);
        if (!legacy || !put_windows_1254(text, out)) {
            buffer_append_text(out, text);
        }
        return;
    }
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character > 0xffff) {
            put_unit(form, 0xd800 + ((character - 0x10000) >> 10), out);
        }
        put_unit(form, character > 0xffff ? 0xdc00 + (character & 0x3ff) : character, out);
    }
}

static void put_line_end(const file_form *form, buffer *out) {
    const line_span first = find_line(form, 1);
    if (first.next > first.end) {
        buffer_append(out, form->bytes.data + first.end, first.next - first.end);
    } else {
        put_unit(form, '\n', out);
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
    const file_form form = form_of(file);
    const line_span span = find_line(&form, line);
    buffer with = {0};
    put_text(&form, text, &with);
    splice(file, span.start, span.end, &with);
}

void ini_edit_insert_line(buffer *file, int after_line, const char *text) {
    const file_form form = form_of(file);
    const line_span above = after_line > 0 ? find_line(&form, after_line) : (line_span){.next = form.mark};
    const bool unended = above.end > above.start && above.next == above.end;
    buffer with = {0};
    if (unended) {
        put_line_end(&form, &with);
    }
    put_text(&form, text, &with);
    if (!unended || !text[0]) { // a file without a last line end stays so
        put_line_end(&form, &with);
    }
    splice(file, above.next, above.next, &with);
}

void ini_edit_remove_line(buffer *file, int line) {
    const file_form form = form_of(file);
    const line_span span = find_line(&form, line);
    const bool unended = line > 1 && span.next == span.end && span.end > span.start;
    splice(file, unended ? find_line(&form, line - 1).end : span.start, span.next, &(buffer){0});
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
    finish_line(file, after_line, &text, ini_edit_insert_line);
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
        ini_edit_insert_line(file, after_line, "");
    }
    if (after_line > 0 && !is_blank_line(file, after_line)) {
        ini_edit_insert_line(file, after_line++, "");
    }
    buffer header = {0};
    buffer_printf(&header, "[%s]", name);
    finish_line(file, after_line, &header, ini_edit_insert_line);
    return after_line + 1;
}
