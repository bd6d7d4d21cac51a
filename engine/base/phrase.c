#include "engine/base/phrase.h"

#include "engine/base/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *phrase_text(const phrasebook *book, const char *key) {
    int low = 0;
    int high = book ? book->count : 0;
    while (low < high) {
        const int middle = (low + high) / 2;
        const int order = strcmp(key, book->entries[middle].key);
        if (order == 0) {
            return book->entries[middle].text;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return key;
}

phrase phrase_fill(const phrasebook *book, const char *key, const char *const *arguments) {
    int argument_count = 0;
    while (arguments[argument_count]) {
        argument_count++;
    }
    phrase result = {""};
    size_t length = 0;
    for (const char *cursor = phrase_text(book, key); *cursor;) {
        char character[UTF8_MAX_BYTES + 1] = "";
        const char *piece = character;
        if (cursor[0] == '{' && cursor[1] >= '0' && cursor[1] < '0' + argument_count && cursor[2] == '}') {
            piece = arguments[cursor[1] - '0'];
            cursor += 3;
        } else {
            utf8_encode(utf8_next(&cursor), character);
        }
        length += utf8_copy(result.text + length, sizeof result.text - length, piece);
    }
    return result;
}

numeral numeral_of(int64_t number) {
    numeral result;
    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}

numeral numeral_fixed(int64_t scaled, int decimals) {
    decimals = clamp_int(decimals, 1, 9);
    const uint64_t magnitude = scaled < 0 ? 0 - (uint64_t)scaled : (uint64_t)scaled;
    numeral result;
    const int length = snprintf(result.text, sizeof result.text - 1, "%s%0*" PRIu64, scaled < 0 ? "-" : "",
                                decimals + 1, magnitude);
    char *point = result.text + length - decimals;
    memmove(point + 1, point, (size_t)decimals + 1);
    *point = '.';
    return result;
}

numeral numeral_trimmed(int64_t scaled, int decimals) {
    numeral result = numeral_fixed(scaled, decimals);
    size_t length = strlen(result.text);
    while (result.text[length - 1] == '0') {
        length--;
    }
    result.text[length - (result.text[length - 1] == '.')] = 0;
    return result;
}

numeral numeral_minutes(int seconds) {
    numeral result;
    snprintf(result.text, sizeof result.text, "%d:%02d", seconds / 60, seconds % 60);
    return result;
}

numeral numeral_grouped(const phrasebook *book, int number) {
    const char *mark = phrase_text(book, "number.group_mark");
    numeral out = numeral_of(number);
    for (int at = (int)strlen(out.text) - 3; at > (number < 0) && strlen(mark) == 1; at -= 3) {
        memmove(out.text + at + 1, out.text + at, strlen(out.text + at) + 1);
        out.text[at] = *mark;
    }
    return out;
}

numeral numeral_local(const phrasebook *book, numeral number) {
    const char *mark = phrase_text(book, "number.decimal_mark");
    char *point = strchr(number.text, '.');
    if (point && strlen(mark) == 1) {
        *point = *mark;
    }
    return number;
}

phrase phrase_of(const char *text) {
    phrase copy;
    utf8_copy(copy.text, sizeof copy.text, text ? text : "");
    return copy;
}
