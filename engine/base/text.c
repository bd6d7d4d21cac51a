#include "engine/base/text.h"

#include "engine/base/encoding.h"
#include "engine/base/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum { FIRST_ACCENT = 0x300, DOT_ABOVE = 0x307, BYTE_ORDER_MARK = 0xfeff, DISTANCE_LENGTH = 64 };

// Joins letters and accents in place, and returns how many characters are left.
static int compose(utf8proc_int32_t *characters, int count) {
    return (int)utf8proc_normalize_utf32(characters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

uint32_t text_next(const char **cursor) {
    uint32_t letter = utf8_next(cursor);
    for (const char *after = *cursor;; *cursor = after) {
        const uint32_t accent = utf8_next(&after);
        utf8proc_int32_t pair[] = {(utf8proc_int32_t)letter, (utf8proc_int32_t)accent};
        // Lowering İ outside Turkish leaves an i with a second dot.
        const bool second_dot = letter == 'i' && accent == DOT_ABOVE;
        if (accent < FIRST_ACCENT || (!second_dot && compose(pair, 2) != 1)) {
            return letter;
        }
        letter = (uint32_t)pair[0];
    }
}

static void append_character(buffer *out, uint32_t code_point) {
    char bytes[UTF8_MAX_BYTES];
    buffer_append(out, bytes, (size_t)utf8_encode(code_point, bytes));
}

static bool is_utf8(const char *text, const char *end) {
    while (text < end) {
        const char *before = text;
        if (utf8_next(&text) == UTF8_REPLACEMENT && text == before + 1) {
            return false;
        }
    }
    return true;
}

bool text_is_utf8(const char *text) {
    return is_utf8(text, text + strlen(text));
}

void text_decode_dos_name(const char *name, buffer *out) {
    static const uint16_t UPPER_HALF[128] = {
        0x00c7, 0x00fc, 0x00e9, 0x00e2, 0x00e4, 0x00e0, 0x00e5, 0x00e7, 0x00ea, 0x00eb, 0x00e8, 0x00ef,
        0x00ee, 0x0131, 0x00c4, 0x00c5, 0x00c9, 0x00e6, 0x00c6, 0x00f4, 0x00f6, 0x00f2, 0x00fb, 0x00f9,
        0x0130, 0x00d6, 0x00dc, 0x00f8, 0x00a3, 0x00d8, 0x015e, 0x015f, 0x00e1, 0x00ed, 0x00f3, 0x00fa,
        0x00f1, 0x00d1, 0x011e, 0x011f, 0x00bf, 0x00ae, 0x00ac, 0x00bd, 0x00bc, 0x00a1, 0x00ab, 0x00bb,
        0x2591, 0x2592, 0x2593, 0x2502, 0x2524, 0x00c1, 0x00c2, 0x00c0, 0x00a9, 0x2563, 0x2551, 0x2557,
        0x255d, 0x00a2, 0x00a5, 0x2510, 0x2514, 0x2534, 0x252c, 0x251c, 0x2500, 0x253c, 0x00e3, 0x00c3,
        0x255a, 0x2554, 0x2569, 0x2566, 0x2560, 0x2550, 0x256c, 0x00a4, 0x00ba, 0x00aa, 0x00ca, 0x00cb,
        0x00c8, 0xfffd, 0x00cd, 0x00ce, 0x00cf, 0x2518, 0x250c, 0x2588, 0x2584, 0x00a6, 0x00cc, 0x2580,
        0x00d3, 0x00df, 0x00d4, 0x00d2, 0x00f5, 0x00d5, 0x00b5, 0xfffd, 0x00d7, 0x00da, 0x00db, 0x00d9,
        0x00ec, 0x00ff, 0x00af, 0x00b4, 0x00ad, 0x00b1, 0xfffd, 0x00be, 0x00b6, 0x00a7, 0x00f7, 0x00b8,
        0x00b0, 0x00a8, 0x00b7, 0x00b9, 0x00b3, 0x00b2, 0x25a0, 0x00a0,
    };
    if (text_is_utf8(name)) {
        buffer_append_text(out, name);
        return;
    }
    for (; *name; name++) {
        const uint8_t byte = (uint8_t)*name;
        append_character(out, byte < 0x80 ? byte : UPPER_HALF[byte - 0x80]);
    }
}

// Line by line, because a file that two editors have saved may mix the two encodings.
static void append_lines(buffer *out, const char *text) {
    while (*text) {
        const char *end = text + strcspn(text, "\r\n");
        if (!is_utf8(text, end)) {
            encoding_to_utf8(ENCODING_WINDOWS_1254, (byte_span){(const uint8_t *)text, (size_t)(end - text)},
                             out);
            text = end;
        }
        while (text < end) {
            const uint32_t code_point = text_next(&text);
            if (code_point != BYTE_ORDER_MARK) {
                append_character(out, code_point);
            }
        }
        if (*text) {
            buffer_append_text(out, "\n");
            text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
        }
    }
}

static bool has_control_characters(byte_span bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        const uint8_t byte = bytes.data[i];
        if (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') {
            return true;
        }
    }
    return false;
}

bool text_decode(byte_span bytes, buffer *out) {
    const uint32_t first = bytes.size >= 2 ? (uint32_t)bytes.data[0] << 8 | bytes.data[1] : 0;
    const bool big_endian = first == BYTE_ORDER_MARK || (first > 0 && first < 0x100);
    const bool little_endian = first == 0xfffe || (first > 0 && (first & 0xff) == 0);
    buffer narrow = {0};
    if (big_endian || little_endian) {
        encoding_to_utf8(big_endian ? ENCODING_UTF16_BE : ENCODING_UTF16_LE, bytes, &narrow);
    } else {
        const size_t mark = bytes.size >= 3 && memcmp(bytes.data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        buffer_append(&narrow, mark ? bytes.data + mark : bytes.data, bytes.size - mark);
    }
    const bool is_text = !has_control_characters(buffer_span(&narrow));
    if (is_text) {
        append_lines(out, buffer_text(&narrow));
    }
    out->failed |= narrow.failed;
    buffer_free(&narrow);
    return is_text;
}

static bool between(uint32_t code_point, uint32_t first, uint32_t last) {
    return code_point >= first && code_point <= last;
}

bool text_is_no_break_space(uint32_t code_point) {
    return code_point == 0xa0 || code_point == 0x2007 || code_point == 0x202f;
}

uint32_t text_fold(uint32_t code_point) {
    if (code_point < 0x80) {
        return between(code_point, 'A', 'Z') ? code_point + ('a' - 'A') : code_point;
    }
    if (text_is_no_break_space(code_point)) {
        return ' ';
    }
    // By way of the capital, which joins ı to i and ς to σ.
    const utf8proc_int32_t upper = utf8proc_toupper((utf8proc_int32_t)code_point);
    const utf8proc_int32_t lower = utf8proc_tolower(upper);
    const bool lower_is_longer = upper < 0x800 && lower >= 0x800; // in UTF-8, as with Ⱥ
    return (uint32_t)(lower_is_longer ? upper : lower);
}

bool text_is_blank(uint32_t code_point) {
    return code_point == ' ' || code_point == '\t' || code_point == 0xa0 ||
           between(code_point, 0x2000, 0x200b) || code_point == 0x202f || code_point == 0x3000;
}

const char *text_skip_blanks(const char *text) {
    for (const char *next = text; text_is_blank(utf8_next(&next));) {
        text = next;
    }
    return text;
}

size_t text_trimmed_length(const char *text, size_t length) {
    size_t kept = 0;
    for (const char *cursor = text; cursor < text + length && *cursor;) {
        if (!text_is_blank(utf8_next(&cursor))) {
            kept = (size_t)(cursor - text);
        }
    }
    return kept;
}

enum { CLUSTER_LENGTH = 8, LONGEST_DECOMPOSITION = 4 };

// Reads text normalised and folded, a letter and its accents at a time, so that comparing allocates nothing.
typedef struct {
    const char *rest;
    utf8proc_int32_t cluster[CLUSTER_LENGTH * LONGEST_DECOMPOSITION];
    int count, taken;
} folded_reader;

static void read_cluster(folded_reader *reader) {
    char bytes[CLUSTER_LENGTH * UTF8_MAX_BYTES];
    uint32_t last = utf8_next(&reader->rest);
    int size = utf8_encode(last, bytes);
    for (int i = 1; i < CLUSTER_LENGTH; i++) {
        const char *after = reader->rest;
        const uint32_t next = utf8_next(&after);
        if (next < FIRST_ACCENT || utf8proc_grapheme_break((utf8proc_int32_t)last, (utf8proc_int32_t)next)) {
            break;
        }
        size += utf8_encode(next, bytes + size);
        reader->rest = after;
        last = next;
    }
    utf8proc_int32_t *cluster = reader->cluster;
    const utf8proc_ssize_t parts =
        utf8proc_decompose((const uint8_t *)bytes, size, cluster, COUNT_OF(reader->cluster),
                           UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    int count = 0;
    for (int i = 0; i < parts; i++) {
        if (count == 0 || cluster[0] != 'i' || cluster[i] != DOT_ABOVE) {
            cluster[count++] = (utf8proc_int32_t)text_fold((uint32_t)cluster[i]);
        }
    }
    reader->count = compose(cluster, count);
    reader->taken = 0;
}

// Returns 0 at the end.
static uint32_t next_folded(folded_reader *reader) {
    if (reader->taken == reader->count) {
        const uint8_t *bytes = (const uint8_t *)reader->rest;
        if (bytes[0] == 0 || (bytes[0] < 0x80 && bytes[1] < 0x80)) {
            return text_fold(utf8_next(&reader->rest));
        }
        read_cluster(reader);
    }
    return (uint32_t)reader->cluster[reader->taken++];
}

static bool is_at_digit(const folded_reader *reader) {
    return reader->taken == reader->count && between((uint8_t)*reader->rest, '0', '9');
}

bool text_same(const char *a, const char *b) {
    folded_reader first = {a};
    folded_reader second = {b};
    for (uint32_t character; (character = next_folded(&first)) == next_folded(&second);) {
        if (character == 0) {
            return true;
        }
    }
    return false;
}

// Compares the runs of digits at both cursors by value, however long they are, and steps past them.
static int number_order(const char **a, const char **b) {
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    const size_t first_length = strspn(first, "0123456789");
    const size_t second_length = strspn(second, "0123456789");
    *a = first + first_length;
    *b = second + second_length;
    if (first_length != second_length) {
        return first_length < second_length ? -1 : 1;
    }
    return strncmp(first, second, first_length);
}

int text_natural_order(const char *a, const char *b) {
    folded_reader first = {a};
    folded_reader second = {b};
    int order = 0;
    for (uint32_t character = 1; order == 0 && character != 0;) {
        if (is_at_digit(&first) && is_at_digit(&second)) {
            order = number_order(&first.rest, &second.rest);
        } else {
            character = next_folded(&first);
            order = (int)character - (int)next_folded(&second);
        }
    }
    return order;
}

static int folded_characters(const char *text, uint32_t out[DISTANCE_LENGTH]) {
    int count = 0;
    while (*text && count < DISTANCE_LENGTH) {
        out[count++] = text_fold(text_next(&text));
    }
    return count;
}

int text_edit_distance(const char *a, const char *b) {
    uint32_t first[DISTANCE_LENGTH];
    uint32_t second[DISTANCE_LENGTH];
    const int rows = folded_characters(a, first);
    const int columns = folded_characters(b, second);
    uint8_t cost[DISTANCE_LENGTH + 1][DISTANCE_LENGTH + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = max_int(i, j);
            if (i > 0 && j > 0) {
                best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (first[i - 1] != second[j - 1]));
            }
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

bool text_is_one_of(const char *text, const char *const *words) {
    while (*words && !text_same(text, *words)) {
        words++;
    }
    return *words != NULL;
}

bool text_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}
