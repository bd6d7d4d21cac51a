// Reads numbers, colours and switches as people write them: in integers, and without the C locale.
// Each takes the whole of `text`, which has no blanks around it, and returns false if it is anything else.
#pragma once

#include "engine/base/common.h"

// Numbers come back in millionths. One too large to hold comes back as plus or minus VALUE_HUGE, which is
// outside every range; decimals past the sixth are dropped.
#define VALUE_ONE INT64_C(1000000)
#define VALUE_HUGE (INT64_C(1000000000000) * VALUE_ONE)

bool value_whole(const char *text, int64_t *millionths);   // 4, +4, -4
bool value_seconds(const char *text, int64_t *millionths); // 4.5, 4,5, 4.5s, 4,5 sn, 1:30
bool value_ratio(const char *text, int64_t *millionths);   // 0.38, 0,38, 38%, %38

enum { VALUE_MAX_TEXT = 64 };

// Rewrites a word or a number as it is declared: ASCII for the full-width characters that an East Asian
// keyboard types, and no full stop at the end.
void value_make_plain(char *text);

// Whether `text`, made plain, is `word` in any case.
bool value_is_word(const char *text, const char *word);

// Copies `text` without the separators between its number's thousands: "1,000", "1.000" and "1 000" all give
// "1000". False when it has none.
bool value_ungroup(const char *text, char out[VALUE_MAX_TEXT]);

typedef struct {
    int x, y;
} value_pair;

enum { VALUE_PATH_MOST = 16 };

typedef struct {
    int count;
    value_pair points[VALUE_PATH_MOST];
} value_path;

// One cell or more, up to a comment: 1,3 7,3 or (1, 3), (7, 3) or 1,3 -> 7,3 or 1,3; 7,3.
bool value_cells(const char *text, value_path *out);

bool value_cell(const char *text, value_pair *out);      // 3,5 or (3, 5) or 3 5; each from 0 to 9999
bool value_colour(const char *text, uint32_t *rgb);      // #22e6ff, 22E6FF, #2ef
bool value_colour_name(const char *text, uint32_t *rgb); // red, Kırmızı
bool value_switch(const char *text, bool *on);           // on, yes, true, açık, evet and their opposites

typedef enum { EMOJI_NONE, EMOJI_ONE, EMOJI_SEVERAL } emoji_count;

// Only EMOJI_ONE gives a code point, which a font may still lack. Flags, keycaps, skin tones and joined emoji
// are made of several.
emoji_count value_emoji(const char *text, uint32_t *code_point);
