#include "engine/base/hash.h"

#include <string.h>

static uint64_t hash_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t hash_bytes(uint64_t hash, byte_span bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        hash = hash_byte(hash, bytes.data[i]);
    }
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, (byte_span){(const uint8_t *)text, strlen(text)});
}

uint64_t hash_number(uint64_t hash, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_byte(hash, (uint8_t)(number >> shift));
    }
    return hash;
}
