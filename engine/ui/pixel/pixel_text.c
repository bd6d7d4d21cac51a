#include "engine/ui/pixel/pixel_text.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"

#include <limits.h>

enum { SPACING = 1, BORROWED_SIZE = 12, EMOJI_HEIGHT = 12, BASELINE = PIXEL_FONT_ABOVE + PIXEL_FONT_CAPITAL };

// A character's picture, a texel to a cell.
typedef struct {
    const atlas_entry *picture; // NULL for none
    int top;                    // from the baseline
    bool coloured;
} letter;

static bool is_invisible(uint32_t character) {
    const bool joins_emoji = character == 0x200d || (character >= 0xfe00 && character <= 0xfe0f);
    return character < ' ' || joins_emoji || (character >= 0x1f3fb && character <= 0x1f3ff); // skin tones
}

static const atlas_entry *paint_glyph(atlas *cache, uint64_t key, uint32_t character) {
    const pixel_glyph glyph = pixel_font_glyph(character);
    const atlas_entry *entry = glyph.width > 0 ? atlas_add(cache, key, glyph.width, PIXEL_FONT_ROWS) : NULL;
    for (int y = 0; entry && y < entry->height; y++) {
        for (int x = 0; x < entry->width; x++) {
            cache->pixels[entry->y + y][entry->x + x] = glyph.rows[y] >> x & 1 ? texel_of(WHITE) : (texel){0};
        }
    }
    return entry;
}

static letter letter_of(canvas *frame, uint32_t character) {
    if (is_invisible(character)) {
        return (letter){0};
    }
    const uint64_t key = hash_number(hash_text(HASH_START, "pixel_font"), character);
    const atlas_entry *own = atlas_find(&frame->atlas, key);
    own = own ? own : paint_glyph(&frame->atlas, key, character);
    if (own) {
        return (letter){own, -BASELINE};
    }
    if (fonts_is_emoji(frame->fonts, character)) {
        return (letter){fonts_emoji(frame->fonts, &frame->atlas, character, EMOJI_HEIGHT), -BASELINE, true};
    }
    const atlas_entry *borrowed =
        fonts_glyph(frame->fonts, &frame->atlas, &(glyph_desc){FONT_MEDIUM, character, BORROWED_SIZE});
    return (letter){borrowed, borrowed ? borrowed->top : 0};
}

static int advance_of(letter shown) {
    return shown.picture ? shown.picture->width + SPACING : 0;
}

// As many words as fit, or else as many letters, and at least one.
static pixel_line take_line(canvas *frame, const char *text, int width) {
    pixel_line letters = {text, text}, words = letters;
    for (int pen = 0; *text;) {
        const uint32_t character = text_next(&text);
        pen += advance_of(letter_of(frame, character));
        if (text_is_blank(character)) {
            words = letters;
        } else if (pen - SPACING > width && letters.width > 0) {
            return words.width > 0 ? words : letters;
        } else {
            letters = (pixel_line){letters.start, text, max_int(0, pen - SPACING)};
        }
    }
    return letters;
}

pixel_line pixel_line_of(canvas *frame, const char *text) {
    return take_line(frame, text, INT_MAX);
}

static pixel_paragraph fill_lines(canvas *frame, const char *text, int width) {
    pixel_paragraph out = {0};
    for (text = text_skip_blanks(text); *text && out.count < PIXEL_MOST_LINES;) {
        const pixel_line line = take_line(frame, text, width);
        out.lines[out.count++] = line;
        out.width = max_int(out.width, line.width);
        text = text_skip_blanks(line.end);
        out.cramped |= *text && text == line.end;
    }
    out.cramped |= *text != 0;
    return out;
}

pixel_paragraph pixel_wrap(canvas *frame, const char *text, int width) {
    pixel_paragraph best = fill_lines(frame, text, width);
    while (best.count > 1 && !best.cramped) {
        const pixel_paragraph narrower = fill_lines(frame, text, best.width - 1);
        if (narrower.count > best.count || narrower.cramped || narrower.width >= best.width) {
            break;
        }
        best = narrower;
    }
    return best;
}

static void set_letters(const pixel_board *grid, pixel_line line, int x, int baseline, rgba ink, rgba emoji) {
    for (const char *cursor = line.start; cursor < line.end;) {
        const letter shown = letter_of(grid->frame, text_next(&cursor));
        pixel_stamp(grid, shown.picture, x, baseline + shown.top, shown.coloured ? emoji : ink);
        x += advance_of(shown);
    }
}

void pixel_line_draw(const pixel_board *grid, const pixel_style *style, pixel_line line, pixel_box box) {
    const int spare = box.width - line.width;
    const int x = box.x + (style->align == ALIGN_LEFT ? 0 : style->align == ALIGN_RIGHT ? spare : spare / 2);
    const int baseline = box.y + (box.height + PIXEL_FONT_CAPITAL) / 2;
    if (style->shadow.a > 0) {
        set_letters(grid, line, x, baseline + 1, style->shadow, style->shadow);
    }
    set_letters(grid, line, x, baseline, style->colour, rgba_fade(WHITE, style->colour.a));
}

void pixel_paragraph_draw(const pixel_board *grid, const pixel_style *style, const pixel_paragraph *text,
                          pixel_box box) {
    box.y -= (text->count - 1) * PIXEL_LINE_HEIGHT / 2;
    for (int i = 0; i < text->count; i++, box.y += PIXEL_LINE_HEIGHT) {
        pixel_line_draw(grid, style, text->lines[i], box);
    }
}
