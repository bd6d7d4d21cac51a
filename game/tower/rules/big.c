#include "game/tower/rules/big.h"

#include "engine/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { DIGITS = 9, LEAST_FULL = BIG_DIGITS_END / 10, WRITTEN_IN_FULL = 10000 };

static const uint64_t TENS[DIGITS + 1] = {1,      10,      100,      1000,      10000,
                                          100000, 1000000, 10000000, 100000000, 1000000000};

// Keeps nine digits. The exponent may be negative, so this is not yet a `big`.
static big shortened(uint64_t digits, int32_t exponent) {
    for (; digits >= BIG_DIGITS_END; digits /= 10) {
        exponent++;
    }
    return exponent > BIG_MAX_EXPONENT ? (big){BIG_DIGITS_END - 1, BIG_MAX_EXPONENT}
                                       : (big){(uint32_t)digits, exponent};
}

static big rounded(uint64_t digits, int32_t exponent) {
    for (; exponent < 0 && digits > 0; exponent++) {
        digits /= 10;
    }
    for (; exponent > 0 && digits > 0 && digits < LEAST_FULL; exponent--) {
        digits *= 10;
    }
    return digits > 0 ? shortened(digits, exponent) : (big){0};
}

big big_of(int64_t number) {
    return rounded(number > 0 ? (uint64_t)number : 0, 0);
}

bool big_is_valid(big number) {
    return number.digits < BIG_DIGITS_END && number.exponent >= 0 && number.exponent <= BIG_MAX_EXPONENT &&
           (number.exponent == 0 || number.digits >= LEAST_FULL);
}

big big_add(big a, big b) {
    const big large = big_less(a, b) ? b : a;
    const big small = big_less(a, b) ? a : b;
    const int gap = large.exponent - small.exponent;
    return gap > DIGITS ? large : rounded(large.digits * TENS[gap] + small.digits, small.exponent);
}

big big_subtract(big a, big b) {
    if (!big_less(b, a)) {
        return (big){0};
    }
    const int gap = a.exponent - b.exponent;
    return gap > DIGITS ? a : rounded(a.digits * TENS[gap] - b.digits, b.exponent);
}

big big_scale(big a, int numerator, int denominator) {
    uint64_t product = a.digits * (uint64_t)numerator;
    int32_t exponent = a.exponent;
    for (; exponent > 0 && product > 0 && product < LEAST_FULL * (uint64_t)denominator; exponent--) {
        product *= 10;
    }
    return rounded(product / (uint64_t)denominator, exponent);
}

static big times_fraction(big a, big b) {
    return shortened((uint64_t)a.digits * b.digits, a.exponent + b.exponent);
}

big big_grow(big a, int percent, int times) {
    for (big factor = {(uint32_t)percent, -2}; times > 0; times /= 2) {
        a = times % 2 ? times_fraction(a, factor) : a;
        factor = times_fraction(factor, factor);
    }
    return rounded(a.digits, a.exponent);
}

int big_share(big part, big whole, int scale) {
    if (!big_less(part, whole)) {
        return big_is_zero(whole) ? 0 : scale;
    }
    const int gap = whole.exponent - part.exponent;
    return gap > DIGITS ? 0 : (int)(part.digits * (uint64_t)scale / (whole.digits * TENS[gap]));
}

numeral big_text(big number, const phrasebook *phrases) {
    static const char *const SCALES[] = {"tower_number.thousand", "tower_number.million",
                                         "tower_number.billion", "tower_number.trillion"};
    numeral text = numeral_of(number.digits);
    if (number.digits < WRITTEN_IN_FULL) {
        return text;
    }
    const int power = (int)strlen(text.text) - 1 + number.exponent;
    const bool named = power / 3 <= COUNT_OF(SCALES);
    numeral lead = {""};
    if (named && (power % 3 > 0 || text.text[1] == '0')) {
        memcpy(lead.text, text.text, (size_t)(power % 3) + 1);
    } else {
        lead = numeral_local(phrases, (numeral){{text.text[0], '.', text.text[1]}});
    }
    const char *key = named ? SCALES[power / 3 - 1] : "tower_number.power";
    utf8_copy(text.text, sizeof text.text, PHRASE(phrases, key, lead.text, NUMERAL(power)).text);
    return text;
}

numeral big_exact(big number) {
    numeral text = numeral_of(number.digits);
    if (number.exponent > 0) {
        snprintf(text.text, sizeof text.text, "%ue%d", (unsigned)number.digits, (int)number.exponent);
    }
    return text;
}
