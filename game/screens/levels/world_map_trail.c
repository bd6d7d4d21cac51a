// The map itself: the backdrops, the lit route, the gates between worlds, and each level's node and picture.
#include "game/screens/levels/world_map.h"

#include "engine/ui/neon/neon.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/storage/progress/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// At 720p.
static const float NODE_RADIUS = 31, TUBE_WIDTH = 7, PICTURE_WIDTH = 220, PICTURE_HEIGHT = 180,
                   LEAST_PICTURE = 56;
static const float NODE_REACH = 1.5f; // in radii: how near a press must be
static const float WIPE_STEPS = 1.5f, PULSE_SECONDS = 1.7f;
static const rgba NODE_DARK = RGBA_HEX(0x050a1c, 1);
static const char LEVEL_TARGET[] = "level-", PICTURE_TARGET[] = "picture-";
static const char PADLOCK[] = "L 14 46 86 46 86 100 14 100 14 46 M L 28 46 A 50 26 22 24 180 360 L 72 46";

enum { PIECES_A_LEVEL = 28, STALK_DOTS = 8 };

typedef struct {
    const world_map *map;
    const screen_context *context;
    ui_context *ui;
    int first, last; // the levels in view, and one more each way
    float radius;    // of a node
    double time;     // stands still for reduced motion
} trail_context;

static rgba colour_of(const world_map *map, int level) {
    return map->colours[map->route.world_of[level]];
}

static point pixel_of(const world_map *map, float level) {
    return world_map_pixel(map, route_point(&map->route, level));
}

static level_facts facts_of(const screen_context *context, int level) {
    return session_level(context->run->session, level, context->ui->phrases);
}

// In a tall window the route fades out before it reaches the sign or the details.
static float presence_at(const trail_context *trail, point at) {
    const rect room = trail->map->layout.trail;
    const float inside = fminf(at.y - room.y, rect_bottom(room) - at.y);
    return trail->map->layout.tall ? ease_in_out(inside / (1.9f * trail->radius)) : 1;
}

static const float RESTING_SPEED = 0.04f, RESTING_DISTANCE = 0.05f; // in steps a second, and in levels
enum { PREPARED_WORLDS = 1 };                                       // to either side

// The wipe between two backdrops crosses the window faster than the gate does. So from a world's middle only
// its own backdrop is seen, and never are more than two.
void world_map_draw_backdrop(const world_map *map, const screen_context *context) {
    const map_route *route = &map->route;
    const map_layout *layout = &map->layout;
    const ui_context *ui = context->ui;
    const float camera_at = map->camera.at.x;
    const float view = (layout->tall ? ui->frame->bounds.height : ui->frame->bounds.width) / layout->step;
    const float wipe_speed = 1.05f * (view + WIPE_STEPS) / ROUTE_LEAST_WORLD;

    const point middle = rect_centre(ui->frame->bounds);
    const float centre =
        (layout->tall ? middle.y - layout->focus.y : middle.x - layout->focus.x) / layout->step;
    int next = 0;
    float wipe = INFINITY; // in steps from the camera
    const int here = route->world_of[route_nearest_level(route, camera_at)];
    for (int world = max_int(1, here - 1); world <= min_int(here + 1, route->world_count - 1); world++) {
        const float at = centre + (route->worlds[world].gate - camera_at) * wipe_speed;
        if (fabsf(at - centre) < fabsf(wipe - centre)) {
            next = world;
            wipe = at;
        }
    }
    const backdrop after = facts_of(context, route->worlds[next].first).backdrop;
    const backdrop before = facts_of(context, route->worlds[max_int(0, next - 1)].first).backdrop;
    const float passed = next > 0 ? ease_in_out(0.5f + (centre - wipe) / (2 * WIPE_STEPS)) : 0;
    backdrop *shown = &ui->frame->backdrop;
    *shown = passed < 0.5f ? before : after;
    shown->edge = rgba_mix(before.edge, after.edge, passed);
    shown->light = rgba_mix(before.light, after.light, passed);
    shown->time = ui->reduced_motion ? 0 : ui->time;
    shown->player = pixel_of(map, map->marker.at.x);
    if (before.shader && after.shader && fabsf(wipe - centre) < (view + WIPE_STEPS) / 2) {
        shown->shader = before.shader;
        shown->next_shader = after.shader;
        shown->wipe_from = world_map_pixel(map, (point){camera_at + wipe - WIPE_STEPS / 2});
        shown->wipe_to = world_map_pixel(map, (point){camera_at + wipe + WIPE_STEPS / 2});
    }
}

void world_map_prepare_backdrop(world_map *map, const screen_context *context) {
    backdrop *shown = &context->ui->frame->backdrop;
    const bool is_at_rest = fabsf(map->camera.velocity.x) < RESTING_SPEED &&
                            fabsf(map->marker.at.x - (float)map->chosen) < RESTING_DISTANCE &&
                            !map->drag.down;
    if (!is_at_rest || !shown->shader || shown->next_shader) {
        return;
    }
    const int here = map->route.world_of[map->chosen];
    for (int world = min_int(here + PREPARED_WORLDS, map->route.world_count - 1);
         world >= max_int(0, here - PREPARED_WORLDS); world--) {
        if (!map->is_prepared[world]) {
            map->is_prepared[world] = true;
            const float beyond = 2 * context->ui->frame->bounds.width;
            shown->next_shader = facts_of(context, map->route.worlds[world].first).backdrop.shader;
            shown->wipe_from = (point){beyond};
            shown->wipe_to = (point){2 * beyond};
            return;
        }
    }
}

typedef enum { TUBE_BED, TUBE_GLASS, TUBE_CORE, TUBE_LAYERS } tube_layer;

// As far as the player has come the tube is lit, and pulses run along it. Beyond that it is a row of lamps.
static void draw_piece(const trail_context *trail, int level, int piece, tube_layer layer) {
    const world_map *map = trail->map;
    canvas *frame = trail->ui->frame;
    const float share = (float)piece / PIECES_A_LEVEL;
    const point from = pixel_of(map, (float)level + share);
    const point to = pixel_of(map, (float)level + share + 1.0f / PIECES_A_LEVEL);
    const float width = TUBE_WIDTH * trail->ui->scale * presence_at(trail, from);
    const rgba colour =
        rgba_mix(colour_of(map, level), colour_of(map, level + 1), ease_in_out(2 * share - 0.5f));
    const float behind = motion_cycle(trail->time / (double)PULSE_SECONDS + 1 - (double)share, 1);
    const float pulse = trail->ui->reduced_motion || trail->ui->reduced_flashes ? 0 : powf(1 - behind, 6);
    const bool lit = level < map->next_level;
    if (width < 1) {
        return;
    }
    if (layer == TUBE_BED) {
        canvas_line(frame, from, to, 2.1f * width, rgba_mix(NODE_DARK, colour, lit ? 0.42f : 0.14f));
        canvas_glow_disc(frame, from, width, colour, lit ? 1.7f + 2 * pulse : 0.5f);
    } else if (lit) {
        const bool core = layer == TUBE_CORE;
        canvas_line(frame, from, to, width * (core ? 0.5f + 0.35f * pulse : 1.25f),
                    core ? rgba_mix(colour, WHITE, 0.8f + 0.2f * pulse) : colour);
    } else if (piece % 2 == 0) {
        const bool core = layer == TUBE_CORE;
        canvas_disc(frame, from, width * (core ? 0.27f : 0.52f) * (1 + 0.35f * pulse),
                    core ? rgba_mix(colour, WHITE, 0.55f + 0.45f * pulse) : rgba_shade(colour, 0.85f));
    }
}

static void draw_route(const trail_context *trail) {
    for (int layer = 0; layer < TUBE_LAYERS; layer++) {
        for (int level = trail->first; level < trail->last; level++) {
            for (int piece = 0; piece < PIECES_A_LEVEL; piece++) {
                draw_piece(trail, level, piece, (tube_layer)layer);
            }
        }
    }
}

// A signpost on the route, half way to the first level of a world that has a name.
static void draw_gate(const trail_context *trail, int level) {
    const ui_context *ui = trail->ui;
    const char *name = facts_of(trail->context, level).world;
    const point at = pixel_of(trail->map, (float)level - 0.5f);
    const rgba colour = colour_of(trail->map, level);
    const float gate = trail->map->route.worlds[trail->map->route.world_of[level]].gate;
    const float ahead =
        saturate(gate - trail->map->camera.at.x); // once passed, the sign above names the world
    if (!name || ahead <= 0) {
        return;
    }
    const text_style style = {.weight = FONT_BOLD,
                              .size = 15 * ui->scale,
                              .colour = rgba_mix(colour, WHITE, 0.75f),
                              .max_width = 170 * ui->scale};
    const float width = fminf(style.max_width, text_width(ui->frame->fonts, &style, name));
    const rect box = rect_around(at, width + 48 * ui->scale, 34 * ui->scale);
    ui->frame->pen.opacity = ahead * presence_at(trail, at) *
                             saturate((rect_right(ui->area) - rect_right(box)) / (24 * ui->scale));
    ui_tube_frame(ui, box, box.height, colour, 0);
    text_draw(ui->frame, &style, name, (point){at.x - 7 * ui->scale, at.y});
    ui_chevron(ui, (point){rect_right(box) - 18 * ui->scale, at.y}, 10 * ui->scale,
               trail->map->layout.tall ? TAU / 4 : 0, style.colour);
}

static void add_target(const trail_context *trail, const char *prefix, int level, rect box) {
    char target[32];
    snprintf(target, sizeof target, "%s%d", prefix, level + 1);
    if (trail->ui->frame->pen.opacity > 0.3f) {
        ui_add_target(trail->ui, target, rect_overlap(box, trail->map->layout.trail), ACTION_COUNT);
    }
}

int world_map_level_at(const ui_context *ui, point at) {
    const ui_target *target = ui_target_at(ui, at);
    const char *dash = target && target->action == ACTION_COUNT ? strchr(target->name, '-') : NULL;
    return dash ? (int)strtol(dash + 1, NULL, 10) - 1 : -1;
}

// From 1 where the marker is, to 0 a level away.
static float nearness(const trail_context *trail, int level) {
    return ease_in_out(1 - fabsf(trail->map->marker.at.x - (float)level));
}

static rect fit_aspect(rect room, float aspect) {
    const float width = fminf(room.width, room.height * aspect);
    return aspect > 0 ? rect_around(rect_centre(room), width, width / aspect) : room;
}

// The level's board hangs in the bend of the route, across from its node. Other worlds' boards are hidden.
static void draw_picture(const trail_context *trail, int level, point node) {
    const map_layout *layout = &trail->map->layout;
    const game_session *session = trail->context->run->session;
    canvas *frame = trail->ui->frame;
    const float scale = trail->ui->scale;
    const float side = route_point(&trail->map->route, (float)level).y > 0 ? -1 : 1;
    const float breadth = layout->tall ? layout->trail.width : layout->trail.height;
    const float along = layout->step * (layout->tall ? 0.98f : 0.88f);
    // Across the route, from its middle, the room runs from beside the node to the edge.
    const float inner = NODE_REACH * trail->radius + 2 - ROUTE_LEAST_SWAY * layout->sway;
    const float outer = 0.48f * breadth;
    const float across =
        fminf(fminf(breadth * 0.46f, outer - inner), (layout->tall ? PICTURE_WIDTH : PICTURE_HEIGHT) * scale);
    if (fminf(along, across) < LEAST_PICTURE * scale) {
        return;
    }
    const float out =
        side * clamp(0.62f * layout->sway + 0.14f * across, inner + across / 2, outer - across / 2);
    const point centre =
        layout->tall ? (point){layout->focus.x - out, node.y} : (point){node.x, layout->focus.y + out};
    const float padding = 7 * scale;
    const rect room = layout->tall ? rect_around(centre, across, along) : rect_around(centre, along, across);
    const rect box = rect_snap(
        rect_grow(fit_aspect(rect_grow(room, -padding), facts_of(trail->context, level).aspect), padding));
    const float near = nearness(trail, level);
    const rgba colour = colour_of(trail->map, level);
    const canvas_pen pen = frame->pen;
    if (layout->tall) { // it is taller than its node, and so must fade sooner
        frame->pen.opacity = presence_at(
            trail, (point){centre.x, centre.y + (centre.y > layout->focus.y ? 0.2f : -0.2f) * along});
    }
    frame->pen.opacity *=
        ease_in_out(1.3f - route_distance_to_world(&trail->map->route, level, trail->map->camera.at.x));
    add_target(trail, PICTURE_TARGET, level, box);
    const float reach = point_distance(node, centre);
    for (int dot = 0; dot < STALK_DOTS; dot++) { // they tie it to its node
        const float from_node = trail->radius + (float)(16 + 9 * dot) * scale;
        if (from_node < reach - 0.36f * across) {
            canvas_disc(frame, point_mix(node, centre, from_node / reach), 1.4f * scale,
                        rgba_fade(colour, 0.45f + 0.5f * near));
        }
    }
    frame->pen.pivot = centre;
    frame->pen.scale = mix(0.82f, 1, near);
    const bool open = level <= trail->map->last_open;
    const float corner = 0.1f * fminf(along, across);
    ui_shadow(trail->ui, box, corner, 12);
    canvas_shape(frame, &(shape){.box = box,
                                 .radius = corner,
                                 .fill = rgba_mix(NODE_DARK, colour, 0.09f),
                                 .fill_bottom = NODE_DARK,
                                 .border = 1.8f * scale,
                                 .border_colour = rgba_mix(rgba_mix(NODE_DARK, colour, open ? 0.8f : 0.45f),
                                                           WHITE, 0.6f * near)});
    canvas_glow_box(frame, box, colour, 0.7f * near);
    frame->pen.opacity *= open ? 1 : mix(0.55f, 0.8f, near);
    session->kind->presentation->draw_preview(session, level, frame, rect_snap(rect_grow(box, -padding)));
    frame->pen = pen;
}

// In a row, on the side of the node that `angle` points to.
static void draw_stars(const ui_context *ui, unsigned stars, point centre, float radius, float angle) {
    const point middle = point_toward(centre, angle, 1.8f * radius);
    const float pitch = 0.66f * radius;
    const point step = fabsf(cosf(angle)) > 0.5f ? (point){0, pitch} : (point){pitch, 0};
    canvas_line(ui->frame, point_add(middle, point_scale(step, -1.1f)),
                point_add(middle, point_scale(step, 1.1f)), 0.8f * radius, NODE_DARK);
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const bool earned = has_star(stars, star);
        const text_style style = {.weight = FONT_BOLD,
                                  .size = 0.62f * radius,
                                  .colour = earned ? rgba_mix(UI_GOLD, WHITE, 0.2f)
                                                   : rgba_fade(UI_TEXT_QUIET, 0.6f),
                                  .halo = rgba_fade(UI_GOLD, earned ? 0.8f : 0)};
        text_draw(ui->frame, &style, "★", point_add(middle, point_scale(step, (float)star - 1)));
    }
}

// Cleared, it is filled with light; open, it is a lit ring; locked, it is dark and has a padlock.
static void draw_node(const trail_context *trail, int level, point centre) {
    const ui_context *ui = trail->ui;
    const rgba colour = colour_of(trail->map, level);
    const unsigned stars = trail->map->stars[level];
    const bool open = level <= trail->map->last_open;
    const float radius = trail->radius;
    const rect box = rect_around(centre, 2 * radius, 2 * radius);
    canvas_shape(ui->frame,
                 &(shape){.box = box,
                          .radius = radius,
                          .fill = stars ? rgba_mix(colour, WHITE, 0.55f) : rgba_mix(NODE_DARK, colour, 0.2f),
                          .fill_bottom = stars ? colour : NODE_DARK,
                          .border = 2 * ui->scale,
                          .border_colour = rgba_mix(NODE_DARK, colour, 0.7f)});
    if (open) {
        ui_tube_ring(ui, centre, radius, colour);
        canvas_glow_disc(ui->frame, centre, radius, colour, stars ? 1.5f : 1);
        const bool first_side = route_point(&trail->map->route, (float)level).y > 0; // outside the bend
        const float angle = trail->map->layout.tall ? first_side ? TAU / 2 : 0
                            : first_side            ? TAU / 4
                                                    : -TAU / 4;
        draw_stars(ui, stars, centre, radius, angle);
    }
    const text_style number = {.weight = FONT_HEAVY,
                               .size = radius * (level < 99 ? 0.86f : 0.6f) * (open ? 1 : 0.72f),
                               .colour = stars  ? UI_TEXT_ON_ACCENT
                                         : open ? UI_TEXT
                                                : UI_TEXT_SOFT};
    text_draw(ui->frame, &number, NUMERAL(level + 1),
              (point){centre.x, centre.y + (open ? 0 : 0.36f * radius)});
    if (!open) {
        neon_draw_icon(ui, &(neon_style){roundf(0.52f * radius), colour}, PADLOCK,
                       (point){centre.x, centre.y - 0.36f * radius});
    }
    add_target(trail, LEVEL_TARGET, level, rect_grow(box, (NODE_REACH - 1) * radius));
}

// On a level it is a ring around the node. On the way it shrinks to a spark.
static void draw_marker(const trail_context *trail) {
    const ui_context *ui = trail->ui;
    const float level = trail->map->marker.at.x;
    const point at = pixel_of(trail->map, level);
    const float away = point_distance(at, pixel_of(trail->map, (float)trail->map->chosen)) / trail->radius;
    const float landed = 1 - ease_in_out(away / 0.25f);
    const float breath = 1.5f * ui->scale * motion_pulse(trail->time, 2.2f);
    const float radius = mix(5 * ui->scale, trail->radius + 8 * ui->scale + breath, landed);
    ui->frame->pen.opacity = presence_at(trail, at);
    canvas_glow_disc(ui->frame, at, trail->radius, UI_CYAN, 1.3f);
    canvas_ring(ui->frame, at, radius, mix(10, 5, landed) * ui->scale, UI_CYAN);
    canvas_ring(ui->frame, at, radius, mix(7, 2.6f, landed) * ui->scale, WHITE);
}

void world_map_draw_trail(const world_map *map, const screen_context *context) {
    const map_layout *layout = &map->layout;
    ui_context *ui = context->ui;
    const float reach = (layout->tall ? layout->trail.height : layout->trail.width) / layout->step / 2 + 1;
    const trail_context trail = {
        map,
        context,
        ui,
        .first = max_int(0, route_nearest_level(&map->route, map->camera.at.x - reach) - 1),
        .last = min_int(map->route.level_count - 1,
                        route_nearest_level(&map->route, map->camera.at.x + reach) + 1),
        .radius = fminf(NODE_RADIUS * ui->scale, 0.1f * layout->trail.height),
        .time = ui->reduced_motion ? 0 : ui->time,
    };
    draw_route(&trail);
    for (int level = trail.first; level <= trail.last; level++) {
        if (level > 0 && map->route.world_of[level] != map->route.world_of[level - 1]) {
            draw_gate(&trail, level);
        }
        const point centre = pixel_of(map, (float)level);
        ui->frame->pen.opacity = presence_at(&trail, centre);
        if (ui->frame->pen.opacity > 0 && rect_contains(rect_grow(layout->trail, layout->step / 2), centre)) {
            draw_picture(&trail, level, centre);
            draw_node(&trail, level, centre);
        }
    }
    draw_marker(&trail);
    ui->frame->pen.opacity = 1;
}
