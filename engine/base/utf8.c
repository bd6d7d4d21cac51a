#include "engine/base/utf8.h"

#include <string.h>

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const char *text = *cursor;
    const uint8_t lead = (uint8_t)text[0];
    if (lead == 0) {
        return 0;
    }
    *cursor = text + 1;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc0 || lead > 0xf4) {
        return UTF8_REPLACEMENT;
    }
    const int extra = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code_point = lead & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if (!is_continuation(text[i])) {
            return UTF8_REPLACEMENT;
        }
        code_point = code_point << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    const bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    if (code_point < SMALLEST[extra] || code_point > 0x10ffff || surrogate) {
        return UTF8_REPLACEMENT;
    }
    *cursor = text + 1 + extra;
    return code_point;
}

int utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]) {
    static const uint32_t LEAD[] = {0, 0xc0, 0xe0, 0xf0};
    const int extra = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (int i = extra; i > 0; i--) {
        out[i] = (char)(0x80 | (code_point & 0x3f));
        code_point >>= 6;
    }
    out[0] = (char)(LEAD[extra] | code_point);
    return extra + 1;
}

size_t utf8_copy(char *out, size_t capacity, const char *text) {
    size_t length = strlen(text);
    if (length >= capacity) {
        length = capacity - 1;
        while (length > 0 && is_continuation(text[length])) {
            length--;
        }
    }
    memcpy(out, text, length);
    out[length] = 0;
    return length;
}
