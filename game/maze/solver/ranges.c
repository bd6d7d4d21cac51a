#include "game/maze/solver/ranges.h"

#include "game/maze/solver/mix.h"

#include <string.h>

void ranges_remove(byte_ranges *ranges, size_t offset, size_t size) {
    const byte_range gone = {(offset + RANGE_GRAIN - 1) / RANGE_GRAIN * RANGE_GRAIN,
                             (offset + size) / RANGE_GRAIN * RANGE_GRAIN};
    if (gone.begin >= gone.end || ranges->count == RANGES_MOST) {
        return;
    }
    byte_ranges kept = {0};
    for (const byte_range *each = ranges->items; each < ranges->items + ranges->count; each++) {
        if (each->begin < gone.begin) {
            kept.items[kept.count++] =
                (byte_range){each->begin, each->end < gone.begin ? each->end : gone.begin};
        }
        if (each->end > gone.end) {
            kept.items[kept.count++] =
                (byte_range){each->begin > gone.end ? each->begin : gone.end, each->end};
        }
    }
    *ranges = kept;
}

void ranges_append(byte_ranges *ranges, byte_range later) {
    if (ranges->count == RANGES_MOST) {
        later.begin = ranges->items[--ranges->count].begin;
    }
    ranges->items[ranges->count++] = later;
}

size_t ranges_size(const byte_ranges *ranges) {
    size_t size = 0;
    for (const byte_range *each = ranges->items; each < ranges->items + ranges->count; each++) {
        size += each->end - each->begin;
    }
    return size;
}

void ranges_copy(const byte_ranges *ranges, void *to, const void *from) {
    for (const byte_range *each = ranges->items; each < ranges->items + ranges->count; each++) {
        memcpy((uint8_t *)to + each->begin, (const uint8_t *)from + each->begin, each->end - each->begin);
    }
}

static uint64_t hash_word(size_t offset, uint64_t word) {
    return word != 0 ? mix_word(mix_word(0, offset), word) : 0;
}

static uint64_t hash_block(const uint8_t *bytes, size_t at, size_t end) {
    uint64_t hash = 0;
    for (uint64_t word = 0; at + sizeof word <= end; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash += hash_word(at, word);
    }
    uint32_t last = 0;
    if (at < end) {
        memcpy(&last, bytes + at, sizeof last);
    }
    return hash + hash_word(at, last);
}

// Blocks of zeros are skipped, since a state is mostly empty.
uint64_t ranges_hash(const byte_ranges *ranges, const void *memory) {
    static const uint8_t ZEROS[256];
    const uint8_t *bytes = memory;
    uint64_t hash = 0;
    for (const byte_range *each = ranges->items; each < ranges->items + ranges->count; each++) {
        for (size_t block = each->begin; block < each->end; block += sizeof ZEROS) {
            const size_t end = each->end - block < sizeof ZEROS ? each->end : block + sizeof ZEROS;
            hash += memcmp(bytes + block, ZEROS, end - block) == 0 ? 0 : hash_block(bytes, block, end);
        }
    }
    return hash;
}
