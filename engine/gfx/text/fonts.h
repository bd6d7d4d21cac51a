// The typefaces and the emoji font: metrics, and glyph pictures rasterised at the size shown.
#pragma once

#include "engine/base/diag.h"
#include "engine/gfx/draw/atlas.h"

typedef struct fonts fonts;

typedef enum { FONT_MEDIUM, FONT_BOLD, FONT_HEAVY, FONT_WEIGHT_COUNT } font_weight;

enum { GLYPH_PHASES = 4 }; // positions within a pixel, which keep letter spacing even

// In em.
static const float FONT_CAP_HEIGHT = 0.727f;
static const float EMOJI_ADVANCE = 1.22f;

typedef struct {
    font_weight weight;
    uint32_t code_point;
    int size;  // pixels to the em
    int phase; // below GLYPH_PHASES
    int blur;  // radius in pixels, for a halo
} glyph_desc;

fonts *fonts_open(const char *folder, diag_list *problems);
void fonts_close(fonts *library);

bool fonts_has_letter(const fonts *library, uint32_t code_point);
bool fonts_has_emoji(const fonts *library, uint32_t code_point);

// Whether text draws it from the emoji font.
bool fonts_is_emoji(const fonts *library, uint32_t code_point);

// Both in em.
float fonts_advance(fonts *library, font_weight weight, uint32_t code_point);
float fonts_kerning(fonts *library, font_weight weight, uint32_t left, uint32_t right);

// NULL when the atlas is full, or the font has no such emoji.
const atlas_entry *fonts_glyph(fonts *library, atlas *cache, const glyph_desc *glyph);
const atlas_entry *fonts_emoji(const fonts *library, atlas *cache, uint32_t code_point, int height);
