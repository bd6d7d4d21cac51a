// Conversion to UTF-8 by the system's own call, for text.c.
#pragma once

#include "engine/base/buffer.h"

typedef enum { ENCODING_UTF16_LE, ENCODING_UTF16_BE, ENCODING_WINDOWS_1254 } encoding;

// Appends `bytes` as UTF-8. What the encoding does not define becomes U+FFFD; an odd last byte of UTF-16 is
// dropped.
void encoding_to_utf8(encoding from, byte_span bytes, buffer *out);
