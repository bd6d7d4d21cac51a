// The top of the map: Back, an overview of the whole route, the stars, and the sign of the world in view.
#include "game/screens/levels/world_map.h"

#include "engine/ui/neon/neon.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

// At 720p.
static const float BUTTON_WIDTH = 112, BUTTON_HEIGHT = 36, OVERVIEW_WIDTH = 460, LEAST_BEAD_ROOM = 13;

static rect side_box(const world_map *map, const ui_context *ui, bool right) {
    const rect header = map->layout.header;
    const float width = fminf(BUTTON_WIDTH * ui->scale, header.width / 4.6f);
    const float x = right ? rect_right(header) - width / 2 : header.x + width / 2;
    return rect_snap(rect_around((point){x, rect_centre(header).y}, width, BUTTON_HEIGHT * ui->scale));
}

static rect overview_box(const world_map *map, const ui_context *ui) {
    const rect header = map->layout.header;
    const float width = header.width - 2 * side_box(map, ui, false).width - 2 * UI_MARGIN * ui->scale;
    return rect_around(rect_centre(header), fminf(width, OVERVIEW_WIDTH * ui->scale), header.height);
}

// The overview has a bead for each world where they fit and none is long. Otherwise its beads share the
// levels evenly.
static bool beads_are_worlds(const world_map *map, int most) {
    const map_route *route = &map->route;
    return route->world_count > 1 && route->world_count <= most &&
           route->level_count <= route->world_count * ROUTE_LONGEST_SKIP;
}

typedef struct {
    int count;
    bool are_worlds;
    rect box;
} bead_row;

static bead_row place_beads(const world_map *map, const ui_context *ui) {
    const rect room = overview_box(map, ui);
    const int most = max_int(1, (int)(room.width / (LEAST_BEAD_ROOM * ui->scale)));
    const bool are_worlds = beads_are_worlds(map, most);
    const int count = are_worlds ? map->route.world_count : min_int(most, map->route.level_count);
    const float width = fminf(room.width, (float)count * 46 * ui->scale);
    return (bead_row){count, are_worlds, rect_around(rect_centre(room), width, room.height)};
}

// The first of its levels; for the bead after the last, the number of levels.
static int bead_level(const world_map *map, const bead_row *beads, int bead) {
    return beads->are_worlds && bead < beads->count ? map->route.worlds[bead].first
                                                    : bead * map->route.level_count / beads->count;
}

int world_map_overview_level(const world_map *map, const ui_context *ui, point at) {
    const bead_row beads = place_beads(map, ui);
    if (!rect_contains(beads.box, at)) {
        return -1;
    }
    return bead_level(
        map, &beads,
        min_int(beads.count - 1, (int)((at.x - beads.box.x) / beads.box.width * (float)beads.count)));
}

static void draw_plate(const ui_context *ui, rect box) {
    canvas_shape(ui->frame,
                 &(shape){.box = box, .radius = box.height, .fill = rgba_shade(UI_GLASS_BOTTOM, 0.5f)});
}

static void draw_overview(const world_map *map, const ui_context *ui) {
    const bead_row beads = place_beads(map, ui);
    const float pitch = beads.box.width / (float)beads.count;
    const float radius = fminf(6 * ui->scale, 0.27f * pitch);
    const point middle = rect_centre(beads.box);
    draw_plate(ui, rect_around(middle, beads.box.width + 10 * ui->scale, 28 * ui->scale));
    for (int bead = 0; bead < beads.count; bead++) {
        const int level = bead_level(map, &beads, bead);
        const int end = bead_level(map, &beads, bead + 1);
        const rgba colour = map->colours[map->route.world_of[level]];
        const point at = {beads.box.x + ((float)bead + 0.5f) * pitch, middle.y};
        if (bead + 1 < beads.count) {
            canvas_line(ui->frame, (point){at.x + 1.5f * radius, at.y},
                        (point){at.x + pitch - 1.5f * radius, at.y}, 1.6f * ui->scale,
                        end <= map->next_level ? colour : rgba_fade(UI_EDGE, 0.7f));
        }
        if (level <= map->last_open) {
            canvas_disc(ui->frame, at, radius, rgba_mix(colour, WHITE, 0.25f));
        } else {
            canvas_ring(ui->frame, at, 0.8f * radius, 1.6f * ui->scale, rgba_fade(colour, 0.85f));
        }
        if (map->chosen >= level && map->chosen < end) {
            canvas_ring(ui->frame, at, radius + 3.5f * ui->scale, 1.8f * ui->scale, WHITE);
        }
    }
}

// The sign dims as the camera nears a gate, and lights up again with the next world's name.
static void draw_sign(const world_map *map, const screen_context *context) {
    const ui_context *ui = context->ui;
    const map_route *route = &map->route;
    const game_session *session = context->run->session;
    const float camera_at = map->camera.at.x;
    int index = route->world_of[route_nearest_level(route, camera_at)];
    index += index + 1 < route->world_count && camera_at >= route->worlds[index + 1].gate;
    index -= index > 0 && camera_at < route->worlds[index].gate;
    const route_world *world = &route->worlds[index];
    const float from_gate = fminf(index > 0 ? camera_at - world->gate : INFINITY,
                                  index + 1 < route->world_count ? world[1].gate - camera_at : INFINITY);
    const char *own_name = session_level(session, world->first, ui->phrases).world;
    const char *name = own_name ? own_name : session->title;
    const rect box = map->layout.sign;
    const neon_style sign = neon_fitted(
        ui, (neon_style){0.46f * box.height, map->colours[index], NEON_SCRIPT}, name, 0.9f * box.width);
    ui->frame->pen.opacity = ease_in_out(from_gate / 0.7f);
    const point centre = {rect_centre(box).x, box.y + 0.4f * box.height};
    const rect letters = rect_around(centre, neon_text_width(ui, &sign, name), sign.height);
    if (ui->frame->background.kind != BACKGROUND_SCENE) { // anything may lie behind it on a stream
        draw_plate(ui, rect_around(centre, letters.width + 1.4f * sign.height, 1.7f * sign.height));
    }
    neon_draw_text(ui, &sign, name, centre);
    canvas_glow_box(ui->frame, letters, sign.colour, 0.22f);
    if (own_name) {
        const phrase line =
            PHRASE(ui->phrases, "map.world", session->title, NUMERAL(index + 1), NUMERAL(route->world_count),
                   NUMERAL(world_map_count_stars(map, world->first, world->count)),
                   NUMERAL(LEVEL_AWARDS * (int64_t)world->count));
        const text_style style = {
            .weight = FONT_BOLD, .size = 14 * ui->scale, .colour = UI_TEXT, .tracking = 0.05f};
        const point below = {centre.x, box.y + 0.94f * box.height};
        const float width =
            fminf(text_width(ui->frame->fonts, &style, line.text) + 28 * ui->scale, box.width);
        draw_plate(ui, rect_around(below, width, 25 * ui->scale));
        text_draw_fitted(ui->frame, style, line.text, below, 0.96f * box.width);
    }
    ui->frame->pen.opacity = 1;
}

void world_map_draw_header(const world_map *map, const screen_context *context) {
    ui_context *ui = context->ui;
    draw_sign(map, context);
    ui_prompt_button(ui, "back", &(ui_prompt){ui_back_action(ui), screen_text(context, "prompt.back")},
                     side_box(map, ui, false));
    draw_overview(map, ui);
    const rect box = side_box(map, ui, true);
    const phrase total =
        PHRASE(ui->phrases, "stars.total", NUMERAL(world_map_count_stars(map, 0, map->route.level_count)),
               NUMERAL(LEVEL_AWARDS * (int64_t)map->route.level_count));
    text_style style = {.weight = FONT_BOLD, .size = 17 * ui->scale, .colour = UI_GOLD};
    style = text_fitted(ui->frame->fonts, style, total.text, 0.86f * box.width, 0.4f);
    ui_shadow(ui, box, 10 * ui->scale, 4);
    ui_glass(ui, box, 10 * ui->scale, 0);
    text_draw(ui->frame, &style, total.text, rect_centre(box));
}
