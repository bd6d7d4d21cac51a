// Finds the PNG pictures inside a colour emoji font (CBDT), which stb_truetype cannot open.
#pragma once

#include "engine/base/common.h"

typedef struct {
    byte_span file;
    size_t character_map, locations, pictures; // offsets in the file
} emoji_font;

// `file` must outlive the font. False when it is no colour bitmap font.
bool emoji_font_open(emoji_font *font, byte_span file);

// Empty when the font has no such emoji.
byte_span emoji_font_png(const emoji_font *font, uint32_t code_point);
