// Which characters the program's fonts can draw, for warnings about a pack's text. It needs no window, and
// reads the fonts only when it is first asked about something other than a Latin letter.
#pragma once

#include "engine/base/diag.h"
#include "engine/os/path.h"

enum { GLYPH_COVERAGE_END = 0x20000 }; // no font of the game's has a later code point

typedef struct {
    glyph_source source; // first, so that its function can find the rest
    os_path font_folder;
    bool measured;
    uint8_t missing[GLYPH_USE_COUNT][GLYPH_COVERAGE_END / 8]; // a bit for each code point
} glyph_coverage;

// Returns the value for diag_list.glyphs. There is nothing to free.
glyph_source *glyph_coverage_init(glyph_coverage *coverage, const char *font_folder);
