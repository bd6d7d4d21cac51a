// The letters that a neon sign can spell, as tube paths (tube_path.h): those of Turkish and English, the
// digits and a little punctuation. Capitals run from y = 0 to the baseline at 100, and small letters from 36.
#pragma once

#include "engine/gfx/geometry.h"

typedef struct {
    const char *path; // NULL for a character that the alphabet lacks
    float width;
    const char *accent; // a second path, or NULL
    point accent_at;
} neon_letter;

neon_letter neon_alphabet_find(uint32_t code_point);
