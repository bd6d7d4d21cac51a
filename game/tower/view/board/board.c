#include "game/tower/view/board/board.h"

#include "engine/gfx/draw/easing.h"
#include "game/tower/view/board/gates.h"
#include "game/tower/view/board/road.h"
#include "game/tower/view/board/turret.h"
#include "game/tower/view/style.h"

// What stands on a cell, besides its terrain.
typedef struct {
    const placed_tower *tower; // or NULL
    int road_index;            // on the road
} cell_contents;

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

// Scenery is a wall and water is a low pool. A tower's round foot is a wall too, so that it throws a shadow.
static tile_desc tile_of(const tower_view_context *ctx, tower_cell at, cell_contents contents, float alarm) {
    const tower_theme *theme = &ctx->scenery->theme;
    const tower_map *map = &ctx->state->course->map;
    const tower_terrain nearest = tower_terrain_at(
        map, (tower_cell){clamp_int(at.x, 0, map->width - 1), clamp_int(at.y, 0, map->height - 1)});
    const tower_terrain terrain =
        tower_map_holds(map, at) || nearest == TERRAIN_WATER ? nearest : TERRAIN_GROUND;
    const rgba ground = ground_colour(theme, TERRAIN_GROUND, at),
               edge = tower_theme_rgba(theme, TOWER_COLOUR_PATH_EDGE);
    const tower_bonus bonus = tower_bonus_of(ctx, terrain);
    tile_desc desc = {.column = ctx->layout->turned ? at.y : at.x,
                      .row = ctx->layout->turned ? at.x : at.y,
                      .material = (tile_material)theme->wall_style,
                      .floor = rgba_shade(ground, 0.62f)};
    if (terrain == TERRAIN_PATH) {
        desc.floor = rgba_mix(ground, tower_theme_rgba(theme, TOWER_COLOUR_PATH), 0.5f);
        desc.glow = tower_road_light(ctx, contents.road_index, alarm);
    } else if (terrain == TERRAIN_ROCK) {
        desc.block = rgba_mix(ground, edge, 0.24f);
        desc.rim = rgba_shade(edge, 0.3f);
        desc.height = 1;
    } else if (terrain == TERRAIN_WATER) {
        const rgba water = tower_theme_rgba(theme, TOWER_COLOUR_WATER);
        desc.material = MATERIAL_SLIME;
        desc.block = water;
        desc.rim = rgba_mix(water, TOWER_ICE_COLOUR, 0.8f);
        desc.glow = rgba_fade(water, WATER_LIGHT);
        desc.height = 1;
        desc.low = true;
    } else if (bonus.emoji) {
        desc.glow = rgba_fade(bonus.colour, BONUS_LIGHT * (0.8f + 0.4f * tower_view_pulse(ctx, 3)));
    }
    if (contents.tower) {
        desc.material = MATERIAL_SLIME; // the one whose lone block is round
        desc.block = TOWER_INK_COLOUR;
        desc.rim = rgba_shade(tower_kind_colour(ctx, contents.tower->kind), 0.5f);
        desc.height = mix(0.58f, 0.9f, tower_turret_growth(contents.tower->level));
        desc.apart = true;
    }
    return desc;
}

// The ring of tiles around the map is clipped away. It keeps the floor under walls at the edge, and lets
// water run off the board.
static void draw_tiles(const tower_view_context *ctx, const tower_effects *effects) {
    const tower_state *state = ctx->state;
    const tower_map *map = &state->course->map;
    cell_contents contents[TOWER_MAX_SIDE][TOWER_MAX_SIDE] = {0};
    for (int i = 0; i < state->tower_count; i++) {
        contents[state->towers[i].cell.y][state->towers[i].cell.x].tower = &state->towers[i];
    }
    for (int i = 0; i < map->path_length; i++) {
        contents[map->path[i].y][map->path[i].x].road_index = i;
    }
    for (tower_cell at = {-1, -1}; at.y <= map->height; at.y++) {
        for (at.x = -1; at.x <= map->width; at.x++) {
            tile_desc desc =
                tile_of(ctx, at, tower_map_holds(map, at) ? contents[at.y][at.x] : (cell_contents){0},
                        tower_effects_alarm(effects, ctx));
            const rgba shock = tower_shock_light(effects->shock_waves, tower_cell_place(at));
            desc.glow = tower_light_sum(desc.glow, shock);
            desc.charge = shock.a;
            canvas_tile(ctx->frame, &desc);
        }
    }
}

static void draw_ripple(const tower_view_context *ctx, tower_cell at) {
    const float size = ctx->layout->cell, phase = (float)(at.x * 37 + at.y * 59);
    const float spent = ctx->options.reduced_motion ? 0.5f : motion_cycle(ctx->time + 0.31f * phase, 3.4f);
    const point centre = point_toward(tower_view_pixel(ctx, tower_cell_place(at)), phase, 0.08f * size);
    for (int i = 0; i < 2; i++) {
        canvas_ring(ctx->frame, centre, (0.03f + 0.24f * spent) * size * (i ? 0.55f : 1),
                    fmaxf(1, 0.016f * size), rgba_fade(TOWER_ICE_COLOUR, 0.6f * sinf(spent * TAU / 2)));
    }
}

static void draw_cell_shapes(const tower_view_context *ctx, tower_cell at) {
    const tower_terrain terrain = tower_terrain_at(&ctx->state->course->map, at);
    const tower_bonus bonus = tower_bonus_of(ctx, terrain);
    const float size = ctx->layout->cell, line = fmaxf(1, 0.02f * size);
    const rect box = tower_layout_cell(ctx->layout, at);
    if (terrain == TERRAIN_WATER) {
        draw_ripple(ctx, at);
    } else if (terrain == TERRAIN_ROCK) {
        const rgba edge = tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE);
        tower_halo_draw(ctx->frame, rect_centre(box), 0.38f * size,
                        rgba_fade(rgba_mix(edge, WHITE, 0.5f), 0.12f));
    } else if (tower_on(ctx->state, at)) {
        canvas_shape(ctx->frame, &(shape){rect_grow(box, -0.04f * size), 0.13f * size, .border = line,
                                          .border_colour = rgba_fade(bonus.colour, 0.6f)});
    } else if (bonus.emoji) {
        canvas_shape(ctx->frame, &(shape){.box = rect_grow(box, -0.06f * size),
                                          .radius = 0.13f * size,
                                          .fill = rgba_fade(TOWER_INK_COLOUR, 0.55f),
                                          .fill_bottom = rgba_fade(rgba_shade(bonus.colour, 0.35f), 0.55f),
                                          .border = 1.4f * line,
                                          .border_colour = rgba_mix(bonus.colour, WHITE, 0.2f)});
    } else if (terrain == TERRAIN_GROUND) { // a socket says that a tower may stand here
        const rgba colour = rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE), WHITE, 0.3f);
        const float strength = ctx->state->phase == TOWER_PREPARING ? 0.3f : 0.16f;
        canvas_shape(ctx->frame, &(shape){rect_around(rect_centre(box), 0.2f * size, line),
                                          .fill = rgba_fade(colour, strength)});
        canvas_shape(ctx->frame, &(shape){rect_around(rect_centre(box), line, 0.2f * size),
                                          .fill = rgba_fade(colour, strength)});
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
                          &(tower_sprite){emoji, {centre.x, centre.y - 0.07f * size}, DECOR_SIDE * size});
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

// A tube on a dark bezel. Each side is clipped to a strip, so that the middle is not shaded for nothing.
static void draw_frame(const tower_view_context *ctx, float alarm) {
    const float size = ctx->layout->cell, bezel = fmaxf(3, roundf(0.085f * size)),
                tube = fmaxf(1.5f, 0.028f * size);
    const rect box = rect_grow(ctx->layout->board, bezel), clip = ctx->frame->pen.clip;
    const rgba colour =
        rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE), tower_view_bad_colour(ctx), alarm);
    const float strip = ceilf(2.6f * bezel), thin = bezel + 2, rest = box.height - 2 * strip;
    const rect sides[] = {{box.x, box.y, box.width, strip},
                          {box.x, rect_bottom(box) - strip, box.width, strip},
                          {box.x, box.y + strip, thin, rest},
                          {rect_right(box) - thin, box.y + strip, thin, rest}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        ctx->frame->pen.clip = rect_overlap(sides[i], clip);
        canvas_shape(ctx->frame, &(shape){box, 2.6f * bezel, .border = bezel + 1,
                                          .border_colour = rgba_mix(TOWER_INK_COLOUR, colour, 0.1f)});
        canvas_shape(ctx->frame,
                     &(shape){box, 2.6f * bezel, .border = tube,
                              .border_colour = rgba_mix(rgba_shade(colour, 0.85f), WHITE, 0.15f)});
    }
    ctx->frame->pen.clip = clip;
    const rect tubes[] = {{box.x, box.y, box.width, tube},
                          {box.x, rect_bottom(box) - tube, box.width, tube},
                          {box.x, box.y, tube, box.height},
                          {rect_right(box) - tube, box.y, tube, box.height}};
    for (int i = 0; i < COUNT_OF(tubes); i++) {
        canvas_glow_box(ctx->frame, tubes[i], colour, 2.5f + (ctx->options.reduced_flashes ? 0 : 5 * alarm));
    }
}

static void each_cell(const tower_view_context *ctx,
                      void (*draw)(const tower_view_context *ctx, tower_cell at)) {
    const tower_map *map = &ctx->state->course->map;
    for (int i = 0; i < map->width * map->height; i++) {
        draw(ctx, (tower_cell){i % map->width, i / map->width});
    }
}

void tower_board_draw(const tower_view_context *ctx, const tower_effects *effects) {
    const tower_layout *layout = ctx->layout;
    const float alarm = tower_effects_alarm(effects, ctx);
    ctx->frame->grid =
        (tile_grid){.origin = {layout->board.x, layout->board.y},
                    .size = layout->cell,
                    .clip = layout->board,
                    .highlight = rgba_shade(tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE), 0.4f),
                    .time = ctx->options.reduced_motion ? 0 : (float)ctx->time};
    draw_tiles(ctx, effects);
    each_cell(ctx, draw_cell_shapes);
    tower_road_draw(ctx, alarm);
    draw_frame(ctx, alarm);
    tower_portal_draw(ctx);
    each_cell(ctx, draw_cell_sprites);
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
