#include "engine/gfx/light/walls.h"

#include <limits.h>

static const struct {
    float half_width, radius;
} OUTLINES[MATERIAL_COUNT] = {
    [MATERIAL_BLOCKS] = {0.44f, 0.16f},  [MATERIAL_NEON] = {0.35f, 0.24f},
    [MATERIAL_CIRCUIT] = {0.42f, 0.08f}, [MATERIAL_CRYSTAL] = {0.42f, 0.05f},
    [MATERIAL_ICE] = {0.43f, 0.13f},     [MATERIAL_MAGMA] = {0.42f, 0.15f},
    [MATERIAL_HEDGE] = {0.43f, 0.28f},   [MATERIAL_BRICK] = {0.45f, 0.07f},
    [MATERIAL_METAL] = {0.44f, 0.1f},    [MATERIAL_SLIME] = {0.39f, 0.38f},
    [MATERIAL_STARS] = {0.39f, 0.24f},
};

static const float OPENING_HALF_WIDTH = 0.47f; // it fills its cell, so that the gaps beside it stay cracks
static const float LINKING_HEIGHT = 0.8f;
static const float OUTER_MARGIN = 0.3f; // the farthest that the backdrop shows inside an outer wall's cell

static float share_of(uint8_t byte) {
    return (float)byte / 255;
}

static float height_of(const tile_instance *one) {
    return share_of(one->form.r) * TILE_TALLEST;
}

static bool slides(const tile_instance *one) {
    return one && (one->slide.x != 0 || one->slide.y != 0);
}

static float half_width_of(const tile_instance *one) {
    const float standing = mix(OUTLINES[one->material].half_width, OPENING_HALF_WIDTH, share_of(one->form.a));
    return standing * mix(0.35f, 1, saturate(height_of(one)));
}

static float readiness(const tile_instance *one) {
    if (!one || one->apart || slides(one)) {
        return 0;
    }
    return saturate((height_of(one) - LINKING_HEIGHT) / (1 - LINKING_HEIGHT)) *
           saturate(1 - 4 * share_of(one->dissolve));
}

static float link_between(const tile_instance *a, const tile_instance *b) {
    const bool alike = a && b && a->group == b->group && a->material == b->material && a->low == b->low;
    return alike ? fminf(readiness(a), readiness(b)) * (1 - fabsf(share_of(a->form.a) - share_of(b->form.a)))
                 : 0;
}

static bool is_hole(const tile_instance *one) {
    return !one || one->floor.a == 0;
}

static bool is_open_floor(const tile_instance *one) {
    return !is_hole(one) && height_of(one) < LINKING_HEIGHT;
}

static float shadow_of(const tile_instance *one) {
    const bool casts = !one->low && one->block.a >= 128;
    return casts ? saturate(2 * height_of(one) - 0.6f) * (1 - share_of(one->dissolve)) : 0;
}

static void add_visitor(wall_instance *wall, const tile_instance *other) {
    if (slides(other)) {
        const point away = {other->cell.x - wall->cell.x, other->cell.y - wall->cell.y};
        if (away.x * other->slide.x + away.y * other->slide.y < 0) {
            wall->visitor = point_add(away, other->slide);
            wall->visitor_half_width = half_width_of(other);
            wall->visitor_height = height_of(other);
        }
    }
}

// `at` points into the grid's tiles, whose rows are `stride` apart.
static wall_instance wall_of(const tile_instance *const *at, int stride) {
    const tile_instance *own = *at;
    wall_instance wall = {
        .cell = own->cell,
        .slide = own->slide,
        .half_width = half_width_of(own),
        .radius = OUTLINES[own->material].radius,
        .height = height_of(own),
        .material = own->material,
        .opening = own->form.a,
        .dissolve = own->dissolve,
        .low = own->low ? 255 : 0,
        .shadow = texel_of((rgba){.r = shadow_of(own)}).r,
    };
    const int steps[4] = {-1, 1, -stride, stride};
    const bool walled = wall.height >= LINKING_HEIGHT && !own->low;
    float sides[4], corners[4], holes[4];
    for (int i = 0; i < 4; i++) {
        sides[i] = wall.height > 0 ? link_between(own, at[steps[i]]) : 0;
        add_visitor(&wall, at[steps[i]]);
    }
    for (int i = 0; i < 4; i++) {
        const int across = steps[i % 2], down = steps[2 + i / 2];
        const float both = fminf(sides[i % 2], sides[2 + i / 2]);
        corners[i] = both > 0 ? fminf(both, link_between(own, at[across + down])) : 0;
        const bool at_edge = is_hole(at[across]) || is_hole(at[down]) || is_hole(at[across + down]);
        const bool hole =
            is_hole(own) || (walled && at_edge && !is_open_floor(at[across]) && !is_open_floor(at[down]));
        holes[i] = hole ? 1.0f : 0.0f;
    }
    wall.sides = texel_of((rgba){sides[0], sides[1], sides[2], sides[3]});
    wall.corners = texel_of((rgba){corners[0], corners[1], corners[2], corners[3]});
    wall.holes = texel_of((rgba){holes[0], holes[1], holes[2], holes[3]});
    return wall;
}

static bool measure(wall_grid *cells, const canvas *frame) {
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (int i = 0; i < frame->tile_count; i++) {
        const int column = (int)frame->tiles[i].cell.x, row = (int)frame->tiles[i].cell.y;
        left = min_int(left, column);
        top = min_int(top, row);
        right = max_int(right, column + 1);
        bottom = max_int(bottom, row + 1);
    }
    const tile_grid *board = &frame->grid;
    if (frame->tile_count == 0 || board->size < 1) {
        return false;
    }
    cells->left = left - 1;
    cells->top = top - 1;
    cells->columns = right - left + 2;
    cells->rows = min_int(bottom - top + 2, WALL_GRID_CELLS / cells->columns);
    cells->bounds =
        (rect){board->origin.x + (float)left * board->size, board->origin.y + (float)top * board->size,
               (float)(cells->columns - 2) * board->size, (float)(cells->rows - 2) * board->size};
    return !rect_is_empty(rect_overlap(cells->bounds, rect_overlap(board->clip, frame->bounds)));
}

bool wall_grid_build(wall_grid *cells, const canvas *frame) {
    if (!measure(cells, frame)) {
        return false;
    }
    const int count = cells->columns * cells->rows;
    for (int i = 0; i < count; i++) {
        cells->tiles[i] = NULL;
    }
    for (const tile_instance *one = frame->tiles; one < frame->tiles + frame->tile_count; one++) {
        const int row = (int)one->cell.y - cells->top;
        if (row < cells->rows - 1) {
            cells->tiles[row * cells->columns + (int)one->cell.x - cells->left] = one;
        }
    }
    int floors = 0;
    for (int i = 0; i < count; i++) {
        cells->walls[i] = cells->tiles[i] ? wall_of(&cells->tiles[i], cells->columns) : (wall_instance){0};
        floors += !is_hole(cells->tiles[i]);
    }
    const rect inner = rect_grow(cells->bounds, -ceilf(OUTER_MARGIN * frame->grid.size));
    cells->opaque = floors == (cells->columns - 2) * (cells->rows - 2) ? rect_overlap(inner, frame->grid.clip)
                                                                       : (rect){0};
    return true;
}
