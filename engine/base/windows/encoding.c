#include "engine/base/encoding.h"

#include "engine/base/utf8.h"

#include <stdlib.h>
#include <windows.h>

enum { TURKISH_CODE_PAGE = 1254 };

static int widen(encoding from, byte_span bytes, wchar_t *wide) {
    if (from == ENCODING_WINDOWS_1254) {
        const int size = (int)bytes.size;
        const int count =
            MultiByteToWideChar(TURKISH_CODE_PAGE, 0, (const char *)bytes.data, size, wide, size);
        for (int i = 0; i < count; i++) {
            // Windows passes an undefined byte on as a control character.
            wide[i] = wide[i] >= 0x80 && wide[i] < 0xa0 ? UTF8_REPLACEMENT : wide[i];
        }
        return count;
    }
    const size_t high = from == ENCODING_UTF16_LE;
    for (size_t i = 0; i < bytes.size / 2; i++) {
        wide[i] = (wchar_t)(bytes.data[2 * i + high] << 8 | bytes.data[2 * i + 1 - high]);
    }
    return (int)(bytes.size / 2);
}

void encoding_to_utf8(encoding from, byte_span bytes, buffer *out) {
    const size_t room = 3 * bytes.size;
    wchar_t *wide = calloc(bytes.size + 1, sizeof *wide);
    char *narrow = malloc(room + 1);
    if (wide && narrow) {
        const int count = widen(from, bytes, wide);
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide, count, narrow, (int)room, NULL, NULL);
        buffer_append(out, narrow, (size_t)size);
    } else {
        out->failed = true;
    }
    free(narrow);
    free(wide);
}
