// Measures and draws UTF-8 text, with colour emoji among the letters. An em is the font's size.
//
//     text_draw(frame, &(text_style){FONT_BOLD, 24, WHITE}, "Klasik", rect_centre(box));
#pragma once

#include "engine/gfx/draw/canvas.h"

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } text_align;

typedef struct {
    font_weight weight;
    float size; // pixels to the em
    rgba colour;
    text_align align;
    float tracking;  // extra space between letters, in em
    bool tabular;    // digits share one width, so that a counter does not jiggle
    rgba halo;       // a soft light or shadow behind the letters
    float max_width; // if set, longer text ends in an ellipsis
} text_style;

// False for a character that the fonts lack, which is drawn as a box.
bool text_can_draw(const fonts *library, uint32_t code_point);

float text_width(fonts *library, const text_style *style, const char *text);

// Draws one line, with the middle of its capitals at `anchor.y`.
void text_draw(canvas *frame, const text_style *style, const char *text, point anchor);

// The height that a paragraph takes when wrapped to `width`, in lines of even length.
float text_paragraph_height(fonts *library, const text_style *style, const char *text, float width);
void text_draw_paragraph(canvas *frame, const text_style *style, const char *text, rect box);

// The same style, smaller if `text` would otherwise be wider than `width`; down to `least` of its size.
text_style text_fitted(fonts *library, text_style style, const char *text, float width, float least);

// Shrinks the line by up to a quarter, and then cuts it, to fit `width`.
void text_draw_fitted(canvas *frame, text_style style, const char *text, point anchor, float width);
