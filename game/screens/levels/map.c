// Choosing a level on a campaign's map: its input, its layout and its camera.
#include "game/screens/levels/levels.h"

#include "engine/ui/style.h"
#include "game/screens/levels/world_map.h"
#include "game/screens/menu.h"
#include "game/storage/progress/campaign.h"

#include <string.h>

// At 720p.
static const float HEADER_HEIGHT = 44, SIGN_HEIGHT = 112, LOW_SIGN_HEIGHT = 62, DETAILS_HEIGHT = 116,
                   TALL_DETAILS_HEIGHT = 196, LOW_DETAILS_HEIGHT = 84, DETAILS_WIDTH = 900;
static const float LOW_WINDOW = 620, DRAG_SLOP = 12;

static const float STEPS_IN_VIEW = 4.9f, TALL_STEPS_IN_VIEW = 3.5f;
static const float LOOK_AHEAD = 0.45f; // steps, so that the way to the next world is in view
static const float CAMERA_LAG = 0.26f, MARKER_LAG = 0.11f;
static const float LONGEST_TRAVEL = 2 * ROUTE_LEAST_WORLD; // a longer one begins with a cut, not to strobe
static const float AWAKE_SECONDS = 12;                     // then the picture stands still

// A wall's colour may be dark, but a tube's is as strong as it can be.
static rgba neon_of(rgba colour) {
    const float strongest = fmaxf(colour.r, fmaxf(colour.g, colour.b));
    return strongest < 0.02f ? UI_CYAN : rgba_mix(rgba_shade(colour, 1 / strongest), WHITE, 0.08f);
}

static bool same_world(const level_facts *a, const level_facts *b) {
    if (a->world || b->world) {
        return a->world && b->world && strcmp(a->world, b->world) == 0;
    }
    return a->backdrop.shader == b->backdrop.shader && rgba_same_colour(a->backdrop.light, b->backdrop.light);
}

static void read_pack(world_map *map, const screen_context *context) {
    const game_session *session = context->run->session;
    level_facts before = {0};
    map->route.world_count = map->route.level_count = 0;
    for (int level = 0; level < session->level_count; level++) {
        const level_facts facts = session_level(session, level, context->ui->phrases);
        const bool begins_world = level == 0 || !same_world(&before, &facts);
        route_add_level(&map->route, begins_world);
        if (begins_world) {
            map->colours[map->route.world_count - 1] = neon_of(facts.colour);
        }
        map->stars[level] = (unsigned)progress_of(&context->runs->progress, facts.file).stars;
        before = facts;
    }
    map->look_id = session->look_id;
    map->next_level = campaign_next_level(context->runs, session);
    map->last_open = campaign_last_open(context->runs, session);
    map->chosen = min_int(map->chosen, session->level_count - 1);
}

int world_map_count_stars(const world_map *map, int first, int count) {
    int total = 0;
    for (int level = first; level < first + count; level++) {
        total += count_stars(map->stars[level]);
    }
    return total;
}

static request enter(void *state, const screen_context *context) {
    world_map *map = state;
    read_pack(map, context);
    map->chosen = map->next_level;
    return NO_REQUEST;
}

static void follow_edits(world_map *map, const screen_context *context) {
    const game_session *session = context->run->session;
    if (session->look_id != map->look_id || session->level_count != map->route.level_count) {
        read_pack(map, context);
    }
}

static void show(void *state, const screen_context *context) {
    follow_edits(state, context);
    ui_card_view_hide(context->card_view);
}

static request choose_level(world_map *map, const screen_context *context, int level) {
    level = clamp_int(level, 0, map->route.level_count - 1);
    if (level != map->chosen) {
        map->chosen = level;
        menu_play_sound(context, MENU_SOUND_MOVE);
    }
    return NO_REQUEST;
}

static request play(const world_map *map, const screen_context *context) {
    const bool open = map->chosen <= map->last_open;
    menu_play_sound(context, open ? MENU_SOUND_CONFIRM : MENU_SOUND_BACK);
    if (open) {
        return (request){REQUEST_PLAY_LEVEL, .number = map->chosen};
    }
    notices_tell(context->notices, screen_text(context, "map.locked"));
    return NO_REQUEST;
}

// Along the route a press moves one level, and across it one world.
static request press(world_map *map, const screen_context *context, input_action action) {
    if (action_is_direction(action)) {
        const int way = action == ACTION_RIGHT || action == ACTION_DOWN ? 1 : -1;
        const bool along = (action == ACTION_UP || action == ACTION_DOWN) == map->layout.tall;
        return choose_level(map, context,
                            along ? map->chosen + way : route_skip(&map->route, map->chosen, way));
    }
    if (action == ACTION_CONFIRM) {
        return play(map, context);
    }
    if (action == ACTION_SPECIAL) {
        const bool at_end = map->chosen == map->route.level_count - 1;
        return choose_level(map, context, at_end ? 0 : route_skip(&map->route, map->chosen, 1));
    }
    return (request){REQUEST_BACK};
}

static void follow_drag(world_map *map, const screen_context *context) {
    const point at = context->ui->pointer;
    const float moved = map->layout.tall ? at.y - map->drag.from.y : at.x - map->drag.from.x;
    map->drag.moved |= fabsf(moved) > DRAG_SLOP * context->ui->scale;
    if (map->drag.moved) {
        const float camera_at =
            clamp(map->drag.camera_from - moved / map->layout.step, route_along(&map->route, 0),
                  route_along(&map->route, map->route.level_count - 1));
        map->camera = (spring){{camera_at}};
        choose_level(map, context, route_nearest_level(&map->route, camera_at));
    }
}

// The first click on a level chooses it, and the second plays it. A drag moves along the route.
static request point_at(world_map *map, const screen_context *context, input_kind kind) {
    const ui_context *ui = context->ui;
    const map_drag drag = map->drag;
    if (kind == INPUT_POINTER_DOWN && map->placed) {
        const int overview_level = world_map_overview_level(map, ui, ui->pointer);
        if (overview_level >= 0) {
            return choose_level(map, context, overview_level);
        }
        map->drag =
            (map_drag){rect_contains(map->layout.trail, ui->pointer), false, ui->pointer, map->camera.at.x};
    } else if (kind == INPUT_POINTER_MOVE && drag.down) {
        follow_drag(map, context);
    } else if (input_ends_press(kind)) {
        const int level = world_map_level_at(ui, ui->pointer);
        map->drag = (map_drag){0};
        if (kind == INPUT_POINTER_UP && drag.down && !drag.moved && level >= 0) {
            return level == map->chosen ? play(map, context) : choose_level(map, context, level);
        }
    }
    return (request){REQUEST_PASS_INPUT};
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    world_map *map = state;
    if (event->kind == INPUT_PRESS) {
        return press(map, context, event->action);
    }
    if (event->kind == INPUT_SCROLL) {
        const float turned = clamp(map->wheel - event->scroll, -ROUTE_LONGEST_SKIP, ROUTE_LONGEST_SKIP);
        map->wheel = turned - truncf(turned);
        return choose_level(map, context, map->chosen + (int)turned);
    }
    return point_at(map, context, event->kind);
}

// The backdrop and the lights move for a while after the last input.
static request poll_map(void *state, const screen_context *context, double now) {
    (void)state, (void)now;
    return request_redraw_if(!context->ui->reduced_motion && context->devices->idle_seconds < AWAKE_SECONDS);
}

static map_layout place_parts(const ui_context *ui) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const rect area = ui->area;
    const rect room = rect_grow(area, -margin);
    const bool low = area.height < LOW_WINDOW * ui->scale;
    map_layout layout = {.tall = area.height > 1.1f * area.width};
    const float details = ui_pixels(ui, low           ? LOW_DETAILS_HEIGHT
                                        : layout.tall ? TALL_DETAILS_HEIGHT
                                                      : DETAILS_HEIGHT);
    layout.header = (rect){room.x, room.y, room.width, ui_pixels(ui, HEADER_HEIGHT)};
    layout.sign = (rect){room.x, rect_bottom(layout.header), room.width,
                         ui_pixels(ui, low ? LOW_SIGN_HEIGHT : SIGN_HEIGHT)};
    layout.details = rect_snap(rect_around((point){rect_centre(room).x, rect_bottom(room) - details / 2},
                                           fminf(room.width, DETAILS_WIDTH * ui->scale), details));
    layout.trail =
        (rect){area.x, rect_bottom(layout.sign), area.width, layout.details.y - rect_bottom(layout.sign)};
    layout.focus = rect_centre(layout.trail);
    if (layout.tall) {
        layout.step = fmaxf(layout.trail.height / TALL_STEPS_IN_VIEW, 110 * ui->scale);
        layout.sway = 0.26f * layout.trail.width;
    } else {
        layout.step = clamp(area.width / STEPS_IN_VIEW, 190 * ui->scale, 300 * ui->scale);
        layout.sway = fminf(0.245f * layout.trail.height, 0.42f * layout.step);
        layout.focus.x -= fminf(LOOK_AHEAD * layout.step, fmaxf(0, area.width / 2 - 1.6f * layout.step));
    }
    return layout;
}

point world_map_pixel(const world_map *map, point on_route) {
    const float along = (on_route.x - map->camera.at.x) * map->layout.step;
    const float across = on_route.y * map->layout.sway;
    return point_add(map->layout.focus, map->layout.tall ? (point){-across, along} : (point){along, across});
}

static void approach(spring *follower, point goal, float furthest, float lag, float seconds) {
    follower->at.x = clamp(follower->at.x, goal.x - furthest, goal.x + furthest);
    spring_follow(follower, goal, lag, seconds);
}

static void move_camera(world_map *map, const ui_context *ui) {
    const map_layout *layout = &map->layout;
    const float behind = layout->tall ? layout->focus.y - layout->trail.y : layout->focus.x - layout->trail.x;
    const point view = {route_view_centre(&map->route, map->chosen, fminf(1, behind / layout->step - 0.55f))};
    const point level = {(float)map->chosen};
    const float seconds = fminf((float)(ui->time - map->drawn_at), 0.1f);
    const bool jumps = !map->placed || ui->reduced_motion;
    if (!map->drag.moved) {
        approach(&map->camera, view, jumps ? 0 : LONGEST_TRAVEL, CAMERA_LAG, seconds);
    }
    approach(&map->marker, level, jumps ? 0 : LONGEST_TRAVEL, MARKER_LAG, seconds);
    map->placed = true;
    map->drawn_at = ui->time;
}

// A backdrop may be bright anywhere, and neon needs the dark.
static void shade_top(const world_map *map, const ui_context *ui) {
    const rect area = ui->frame->bounds;
    if (ui->frame->background.kind == BACKGROUND_SCENE) {
        const float bottom = rect_bottom(map->layout.sign) + map->layout.sign.height;

        canvas_shape(ui->frame, &(shape){.box = {area.x, area.y, area.width, bottom},
                                         .fill = rgba_fade(UI_SHADOW, 1.25f),
                                         .fill_bottom = rgba_fade(UI_SHADOW, 0)});
    }
}

static void draw(void *state, const screen_context *context) {
    world_map *map = state;
    const ui_context *ui = context->ui;
    follow_edits(map, context); // `show` does not, while another screen is on top
    map->layout = place_parts(ui);
    if (rect_is_empty(map->layout.trail) || rect_is_empty(map->layout.details)) {
        return;
    }
    move_camera(map, ui);
    const canvas_pen pen = ui->frame->pen;
    ui->frame->glow_strength = (float)context->program->settings.glow_percent / 100;
    world_map_draw_backdrop(map, context);
    world_map_prepare_backdrop(map, context);
    shade_top(map, ui);
    ui->frame->pen.clip = ui->area;
    world_map_draw_trail(map, context);
    world_map_draw_header(map, context);
    world_map_draw_details(map, context);
    ui->frame->pen = pen;
}

static const screen_stage STAGE = {.draw_world = draw};

const screen MAP_SCREEN = {
    "map", sizeof(world_map), show, .enter = enter, .input = take_input, .poll = poll_map, .stage = &STAGE};
