// Turns text as people save it into clean UTF-8, and compares it as they mean it. Never uses the C locale.
#pragma once

#include "engine/base/buffer.h"

// Appends `bytes` as UTF-8 with \n for every line end and with accents joined to their letters.
// Reads UTF-8 and UTF-16, marked or not; a line that is not UTF-8 is taken as Windows-1254.
// Returns false for what is not text: it holds control characters.
bool text_decode(byte_span bytes, buffer *out);

bool text_is_utf8(const char *text);

bool text_starts_with(const char *text, const char *start); // byte for byte

// Appends a name from a zip: as it is if it is UTF-8, else as code page 857, which Turkish Windows writes.
void text_decode_dos_name(const char *name, buffer *out);

// Like utf8_next, but a letter and its combining accents come as one character, where Unicode has one.
uint32_t text_next(const char **cursor);

// Ignores case, and is never longer in UTF-8. All of I, İ and ı become i, whatever the writer's language.
// A no-break space becomes a plain one.
uint32_t text_fold(uint32_t code_point);

// Blanks are spaces, tabs, and their no-break and zero-width kin.
bool text_is_blank(uint32_t code_point);
bool text_is_no_break_space(uint32_t code_point);
const char *text_skip_blanks(const char *text);
size_t text_trimmed_length(const char *text, size_t length); // less the blanks at its end

// These compare after Unicode normalisation and full case folding, so ß is ss. The four i's are one, as in
// text_fold.
bool text_same(const char *a, const char *b);
bool text_is_one_of(const char *text, const char *const *words); // `words` ends with NULL
int text_natural_order(const char *a, const char *b);            // as strcmp, but "2" comes before "10"

// How many characters must be added, dropped, changed or swapped. Only the first 64 count.
int text_edit_distance(const char *a, const char *b);

// Reads plain decimal digits and nothing else. False when there are none, or they make more than `most`.
bool text_read_number(const char *text, uint32_t most, uint32_t *out);

// The same for the digits at the start of `*text`, which it steps past.
bool text_take_number(const char **text, uint32_t most, uint32_t *out);

enum { TEXT_LARGEST_SIDE = 16384 };

// Reads a size in pixels, such as "1280x720".
bool text_read_size(const char *text, int *width, int *height);
