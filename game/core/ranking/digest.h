// SHA-256, for what an opponent must not be able to guess or to collide with.
#pragma once

#include "engine/base/common.h"

typedef struct {
    uint8_t bytes[32];
} digest;

digest digest_of(byte_span bytes);
digest digest_of_number(int64_t number);
digest digest_join(digest first, digest second);

static inline byte_span digest_span(const digest *value) {
    return (byte_span){value->bytes, sizeof value->bytes};
}
