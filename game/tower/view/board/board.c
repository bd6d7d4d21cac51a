#include "game/tower/view/board/board.h"

#include "engine/gfx/draw/easing.h"
#include "game/tower/view/style.h"

enum { ARC_SEGMENTS = 12 };

tower_bonus tower_bonus_of(const tower_view_context *ctx, tower_terrain terrain) {
    const tower_balance *balance = &ctx->state->course->balance;
    switch (terrain) {
    case TERRAIN_POWER:
        return (tower_bonus){0x1f4a5,
                             tower_view_colour(ctx, TOWER_COLOUR_POWER),
                             "tower_cell.power",
                             "tower_cell.power_effect",
                             "tower_cell.percent",
                             balance->power_percent};
    case TERRAIN_REACH:
        return (tower_bonus){0x1f52d,
                             tower_view_colour(ctx, TOWER_COLOUR_REACH),
                             "tower_cell.reach",
                             "tower_cell.reach_effect",
                             "tower_cell.more",
                             balance->reach_range};
    case TERRAIN_HASTE:
        return (tower_bonus){0x26a1,
                             tower_view_colour(ctx, TOWER_COLOUR_HASTE),
                             "tower_cell.haste",
                             "tower_cell.haste_effect",
                             "tower_cell.percent",
                             balance->haste_percent};
    default:
        return (tower_bonus){0};
    }
}

static rgba ground_colour(const tower_theme *theme, tower_terrain terrain, tower_cell at) {
    const rgba plain =
        tower_theme_rgba(theme, (at.x + at.y) % 2 ? TOWER_COLOUR_GROUND : TOWER_COLOUR_GROUND_ALTERNATE);
    if (terrain == TERRAIN_PATH) {
        return tower_theme_rgba(theme, TOWER_COLOUR_PATH);
    }
    if (terrain == TERRAIN_WATER) {
        return rgba_mix(rgba_shade(plain, 0.5f), tower_theme_rgba(theme, TOWER_COLOUR_WATER), 0.3f);
    }
    if (terrain == TERRAIN_GROUND || terrain == TERRAIN_ROCK) {
        return rgba_shade(plain, terrain == TERRAIN_ROCK ? 0.5f : 1);
    }
    const tower_colour own = (tower_colour)(TOWER_COLOUR_POWER + (int)terrain - TERRAIN_POWER);
    return rgba_mix(plain, tower_theme_rgba(theme, own), 0.24f);
}

static rgba rim_colour(const tower_view_context *ctx) {
    return tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE);
}

// Ground that takes a tower is a raised slab.
static void draw_tile(const tower_view_context *ctx, tower_cell at) {
    const tower_map *map = &ctx->state->course->map;
    const bool turned = ctx->layout->turned, slab = tower_can_stand(map, at);
    const rgba colour = ground_colour(&ctx->scenery->theme, tower_terrain_at(map, at), at);
    canvas_tile(ctx->frame, &(tile_desc){.column = turned ? at.y : at.x,
                                         .row = turned ? at.x : at.y,
                                         .floor = slab ? rgba_shade(colour, 0.35f) : colour,
                                         .block = rgba_shade(colour, 1.25f),
                                         .height = slab,
                                         .low = true});
}

static void draw_ripples(const tower_view_context *ctx, tower_cell at) {
    const rect box = tower_layout_cell(ctx->layout, at);
    const rgba colour = rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_WATER), TOWER_ICE_COLOUR, 0.6f);
    for (int i = 0; i < 3; i++) {
        const float sway = tower_view_sway(ctx, 3.4f, 0.37f * (float)(at.x * 2 + at.y * 5 + i * 4));
        const point centre = {box.x + box.width * (0.36f + 0.28f * (float)((i + at.y) % 2) + 0.1f * sway),
                              box.y + box.height * (0.2f + 0.3f * (float)i)};
        canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, 0.3f * box.width, 0.035f * box.width),
                                          .radius = box.width,
                                          .fill = rgba_fade(colour, 0.3f + 0.15f * sway)});
    }
}

static void draw_shore(const tower_view_context *ctx, tower_cell at) {
    const tower_map *map = &ctx->state->course->map;
    const rgba colour = tower_view_colour(ctx, TOWER_COLOUR_WATER);
    for (int side = 0; side < 4; side++) {
        const tower_cell way = {(side == 0) - (side == 1), (side == 2) - (side == 3)};
        const tower_cell beside = {at.x + way.x, at.y + way.y};
        if (tower_map_holds(map, beside) && tower_terrain_at(map, beside) != TERRAIN_WATER) {
            const point edge = point_mix(tower_cell_place(at), tower_cell_place(beside), 0.48f);
            const point half = {0.48f * (float)way.y, 0.48f * (float)way.x};
            canvas_line(ctx->frame, tower_view_pixel(ctx, point_add(edge, half)),
                        tower_view_pixel(ctx, point_add(edge, point_scale(half, -1))),
                        fmaxf(1, 0.025f * ctx->layout->cell), colour);
        }
    }
    canvas_glow_box(ctx->frame, tower_layout_cell(ctx->layout, at), colour, BONUS_GLOW);
}

static void draw_cell_shapes(const tower_view_context *ctx, tower_cell at) {
    const tower_terrain terrain = tower_terrain_at(&ctx->state->course->map, at);
    const tower_bonus bonus = tower_bonus_of(ctx, terrain);
    if (terrain == TERRAIN_WATER) {
        draw_ripples(ctx, at);
        draw_shore(ctx, at);
    } else if (bonus.emoji) {
        const float size = ctx->layout->cell;
        const rect box = rect_grow(tower_layout_cell(ctx->layout, at), -0.035f * size);
        canvas_shape(ctx->frame, &(shape){.box = box,
                                          .radius = 0.15f * size,
                                          .border = fmaxf(1, 0.025f * size),
                                          .border_colour = rgba_fade(bonus.colour, 0.75f)});
        canvas_glow_box(ctx->frame, box, bonus.colour, BONUS_GLOW * (0.6f + 0.6f * tower_view_pulse(ctx, 3)));
    }
}

static void draw_cell_sprites(const tower_view_context *ctx, tower_cell at) {
    const tower_theme *theme = &ctx->scenery->theme;
    const tower_terrain terrain = tower_terrain_at(&ctx->state->course->map, at);
    const tower_bonus bonus = tower_bonus_of(ctx, terrain);
    const float size = ctx->layout->cell;
    const point centre = tower_view_pixel(ctx, tower_cell_place(at));
    if (terrain == TERRAIN_ROCK) {
        const uint32_t emoji = theme->decor[(at.x * 7 + at.y * 3 + at.x / 2) % theme->decor_count];
        tower_sprite_draw(ctx->frame,
                          &(tower_sprite){emoji, centre, DECOR_SIDE * size, .tint = {0.6f, 0.66f, 0.78f, 1}});
    } else if (bonus.emoji && !tower_on(ctx->state, at)) {
        tower_sprite_draw(ctx->frame, &(tower_sprite){bonus.emoji,
                                                      {centre.x, centre.y - 0.14f * size},
                                                      0.36f * size,
                                                      .tint = rgba_fade(WHITE, 0.85f)});
        text_draw(ctx->frame, &(text_style){FONT_BOLD, 0.22f * size, rgba_mix(bonus.colour, WHITE, 0.45f)},
                  PHRASE(ctx->ui->phrases, bonus.label, NUMERAL(bonus.amount)).text,
                  (point){centre.x, centre.y + 0.2f * size});
    }
}

static void draw_tube(const tower_view_context *ctx, point from, point to, rgba colour) {
    const float width = fmaxf(1.5f, RIM_WIDTH * ctx->layout->cell);
    from = tower_view_pixel(ctx, from);
    to = tower_view_pixel(ctx, to);
    canvas_line(ctx->frame, from, to, width, rgba_mix(colour, WHITE, 0.25f));
    const float across = fabsf(to.x - from.x), down = fabsf(to.y - from.y);
    const rect lamp = rect_around(point_mix(from, to, 0.5f), fmaxf(across, width), fmaxf(down, width));
    const float share = point_distance(from, to) * width / (lamp.width * lamp.height);
    canvas_glow_box(ctx->frame, lamp, colour, RIM_GLOW * share);
}

static void draw_arc(const tower_view_context *ctx, point centre, float radius, float from, float sweep,
                     rgba colour) {
    const int segments = radius < 0.2f ? 2 : ARC_SEGMENTS * (fabsf(sweep) > TAU / 3 ? 2 : 1);
    for (int i = 0; i < segments; i++) {
        draw_tube(ctx, point_toward(centre, from + sweep * (float)i / (float)segments, radius),
                  point_toward(centre, from + sweep * (float)(i + 1) / (float)segments, radius), colour);
    }
}

static point way_between(tower_cell from, tower_cell to) {
    return (point){(float)(to.x - from.x), (float)(to.y - from.y)};
}

static void draw_straight(const tower_view_context *ctx, point from, point to, point way, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        const point out = point_scale((point){-way.y, way.x}, (float)side * ROAD_HALF_WIDTH);
        draw_tube(ctx, point_add(from, out), point_add(to, out), colour);
    }
}

static void draw_rims(const tower_view_context *ctx, int index, rgba colour) {
    const tower_map *map = &ctx->state->course->map;
    const tower_cell at = map->path[index];
    const point centre = tower_cell_place(at);
    const point back = way_between(at, map->path[index > 0 ? index - 1 : 1]);
    const point ahead = way_between(at, map->path[index + 1 < map->path_length ? index + 1 : index - 1]);
    const point entry = point_add(centre, point_scale(back, 0.5f));
    const float turn = back.x * ahead.y - back.y * ahead.x;
    if (back.x == ahead.x && back.y == ahead.y) {
        draw_straight(ctx, centre, entry, back, colour);
        draw_arc(ctx, centre, ROAD_HALF_WIDTH, atan2f(back.y, back.x) + TAU / 4, TAU / 2, colour);
    } else if (turn == 0) {
        draw_straight(ctx, entry, point_add(entry, ahead), ahead, colour);
    } else {
        const point corner = point_add(entry, point_scale(ahead, 0.5f));
        const float from = atan2f(-ahead.y, -ahead.x);
        draw_arc(ctx, corner, 0.5f + ROAD_HALF_WIDTH, from, -turn * TAU / 4, colour);
        draw_arc(ctx, corner, 0.5f - ROAD_HALF_WIDTH, from, -turn * TAU / 4, colour);
    }
}

// Arrowheads drift from the portal to the home.
static void draw_flow(const tower_view_context *ctx) {
    const float span = (float)(ctx->state->course->map.path_length - 1);
    const float drift = ctx->options.reduced_motion ? 0.5f : motion_cycle(ctx->time, FLOW_PERIOD);
    for (int i = 0; ((float)i + drift) * FLOW_SPACING < span; i++) {
        const float along = ((float)i + drift) * FLOW_SPACING;
        const point tip = tower_view_road_place(ctx, along), tail = tower_view_road_place(ctx, along - 0.1f);
        const float angle = atan2f(tail.y - tip.y, tail.x - tip.x);
        const float crest = ctx->options.reduced_flashes ? 0 : tower_view_sway(ctx, 2.4f, -along / 14);
        const float strength = 0.38f + 0.4f * saturate(crest);
        const float size = ctx->layout->cell * saturate(2 * fminf(along, span - along) - 0.9f);
        const rgba colour = rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_PATH), ctx->age_colour, strength);
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(ctx->frame, tip, point_toward(tip, angle + (float)side * TAU / 8, 0.15f * size),
                        0.045f * size, colour);
        }
        canvas_glow_disc(ctx->frame, tail, 0.1f * size, ctx->age_colour, 1.6f * strength);
    }
}

static void draw_portal(const tower_view_context *ctx) {
    const float size = ctx->layout->cell;
    const point centre = tower_view_pixel(ctx, tower_cell_place(ctx->state->course->map.path[0]));
    canvas_glow_disc(ctx->frame, centre, 0.4f * size, ctx->age_colour, GATE_GLOW);
    for (int i = 0; i < 3; i++) {
        const float drift = ctx->options.reduced_motion ? 0 : motion_cycle(ctx->time, 2.4f);
        const float spent = ((float)i + drift) / 3;
        canvas_ring(ctx->frame, centre, mix(0.3f, 0.62f, spent) * size, 0.03f * size,
                    rgba_fade(ctx->age_colour, 0.8f * sinf(spent * TAU / 2)));
    }
    const float swell = 1 + 0.05f * tower_view_sway(ctx, 2.4f, 0);
    tower_sprite_draw(
        ctx->frame, &(tower_sprite){ctx->scenery->theme.entrance, centre, GATE_SIDE * size, {swell, swell}});
}

static void draw_frame(const tower_view_context *ctx, float leak_flash) {
    const float size = ctx->layout->cell, width = fmaxf(1, roundf(0.02f * size));
    const rect box = rect_grow(ctx->layout->board, roundf(0.05f * size) + width);
    const rgba colour = rgba_mix(rgba_fade(ctx->age_colour, 0.45f), tower_view_bad_colour(ctx), leak_flash);
    const rect sides[] = {{box.x, box.y, box.width, width},
                          {box.x, rect_bottom(box) - width, box.width, width},
                          {box.x, box.y, width, box.height},
                          {rect_right(box) - width, box.y, width, box.height}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        canvas_shape(ctx->frame, &(shape){.box = sides[i], .fill = colour});
        canvas_glow_box(ctx->frame, sides[i], colour,
                        2 + (ctx->options.reduced_flashes ? 0 : 14 * leak_flash));
    }
}

static void each_cell(const tower_view_context *ctx,
                      void (*draw)(const tower_view_context *ctx, tower_cell at)) {
    const tower_map *map = &ctx->state->course->map;
    for (int i = 0; i < map->width * map->height; i++) {
        draw(ctx, (tower_cell){i % map->width, i / map->width});
    }
}

void tower_board_draw(const tower_view_context *ctx, float leak_flash) {
    const tower_layout *layout = ctx->layout;
    const int length = ctx->state->course->map.path_length;
    const rgba highlight = rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_GROUND), rim_colour(ctx), 0.16f);
    ctx->frame->grid =
        (tile_grid){{layout->board.x, layout->board.y}, layout->cell, layout->board, highlight};
    each_cell(ctx, draw_tile);
    each_cell(ctx, draw_cell_shapes);
    for (int i = 0; i < length; i++) {
        const float near_portal = saturate(1 - (float)i / 9),
                    near_home = saturate(1 - (float)(length - i) / 9);
        const rgba colour = rgba_mix(rim_colour(ctx), ctx->age_colour, near_portal);
        draw_rims(ctx, i, rgba_mix(colour, tower_view_bad_colour(ctx), leak_flash * near_home));
    }
    draw_flow(ctx);
    draw_frame(ctx, leak_flash);
    draw_portal(ctx);
    each_cell(ctx, draw_cell_sprites);
}

void tower_board_draw_home(const tower_view_context *ctx, float leak_flash) {
    const tower_map *map = &ctx->state->course->map;
    const float size = ctx->layout->cell;
    const bool fallen = ctx->state->phase == TOWER_LOST;
    point centre = tower_view_pixel(ctx, tower_cell_place(map->path[map->path_length - 1]));
    const rgba colour = rgba_mix(rim_colour(ctx), tower_view_bad_colour(ctx), fallen ? 1 : leak_flash);
    canvas_glow_disc(ctx->frame, centre, 0.4f * size, colour, GATE_GLOW);
    centre.x += 0.07f * size * leak_flash * tower_view_sway(ctx, 0.12f, 0);
    tower_sprite_draw(ctx->frame, &(tower_sprite){ctx->scenery->theme.exit, centre, 1.1f * GATE_SIDE * size,
                                                  .tint = rgba_mix(WHITE, tower_view_bad_colour(ctx),
                                                                   fallen ? 0.8f : leak_flash)});
}

void tower_board_preview(canvas *frame, const tower_map *map, const tower_theme *theme, rect box) {
    const float size = fminf(box.width / (float)map->width, box.height / (float)map->height);
    const tower_layout layout = {
        .cell = size,
        .board = rect_around(rect_centre(box), size * (float)map->width, size * (float)map->height)};
    for (int i = 0; i < map->width * map->height; i++) {
        const tower_cell at = {i % map->width, i / map->width};
        canvas_shape(frame, &(shape){.box = tower_layout_cell(&layout, at),
                                     .fill = ground_colour(theme, tower_terrain_at(map, at), at)});
    }
    for (int i = 1; i < map->path_length; i++) {
        canvas_line(frame, rect_centre(tower_layout_cell(&layout, map->path[i - 1])),
                    rect_centre(tower_layout_cell(&layout, map->path[i])), 0.4f * size,
                    tower_theme_rgba(theme, TOWER_COLOUR_PATH_EDGE));
    }
    canvas_disc(frame, rect_centre(tower_layout_cell(&layout, map->path[map->path_length - 1])), 0.5f * size,
                WHITE);
}
