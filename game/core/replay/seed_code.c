#include "game/core/replay/seed_code.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

static const char ALPHABET[] = SEED_CODE_ALPHABET;

enum { LETTER_BITS = 5, LETTER_MASK = 31, CHECK_BITS = 8, SEED_BITS = 32, GENERATION_BASE = 9 /* 1 is A */ };

// CRC-8 of the generation and the seed.
static uint64_t with_check(uint64_t message) {
    uint64_t remainder = message << CHECK_BITS;
    for (int bit = SEED_BITS + LETTER_BITS - 1; bit >= 0; bit--) {
        remainder ^= remainder >> (bit + CHECK_BITS) & 1 ? UINT64_C(0x107) << bit : 0;
    }
    return message << CHECK_BITS | remainder;
}

seed_code seed_code_of(uint32_t seed, int generation) {
    const uint64_t bits = with_check((GENERATION_BASE + (uint64_t)generation) << SEED_BITS | seed);
    seed_code code = {""};
    char *out = code.text;
    for (int i = 0; i < SEED_CODE_LENGTH; i++) {
        if (i > 0 && i % SEED_CODE_GROUP == 0) {
            *out++ = '-';
        }
        *out++ = ALPHABET[bits >> LETTER_BITS * (SEED_CODE_LENGTH - 1 - i) & LETTER_MASK];
    }
    return code;
}

char generation_letter(int generation) {
    return ALPHABET[GENERATION_BASE + generation];
}

char seed_code_letter(uint32_t code_point) {
    const uint32_t lower = text_fold(code_point);
    const uint32_t meant = lower == 'o' ? '0' : lower == 'i' || lower == 'l' ? '1' : lower;
    for (const char *letter = ALPHABET; *letter; letter++) {
        if (text_fold((uint32_t)*letter) == meant) {
            return *letter;
        }
    }
    return 0;
}

seed_code_verdict seed_code_read(const char *text, uint32_t *seed, int *generation) {
    uint64_t bits = 0;
    int count = 0;
    for (uint32_t typed = utf8_next(&text); typed; typed = utf8_next(&text)) {
        const char letter = seed_code_letter(typed);
        if (letter) {
            bits = bits << LETTER_BITS | (uint64_t)(strchr(ALPHABET, letter) - ALPHABET);
            count++;
        } else if (typed != '-' && !text_is_blank(typed)) {
            return SEED_CODE_MALFORMED;
        }
    }
    const int first_letter = (int)(bits >> (SEED_BITS + CHECK_BITS)) - GENERATION_BASE;
    if (count != SEED_CODE_LENGTH || first_letter < GENERATION_A) {
        return SEED_CODE_MALFORMED;
    }
    if (with_check(bits >> CHECK_BITS) != bits) {
        return SEED_CODE_MISTYPED;
    }
    if (first_letter > GENERATION_LATEST) {
        return SEED_CODE_NEWER;
    }
    *seed = (uint32_t)(bits >> CHECK_BITS);
    *generation = first_letter;
    return SEED_CODE_GOOD;
}
