// A seed as nine characters that a viewer can type, such as A00-000-161: a letter for the generation (see
// generation.h), the seed in Crockford's base 32, and a checksum that catches any one wrong character.
#pragma once

#include "game/core/replay/generation.h"

enum { SEED_CODE_LENGTH = 9, SEED_CODE_GROUP = 3 };

#define SEED_CODE_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

typedef struct {
    char text[SEED_CODE_LENGTH + SEED_CODE_LENGTH / SEED_CODE_GROUP]; // "A00-000-0AB"
} seed_code;

seed_code seed_code_of(uint32_t seed, int generation);

typedef enum { SEED_CODE_GOOD, SEED_CODE_MALFORMED, SEED_CODE_MISTYPED, SEED_CODE_NEWER } seed_code_verdict;

// Case, dashes and blanks do not matter. The outputs are set only for a good code.
seed_code_verdict seed_code_read(const char *text, uint32_t *seed, int *generation);

char generation_letter(int generation); // 'A' for GENERATION_A

// The letter of the alphabet that a typed character stands for (O is 0; I, İ, ı and L are 1), or 0.
char seed_code_letter(uint32_t code_point);
