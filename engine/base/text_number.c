#include "engine/base/text.h"

bool text_take_number(const char **text, uint32_t most, uint32_t *out) {
    const char *start = *text;
    uint64_t number = 0;
    for (; **text >= '0' && **text <= '9' && number <= most; (*text)++) {
        number = number * 10 + (uint64_t)(**text - '0');
    }
    *out = (uint32_t)number;
    return *text > start && number <= most;
}

bool text_read_number(const char *text, uint32_t most, uint32_t *out) {
    return text_take_number(&text, most, out) && !*text;
}

bool text_read_size(const char *text, int *width, int *height) {
    uint32_t across = 0;
    uint32_t down = 0;
    const bool ok = text_take_number(&text, TEXT_LARGEST_SIDE, &across) && (*text == 'x' || *text == 'X') &&
                    text_read_number(text + 1, TEXT_LARGEST_SIDE, &down);
    *width = (int)across;
    *height = (int)down;
    return ok && across > 0 && down > 0;
}
