// A quick hash for telling states apart. Nothing stores its values, so it may change.
#pragma once

#include "engine/base/common.h"

// SplitMix64's mixing, a word at a time: hash_number goes by bytes, and would be most of a search's time.
static inline uint64_t mix_word(uint64_t hash, uint64_t word) {
    hash += word + UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 31;
}
