// The map itself: islands, the trail across them, and a stone for each level.
#include "game/screens/levels/world_map.h"

#include "engine/ui/style.h"
#include "game/screens/menu.h"
#include "game/storage/progress/campaign.h"

#include <stdio.h>
#include <string.h>

static const float STONE_SHARE = 0.18f, SWAY = 0.06f, ROOMY_ROW = 110, ISLAND_GAP = 5, MARKER_LAG = 0.07f,
                   SKY_LAG = 0.25f;
static const float STONE_GLOW = 0.9f, MARKER_GLOW = 1.6f;
enum { DOTS_A_PATH = 7 };

typedef struct {
    const screen_context *context;
    ui_context *ui;
    const world_map *map;
    rect room;
    point pitch; // from one column, and one row, to the next
    float radius;
    int first, end; // the page's levels
    level_facts facts[MAP_PAGE_LEVELS];
} trail_layout;

map_place world_map_place(const world_map *map, int level) {
    const int row = level % MAP_PAGE_LEVELS / map->columns;
    const int along = level % map->columns;
    return (map_place){row % 2 ? map->columns - 1 - along : along, row};
}

int world_map_level_at(const world_map *map, int page_of_level, map_place place) {
    const int along = place.row % 2 ? map->columns - 1 - place.column : place.column;
    return page_of_level / MAP_PAGE_LEVELS * MAP_PAGE_LEVELS + place.row * map->columns + along;
}

static const level_facts *facts_of(const trail_layout *layout, int level) {
    return &layout->facts[level - layout->first];
}

static point grid_position(const trail_layout *layout, int level) {
    const map_place place = world_map_place(layout->map, level);
    const float sway =
        layout->pitch.y >= ROOMY_ROW * layout->ui->scale ? SWAY * sinf((float)level * 2.1f + 0.6f) : 0;
    return (point){(float)place.column + 0.5f, (float)place.row + 0.51f + sway};
}

static point to_pixels(const trail_layout *layout, point places) {
    return (point){layout->room.x + places.x * layout->pitch.x, layout->room.y + places.y * layout->pitch.y};
}

static point centre_of(const trail_layout *layout, int level) {
    return to_pixels(layout, grid_position(layout, level));
}

static rgba bright(rgba colour) {
    const float strongest = fmaxf(colour.r, fmaxf(colour.g, colour.b));
    return rgba_mix(rgba_shade(colour, 1 / fmaxf(strongest, 0.2f)), WHITE, 0.22f);
}

// Draws the stretch of one world that begins at `level` and lies on its row; returns the level after it.
static int draw_island(const trail_layout *layout, int level) {
    const level_facts *first = facts_of(layout, level);
    const char *world = first->world ? first->world : "";
    int end = level + 1;
    for (; end < layout->end && end % layout->map->columns != 0; end++) {
        const level_facts *next = facts_of(layout, end);
        if (strcmp(world, next->world ? next->world : "") != 0) {
            break;
        }
    }
    const map_place from = world_map_place(layout->map, level);
    const int left = min_int(from.column, world_map_place(layout->map, end - 1).column);
    const point corner = to_pixels(layout, (point){(float)left, (float)from.row});
    const rect box = rect_snap(
        rect_grow((rect){corner.x, corner.y, (float)(end - level) * layout->pitch.x, layout->pitch.y},
                  -ISLAND_GAP * layout->ui->scale));
    const float light = level <= layout->map->last_open ? 1 : 0.45f;
    const rgba colour = bright(first->colour);
    canvas_shape(layout->ui->frame, &(shape){.box = box,
                                             .radius = fminf(26 * layout->ui->scale, box.height / 4),
                                             .fill = rgba_fade(first->colour, 0.3f * light),
                                             .fill_bottom = rgba_fade(first->backdrop.light, 0.55f * light),
                                             .border = ui_pixels(layout->ui, 1),
                                             .border_colour = rgba_fade(colour, 0.55f * light)});
    const float size = fminf(14 * layout->ui->scale, box.height * 0.17f);
    const text_style style = {.weight = FONT_HEAVY,
                              .size = size,
                              .colour = rgba_fade(colour, 0.5f + 0.5f * light),
                              .tracking = 0.04f,
                              .max_width = box.width * 0.6f};
    text_draw(layout->ui->frame, &style, world, (point){rect_centre(box).x, box.y + size * 1.05f});
    return end;
}

// From one row to the next it bows outward, around the stars and the world's name.
static void draw_path(const trail_layout *layout, int level) {
    const point from = centre_of(layout, level);
    const point to = centre_of(layout, level + 1);
    const map_place place = world_map_place(layout->map, level);
    const bool turns = world_map_place(layout->map, level + 1).row != place.row;
    const float bow = turns ? (place.row % 2 ? -0.36f : 0.36f) * layout->pitch.x : 0;
    const bool walked = level < layout->map->next_level;
    const rgba colour = walked ? bright(facts_of(layout, level)->colour) : rgba_fade(UI_EDGE, 0.7f);
    const int dots = turns ? DOTS_A_PATH + 5 : DOTS_A_PATH + 2;
    for (int dot = 1; dot < dots; dot++) {
        const float share = (float)dot / (float)dots;
        point at = point_mix(from, to, turns ? ease_in_out(share) : share);
        at.x += bow * sinf(share * TAU / 2);
        if (fminf(point_distance(at, from), point_distance(at, to)) > layout->radius * 1.3f) {
            canvas_disc(layout->ui->frame, at, (walked ? 2.8f : 2) * layout->ui->scale, colour);
        }
    }
}

void world_map_draw_stars(const ui_context *ui, unsigned stars, point centre, float size) {
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const text_style style = {
            .weight = FONT_BOLD, .size = size, .colour = has_star(stars, star) ? UI_GOLD : UI_EDGE};
        text_draw(ui->frame, &style, "★", (point){centre.x + ((float)star - 1) * size * 1.08f, centre.y});
    }
}

static void draw_stone(const trail_layout *layout, int level) {
    ui_context *ui = layout->ui;
    const point centre = centre_of(layout, level);
    const rgba colour = bright(facts_of(layout, level)->colour);
    const unsigned stars =
        (unsigned)campaign_progress(layout->context->runs, layout->context->run->session, level).stars;
    const bool open = level <= layout->map->last_open;
    const rect box = rect_around(centre, 2 * layout->radius, 2 * layout->radius);
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = 0.55f * layout->radius,
                                     .fill = stars ? rgba_mix(colour, WHITE, 0.3f) : UI_CARD_TOP,
                                     .fill_bottom = stars ? rgba_shade(colour, 0.85f) : UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, open ? 1.8f : 1),
                                     .border_colour = open ? rgba_mix(colour, WHITE, 0.4f) : UI_EDGE});
    const text_style number = {.weight = FONT_HEAVY,
                               .size = layout->radius * (level < 99 ? 0.95f : 0.68f),
                               .colour = stars  ? UI_TEXT_ON_ACCENT
                                         : open ? UI_TEXT
                                                : rgba_fade(UI_TEXT_QUIET, 0.7f)};
    text_draw(ui->frame, &number, NUMERAL(level + 1), centre);
    if (open) {
        const float size = fminf(16 * ui->scale, layout->radius * 0.72f);
        canvas_glow_disc(ui->frame, centre, layout->radius, colour, STONE_GLOW);
        world_map_draw_stars(ui, stars, (point){centre.x, centre.y + layout->radius + size * 0.95f}, size);
    }
    char target[32];
    snprintf(target, sizeof target, "level-%d", level + 1);
    ui_add_target(ui, target, rect_around(centre, layout->pitch.x * 0.8f, layout->pitch.y * 0.7f),
                  ACTION_COUNT);
}

static rgba colour_follow(rgba from, rgba to, float seconds) {
    return rgba_mix(from, to, from.a > 0 ? motion_follow(0, 1, SKY_LAG, seconds) : 1);
}

static void draw_marker(const trail_layout *layout, world_map *map) {
    const ui_context *ui = layout->ui;
    const bool jumps = map->sky.edge.a <= 0 || ui->reduced_motion;
    const float seconds = (float)(ui->time - map->drawn_at);
    const backdrop sky = facts_of(layout, map->chosen)->backdrop;
    map->drawn_at = ui->time;
    map->sky = (backdrop){colour_follow(map->sky.edge, sky.edge, seconds),
                          colour_follow(map->sky.light, sky.light, seconds)};
    map->marker.at = jumps ? grid_position(layout, map->chosen) : map->marker.at;
    spring_follow(&map->marker, grid_position(layout, map->chosen), MARKER_LAG, seconds);
    ui->frame->backdrop = map->sky;

    const point at = to_pixels(layout, map->marker.at);
    const float side = 2 * layout->radius + 9 * ui->scale;
    canvas_glow_disc(ui->frame, at, layout->radius, UI_CYAN, MARKER_GLOW);
    canvas_shape(ui->frame, &(shape){.box = rect_around(at, side, side),
                                     .radius = 0.55f * layout->radius + 4.5f * ui->scale,
                                     .border = ui_pixels(ui, 2.2f),
                                     .border_colour = WHITE});
}

void world_map_draw_trail(world_map *map, const screen_context *context, rect room) {

    map->columns = room.width > 0.95f * room.height ? 6 : 3;
    const int first = map->chosen / MAP_PAGE_LEVELS * MAP_PAGE_LEVELS;
    trail_layout layout = {
        context, context->ui,    map,
        room,    .first = first, .end = min_int(first + MAP_PAGE_LEVELS, context->run->session->level_count)};
    const int rows =
        (min_int(context->run->session->level_count, MAP_PAGE_LEVELS) + map->columns - 1) / map->columns;
    layout.pitch = (point){room.width / (float)map->columns, room.height / (float)rows};
    layout.pitch.y = fminf(layout.pitch.y, 1.3f * layout.pitch.x);
    layout.room.y += (room.height - (float)rows * layout.pitch.y) / 2;
    layout.radius = STONE_SHARE * fminf(layout.pitch.y, 1.3f * layout.pitch.x);
    for (int level = first; level < layout.end; level++) {
        layout.facts[level - first] = session_level(context->run->session, level, context->ui->phrases);
    }
    for (int level = first; level < layout.end;) {
        level = draw_island(&layout, level);
    }
    for (int level = first; level + 1 < layout.end; level++) {
        draw_path(&layout, level);
    }
    for (int level = first; level < layout.end; level++) {
        draw_stone(&layout, level);
    }
    draw_marker(&layout, map);
}
