#include "game/maze/editor/drawing/objects.h"

#include "engine/ui/style.h"
#include "game/maze/editor/sample_board.h"
#include "game/maze/view/board/sprites.h"
#include "game/maze/view/board/tiles.h"

static const float LINK_BOW = 0.16f, LINK_CLEARANCE = 0.42f, DOT_GAP = 0.24f; // the last two in cells
static const float QUIET_OPACITY = 0.75f;
enum { MOST_DOTS = 80 };

// A tile's colour and shape depend on which other tiles the map uses, so this is how it would look there.
static tile_picture picture_of(const edit_state *edit, int tile) {
    const tile_set *set = &edit->doc.tiles;
    maze_tiles tiles;
    maze_theme theme = edit->doc.scenery.theme;
    tile_set_define(set, edit->used_tiles | 1U << tile, &tiles, &theme);
    int index = 0;
    while (tiles.defs[index].mark != set->tiles[tile].character) {
        index++;
    }
    return tile_picture_of(&tiles, &theme, index);
}

void editor_tile_draw(canvas *frame, const edit_state *edit, int tile, direction facing, rect box) {
    const tile_draft *draft = &edit->doc.tiles.palette.tiles[tile];
    const atlas_entry *sprite = sprite_find(frame, &draft->look.figure, 0.8f * box.width);
    if (sprite) {
        canvas_sprite(frame, sprite,
                      rect_snap(rect_around(rect_centre(box), (float)sprite->width, (float)sprite->height)),
                      WHITE);
        return;
    }
    tile_picture picture = picture_of(edit, tile);
    picture.def.option = facing == DIRECTION_COUNT ? picture.def.option : (int)facing;
    tile_draw_picture(frame, &edit->doc.scenery.theme, picture, rect_centre(box), box.width);
}

// Bowed, so that it is not taken for the route or a path, and passes beside the cells between its ends.
static point along_link(point from, point to, float share) {
    const float bow = 4 * LINK_BOW * share * (1 - share);
    return point_add(point_mix(from, to, share), (point){(to.y - from.y) * bow, (from.x - to.x) * bow});
}

static void draw_arrowhead(canvas *frame, point at, point from, float size, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(at, size, size),
                                 .taper = 1,
                                 .angle = atan2f(at.y - from.y, at.x - from.x) + TAU / 4,
                                 .fill = colour});
}

static void draw_link(const view_context *ctx, const tile_link *link, rgba colour, bool lit) {
    const point from = view_point(ctx, cell_centre(link->from)), to = view_point(ctx, cell_centre(link->to));
    const float length = hypotf(to.x - from.x, to.y - from.y) / ctx->size;
    const float first = fminf(LINK_CLEARANCE / length, 0.45f);
    const int gaps = clamp_int((int)((1 - 2 * first) * length / DOT_GAP), 1, MOST_DOTS);
    const float radius = fmaxf(1.2f, ctx->size * (lit ? 0.056f : 0.044f));
    colour = rgba_fade(rgba_mix(colour, WHITE, lit ? 0.7f : 0.45f), lit ? 1 : 0.9f);
    for (int i = 0; i <= gaps; i++) {
        const float share = mix(first, 1 - first, (float)i / (float)gaps);
        const point at = along_link(from, to, share);
        canvas_disc(ctx->frame, at, 1.7f * radius, UI_SHADOW);
        if (i == gaps || (i == 0 && link->both_ways)) {
            draw_arrowhead(ctx->frame, at, along_link(from, to, share + (i == 0 ? 0.02f : -0.02f)),
                           5 * radius, colour);
        } else {
            canvas_disc(ctx->frame, at, radius, colour);
        }
    }
}

// Those of the group under the cursor are lit.
void editor_links_draw(const edit_state *edit, const view_context *ctx) {
    const tile_set *set = &edit->doc.tiles;
    const int pointed = tile_of_mark(char_map_at(&edit->map, edit->cursor));
    for (int tile = 0; tile < set->count && !edit->doc.is_pack; tile++) {
        if (set->tiles[tile].group == NO_GROUP || !(edit->used_tiles >> tile & 1U)) {
            continue;
        }
        const rgba colour = picture_of(edit, tile).colour;
        const bool lit = pointed != NO_TILE && set->tiles[pointed].group == set->tiles[tile].group;
        for (const tile_link *link = edit->links.items; link < edit->links.items + edit->links.count;
             link++) {
            if (link->tile == tile) {
                draw_link(ctx, link, colour, lit);
            }
        }
    }
}

static point place_of(const view_context *ctx, value_pair at) {
    return view_point(ctx, cell_centre((cell){at.x, at.y}));
}

// Its points are drawn as squares, which can be dragged.
static void draw_path(const view_context *ctx, const value_path *path, rgba colour) {
    const float width = fmaxf(1.5f, 0.06f * ctx->size), side = fmaxf(4, 0.24f * ctx->size);
    for (int i = 1; i < path->count; i++) {
        const point from = place_of(ctx, path->points[i - 1]), to = place_of(ctx, path->points[i]);
        canvas_line(ctx->frame, from, to, 5 * width, rgba_fade(colour, 0.16f));
        canvas_line(ctx->frame, from, to, width, colour);
    }
    for (int i = 0; i < path->count; i++) {
        canvas_shape(ctx->frame, &(shape){.box = rect_around(place_of(ctx, path->points[i]), side, side),
                                          .radius = side / 4,
                                          .fill = UI_CARD_BOTTOM,
                                          .border = width * 0.8f,
                                          .border_colour = rgba_mix(colour, WHITE, 0.4f)});
    }
}

void editor_actors_draw(const edit_state *edit, const view_context *ctx) {
    const actor_roster *roster = &edit->doc.actors;
    const cell_handle *pointed = handles_at(&edit->handles, edit->cursor);
    cell at;
    for (int i = 0; i < roster->count && !edit->doc.is_pack; i++) {
        const actor_draft *draft = &roster->items[i];
        const value_path *path = draft->section.id == MECHANIC_COUNT ? NULL : actor_draft_path(draft);
        if (path) {
            const bool lit = pointed && section_is_actor(pointed->place.in.name) &&
                             pointed->place.in.copy == section_of_actor(&edit->doc, i).copy;
            ctx->frame->pen.opacity = lit ? 1 : QUIET_OPACITY;
            draw_path(ctx, path, actor_colour(&ctx->theme, draft->section.id, &draft->look));
            ctx->frame->pen.opacity = 1;
        }
    }
    for (int i = 0; i < roster->count; i++) {
        const actor_draft *draft = &roster->items[i];
        if (draft->section.id != MECHANIC_COUNT && sample_board_place_actor(&edit->doc, i, &at)) {
            const point centre = view_point(ctx, cell_centre(at));
            actor_draw_still(ctx->frame, &ctx->theme, draft->section.id, &draft->look, centre, ctx->size);
            canvas_glow_disc(ctx->frame, centre, 0.3f * ctx->size,
                             actor_colour(&ctx->theme, draft->section.id, &draft->look),
                             rect_contains(ctx->window, centre) ? 1 : 0);
        }
    }
}
