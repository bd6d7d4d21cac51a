// Some of the bytes of a large struct, so that the search can copy, compare and hash only those.
//
//   byte_ranges live = ranges_whole(sizeof(maze_state));
//   ranges_remove(&live, offsetof(maze_state, history), sizeof(undo_history));
#pragma once

#include "engine/base/common.h"

enum { RANGES_MOST = 48, RANGE_GRAIN = 4 };

typedef struct {
    size_t begin, end; // multiples of RANGE_GRAIN
} byte_range;

typedef struct {
    int count;
    byte_range items[RANGES_MOST]; // in order
} byte_ranges;

static inline byte_ranges ranges_whole(size_t size) {
    return (byte_ranges){1, {{0, size}}};
}

// Only whole grains go, and none if there is no room for another range. So it may keep too much, but never
// too little.
void ranges_remove(byte_ranges *ranges, size_t offset, size_t size);

void ranges_append(byte_ranges *ranges, byte_range later); // likewise, it may add the gap before it too

size_t ranges_size(const byte_ranges *ranges);
void ranges_copy(const byte_ranges *ranges, void *to, const void *from);
uint64_t ranges_hash(const byte_ranges *ranges, const void *memory);
