// Custom tiles without an image. One with no `shape` is a crate if it is solid, and else a spot between four
// corners.
#include "game/maze/view/board/tile_parts.h"

#include "engine/base/utf8.h"
#include "engine/gfx/text/text.h"

#include <ctype.h>

// Punctuation is only how a map is spelled.
static bool shows_mark(const tile_picture *picture) {
    const uint32_t mark = picture->def.mark;
    return picture->may_have_text && (mark > '~' || isalnum((int)mark));
}

static void draw_crate(canvas *frame, const tile_picture *crate, rgba ink) {
    shape body = tile_square(crate, 0.8f, 0.1f);
    body.fill = rgba_shade(crate->colour, 0.5f);
    body.fill_bottom = rgba_shade(crate->colour, 0.2f);
    tile_draw_outline(frame, crate, body, 0.055f, ink);
    if (crate->is_plain) {
        return;
    }
    shape planks = tile_square(crate, 0.56f, 0.03f);
    planks.fill = rgba_shade(crate->colour, 0.14f);
    planks.fill_bottom = rgba_shade(crate->colour, 0.26f);
    planks.border = fmaxf(1, 0.025f * crate->size);
    planks.border_colour = ink;
    canvas_shape(frame, &planks);
    for (int side = -1; side <= 1 && !shows_mark(crate); side += 2) {
        const point from = tile_point(crate, -0.23f, 0.23f * (float)side);
        const point to = tile_point(crate, 0.23f, -0.23f * (float)side);
        canvas_line(frame, from, to, 0.12f * crate->size, ink);
        canvas_line(frame, from, to, 0.075f * crate->size, rgba_shade(crate->colour, 0.5f));
    }
}

static void draw_corners(canvas *frame, const tile_picture *spot, rgba ink) {
    shape plate = tile_square(spot, 0.72f, 0.06f);
    plate.fill = rgba_fade(rgba_shade(spot->colour, spot->is_plain ? 0.5f : 0.14f), 0.7f);
    canvas_shape(frame, &plate);
    for (int corner = 0; corner < 4 && !spot->is_plain; corner++) {
        const float x = corner % 2 ? 0.35f : -0.35f, y = corner < 2 ? -0.35f : 0.35f;
        const point arms[][2] = {{tile_point(spot, x, y), tile_point(spot, 0.5f * x, y)},
                                 {tile_point(spot, x, y), tile_point(spot, x, 0.5f * y)}};
        tile_draw_lines(frame, spot, arms, COUNT_OF(arms), 0.045f, ink);
    }
    if (!spot->is_plain && !shows_mark(spot)) {
        neon_ring(frame, spot->centre, 0.13f * spot->size, 0.045f * spot->size, ink);
    }
}

// A patch reaches the edges that it shares with its twins, so that an area reads as one.
static void draw_patch(canvas *frame, const tile_picture *patch) {
    float reach[DIRECTION_COUNT];
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        reach[way] = patch->twins >> way & 1 ? 0.5f : 0.44f;
    }
    const point from = tile_point(patch, -reach[DIRECTION_LEFT], -reach[DIRECTION_UP]);
    const point to = tile_point(patch, reach[DIRECTION_RIGHT], reach[DIRECTION_DOWN]);
    canvas_shape(frame, &(shape){.box = {from.x, from.y, to.x - from.x, to.y - from.y},
                                 .fill = rgba_fade(patch->colour, patch->def.option ? 0.9f : 0.5f)});
}

// A band reaches to the middle of the next cell, so that a chain of them is one body. Its pattern lies
// between the two middles, where no other band covers it.
static void draw_band(canvas *frame, const tile_picture *band) {
    const cell way = cell_step((cell){0, 0}, (direction)(band->shape - TILE_SHAPE_UP));
    const point middle = tile_point(band, 0.5f * (float)way.x, 0.5f * (float)way.y);
    const float width = 0.62f * band->size;
    canvas_shape(frame, &(shape){.box = rect_around(middle, width + (way.x ? band->size : 0),
                                                    width + (way.y ? band->size : 0)),
                                 .radius = width / 2,
                                 .fill = rgba_shade(band->colour, 0.85f)});
    if (!band->is_plain) {
        canvas_shape(frame, &(shape){.box = rect_around(middle, 0.5f * width, 0.5f * width),
                                     .radius = 0.08f * width,
                                     .angle = TAU / 8,
                                     .fill = neon_hot(band->colour, 0.5f),
                                     .border = 0.1f * width,
                                     .border_colour = rgba_shade(band->colour, 0.18f)});
    }
}

static void draw_figure(canvas *frame, const tile_picture *figure, rgba ink) {
    static const struct {
        int count;
        point reach[2]; // each line runs through the middle, this far to either side
    } LINES[TILE_SHAPE_COUNT] = {
        [TILE_SHAPE_HORIZONTAL] = {1, {{0.5f, 0}}},       [TILE_SHAPE_VERTICAL] = {1, {{0, 0.5f}}},
        [TILE_SHAPE_CROSS] = {2, {{0.5f, 0}, {0, 0.5f}}}, [TILE_SHAPE_SLASH] = {1, {{0.3f, -0.3f}}},
        [TILE_SHAPE_BACKSLASH] = {1, {{0.3f, 0.3f}}},
    };
    if (figure->def.option) {
        shape block = tile_square(figure, 0.88f, 0.1f);
        block.fill = rgba_shade(figure->colour, 0.14f);
        block.border = 0.03f * figure->size;
        block.border_colour = rgba_shade(ink, 0.55f);
        canvas_shape(frame, &block);
    }
    if (figure->shape == TILE_SHAPE_DOT) {
        canvas_disc(frame, figure->centre, 0.15f * figure->size, neon_hot(ink, 0.3f));
    } else if (figure->shape == TILE_SHAPE_RING) {
        tile_draw_outline(frame, figure, tile_square(figure, 0.6f, 0.3f), 0.07f, ink);
    }
    for (int i = 0; i < LINES[figure->shape].count; i++) {
        const point reach = LINES[figure->shape].reach[i];
        const point line[][2] = {
            {tile_point(figure, -reach.x, -reach.y), tile_point(figure, reach.x, reach.y)}};
        tile_draw_lines(frame, figure, line, 1, 0.09f, ink);
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *picture) {
    (void)theme;
    const rgba ink = tile_ink(picture->colour);
    if (picture->shape == TILE_SHAPE_FILL) {
        draw_patch(frame, picture);
        return;
    }
    if (picture->shape >= TILE_SHAPE_UP) {
        draw_band(frame, picture);
        return;
    }
    if (picture->shape != TILE_SHAPE_MARK) {
        draw_figure(frame, picture, ink);
        return;
    }
    const bool is_solid = picture->def.option != 0;
    (is_solid ? draw_crate : draw_corners)(frame, picture, ink);
    if (shows_mark(picture)) {
        // In whole pixels, so that a tile that grows needs few sizes of the letter.
        const float size = roundf(0.4f * picture->size);
        text_draw(frame,
                  &(text_style){.weight = FONT_HEAVY, .size = fmaxf(size, 1), .colour = neon_hot(ink, 0.6f)},
                  utf8_of(picture->def.mark).text, picture->centre);
    }
}

const mechanic_view CUSTOM_TILE_MECHANIC_VIEW = {
    .title = "custom_tile.title",
    .title_only_alone = true,
    .draw_tile = draw_tile,
};
