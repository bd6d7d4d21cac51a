// Choosing a level on a campaign's map.
#include "game/screens/levels/levels.h"

#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/screens/levels/world_map.h"
#include "game/screens/menu.h"
#include "game/storage/progress/campaign.h"

#include <stdlib.h>
#include <string.h>

static const float HEADER_HEIGHT = 58, PANEL_WIDTH = 290, LOW_PANEL_HEIGHT = 88, WIDEST = 1400,
                   BACK_WIDTH = 112;

static request enter(void *state, const screen_context *context) {
    world_map *map = state;
    const int next = campaign_next_level(context->runs, context->run->session);
    *map = (world_map){.chosen = next,
                       .next_level = next,
                       .last_open = campaign_last_open(context->runs, context->run->session),
                       .stars = campaign_stars(context->runs, context->run->session),
                       .columns = 1};
    return NO_REQUEST;
}

static void show(void *state, const screen_context *context) {
    world_map *map = state;
    map->chosen =
        min_int(map->chosen, context->run->session->level_count - 1); // the pack may have been edited
    ui_card_view_hide(context->card_view);
}

static request choose_level(world_map *map, const screen_context *context, int level) {
    level = clamp_int(level, 0, context->run->session->level_count - 1);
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

// Sideways follows the trail, also around its turns.
static int neighbour(const world_map *map, input_action way) {
    map_place place = world_map_place(map, map->chosen);
    if (way == ACTION_LEFT || way == ACTION_RIGHT) {
        return map->chosen + ((way == ACTION_RIGHT) == (place.row % 2 == 0) ? 1 : -1);
    }
    place.row += way == ACTION_DOWN ? 1 : -1;
    return place.row < 0 && map->chosen < MAP_PAGE_LEVELS ? map->chosen
                                                          : world_map_level_at(map, map->chosen, place);
}

static request press(world_map *map, const screen_context *context, input_action action) {
    if (action_is_direction(action)) {
        return choose_level(map, context, neighbour(map, action));
    }
    if (action == ACTION_CONFIRM) {
        return play(map, context);
    }
    if (action == ACTION_SPECIAL) {
        const int next_page = (map->chosen / MAP_PAGE_LEVELS + 1) * MAP_PAGE_LEVELS;
        return choose_level(map, context, next_page < context->run->session->level_count ? next_page : 0);
    }
    return (request){REQUEST_BACK};
}

// The first click on a stone chooses it, and the second plays it.
static request take_input(void *state, const screen_context *context, const input_event *event) {
    world_map *map = state;
    static const char STONE[] = "level-";
    const ui_target *target =
        event->kind == INPUT_POINTER_DOWN ? ui_target_at(context->ui, context->ui->pointer) : NULL;
    if (event->kind == INPUT_PRESS) {
        return press(map, context, event->action);
    }
    if (!target || strncmp(target->name, STONE, strlen(STONE)) != 0) {
        return (request){REQUEST_PASS_INPUT};
    }
    const int level = (int)strtol(target->name + strlen(STONE), NULL, 10) - 1;
    return level == map->chosen ? play(map, context) : choose_level(map, context, level);
}

static void draw_header(const world_map *map, const screen_context *context, rect box) {
    ui_context *ui = context->ui;
    const float y = rect_centre(box).y;
    const float side = fminf(BACK_WIDTH * ui->scale, box.width / 4);
    const rect back = rect_snap(rect_around((point){box.x + side / 2, y}, side, 36 * ui->scale));
    ui_prompt_button(ui, "back", &(ui_prompt){ui_back_action(ui), screen_text(context, "prompt.back")}, back);
    const bool paged = context->run->session->level_count > MAP_PAGE_LEVELS;
    if (paged) {
        ui_prompt_button(ui, "page", &(ui_prompt){ACTION_SPECIAL, screen_text(context, "menu.page")},
                         rect_move(back, box.width - side, 0));
    }
    text_style title = {
        .weight = FONT_HEAVY, .size = 34 * ui->scale, .colour = UI_TEXT, .halo = rgba_fade(UI_CYAN, 0.7f)};
    title = text_fitted(ui->frame->fonts, title, context->run->session->title,
                        box.width - (paged ? 4.2f : 2.2f) * side, 0.5f);
    text_draw(ui->frame, &title, context->run->session->title, rect_centre(box));
    const phrase total = PHRASE(ui->phrases, "stars.total", NUMERAL(map->stars),
                                NUMERAL(LEVEL_AWARDS * (int64_t)context->run->session->level_count));
    text_style count = {.weight = FONT_BOLD, .size = 19 * ui->scale, .colour = UI_GOLD, .align = ALIGN_RIGHT};
    count = text_fitted(ui->frame->fonts, count, total.text, side, 0.6f);
    text_draw(ui->frame, &count, total.text,
              (point){rect_right(box) - (paged ? 1.1f * side : 6 * ui->scale), y});
}

static void draw(void *state, const screen_context *context) {
    world_map *map = state;
    const ui_context *ui = context->ui;
    const float margin = ui_pixels(ui, UI_MARGIN);
    const float header = ui_pixels(ui, HEADER_HEIGHT);
    rect room =
        rect_around(rect_centre(ui->area), fminf(ui->area.width, WIDEST * ui->scale), ui->area.height);
    room = (rect){room.x + margin, room.y + margin / 2, room.width - 2 * margin, room.height - 1.5f * margin};
    if (room.height < 3 * header || room.width < 2 * header) {
        return;
    }
    draw_header(map, context, (rect){room.x, room.y, room.width, header});
    room = (rect){room.x, room.y + header, room.width, room.height - header};
    rect panel;
    if (room.width > 1.5f * room.height) {
        panel = rect_grow(
            (rect){rect_right(room) - PANEL_WIDTH * ui->scale, room.y, PANEL_WIDTH * ui->scale, room.height},
            -5 * ui->scale);
        room.width -= PANEL_WIDTH * ui->scale + margin / 2;
    } else {
        room.height -= LOW_PANEL_HEIGHT * ui->scale + margin / 2;
        panel = (rect){room.x, rect_bottom(room) + margin / 2, room.width, LOW_PANEL_HEIGHT * ui->scale};
    }
    ui->frame->glow_strength = (float)context->program->settings.glow_percent / 100;
    world_map_draw_trail(map, context, room);
    world_map_draw_details(map, context, panel);
}

static const screen_stage STAGE = {.draw_world = draw};

const screen MAP_SCREEN = {"map",          sizeof(world_map),   show,
                           .enter = enter, .input = take_input, .stage = &STAGE};
