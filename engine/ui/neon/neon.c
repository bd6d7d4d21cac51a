#include "engine/ui/neon/neon.h"

#include "engine/base/hash.h"
#include "engine/base/utf8.h"
#include "engine/gfx/draw/easing.h"
#include "engine/ui/neon/alphabet.h"
#include "engine/ui/neon/tube_sprites.h"

#include <string.h>

static const float TALLEST_PAINTED = 160; // a larger sign is enlarged, to leave room in the atlas
static const float FONT_SIZE = 1.3f;      // to a capital's height
static const float FLICKER_PERIOD = 7, FLICKER_SECONDS = 0.9f, FLICKER_DEPTH = 0.75f;

// In a path's units.
static const struct {
    float radius, outline, reach, spacing, slant;
} KINDS[] = {
    [NEON_LINE] = {4.8f, 0, 46, 26, 0},
    [NEON_SCRIPT] = {4.9f, 0, 70, 22, 0.24f},
    [NEON_OUTLINE] = {3.1f, 11.5f, 72, 43, 0},
};

typedef enum { PART_HALO, PART_GLASS, PARTS } sign_part;

static float painted_height(const neon_style *style) {
    return clamp(roundf(style->height), 1, TALLEST_PAINTED);
}

static tube_desc describe_tube(const neon_style *style) {
    const float unit = painted_height(style) / TUBE_PATH_HEIGHT;
    return (tube_desc){fmaxf(0.8f, KINDS[style->kind].radius * unit), KINDS[style->kind].outline * unit,
                       KINDS[style->kind].reach * unit, style->colour};
}

static point to_pixels(const neon_style *style, point at) {
    at.x += KINDS[style->kind].slant * ((float)TUBE_PATH_HEIGHT / 2 - at.y);
    return point_scale(at, painted_height(style) / TUBE_PATH_HEIGHT);
}

static const atlas_entry *sprite_of(atlas *cache, const neon_style *style, const neon_letter *letter,
                                    sign_part part) {
    const texel colour = part == PART_GLASS ? texel_of(style->colour) : (texel){0};
    const uint8_t look[] = {
        colour.r, colour.g, colour.b, (uint8_t)part, (uint8_t)style->kind, (uint8_t)painted_height(style)};
    const uint64_t key =
        hash_text(hash_text(hash_bytes(HASH_START, (byte_span){look, sizeof look}), letter->path),
                  letter->accent ? letter->accent : "");
    const atlas_entry *found = atlas_find(cache, key);
    if (found) {
        return found;
    }
    tube_path path = {0};
    tube_path_add(&path, letter->path, (point){0});
    tube_path_add(&path, letter->accent ? letter->accent : "", letter->accent_at);
    for (int i = 0; i < path.count; i++) {
        path.segments[i] =
            (tube_segment){to_pixels(style, path.segments[i].from), to_pixels(style, path.segments[i].to)};
    }
    const tube_desc tube = describe_tube(style);
    return (part == PART_GLASS ? tube_paint_glass : tube_paint_halo)(cache, key, &path, &tube);
}

// `corner` is where the path's origin goes.
static void draw_part(canvas *frame, const neon_style *style, const neon_letter *letter, sign_part part,
                      point corner) {
    const bool would_stain = part == PART_HALO && frame->background.kind == BACKGROUND_KEY_COLOUR;
    const atlas_entry *sprite =
        letter->path[0] && !would_stain ? sprite_of(&frame->atlas, style, letter, part) : NULL;
    if (!sprite) {
        return;
    }
    const tube_desc tube = describe_tube(style);
    const float step =
        fmaxf(1, style->height / TALLEST_PAINTED) * (part == PART_HALO ? tube_halo_step(&tube) : 1);
    const rect box = {roundf(corner.x) + (float)sprite->left * step,
                      roundf(corner.y) + (float)sprite->top * step, (float)sprite->width * step,
                      (float)sprite->height * step};
    // Without its white core, a dimmed tube shows the colour of its glass.
    const rgba glass =
        rgba_mix(WHITE, rgba_shade(rgba_mix(style->colour, WHITE, 0.3f), 0.35f), style->dimming);
    canvas_sprite(frame, sprite, box,
                  part == PART_HALO ? rgba_fade(style->colour, 1 - style->dimming) : glass);
}

// Returns -1 if the alphabet lacks one of the characters.
static int count_letters(const char *text) {
    int count = 0;
    for (uint32_t code_point; (code_point = utf8_next(&text)); count++) {
        if (!neon_alphabet_find(code_point).path) {
            return -1;
        }
    }
    return count;
}

static text_style font_style(const neon_style *style) {
    return (text_style){.weight = FONT_HEAVY,
                        .size = FONT_SIZE * style->height,
                        .colour =
                            rgba_shade(rgba_mix(style->colour, WHITE, 0.75f), 1 - 0.5f * style->dimming),
                        .halo = rgba_fade(style->colour, 1 - style->dimming)};
}

// From a letter's origin to the next one's, in a path's units. `rest` is the text after it.
static float advance(const neon_style *style, uint32_t code_point, const char *rest) {
    const bool overhangs = code_point == 'T' && *rest >= 'a' && !strchr("bfhiklt", *rest);
    return neon_alphabet_find(code_point).width + (*rest ? KINDS[style->kind].spacing : 0) -
           (overhangs ? 22.0f : 0);
}

float neon_text_width(const ui_context *ui, const neon_style *style, const char *text) {
    if (count_letters(text) < 0) {
        const text_style plain = font_style(style);
        return text_width(ui->frame->fonts, &plain, text);
    }
    float width = 2 * (KINDS[style->kind].outline + KINDS[style->kind].radius);
    for (uint32_t code_point; (code_point = utf8_next(&text));) {
        width += advance(style, code_point, text);
    }
    return width * style->height / TUBE_PATH_HEIGHT;
}

neon_style neon_fitted(const ui_context *ui, neon_style style, const char *text, float width) {
    style.height = fmaxf(1, floorf(style.height * fminf(1, width / neon_text_width(ui, &style, text))));
    return style;
}

// How far letter `index` of `count` is dimmed by the flicker at that time.
static float neon_flicker(double time, int index, int count) {
    const uint64_t turn = hash_number(HASH_START, (uint64_t)(time / (double)FLICKER_PERIOD)) >> 20;
    const float share =
        (motion_cycle(time, FLICKER_PERIOD) * FLICKER_PERIOD - FLICKER_PERIOD / 2) / FLICKER_SECONDS;
    if (share <= 0 || share >= 1 || (int)(turn % (uint64_t)count) != index) {
        return 0;
    }
    const float dip = sinf(TAU * powf(share, 0.6f)); // a short dip, and then a longer one
    return FLICKER_DEPTH * saturate(1.6f * dip * dip);
}

void neon_draw_text(const ui_context *ui, const neon_style *style, const char *text, point centre) {
    const int count = count_letters(text);
    if (count < 0) {
        const text_style plain = font_style(style);
        text_draw(ui->frame, &plain, text, centre);
        return;
    }
    const float unit = style->height / TUBE_PATH_HEIGHT;
    const float left = centre.x - neon_text_width(ui, style, text) / 2 +
                       (KINDS[style->kind].outline + KINDS[style->kind].radius) * unit;
    for (int part = 0; part < PARTS; part++) {
        point corner = {left, centre.y - style->height / 2};
        const char *rest = text;
        for (int index = 0; index < count; index++) {
            const uint32_t code_point = utf8_next(&rest);
            const neon_letter letter = neon_alphabet_find(code_point);
            neon_style own = *style;
            if (style->flickers && !ui->reduced_flashes) {
                own.dimming = fmaxf(own.dimming, neon_flicker(ui->time, index, count));
            }
            draw_part(ui->frame, &own, &letter, (sign_part)part, corner);
            corner.x += advance(style, code_point, rest) * unit;
        }
    }
}

void neon_draw_icon(const ui_context *ui, const neon_style *style, const char *path, point centre) {
    for (int part = 0; part < PARTS; part++) {
        draw_part(ui->frame, style, &(neon_letter){path}, (sign_part)part,
                  (point){centre.x - style->height / 2, centre.y - style->height / 2});
    }
}
