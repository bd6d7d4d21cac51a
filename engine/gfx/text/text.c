#include "engine/gfx/text/text.h"

#include "engine/base/utf8.h"

#include <string.h>

static const float LINE_HEIGHT = 1.42f, EMOJI_HEIGHT = 1.12f, HALO_RADIUS = 0.11f; // in em
static const float LARGEST_HALO = 54;                                              // pixels to an em
static const char ELLIPSIS[] = "…";

enum { ZERO_WIDTH_JOINER = 0x200d, TEXT_SELECTOR = 0xfe0e, EMOJI_SELECTOR = 0xfe0f };

typedef struct {
    const char *start, *end;
} text_span;

// Walks a span a glyph at a time.
typedef struct {
    fonts *library;
    const text_style *style;
    text_span rest;
    uint32_t code_point;
    bool emoji;
    float glyph_x; // where the current glyph goes
    float pen_x;   // where it ends
} typesetter;

static float em_pixels(const text_style *style) {
    return fmaxf(1, roundf(style->size));
}

static bool is_digit(uint32_t code_point) {
    return code_point >= '0' && code_point <= '9';
}

static bool is_invisible(uint32_t code_point) {
    return code_point < ' ' || code_point == ZERO_WIDTH_JOINER || code_point == TEXT_SELECTOR ||
           code_point == EMOJI_SELECTOR;
}

bool text_can_draw(const fonts *library, uint32_t code_point) {
    return is_invisible(code_point) || fonts_has_letter(library, code_point) ||
           fonts_is_emoji(library, code_point);
}

static bool next_glyph(typesetter *setter) {
    const uint32_t previous = setter->emoji ? 0 : setter->code_point;
    do {
        if (setter->rest.start >= setter->rest.end) {
            return false;
        }
        setter->code_point = utf8_next(&setter->rest.start);
    } while (is_invisible(setter->code_point));

    const text_style *style = setter->style;
    const float em = em_pixels(style);
    const uint32_t current = setter->code_point;
    setter->emoji = fonts_is_emoji(setter->library, current);
    const float natural =
        setter->emoji ? EMOJI_ADVANCE : fonts_advance(setter->library, style->weight, current);
    float advance = natural;
    if (style->tabular && is_digit(current)) {
        advance = fonts_advance(setter->library, style->weight, '0') * 0.95f;
    } else if (previous && !setter->emoji && !(style->tabular && is_digit(previous))) {
        setter->pen_x += fonts_kerning(setter->library, style->weight, previous, current) * em;
    }
    setter->pen_x += previous ? style->tracking * em : 0;
    setter->glyph_x = setter->pen_x + (advance - natural) / 2 * em;
    setter->pen_x += advance * em;
    return true;
}

static text_span whole(const char *text) {
    return (text_span){text, text + strlen(text)};
}

static float span_width(fonts *library, const text_style *style, text_span span) {
    typesetter setter = {library, style, span};
    while (next_glyph(&setter)) {
    }
    return setter.pen_x;
}

// Where the longest start of `span` that fits in `width` ends.
static const char *fitting_end(fonts *library, const text_style *style, text_span span, float width) {
    typesetter setter = {library, style, span};
    const char *end = span.start;
    while (next_glyph(&setter)) {
        if (setter.pen_x > width) {
            return end;
        }
        end = setter.rest.start;
    }
    return span.end;
}

static void draw_emoji(canvas *frame, const typesetter *setter, point origin) {
    const float em = em_pixels(setter->style);
    const atlas_entry *picture =
        fonts_emoji(frame->fonts, &frame->atlas, setter->code_point, (int)ceilf(em * EMOJI_HEIGHT));
    if (picture) {
        const point centre = {origin.x + setter->glyph_x + EMOJI_ADVANCE * em / 2, origin.y};
        canvas_sprite(frame, picture,
                      rect_snap(rect_around(centre, (float)picture->width, (float)picture->height)),
                      rgba_fade(WHITE, setter->style->colour.a));
    }
}

static void draw_glyph(canvas *frame, const glyph_desc *glyph, const text_style *style, point at,
                       rgba colour) {
    const atlas_entry *picture = fonts_glyph(frame->fonts, &frame->atlas, glyph);
    if (picture) {
        const float scale = em_pixels(style) / (float)glyph->size;
        const float baseline = roundf(at.y + FONT_CAP_HEIGHT * em_pixels(style) / 2);
        const rect box = {floorf(at.x) + (float)picture->left * scale, baseline + (float)picture->top * scale,
                          (float)picture->width * scale, (float)picture->height * scale};
        canvas_sprite(frame, picture, box, colour);
    }
}

static void draw_letter(canvas *frame, const typesetter *setter, point origin) {
    const text_style *style = setter->style;
    const float x = origin.x + setter->glyph_x;
    const glyph_desc glyph = {.weight = style->weight,
                              .code_point = setter->code_point,
                              .size = (int)em_pixels(style),
                              .phase = (int)((x - floorf(x)) * GLYPH_PHASES)};
    draw_glyph(frame, &glyph, style, (point){x, origin.y}, style->colour);
}

// A halo has no detail, so all the large sizes share one picture, which is enlarged.
static void draw_halo(canvas *frame, const typesetter *setter, point origin) {
    const text_style *style = setter->style;
    const float size = fminf(em_pixels(style), LARGEST_HALO);
    const glyph_desc glyph = {.weight = style->weight,
                              .code_point = setter->code_point,
                              .size = (int)size,
                              .blur = (int)ceilf(size * HALO_RADIUS)};
    draw_glyph(frame, &glyph, style, (point){origin.x + setter->glyph_x, origin.y}, style->halo);
}

// `origin` is the left end of the line.
static void draw_span(canvas *frame, const text_style *style, text_span span, point origin) {
    typesetter halo = {frame->fonts, style, span};
    while (style->halo.a > 0 && next_glyph(&halo)) {
        if (!halo.emoji && halo.code_point != ' ') {
            draw_halo(frame, &halo, origin);
        }
    }
    typesetter setter = {frame->fonts, style, span};
    while (next_glyph(&setter)) {
        if (setter.emoji) {
            draw_emoji(frame, &setter, origin);
        } else {
            draw_letter(frame, &setter, origin);
        }
    }
}

static float share_before_anchor(text_align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? 1 : 0.5f;
}

static point line_origin(const text_style *style, point anchor, float width) {
    return (point){roundf(anchor.x - width * share_before_anchor(style->align)), anchor.y};
}

float text_width(fonts *library, const text_style *style, const char *text) {
    return span_width(library, style, whole(text));
}

void text_draw(canvas *frame, const text_style *style, const char *text, point anchor) {
    text_span span = whole(text);
    float width = span_width(frame->fonts, style, span);
    float ellipsis_width = 0;
    if (style->max_width > 0 && width > style->max_width + 1) {
        ellipsis_width = text_width(frame->fonts, style, ELLIPSIS);
        span.end = fitting_end(frame->fonts, style, span, style->max_width - ellipsis_width);
        width = span_width(frame->fonts, style, span);
    }
    const point origin = line_origin(style, anchor, width + ellipsis_width);
    draw_span(frame, style, span, origin);
    if (ellipsis_width > 0) {
        draw_span(frame, style, whole(ELLIPSIS), (point){origin.x + width, origin.y});
    }
}

// Takes one line off the front of `*text`: at a line break, else at a space, else inside a long word.
static text_span take_line(fonts *library, const text_style *style, const char **text, float width) {
    const text_span paragraph = {*text, *text + strcspn(*text, "\n")};
    const char *end = fitting_end(library, style, paragraph, width);
    if (end < paragraph.end) {
        const char *space = end;
        while (space > paragraph.start && *space != ' ') {
            space--;
        }
        if (space > paragraph.start) {
            end = space;
        } else if (end == paragraph.start) {
            utf8_next(&end);
        }
    }
    *text = end + (*end == ' ' || *end == '\n');
    return (text_span){paragraph.start, end};
}

static int count_lines(fonts *library, const text_style *style, const char *text, float width) {
    int count = 0;
    for (; *text; count++) {
        take_line(library, style, &text, width);
    }
    return count;
}

static float widest_word(fonts *library, const text_style *style, const char *text) {
    float widest = 0;
    while (*text) {
        const text_span word = {text, text + strcspn(text, " \n")};
        widest = fmaxf(widest, span_width(library, style, word));
        text = word.end + strspn(word.end, " \n");
    }
    return widest;
}

// The narrowest width that needs no more lines, so that no word is left alone on the last.
static float balanced_width(fonts *library, const text_style *style, const char *text, float width) {
    const int lines = count_lines(library, style, text, width);
    float too_narrow = fminf(width, fmaxf(width * 0.6f, widest_word(library, style, text)));
    for (int step = 0; step < 5 && lines > 1 && style->align == ALIGN_CENTRE; step++) {
        const float middle = (too_narrow + width) / 2;
        if (count_lines(library, style, text, middle) > lines) {
            too_narrow = middle;
        } else {
            width = middle;
        }
    }
    return width;
}

static float line_height(const text_style *style) {
    return roundf(em_pixels(style) * LINE_HEIGHT);
}

float text_paragraph_height(fonts *library, const text_style *style, const char *text, float width) {
    return (float)count_lines(library, style, text, width) * line_height(style);
}

void text_draw_paragraph(canvas *frame, const text_style *style, const char *text, rect box) {
    const float width = balanced_width(frame->fonts, style, text, box.width);
    point anchor = {box.x + box.width * share_before_anchor(style->align), box.y + line_height(style) / 2};
    while (*text) {
        const text_span line = take_line(frame->fonts, style, &text, width);
        draw_span(frame, style, line, line_origin(style, anchor, span_width(frame->fonts, style, line)));
        anchor.y += line_height(style);
    }
}

text_style text_fitted(fonts *library, text_style style, const char *text, float width, float least) {
    const float natural = text_width(library, &style, text);
    if (natural > width) {
        style.size = floorf(em_pixels(&style) * fmaxf(width / natural, least));
    }
    style.max_width = width;
    return style;
}

void text_draw_fitted(canvas *frame, text_style style, const char *text, point anchor, float width) {
    style = text_fitted(frame->fonts, style, text, width, 0.75f);
    text_draw(frame, &style, text, anchor);
}
