#include "engine/base/utf8.h"

#include <string.h>
#include <utf8proc.h>

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
    utf8proc_int32_t code_point = 0;
    const utf8proc_ssize_t length =
        **cursor ? utf8proc_iterate((const uint8_t *)*cursor, -1, &code_point) : 0;
    *cursor += length < 0 ? 1 : length;
    return length < 0 ? UTF8_REPLACEMENT : (uint32_t)code_point;
}

int utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES]) {
    return (int)utf8proc_encode_char((utf8proc_int32_t)code_point, (uint8_t *)out);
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

utf8_char utf8_of(uint32_t code_point) {
    utf8_char character = {""};
    utf8_encode(code_point, character.text);
    return character;
}
