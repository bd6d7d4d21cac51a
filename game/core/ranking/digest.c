#include "game/core/ranking/digest.h"

#include <nettle/sha2.h>

digest digest_of(byte_span bytes) {
    struct sha256_ctx state;
    digest result;
    sha256_init(&state);
    if (bytes.size > 0) {
        sha256_update(&state, bytes.size, bytes.data);
    }
    sha256_digest(&state, sizeof result.bytes, result.bytes);
    return result;
}

digest digest_of_number(int64_t number) {
    uint8_t bytes[sizeof number];
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        bytes[i] = (uint8_t)((uint64_t)number >> 8 * i);
    }
    return digest_of((byte_span){bytes, sizeof bytes});
}

digest digest_join(digest first, digest second) {
    const digest both[] = {first, second};
    return digest_of((byte_span){(const uint8_t *)both, sizeof both});
}
