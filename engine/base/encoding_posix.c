#include "engine/base/encoding.h"

#include <errno.h>
#include <iconv.h>

void encoding_to_utf8(encoding from, byte_span bytes, buffer *out) {
    static const char *const NAMES[] = {
        [ENCODING_UTF16_LE] = "UTF-16LE",
        [ENCODING_UTF16_BE] = "UTF-16BE",
        [ENCODING_WINDOWS_1254] = "WINDOWS-1254",
    };
    iconv_t converter = iconv_open("UTF-8", NAMES[from]);
    if ((intptr_t)converter == -1) {
        out->failed = true;
        return;
    }
    const size_t unit = from == ENCODING_WINDOWS_1254 ? 1 : 2;
    union {
        const uint8_t *bytes;
        char *text; // iconv only reads it, but is declared without const
    } input = {bytes.data};
    for (size_t left = bytes.size / unit * unit; left > 0;) {
        char chunk[1024];
        char *end = chunk;
        size_t room = sizeof chunk;
        const bool undefined =
            iconv(converter, &input.text, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        buffer_append(out, chunk, (size_t)(end - chunk));
        if (undefined) {
            buffer_append_text(out, "\xef\xbf\xbd");
            input.text += unit;
            left -= unit;
        }
    }
    iconv_close(converter);
}
