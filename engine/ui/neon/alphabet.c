#include "engine/ui/neon/alphabet.h"

enum { DOTLESS_I = 0x131, SMALL_LETTER_TOP = 36 };

typedef struct {
    uint32_t code_point;
    float width;
    const char *path;
} plain_letter;

// Capitals are square with bent corners, like walls. Small letters are round, and end in a flick.
static const plain_letter LETTERS[] = {
    {'A', 56, "L 0 100 0 26 Q 0 0 26 0 L 30 0 Q 56 0 56 26 L 56 100 M L 0 60 56 60"},
    {'B', 56, "L 30 49 0 49 M L 0 0 28 0 Q 52 0 52 24 52 49 28 49 56 49 56 75 56 100 30 100 L 0 100 0 0"},
    {'C', 58, "L 54 16 Q 48 0 29 0 0 0 0 30 L 0 70 Q 0 100 29 100 48 100 54 84"},
    {'D', 62, "L 0 0 20 0 Q 62 0 62 44 L 62 56 Q 62 100 20 100 L 0 100 0 0"},
    {'E', 48, "L 48 0 0 0 0 100 48 100 M L 0 50 38 50"},
    {'F', 48, "L 48 0 0 0 0 100 M L 0 52 38 52"},
    {'G', 58, "L 52 0 26 0 Q 0 0 0 26 L 0 74 Q 0 100 26 100 L 34 100 Q 58 100 58 76 L 58 52 34 52"},
    {'H', 56, "L 0 0 0 100 M L 56 0 56 100 M L 0 50 56 50"},
    {'I', 0, "L 0 0 0 100"},
    {'J', 46, "L 46 0 46 74 Q 46 100 22 100 0 100 0 78"},
    {'K', 56, "L 0 0 0 100 M L 54 0 12 50 56 100 M L 0 50 12 50"},
    {'L', 46, "L 0 0 0 100 46 100"},
    {'M', 84, "L 0 100 0 0 42 66 84 0 84 100"},
    {'N', 62, "L 0 100 0 0 62 100 62 0"},
    {'O', 60, "L 26 0 34 0 Q 60 0 60 26 L 60 74 Q 60 100 34 100 L 26 100 Q 0 100 0 74 L 0 26 Q 0 0 26 0"},
    {'P', 54, "L 0 100 0 0 28 0 Q 54 0 54 28 54 56 28 56 L 0 56"},
    {'Q', 62,
     "L 26 0 34 0 Q 60 0 60 26 L 60 74 Q 60 100 34 100 L 26 100 Q 0 100 0 74 L 0 26 Q 0 0 26 0 "
     "M L 38 76 64 112"},
    {'R', 56, "L 0 100 0 0 28 0 Q 54 0 54 27 54 54 28 54 L 0 54 M L 28 54 56 100"},
    {'S', 54, "L 48 0 25 0 Q 0 0 0 25 0 50 27 50 54 50 54 75 54 100 29 100 L 3 100"},
    {'T', 60, "L 0 0 60 0 M L 30 0 30 100"},
    {'U', 56, "L 0 0 0 74 Q 0 100 26 100 L 30 100 Q 56 100 56 74 L 56 0"},
    {'V', 64, "L 0 0 32 100 64 0"},
    {'W', 100, "L 0 0 22 100 50 24 78 100 100 0"},
    {'X', 58, "L 0 0 58 100 M L 58 0 0 100"},
    {'Y', 60, "L 0 0 30 56 60 0 M L 30 56 30 100"},
    {'Z', 54, "L 0 0 54 0 0 100 54 100"},
    {'a', 60, "A 26 68 26 32 0 360 M L 52 36 52 86 Q 52 100 66 98"},
    {'b', 52, "L 0 0 0 68 A 26 68 26 32 180 540"},
    {'c', 46, "A 28 68 28 32 310 45"},
    {'d', 60, "A 26 68 26 32 0 360 M L 52 0 52 86 Q 52 100 66 98"},
    {'e', 51,
     "L 1 72 C 30 74 50 66 50 52 50 41 41 36 31 36 12 36 0 52 0 71 0 90 11 100 27 100 38 100 48 95 55 86"},
    {'f', 34, "L 12 100 12 22 Q 12 0 38 0 M L -2 40 34 40"},
    {'g', 52, "A 26 67 26 31 0 360 M L 52 36 52 108 C 52 140 12 140 2 122"},
    {'h', 58, "L 0 0 0 100 M A 25 62 25 26 180 360 L 50 86 Q 50 100 64 98"},
    {DOTLESS_I, 10, "L 0 36 0 86 Q 0 100 15 98"},
    {'j', 8, "L 8 36 8 112 Q 8 134 -14 132 M L 8 8"},
    {'k', 46, "L 0 0 0 100 M L 42 36 0 72 M L 16 60 40 94 Q 45 101 52 98"},
    {'l', 10, "L 0 0 0 86 Q 0 100 15 98"},
    {'m', 90, "L 0 36 0 100 M A 20 58 20 22 180 360 L 40 100 M A 61 58 21 22 180 360 L 82 86 Q 82 100 96 98"},
    {'n', 58, "L 0 36 0 100 M A 25 62 25 26 180 360 L 50 86 Q 50 100 64 98"},
    {'o', 54, "A 27 68 27 32 0 360"},
    {'p', 52, "L 0 36 0 132 M A 26 68 26 32 0 360"},
    {'q', 52, "L 52 36 52 132 M A 26 68 26 32 0 360"},
    {'r', 32, "L 0 36 0 100 M A 26 64 26 28 180 292"},
    {'s', 42, "L 40 44 C 32 32 3 33 3 51 3 70 42 63 42 83 42 103 8 104 -1 90"},
    {'t', 34, "L 11 10 11 84 Q 11 103 36 98 M L -3 38 33 38"},
    {'u', 58, "L 0 36 A 25 74 25 26 180 0 M L 50 36 50 86 Q 50 100 64 98"},
    {'v', 48, "L 0 36 24 100 48 36"},
    {'w', 80, "L 0 36 A 20 78 20 22 180 0 L 40 46 M A 60 78 20 22 180 0 L 80 36"},
    {'x', 46, "L 0 36 46 100 M L 46 36 0 100"},
    {'y', 50, "L 0 36 A 25 72 25 26 180 0 M L 50 36 50 108 C 50 140 12 140 2 122"},
    {'z', 44, "L 2 36 44 36 0 100 44 100"},
    {'0', 54, "A 27 50 27 50 0 360"},
    {'1', 24, "L 0 20 24 0 24 100"},
    {'2', 52, "A 26 26 25 26 190 395 L 0 100 52 100"},
    {'3', 52, "A 25 24 24 24 205 450 A 25 74 27 26 270 515"},
    {'4', 58, "L 44 100 44 0 0 72 58 72"},
    {'5', 52, "L 48 0 8 0 A 24 68 28 32 230 510"},
    {'6', 54, "A 27 70 27 30 180 540 Q 0 6 42 0"},
    {'7', 50, "L 0 0 50 0 14 100"},
    {'8', 54, "A 27 23 23 23 0 360 M A 27 73 27 27 0 360"},
    {'9', 54, "A 27 30 27 30 0 360 Q 54 94 12 100"},
    {' ', 16, ""},
    {'\'', 0, "L 2 0 -2 22"},
    {'-', 28, "L 0 64 28 64"},
    {'.', 0, "L 0 100"},
    {'!', 0, "L 0 0 0 70 M L 0 100"},
};

// Each is drawn about the middle of its letter's top, or of its foot.
static const char DOT[] = "L 0 -30", DOTS[] = "L -14 -28 M L 14 -28", BREVE[] = "A 0 -34 17 13 180 0",
                  CIRCUMFLEX[] = "L -15 -20 0 -34 15 -20", CEDILLA[] = "L 1 16 Q 8 28 -7 33";

static const struct {
    uint32_t code_point, base;
    const char *accent;
} ACCENTED[] = {
    {'i', DOTLESS_I, DOT},   {0x130, 'I', DOT},       {0xe7, 'c', CEDILLA},
    {0xc7, 'C', CEDILLA},    {0x15f, 's', CEDILLA},   {0x15e, 'S', CEDILLA},
    {0x11f, 'g', BREVE},     {0x11e, 'G', BREVE},     {0xf6, 'o', DOTS},
    {0xd6, 'O', DOTS},       {0xfc, 'u', DOTS},       {0xdc, 'U', DOTS},
    {0xe2, 'a', CIRCUMFLEX}, {0xfb, 'u', CIRCUMFLEX}, {0xee, DOTLESS_I, CIRCUMFLEX},
};

static neon_letter find_plain(uint32_t code_point) {
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        if (LETTERS[i].code_point == code_point) {
            return (neon_letter){LETTERS[i].path, LETTERS[i].width};
        }
    }
    return (neon_letter){0};
}

neon_letter neon_alphabet_find(uint32_t code_point) {
    for (int i = 0; i < COUNT_OF(ACCENTED); i++) {
        if (ACCENTED[i].code_point == code_point) {
            const uint32_t base = ACCENTED[i].base;
            neon_letter letter = find_plain(base);
            letter.accent = ACCENTED[i].accent;
            letter.accent_at =
                (point){base == DOTLESS_I ? 0 : letter.width / 2, letter.accent == CEDILLA ? 100.0f
                                                                  : base > 'Z' ? (float)SMALL_LETTER_TOP
                                                                               : -4.0f};
            return letter;
        }
    }
    return find_plain(code_point);
}
