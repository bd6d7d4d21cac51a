// Neon signs: words and icons bent from glowing tubes. Each letter is painted into the atlas once for its
// size and colour, so a sign costs two sprites a letter.
//
//     const neon_style style = {.height = 60, .colour = UI_CYAN, .kind = NEON_OUTLINE};
//     neon_draw_text(ui, &style, "OPEN", rect_centre(box));
//     neon_draw_icon(ui, &style, "A 50 50 50 50 0 360", rect_centre(box));
#pragma once

#include "engine/ui/context.h"

typedef enum {
    NEON_LINE,    // one tube along each stroke
    NEON_SCRIPT,  // the same, slanted
    NEON_OUTLINE, // a tube around each stroke; for capitals
} neon_kind;

typedef struct {
    float height; // of a capital or an icon, in pixels
    rgba colour;
    neon_kind kind;
    float dimming; // 1 is a tube that is switched off
    bool flickers; // one letter stutters now and then, unless the player has reduced flashes
} neon_style;

// Text with a character that the alphabet (alphabet.h) lacks is set in the font, with a halo.
float neon_text_width(const ui_context *ui, const neon_style *style, const char *text);
void neon_draw_text(const ui_context *ui, const neon_style *style, const char *text, point centre);

// The same style, lower if `text` would otherwise be wider than `width`.
neon_style neon_fitted(const ui_context *ui, neon_style style, const char *text, float width);

// `path` is a tube path (tube_path.h) in a square of 100.
void neon_draw_icon(const ui_context *ui, const neon_style *style, const char *path, point centre);
