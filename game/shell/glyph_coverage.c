#include "game/shell/glyph_coverage.h"

#include "engine/gfx/text/text.h"

enum { FIRST_ACCENTED_LETTER = 0xc0, END_OF_TURKISH = 0x160 };

// Fonts that do not open miss nothing: that failure is reported by whoever needs to draw.
static void measure(glyph_coverage *coverage) {
    diag_list ignored = {0};
    fonts *library = fonts_open(coverage->font_folder.text, &ignored);
    for (uint32_t code_point = 0; library && code_point < GLYPH_COVERAGE_END; code_point++) {
        const uint8_t bit = (uint8_t)(1 << code_point % 8);
        coverage->missing[GLYPH_IN_TEXT][code_point / 8] |= text_can_draw(library, code_point) ? 0 : bit;
        coverage->missing[GLYPH_AS_FIGURE][code_point / 8] |= fonts_has_emoji(library, code_point) ? 0 : bit;
    }
    fonts_close(library);
    diag_free(&ignored);
    coverage->measured = true;
}

static bool is_latin(uint32_t code_point) {
    return code_point <= '~' || (code_point >= FIRST_ACCENTED_LETTER && code_point < END_OF_TURKISH);
}

static bool has(glyph_source *self, uint32_t code_point, glyph_use use) {
    glyph_coverage *coverage = (glyph_coverage *)self;
    if (use == GLYPH_IN_TEXT && is_latin(code_point)) {
        return true;
    }
    if (!coverage->measured) {
        measure(coverage);
    }
    return code_point < GLYPH_COVERAGE_END && !(coverage->missing[use][code_point / 8] >> code_point % 8 & 1);
}

glyph_source *glyph_coverage_init(glyph_coverage *coverage, const char *font_folder) {
    *coverage = (glyph_coverage){{has}, path_of(font_folder)};
    return &coverage->source;
}
