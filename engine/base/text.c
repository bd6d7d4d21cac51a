#include "engine/base/text.h"

#include "engine/base/utf8.h"

#include <string.h>

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f, BYTE_ORDER_MARK = 0xfeff, DISTANCE_LENGTH = 64 };

// Returns 0 when the two make no single character.
static uint32_t join_accent(uint32_t letter, uint32_t accent) {
    static const struct {
        uint32_t accent;
        const char *plain, *joined;
    } ACCENTS[] = {
        {0x300, "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
        {0x301, "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"},
        {0x302, "AEIOUaeiou", "ÂÊÎÔÛâêîôû"},
        {0x303, "ANOano", "ÃÑÕãñõ"},
        {0x306, "AGag", "ĂĞăğ"},
        {0x307, "Ii", "İi"},
        {0x308, "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"},
        {0x30a, "Aa", "Åå"},
        {0x30c, "CSZcsz", "ČŠŽčšž"},
        {0x327, "CScs", "ÇŞçş"},
    };
    for (int i = 0; i < COUNT_OF(ACCENTS); i++) {
        const char *joined = ACCENTS[i].joined;
        for (const char *plain = ACCENTS[i].plain; ACCENTS[i].accent == accent && *plain; plain++) {
            const uint32_t result = utf8_next(&joined);
            if ((uint32_t)*plain == letter) {
                return result;
            }
        }
    }
    return 0;
}

uint32_t text_next(const char **cursor) {
    const uint32_t letter = utf8_next(cursor);
    const char *after = *cursor;
    const uint32_t accent = utf8_next(&after);
    const uint32_t joined = accent >= FIRST_ACCENT && accent <= LAST_ACCENT ? join_accent(letter, accent) : 0;
    if (!joined) {
        return letter;
    }
    *cursor = after;
    return joined;
}

static void append_character(buffer *out, uint32_t code_point) {
    char bytes[UTF8_MAX_BYTES];
    buffer_append(out, bytes, (size_t)utf8_encode(code_point, bytes));
}

static uint32_t utf16_unit(byte_span bytes, size_t at, bool big_endian) {
    const uint32_t first = bytes.data[at];
    const uint32_t second = bytes.data[at + 1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

static void append_utf16(buffer *out, byte_span bytes, bool big_endian) {
    for (size_t at = 0; at + 1 < bytes.size; at += 2) {
        uint32_t unit = utf16_unit(bytes, at, big_endian);
        const uint32_t next = at + 3 < bytes.size ? utf16_unit(bytes, at + 2, big_endian) : 0;
        if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            unit = 0x10000 + ((unit & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        } else if ((unit & 0xf800) == 0xd800) {
            unit = UTF8_REPLACEMENT;
        }
        append_character(out, unit);
    }
}

static uint32_t from_windows_1254(uint8_t byte) {
    static const uint16_t PUNCTUATION[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0xfffd, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0xfffd, 0x0178,
    };
    static const uint16_t TURKISH[][2] = {{0xd0, 0x11e}, {0xdd, 0x130}, {0xde, 0x15e},
                                          {0xf0, 0x11f}, {0xfd, 0x131}, {0xfe, 0x15f}};
    for (int i = 0; i < COUNT_OF(TURKISH); i++) {
        if (TURKISH[i][0] == byte) {
            return TURKISH[i][1];
        }
    }
    return byte >= 0x80 && byte < 0xa0 ? PUNCTUATION[byte - 0x80] : byte;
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
        const bool utf8 = is_utf8(text, end);
        while (text < end) {
            const uint32_t code_point = utf8 ? text_next(&text) : from_windows_1254((uint8_t)*text++);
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
    const uint32_t first = bytes.size >= 2 ? utf16_unit(bytes, 0, true) : 0;
    const bool big_endian = first == BYTE_ORDER_MARK || (first > 0 && first < 0x100);
    const bool little_endian = first == 0xfffe || (first > 0 && (first & 0xff) == 0);
    buffer narrow = {0};
    if (big_endian || little_endian) {
        append_utf16(&narrow, bytes, big_endian);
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
    if (text_is_no_break_space(code_point)) {
        return ' ';
    }
    if (code_point == 0x130 || code_point == 0x131) {
        return 'i';
    }
    if (between(code_point, 'A', 'Z') || (between(code_point, 0xc0, 0xde) && code_point != 0xd7) ||
        between(code_point, 0x391, 0x3a9) || between(code_point, 0x410, 0x42f)) {
        return code_point + 0x20;
    }
    if (between(code_point, 0x100, 0x137) || between(code_point, 0x14a, 0x177)) {
        return code_point | 1;
    }
    if (between(code_point, 0x139, 0x148) || between(code_point, 0x179, 0x17e)) {
        return code_point + (code_point & 1);
    }
    return code_point;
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

bool text_same(const char *a, const char *b) {
    while (*a || *b) {
        if (text_fold(text_next(&a)) != text_fold(text_next(&b))) {
            return false;
        }
    }
    return true;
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
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (between((uint8_t)*a, '0', '9') && between((uint8_t)*b, '0', '9')) {
            order = number_order(&a, &b);
        } else {
            order = (int)text_fold(text_next(&a)) - (int)text_fold(text_next(&b));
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
