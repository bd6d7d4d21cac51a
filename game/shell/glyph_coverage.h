// Which characters the program's fonts can draw, for warnings about a pack's text. It needs no window, and
// opens the fonts only when it is asked about a new character that is not a Latin letter.
#pragma once

#include "engine/gfx/text/fonts.h"
#include "engine/os/files/path.h"

enum { GLYPH_COVERAGE_END = 0x20000 }; // no font of the game's has a later code point

typedef struct {
    glyph_source source; // first, so that its function can find the rest
    os_path font_folder;
    fonts *library; // NULL while they are closed
    bool has_no_fonts;
    // A bit for each code point.
    uint8_t asked[GLYPH_USE_COUNT][GLYPH_COVERAGE_END / 8], missing[GLYPH_USE_COUNT][GLYPH_COVERAGE_END / 8];
} glyph_coverage;

// Returns the value for diag_list.glyphs.
glyph_source *glyph_coverage_init(glyph_coverage *coverage, const char *font_folder);

// Frees the fonts, which take megabytes. The answers so far are kept, and it can still be used.
void glyph_coverage_close_fonts(glyph_coverage *coverage);
