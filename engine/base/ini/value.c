#include "engine/base/ini/value.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

enum { LARGEST_COORDINATE = 9999, FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Each scan returns where it stopped, or NULL if there was no number.
static const char *scan_digits(const char *text, int64_t *number) {
    const char *first = text;
    for (*number = 0; is_digit(*text); text++) {
        *number = *number * 10 + (*text - '0');
        *number = *number < VALUE_HUGE / VALUE_ONE ? *number : VALUE_HUGE / VALUE_ONE;
    }
    return text > first ? text : NULL;
}

static const char *scan_number(const char *text, int64_t *millionths) {
    const int sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    int64_t whole = 0;
    const char *end = scan_digits(text, &whole);
    const char *point = end ? end : text;
    int64_t total = whole * VALUE_ONE;
    if ((*point == '.' || *point == ',') && is_digit(point[1])) {
        int64_t worth = VALUE_ONE;
        for (end = point + 1; is_digit(*end); end++) {
            worth /= 10;
            total += worth * (*end - '0');
        }
    }
    *millionths = sign * total;
    return end;
}

void value_make_plain(char *text) {
    char *out = text;
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        const uint32_t character = utf8_next(&cursor);
        if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH) {
            *out++ = (char)(character - FIRST_FULL_WIDTH + '!');
        } else {
            memmove(out, start, (size_t)(cursor - start));
            out += cursor - start;
        }
    }
    out -= out > text + 1 && out[-1] == '.';
    *out = 0;
}

bool value_is_word(const char *text, const char *word) {
    char plain[VALUE_MAX_TEXT];
    utf8_copy(plain, sizeof plain, text);
    value_make_plain(plain);
    return text_same(plain, word);
}

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

bool value_ungroup(const char *text, char out[VALUE_MAX_TEXT]) {
    const size_t lead = strspn(text, "+-% ");
    const size_t digits = count_digits(text + lead);
    const char *rest = text + lead + digits;
    const char separator = *rest;
    if (strlen(text) >= VALUE_MAX_TEXT || digits < 1 || digits > 3 || text[lead] == '0' || !separator ||
        !strchr(",.' ", separator) || count_digits(rest + 1) != 3) {
        return false;
    }
    size_t length = lead + digits;
    memcpy(out, text, length);
    for (; *rest == separator && count_digits(rest + 1) == 3; rest += 4, length += 3) {
        memcpy(out + length, rest + 1, 3);
    }
    memcpy(out + length, rest, strlen(rest) + 1);
    return *rest != separator || separator == ' '; // a space may also stand before a unit
}

bool value_whole(const char *text, int64_t *millionths) {
    const char *end = scan_number(text, millionths);
    return end && !*end && !strpbrk(text, ".,");
}

// As a clock shows it: 1:30, or 1:30.5.
static const char *scan_minutes_and_seconds(const char *text, int64_t *millionths) {
    int64_t minutes = 0;
    text = scan_digits(text, &minutes);
    if (!text || text[0] != ':' || text[1] < '0' || text[1] > '5' || !is_digit(text[2]) ||
        is_digit(text[3])) {
        return NULL;
    }
    const char *end = scan_number(text + 1, millionths);
    *millionths += (minutes < VALUE_HUGE / VALUE_ONE / 60 ? minutes * 60 * VALUE_ONE : VALUE_HUGE);
    return end;
}

bool value_seconds(const char *text, int64_t *millionths) {
    static const char *const UNITS[] = {"", "s", "sec", "second", "seconds", "sn", "saniye", NULL};
    const char *end =
        strchr(text, ':') ? scan_minutes_and_seconds(text, millionths) : scan_number(text, millionths);
    return end && text_is_one_of(text_skip_blanks(end), UNITS);
}

bool value_ratio(const char *text, int64_t *millionths) {
    const bool sign_first = *text == '%';
    const char *end = scan_number(text_skip_blanks(text + sign_first), millionths);
    if (!end) {
        return false;
    }
    const bool sign_last = !sign_first && strcmp(text_skip_blanks(end), "%") == 0;
    *millionths /= sign_first || sign_last ? 100 : 1;
    return sign_last || !*end;
}

bool value_cell(const char *text, value_pair *out) {
    const bool bracketed = *text == '(';
    int64_t x = 0;
    int64_t y = 0;
    text = scan_digits(text_skip_blanks(text + bracketed), &x);
    if (text) {
        text = text_skip_blanks(text);
        text = scan_digits(text_skip_blanks(text + (*text == ',')), &y);
    }
    if (!text || strcmp(text_skip_blanks(text), bracketed ? ")" : "") != 0 || x > LARGEST_COORDINATE ||
        y > LARGEST_COORDINATE) {
        return false;
    }
    *out = (value_pair){(int)x, (int)y};
    return true;
}

// Returns the text after the cell, or NULL.
static const char *scan_point(const char *text, value_pair *out) {
    const bool bracketed = *text == '(';
    int64_t x = 0;
    int64_t y = 0;
    text = scan_digits(text_skip_blanks(text + bracketed), &x);
    text = text ? text_skip_blanks(text) : "";
    text = *text == ',' ? scan_digits(text_skip_blanks(text + 1), &y) : NULL;
    if (!text || (bracketed && *text_skip_blanks(text) != ')') || x > LARGEST_COORDINATE ||
        y > LARGEST_COORDINATE) {
        return NULL;
    }
    *out = (value_pair){(int)x, (int)y};
    return text_skip_blanks(text) + bracketed;
}

// A ; begins a comment, unless only cells stand between it and the next.
static bool separates_cells(const char *text) {
    value_pair ignored;
    if (*text++ != ';') {
        return false;
    }
    do {
        text = scan_point(text_skip_blanks(text), &ignored);
        text = text ? text + strspn(text, " \t,->") : NULL;
    } while (text && *text && *text != '#' && *text != ';');
    return text != NULL;
}

bool value_cells(const char *text, value_path *out) {
    value_path path = {0};
    do {
        text = path.count < VALUE_PATH_MOST ? scan_point(text, &path.points[path.count++]) : NULL;
        if (!text) {
            return false;
        }
        text += strspn(text, " \t,->");
        text = separates_cells(text) ? text_skip_blanks(text + 1) : text;
    } while (*text && *text != '#' && *text != ';');
    *out = path;
    return true;
}

bool value_colour(const char *text, uint32_t *rgb) {
    text += *text == '#';
    const size_t length = strlen(text);
    if ((length != 3 && length != 6) || strspn(text, "0123456789abcdefABCDEF") != length) {
        return false;
    }
    *rgb = 0;
    for (; *text; text++) {
        const uint32_t digit = (uint32_t)(is_digit(*text) ? *text - '0' : (*text | 0x20) - 'a' + 10);
        *rgb = length == 3 ? *rgb << 8 | digit * 0x11 : *rgb << 4 | digit;
    }
    return true;
}

bool value_colour_name(const char *text, uint32_t *rgb) {
    static const struct {
        uint32_t rgb;
        const char *names[5];
    } COLOURS[] = {
        {0xff0000, {"red", "kırmızı"}},      {0x00ff00, {"green", "yeşil", "yesil", "lime"}},
        {0x0000ff, {"blue", "mavi"}},        {0xffff00, {"yellow", "sarı"}},
        {0xff8000, {"orange", "turuncu"}},   {0x8000ff, {"purple", "mor", "violet"}},
        {0xff80c0, {"pink", "pembe"}},       {0x00ffff, {"cyan", "turkuaz", "turquoise"}},
        {0xff00ff, {"magenta", "eflatun"}},  {0xffd700, {"gold", "altın"}},
        {0xa0522d, {"brown", "kahverengi"}}, {0xc0c0c0, {"silver", "gümüş", "gumus"}},
        {0x808080, {"grey", "gri", "gray"}}, {0xffffff, {"white", "beyaz"}},
        {0x000000, {"black", "siyah"}},
    };
    for (int i = 0; i < COUNT_OF(COLOURS); i++) {
        if (text_is_one_of(text, COLOURS[i].names)) {
            *rgb = COLOURS[i].rgb;
            return true;
        }
    }
    return false;
}

bool value_switch(const char *text, bool *on) {
    static const char *const ON[] = {"on", "yes", "true", "açık", "evet", NULL};
    static const char *const OFF[] = {"off", "no", "false", "kapalı", "hayır", "none", "yok", NULL};
    *on = text_is_one_of(text, ON);
    return *on || text_is_one_of(text, OFF);
}
