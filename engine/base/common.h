// The few helpers that every layer needs. A tick is one step of a game's rules, and the unit of all game
// time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { TICKS_PER_SECOND = 120 };

// Bytes that someone else owns.
typedef struct {
    const uint8_t *data;
    size_t size;
} byte_span;

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}
