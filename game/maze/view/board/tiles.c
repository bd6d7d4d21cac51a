#include "game/maze/view/board/tiles.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/sprites.h"
#include "game/maze/view/board/tile_parts.h"

static const float IMAGE_SIDE = 0.8f; // in cells
static const float OPEN_IMAGE_OPACITY = 0.3f, OPEN_GLOW = 0.15f, AREA_GLOW = 0.07f;
static const float LEAST_OVERVIEW_SIZE = 6, LEAST_DETAILED_SIZE = 20; // in pixels
enum {
    MOST_ENLARGED_CELLS = 64,
    MOST_LETTERED_CELLS = 120,
    MOST_DETAILED_CELLS = 400,
    MOST_OVERVIEW_SHAPE_CELLS = 1000
};

// A level that was made in code has no looks.
static tile_look look_of(const maze_theme *theme, int tile) {
    return tile < theme->tile_count ? theme->tiles[tile] : (tile_look){.glow_percent = 100};
}

// `usual` says which of the usual colours it gets if neither its look nor its kind has one.
static rgba colour_of(const maze_theme *theme, mechanic_id kind, tile_look look, int usual) {
    const uint32_t of_kind = MECHANIC_VIEWS[kind]->tile_colour;
    return rgba_from_hex(look.has_colour ? look.colour
                         : of_kind       ? of_kind
                                         : maze_usual_tile_colour(theme, usual));
}

// The tile of its group that gives the group its colour: one that has a colour, or else the first mark.
static int leader_of(const maze_tiles *tiles, const maze_theme *theme, int tile) {
    int leader = tile;
    for (int other = 0; other < tiles->count && tiles->defs[tile].group > 0; other++) {
        if (tiles->defs[other].group == tiles->defs[tile].group && !look_of(theme, leader).has_colour &&
            (look_of(theme, other).has_colour || tiles->defs[other].mark < tiles->defs[leader].mark)) {
            leader = other;
        }
    }
    return leader;
}

// Variants and usual colours go by the order of the marks, so that they stay as cells are moved about the
// map.
tile_picture tile_picture_of(const maze_tiles *tiles, const maze_theme *theme, int tile) {
    const tile_def *own = &tiles->defs[tile];
    const int leader = leader_of(tiles, theme, tile);
    int rank = 0, usual = 0;
    for (int other = 0; other < tiles->count; other++) {
        const tile_def *def = &tiles->defs[other];
        rank += def->kind == own->kind && def->mark < own->mark;
        usual += def->mark < tiles->defs[leader].mark && !look_of(theme, other).has_colour &&
                 !MECHANIC_VIEWS[def->kind]->tile_colour && leader_of(tiles, theme, other) == other;
    }
    return (tile_picture){.colour = colour_of(theme, own->kind, look_of(theme, leader), usual),
                          .variant = own->group > 0 ? own->group - 1 : rank,
                          .def = *own,
                          .shape = look_of(theme, tile).shape};
}

static const atlas_entry *image_of(canvas *frame, const maze_theme *theme, int tile, float cell_size) {
    const tile_look look = look_of(theme, tile);
    return sprite_find(frame, &look.figure, IMAGE_SIDE * cell_size);
}

static void draw_over_image(canvas *frame, const tile_picture *picture) {
    const mechanic_view *kind = MECHANIC_VIEWS[picture->def.kind];
    if (kind->draw_over_image) {
        kind->draw_over_image(frame, picture);
    }
    if (picture->def.group > 0 && picture->size >= LEAST_DETAILED_SIZE) {
        const point corner = glyph_point(picture->centre, picture->size, 0.3f, 0.3f);
        canvas_disc(frame, corner, 0.19f * picture->size, rgba_shade(picture->colour, 0.1f));
        tile_draw_emblem(frame, picture->variant, corner, 0.24f * picture->size, tile_ink(picture->colour));
    }
}

static unsigned twins_of(const maze_tiles *tiles, cell at) {
    unsigned twins = 0;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        twins |= (unsigned)(tiles_at(tiles, cell_step(at, way)) == tiles_at(tiles, at)) << way;
    }
    return twins;
}

static unsigned walls_beside(const grid *walls, cell at) {
    unsigned found = 0;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        found |= (unsigned)grid_has(walls, cell_step(at, way)) << way;
    }
    return found;
}

// What all the cells of one tile share in one frame.
typedef struct {
    tile_picture picture;
    const atlas_entry *sprite;
    float glow;
    bool has_lamp;
} tile_style;

static void draw_body(const view_context *ctx, const tile_style *style, const tile_picture *picture,
                      point place, float cover) {
    const float scale = picture->size / ctx->size;
    if (cover > 0) {
        board_draw_porthole(ctx, picture->at, cover);
    }
    if (style->sprite) {
        sprite_draw(ctx, style->sprite, picture->centre, (point){scale, scale},
                    mix(1, OPEN_IMAGE_OPACITY, picture->pose.open));
    } else {
        MECHANIC_VIEWS[picture->def.kind]->draw_tile(ctx->frame, &ctx->theme, picture);
    }
    const float strength = style->glow * view_edge_fade(ctx, picture->centre);
    canvas_glow_disc(ctx->frame, picture->centre, 0.36f * picture->size, picture->colour,
                     TILE_GLOW * strength * mix(1, BURIED_GLOW, cover));
    if (style->has_lamp) {
        view_light(ctx, place, picture->colour, TILE_LIGHT, strength * scale * (1 - cover));
    }
}

// Every change between shapes and sprites costs a draw call, so many images are drawn a part at a time.
enum { PART_BODY = 1, PART_OVER_IMAGE = 2, PART_ALL = PART_BODY | PART_OVER_IMAGE };

static const float MARKED_GLAZE_OPACITY = 0.25f;

// `place` is in cells, and `scale` is 1 for a tile at rest.
static void draw_cell(const view_context *ctx, const tile_style *style, unsigned parts, cell at, point place,
                      float scale) {
    const float cover = ctx->board ? board_cover(ctx->board, at) : 0;
    scale *= mix(1, BURIED_SCALE, cover);
    tile_picture picture = style->picture;
    picture.at = at;
    picture.centre = view_point(ctx, place);
    picture.size = ctx->size * scale;
    picture.twins = scale == 1 ? picture.twins : 0;
    picture.walls = walls_beside(&ctx->state->walls.now, at);
    picture.is_underfoot = ctx->board && cell_equal(at, ctx->state->player);
    const bool is_glaze = !style->sprite && MECHANIC_VIEWS[picture.def.kind]->is_glaze;
    const float opacity = ctx->frame->pen.opacity;
    if (ctx->board && is_glaze) {
        ctx->frame->pen.opacity *=
            (1 - cover) * mix(1, MARKED_GLAZE_OPACITY, ctx->board->cells[at.y][at.x].mark);
    }
    if (parts & PART_BODY) {
        draw_body(ctx, style, &picture, place, is_glaze ? 0 : cover);
    }
    ctx->frame->pen.opacity = opacity;
    if ((parts & PART_OVER_IMAGE) && style->sprite) {
        draw_over_image(ctx->frame, &picture);
    }
}

static bool covers_areas(const maze_tiles *tiles, const maze_theme *theme, int tile) {
    return MECHANIC_VIEWS[tiles->defs[tile].kind]->covers_areas ||
           look_of(theme, tile).shape == TILE_SHAPE_FILL;
}

typedef struct {
    int shown;      // cells in the window
    int with_lamps; // cells on the whole board that would have one
} tile_census;

static tile_census take_census(const view_context *ctx, const maze_tiles *tiles) {
    const cell_range shown = view_visible_cells(ctx);
    tile_census census = {0};
    for (cell at = {0, 0}; at.y < ctx->state->walls.now.height; at.y++) {
        for (at.x = 0; at.x < ctx->state->walls.now.width; at.x++) {
            const int tile = tiles_at(tiles, at);
            census.shown += tile != NO_TILE && range_has(shown, at);
            census.with_lamps += tile != NO_TILE && !covers_areas(tiles, &ctx->theme, tile);
        }
    }
    return census;
}

static tile_style style_of(const view_context *ctx, const maze_tiles *tiles, int tile, tile_pose pose,
                           tile_census census) {
    const bool is_area = covers_areas(tiles, &ctx->theme, tile);
    tile_style style = {tile_picture_of(tiles, &ctx->theme, tile),
                        image_of(ctx->frame, &ctx->theme, tile, ctx->size),
                        (float)look_of(&ctx->theme, tile).glow_percent / 100 * (is_area ? AREA_GLOW : 1) *
                            mix(1, OPEN_GLOW, pose.open),
                        !is_area && view_can_light(ctx, census.with_lamps)};
    style.picture.time = view_idle_time(ctx);
    style.picture.pose = pose;
    style.picture.is_plain = ctx->size < LEAST_DETAILED_SIZE || census.shown > MOST_DETAILED_CELLS;
    style.picture.may_have_text = !style.picture.is_plain && census.shown <= MOST_LETTERED_CELLS;
    return style;
}

// A patch or a line on the floor is light or paint, which neither slides nor grows. Nor does a band,
// which would part from its chain.
static bool lies_flat(const tile_style *style) {
    const tile_shape form = style->picture.shape;
    const bool is_paint = form != TILE_SHAPE_MARK && form != TILE_SHAPE_DOT && form != TILE_SHAPE_RING &&
                          style->picture.def.option == 0;
    return (is_paint || form >= TILE_SHAPE_UP) && !style->sprite;
}

static void draw_changes(const view_context *ctx, const maze_tiles *tiles, const tile_style *styles,
                         const tile_motion *motion) {
    const tile_change *end = motion->changes + motion->change_count;
    for (const tile_change *change = motion->changes; change < end; change++) {
        if (change->old_tile != NO_TILE && !lies_flat(&styles[change->old_tile])) {
            draw_cell(ctx, &styles[change->old_tile], PART_ALL, change->at, cell_centre(change->at),
                      ease_out(change->left));
        }
    }
    for (const tile_change *change = motion->changes; change < end; change++) {
        const int tile = tiles_at(tiles, change->at);
        if (tile != NO_TILE && tile_motion_change_at(motion, change->at) == change &&
            !lies_flat(&styles[tile])) {
            const float done = ease_out(1 - change->left);
            draw_cell(ctx, &styles[tile], PART_ALL, change->at,
                      point_mix(cell_centre(change->from), cell_centre(change->at), done),
                      cell_equal(change->from, change->at) ? done : 1);
        }
    }
}

static void draw_resting_cells(const view_context *ctx, const maze_tiles *tiles, int tile, tile_style style,
                               unsigned parts, const tile_motion *motion) {
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; tiles_find(tiles, tile, &at) && at.y < shown.bottom; at.x++) {
        if (range_has(shown, at) && !(motion && tile_motion_change_at(motion, at))) {
            style.picture.twins = twins_of(tiles, at);
            draw_cell(ctx, &style, parts, at, cell_centre(at), 1);
        }
    }
}

void tiles_draw(const view_context *ctx, const maze_tiles *tiles, const tile_motion *motion) {
    if (tiles->count == 0) {
        return;
    }
    const tile_census census = take_census(ctx, tiles);
    tile_style styles[TILES_MOST];
    for (int tile = 0; tile < tiles->count; tile++) {
        styles[tile] = style_of(ctx, tiles, tile,
                                motion ? motion->poses[tile] : tile_pose_of(NULL, tiles, tile), census);
        draw_resting_cells(ctx, tiles, tile, styles[tile], PART_BODY,
                           lies_flat(&styles[tile]) ? NULL : motion);
        if (styles[tile].sprite) {
            draw_resting_cells(ctx, tiles, tile, styles[tile], PART_OVER_IMAGE, motion);
        }
    }
    if (motion) {
        draw_changes(ctx, tiles, styles, motion);
    }
}

// Each run of cells in a row is one box.
static void paint_area(const overview *map, const maze_tiles *tiles, int tile, rgba colour) {
    for (cell at = {0, 0}; tiles_find(tiles, tile, &at);) {
        const int left = at.x;
        while (tiles_at(tiles, at) == tile) {
            at.x++;
        }
        canvas_shape(map->frame, &(shape){.box = overview_box(map, (cell_range){left, at.y, at.x, at.y + 1}),
                                          .fill = colour});
    }
}

// A tile of few cells is enlarged until it can be seen. One that covers an area is painted as that area.
static void draw_overview_cells(const overview *map, const maze_tiles *tiles, int tile, tile_pose pose) {
    const mechanic_view *kind = MECHANIC_VIEWS[tiles->defs[tile].kind];
    const float cell_size = fminf(map->cell.x, map->cell.y);
    const int cells = tiles_count_cells(tiles, tile);
    const bool is_enlarged = cells <= MOST_ENLARGED_CELLS && !covers_areas(tiles, map->theme, tile);
    tile_picture picture = tile_picture_of(tiles, map->theme, tile);
    picture.size = is_enlarged ? fmaxf(1.15f * cell_size, 1.5f * LEAST_OVERVIEW_SIZE) : cell_size;
    picture.pose = pose;
    picture.is_plain = true;
    if (picture.size < LEAST_OVERVIEW_SIZE || cells > MOST_OVERVIEW_SHAPE_CELLS) {
        paint_area(map, tiles, tile, rgba_fade(picture.colour, mix(0.6f, 0.25f, pose.open)));
        return;
    }
    const atlas_entry *sprite = image_of(map->frame, map->theme, tile, picture.size);
    for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
        picture.at = at;
        picture.centre = rect_centre(overview_box(map, range_of_cell(at)));
        picture.twins = twins_of(tiles, at);
        if (sprite) {
            canvas_sprite(map->frame, sprite,
                          rect_snap(rect_around(picture.centre, (float)sprite->width, (float)sprite->height)),
                          rgba_fade(WHITE, mix(1, OPEN_IMAGE_OPACITY, pose.open)));
        } else {
            kind->draw_tile(map->frame, map->theme, &picture);
        }
    }
}

void tiles_draw_overview(const overview *map, const maze_tiles *tiles, const maze_state *state) {
    for (int tile = 0; tile < tiles->count; tile++) {
        draw_overview_cells(map, tiles, tile, tile_pose_of(state, tiles, tile));
    }
}

void tile_draw_picture(canvas *frame, const maze_theme *theme, tile_picture picture, point centre,
                       float size) {
    picture.centre = centre;
    picture.size = size;
    picture.pose = tile_pose_of(NULL, &(maze_tiles){1, {picture.def}}, 0);
    picture.is_plain = size < LEAST_DETAILED_SIZE;
    picture.may_have_text = !picture.is_plain;
    MECHANIC_VIEWS[picture.def.kind]->draw_tile(frame, theme, &picture);
}

void tile_draw_icon(canvas *frame, const maze_theme *theme, tile_def def, point centre, float size) {
    const int variant = max_int(def.group - 1, 0);
    const rgba colour = colour_of(theme, def.kind, (tile_look){0}, variant);
    tile_draw_picture(frame, theme, (tile_picture){.colour = colour, .variant = variant, .def = def}, centre,
                      size);
}
