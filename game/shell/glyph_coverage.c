#include "game/shell/glyph_coverage.h"

#include "engine/gfx/text/text.h"

enum { FIRST_ACCENTED_LETTER = 0xc0, END_OF_TURKISH = 0x160 };

// Fonts that do not open miss nothing: that failure is reported by whoever needs to draw.
static bool fonts_lack(glyph_coverage *coverage, uint32_t code_point, glyph_use use) {
    if (!coverage->library && !coverage->has_no_fonts) {
        diag_list ignored = {0};
        coverage->library = fonts_open(coverage->font_folder.text, &ignored);
        coverage->has_no_fonts = !coverage->library;
        diag_free(&ignored);
    }
    return coverage->library && !(use == GLYPH_IN_TEXT ? text_can_draw(coverage->library, code_point)
                                                       : fonts_has_emoji(coverage->library, code_point));
}

static bool is_latin(uint32_t code_point) {
    return code_point <= '~' || (code_point >= FIRST_ACCENTED_LETTER && code_point < END_OF_TURKISH);
}

static bool has(glyph_source *self, uint32_t code_point, glyph_use use) {
    glyph_coverage *coverage = (glyph_coverage *)self;
    if (use == GLYPH_IN_TEXT && is_latin(code_point)) {
        return true;
    }
    if (code_point >= GLYPH_COVERAGE_END) {
        return false;
    }
    const uint32_t byte = code_point / 8;
    const uint8_t bit = (uint8_t)(1 << code_point % 8);
    if (!(coverage->asked[use][byte] & bit)) {
        coverage->asked[use][byte] |= bit;
        coverage->missing[use][byte] |= fonts_lack(coverage, code_point, use) ? bit : 0;
    }
    return !(coverage->missing[use][byte] & bit);
}

glyph_source *glyph_coverage_init(glyph_coverage *coverage, const char *font_folder) {
    *coverage = (glyph_coverage){{has}, path_of(font_folder)};
    return &coverage->source;
}

void glyph_coverage_close_fonts(glyph_coverage *coverage) {
    fonts_close(coverage->library);
    coverage->library = NULL;
}
