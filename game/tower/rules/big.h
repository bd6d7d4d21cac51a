// Whole numbers of any size, for health, damage and gold: nine digits and a power of ten, in integers.
// They are exact below a thousand million; above it, every result is rounded down to nine digits.
#pragma once

#include "engine/base/phrase.h"

enum { BIG_DIGITS_END = 1000000000, BIG_MAX_EXPONENT = 100000000 };

// `digits` times 10 to the `exponent`; never negative. Zeroed, it is 0. Each value has one spelling: where
// the exponent is not 0, there are nine digits.
typedef struct {
    uint32_t digits;
    int32_t exponent;
} big;

big big_of(int64_t number); // 0 for a negative one
bool big_is_valid(big number);

big big_add(big a, big b);
big big_subtract(big a, big b);                       // 0 if `b` is the larger
big big_scale(big a, int numerator, int denominator); // rounded down
// `a` times (`percent` / 100) to the power of `times`, rounded down once. `percent` is 100 or more.
big big_grow(big a, int percent, int times);

static inline bool big_is_zero(big number) {
    return number.digits == 0;
}

static inline bool big_less(big a, big b) {
    return a.exponent != b.exponent ? a.exponent < b.exponent : a.digits < b.digits;
}

// `part` / `whole` times `scale`, rounded down and at most `scale`: for health bars. 0 if `whole` is 0.
int big_share(big part, big whole, int scale);

// For people, rounded down: "9999", "12K", "3,4M", "1,2e45", as the language writes them.
numeral big_text(big number, const phrasebook *phrases);

// Every digit, as a JSON number: "12345", "123456789e37".
numeral big_exact(big number);
