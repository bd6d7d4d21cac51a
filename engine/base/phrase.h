// Looks up and fills in what a player reads. A phrase is one piece of text, which code names by a key such as
// "hud.level". A phrasebook has every phrase of one language, and a numeral is a number as text.
//
//     // With "level = Level {0}" under [hud] in the language's file:
//     puts(PHRASE(book, "hud.level", NUMERAL(2)).text); // "Level 2"
#pragma once

#include "engine/base/common.h"

typedef struct {
    const char *key;  // "section.name"
    const char *text; // {0}, {1}, ... stand for the arguments
} phrase_entry;

typedef struct phrasebook {
    const char *language;        // "tr", "en"
    const phrase_entry *entries; // sorted by key, as strcmp does
    int count;
    const struct phrasebook *books; // of every language, this one among them; may be NULL
    int book_count;
} phrasebook;

// Both are returned by value, so that wording a frame allocates nothing. Longer text is cut.
typedef struct {
    char text[1024];
} phrase;

typedef struct {
    char text[24];
} numeral;

// The text as written, or `key` itself when the book lacks it.
const char *phrase_text(const phrasebook *book, const char *key);

phrase phrase_of(const char *text); // a copy; empty for NULL

// `arguments` ends with NULL.
phrase phrase_fill(const phrasebook *book, const char *key, const char *const *arguments);

// PHRASE(book, "hud.level", NUMERAL(2)).text lasts until the end of the full expression.
#define PHRASE(book, key, ...) phrase_fill((book), (key), (const char *const[]){__VA_ARGS__, NULL})
#define NUMERAL(number) numeral_of(number).text

numeral numeral_of(int64_t number);

// With the language's mark between the thousands: "12,500".
numeral numeral_grouped(const phrasebook *book, int number);

// `scaled` divided by 10 to the `decimals`, always with a point: (60, 1) is "6.0".
numeral numeral_fixed(int64_t scaled, int decimals);
numeral numeral_trimmed(int64_t scaled, int decimals); // without the zeros at its end: "6", "6.5"

numeral numeral_minutes(int seconds); // "0:41", "62:05"

// `number` with the language's decimal mark in place of its point. A NULL book keeps the point, as files do.
numeral numeral_local(const phrasebook *book, numeral number);
