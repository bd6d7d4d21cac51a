// Choosing a level on a campaign's map.
#include "game/shell/shell.h"

#include "engine/audio/menu_sounds.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/storage/progress/campaign.h"

#include <stdlib.h>
#include <string.h>

static const float HEADER_HEIGHT = 58, PANEL_WIDTH = 290, LOW_PANEL_HEIGHT = 88, WIDEST = 1400,
                   BACK_WIDTH = 112;

static void enter(shell *host) {
    world_map *map = &host->menus.map;
    const int next = campaign_next_level(&host->runs, host->session);
    *map = (world_map){.chosen = next,
                       .next_level = next,
                       .last_open = campaign_last_open(&host->runs, host->session),
                       .stars = campaign_stars(&host->runs, host->session),
                       .columns = 1};
}

static void show(shell *host) {
    world_map *map = &host->menus.map;
    map->chosen = min_int(map->chosen, host->session->level_count - 1); // the pack may have been edited
    ui_deck_hide(&host->deck);
}

static void choose_level(shell *host, int level) {
    world_map *map = &host->menus.map;
    level = clamp_int(level, 0, host->session->level_count - 1);
    if (level != map->chosen) {
        map->chosen = level;
        menu_sound_play(MENU_SOUND_MOVE, &host->session->cues);
    }
}

static void play(shell *host) {
    const world_map *map = &host->menus.map;
    const bool open = map->chosen <= map->last_open;
    menu_sound_play(open ? MENU_SOUND_CONFIRM : MENU_SOUND_BACK, &host->session->cues);
    if (open) {
        shell_play_level(host, map->chosen);
    } else {
        shell_tell(host, shell_words(host, "map.locked"));
    }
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

static void press(shell *host, input_action action) {
    const world_map *map = &host->menus.map;
    if (action_is_direction(action)) {
        choose_level(host, neighbour(map, action));
    } else if (action == ACTION_CONFIRM) {
        play(host);
    } else if (action == ACTION_SPECIAL) {
        const int next_page = (map->chosen / MAP_PAGE_LEVELS + 1) * MAP_PAGE_LEVELS;
        choose_level(host, next_page < host->session->level_count ? next_page : 0);
    } else {
        shell_answer_card(host, (ui_choice){UI_DISMISSED});
    }
}

// The first click on a stone chooses it, and the second plays it.
static bool intercept(shell *host, const input_event *event) {
    static const char STONE[] = "level-";
    const ui_target *target =
        event->kind == INPUT_POINTER_DOWN ? ui_target_at(&host->ui, host->ui.pointer) : NULL;
    if (event->kind == INPUT_PRESS) {
        press(host, event->action);
        return true;
    }
    if (!target || strncmp(target->name, STONE, strlen(STONE)) != 0) {
        return false;
    }
    const int level = (int)strtol(target->name + strlen(STONE), NULL, 10) - 1;
    if (level == host->menus.map.chosen) {
        play(host);
    } else {
        choose_level(host, level);
    }
    return true;
}

static void draw_header(shell *host, rect box) {
    ui_context *ui = &host->ui;
    const float y = rect_centre(box).y;
    const float side = fminf(BACK_WIDTH * ui->scale, box.width / 4);
    const rect back = rect_snap(rect_around((point){box.x + side / 2, y}, side, 36 * ui->scale));
    ui_prompt_button(ui, "back", &(ui_prompt){ui_back_action(ui), shell_words(host, "prompt.back")}, back);
    const bool paged = host->session->level_count > MAP_PAGE_LEVELS;
    if (paged) {
        ui_prompt_button(ui, "page", &(ui_prompt){ACTION_SPECIAL, shell_words(host, "menu.page")},
                         rect_move(back, box.width - side, 0));
    }
    text_style title = {
        .weight = FONT_HEAVY, .size = 34 * ui->scale, .colour = UI_TEXT, .halo = rgba_fade(UI_CYAN, 0.7f)};
    title = text_fitted(ui->frame->fonts, title, host->session->title,
                        box.width - (paged ? 4.2f : 2.2f) * side, 0.5f);
    text_draw(ui->frame, &title, host->session->title, rect_centre(box));
    const phrase total = PHRASE(ui->phrases, "stars.total", NUMERAL(host->menus.map.stars),
                                NUMERAL(LEVEL_AWARDS * (int64_t)host->session->level_count));
    text_style count = {.weight = FONT_BOLD, .size = 19 * ui->scale, .colour = UI_GOLD, .align = ALIGN_RIGHT};
    count = text_fitted(ui->frame->fonts, count, total.text, side, 0.6f);
    text_draw(ui->frame, &count, total.text,
              (point){rect_right(box) - (paged ? 1.1f * side : 6 * ui->scale), y});
}

static void draw(shell *host) {
    const ui_context *ui = &host->ui;
    const float margin = ui_pixels(ui, UI_MARGIN);
    const float header = ui_pixels(ui, HEADER_HEIGHT);
    rect room =
        rect_around(rect_centre(ui->area), fminf(ui->area.width, WIDEST * ui->scale), ui->area.height);
    room = (rect){room.x + margin, room.y + margin / 2, room.width - 2 * margin, room.height - 1.5f * margin};
    if (room.height < 3 * header || room.width < 2 * header) {
        return;
    }
    draw_header(host, (rect){room.x, room.y, room.width, header});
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
    ui->frame->glow_strength = (float)host->program->settings.glow_percent / 100;
    world_map_draw_trail(host, room);
    world_map_draw_details(host, panel);
}

static game_session *no_session(const shell *host) {
    (void)host;
    return NULL;
}

static const screen_stage STAGE = {no_session, .draw_world = draw};

const screen MAP_SCREEN = {"map", show, .enter = enter, .intercept = intercept, .stage = &STAGE};
