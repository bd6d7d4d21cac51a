#include "game/storage/percent.h"

#include <ctype.h>
#include <stdlib.h>

enum { HEX = 16 };

percent_byte percent_encode(char byte) {
    static const char DIGITS[] = "0123456789abcdef";
    const unsigned char code = (unsigned char)byte;
    return code > ' ' && code <= '~' && code != '%'
               ? (percent_byte){{byte}}
               : (percent_byte){{'%', DIGITS[code / HEX], DIGITS[code % HEX]}};
}

const char *percent_decode(const char *raw, arena *memory) {
    char *text = arena_copy_text(memory, raw);
    if (!text) {
        return "";
    }
    char *out = text;
    while (*raw) {
        if (raw[0] == '%' && isxdigit((unsigned char)raw[1]) && isxdigit((unsigned char)raw[2])) {
            *out++ = (char)strtol((const char[]){raw[1], raw[2], 0}, NULL, HEX);
            raw += 3;
        } else {
            *out++ = *raw++;
        }
    }
    *out = 0;
    return text;
}
