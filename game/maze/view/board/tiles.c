#include "game/maze/view/board/tiles.h"

#include "game/maze/view/board/sprites.h"

// For tiles without a colour, by variant. They keep away from the usual player, coin and door, and
// the one that is like the key comes late.
static const uint32_t USUAL_COLOURS[] = {0xa970ff, 0xb8ff3d, 0xffa04d, 0x5a96ff,
                                         0xe8eeff, 0xff7ab8, 0x2be0c0};

static const float IMAGE_SIDE = 0.8f;       // in cells
static const float LEAST_OVERVIEW_SIZE = 6; // in pixels
enum { MOST_ENLARGED_CELLS = 64 };

// A level that was made in code has no looks.
static tile_look look_of(const maze_theme *theme, int tile) {
    return tile < theme->tile_count ? theme->tiles[tile] : (tile_look){.glow_percent = 100};
}

// The variant goes by the order of the marks, so that it stays as cells are moved about the map.
tile_picture tile_picture_of(const maze_tiles *tiles, const maze_theme *theme, int tile) {
    const tile_def *own = &tiles->defs[tile];
    int variant = 0;
    for (const tile_def *other = tiles->defs; other < tiles->defs + tiles->count; other++) {
        variant += other->kind == own->kind && other->mark < own->mark;
    }
    const tile_look look = look_of(theme, tile);
    const uint32_t colour = look.has_colour ? look.colour : USUAL_COLOURS[variant % COUNT_OF(USUAL_COLOURS)];
    return (tile_picture){
        .colour = rgba_from_hex(colour), .variant = variant, .record = tiles_record_of(tiles, tile)};
}

static void draw_shape(canvas *frame, const maze_theme *theme, mechanic_id kind,
                       const tile_picture *picture) {
    if (MECHANIC_VIEWS[kind]->draw_tile) {
        MECHANIC_VIEWS[kind]->draw_tile(frame, theme, picture);
    } else {
        canvas_shape(frame,
                     &(shape){.box = rect_around(picture->centre, 0.7f * picture->size, 0.7f * picture->size),
                              .radius = 0.16f * picture->size,
                              .fill = rgba_fade(picture->colour, 0.3f),
                              .border = fmaxf(1, 0.06f * picture->size),
                              .border_colour = picture->colour});
    }
}

static const atlas_entry *image_of(canvas *frame, const maze_theme *theme, int tile, float cell_size) {
    const tile_look look = look_of(theme, tile);
    return sprite_find(frame, &look.figure, IMAGE_SIDE * cell_size);
}

static void draw_cells(const view_context *ctx, const maze_tiles *tiles, int tile, tile_picture picture) {
    const cell_range shown = view_visible_cells(ctx);
    const atlas_entry *sprite = image_of(ctx->frame, &ctx->theme, tile, ctx->size);
    const float strength = (float)look_of(&ctx->theme, tile).glow_percent / 100;
    const bool lamps = view_can_light(ctx, tiles->count * tiles_count_cells(tiles, tile));
    for (cell at = {0, shown.top}; tiles_find(tiles, tile, &at) && at.y < shown.bottom; at.x++) {
        if (!range_has(shown, at)) {
            continue;
        }
        const float cover = ctx->board ? board_cover(ctx->board, at) : 0;
        const float scale = mix(1, BURIED_SCALE, cover);
        picture.centre = view_point(ctx, cell_centre(at));
        picture.size = ctx->size * scale;
        board_draw_porthole(ctx, at, cover);
        if (sprite) {
            sprite_draw(ctx, sprite, picture.centre, (point){scale, scale}, 1);
        } else {
            draw_shape(ctx->frame, &ctx->theme, tiles->defs[tile].kind, &picture);
        }
        canvas_glow_disc(ctx->frame, picture.centre, 0.36f * picture.size, picture.colour,
                         TILE_GLOW * strength * mix(1, BURIED_GLOW, cover) *
                             view_edge_fade(ctx, picture.centre));
        if (lamps) {
            view_light(ctx, cell_centre(at), picture.colour, TILE_LIGHT,
                       strength * (1 - cover) * view_edge_fade(ctx, picture.centre));
        }
    }
}

void tiles_draw(const view_context *ctx, const maze_tiles *tiles, const maze_level *level) {
    for (int tile = 0; tile < tiles->count; tile++) {
        tile_picture picture = tile_picture_of(tiles, &ctx->theme, tile);
        picture.time = view_idle_time(ctx);
        picture.level = level;
        draw_cells(ctx, tiles, tile, picture);
    }
}

// A tile of few cells is enlarged until it can be seen. One that covers an area is painted as that area.
static void draw_overview_cells(const overview *map, const maze_level *level, int tile) {
    const maze_tiles *tiles = &level->tiles;
    const float cell_size = fminf(map->cell.x, map->cell.y);
    const bool few = tiles_count_cells(tiles, tile) <= MOST_ENLARGED_CELLS;
    tile_picture picture = tile_picture_of(tiles, map->theme, tile);
    picture.size = few ? fmaxf(1.15f * cell_size, 1.5f * LEAST_OVERVIEW_SIZE) : cell_size;
    picture.level = level;
    const atlas_entry *sprite = image_of(map->frame, map->theme, tile, picture.size);
    for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
        const rect box = overview_box(map, range_of_cell(at));
        picture.centre = rect_centre(box);
        if (picture.size < LEAST_OVERVIEW_SIZE) {
            canvas_shape(map->frame, &(shape){.box = box, .fill = rgba_fade(picture.colour, 0.6f)});
        } else if (sprite) {
            canvas_sprite(map->frame, sprite,
                          rect_snap(rect_around(picture.centre, (float)sprite->width, (float)sprite->height)),
                          WHITE);
        } else {
            draw_shape(map->frame, map->theme, tiles->defs[tile].kind, &picture);
        }
    }
}

void tiles_draw_overview(const overview *map, const maze_level *level) {
    for (int tile = 0; tile < level->tiles.count; tile++) {
        draw_overview_cells(map, level, tile);
    }
}

void tile_draw_icon(canvas *frame, const maze_theme *theme, mechanic_id kind, point centre, float size) {
    draw_shape(frame, theme, kind, &(tile_picture){centre, size, rgba_from_hex(USUAL_COLOURS[0])});
}
