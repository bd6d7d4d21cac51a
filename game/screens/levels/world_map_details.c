// The panel under the map: the chosen level's name, record, hint and goals, and the button that plays it.
#include "game/screens/levels/world_map.h"

#include "engine/ui/strips.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/screens/best_time.h"
#include "game/screens/menu.h"
#include "game/storage/progress/campaign.h"

// At 720p.
static const float PADDING = 16, LINE_HEIGHT = 25, BUTTON_WIDTH = 170, BUTTON_HEIGHT = 52, GOALS_WIDTH = 190,
                   HEADING_HEIGHT = 50;

static void draw_button(ui_context *ui, rect box, bool open) {
    const text_style style = {
        .weight = FONT_HEAVY, .size = 20 * ui->scale, .colour = open ? WHITE : UI_TEXT_QUIET};
    box = rect_snap(box);
    if (open) {
        ui_tube_frame(ui, box, UI_BUTTON_RADIUS * ui->scale, UI_CYAN, ui_hovers(ui, box) ? 1 : 0.7f);
    } else {
        ui_glass(ui, box, UI_BUTTON_RADIUS * ui->scale, 0);
    }
    text_draw_fitted(ui->frame, style, phrase_text(ui->phrases, open ? "map.play" : "map.closed"),
                     rect_centre(box), box.width * 0.9f);
    ui_add_target(ui, "play", box, ACTION_CONFIRM);
}

// The name, the record under it, and then `hint` if there is room.
static void draw_words(const screen_context *context, const level_facts *level, const char *hint, rect room) {
    const ui_context *ui = context->ui;
    const text_style name = {
        .weight = FONT_HEAVY, .size = 23 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    const text_style note = {
        .size = 14 * ui->scale, .colour = UI_TEXT_QUIET, .align = ALIGN_LEFT, .tabular = true};
    const text_style words = {.size = 13.5f * ui->scale, .colour = UI_TEXT_SOFT, .align = ALIGN_LEFT};
    const float heading = HEADING_HEIGHT * ui->scale;
    float height = hint ? text_paragraph_height(ui->frame->fonts, &words, hint, room.width) : 0;
    height = heading + height <= room.height + PADDING * ui->scale ? height : 0;
    const float top = rect_centre(room).y - (heading + height) / 2;
    text_draw_fitted(ui->frame, name, level->name, (point){room.x, top + 13 * ui->scale}, room.width);
    text_draw_fitted(ui->frame, note, best_time_text(context, level).text,
                     (point){room.x, top + 38 * ui->scale}, room.width);
    if (height > 0) {
        text_draw_paragraph(ui->frame, &words, hint, (rect){room.x, top + heading, room.width, height});
    }
}

static void draw_goals(const world_map *map, const screen_context *context, rect room) {
    const ui_context *ui = context->ui;
    const game_session *session = context->run->session;
    const float line = fminf(LINE_HEIGHT * ui->scale, (room.height + PADDING * ui->scale) / LEVEL_AWARDS);
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const phrase goal = session->kind->packs->describe_award(session, map->chosen, star, ui->phrases);
        const bool earned = has_star(map->stars[map->chosen], star);
        const float y = rect_centre(room).y + ((float)star - 1) * line;
        text_style style = {.weight = FONT_BOLD,
                            .size = 17 * ui->scale,
                            .colour = earned ? UI_GOLD : UI_EDGE,
                            .align = ALIGN_LEFT};
        text_draw(ui->frame, &style, "★", (point){room.x, y});
        style.size = 15 * ui->scale;
        style.colour = earned ? UI_TEXT : UI_TEXT_SOFT;
        text_draw_fitted(ui->frame, style, goal.text, (point){room.x + 26 * ui->scale, y},
                         room.width - 26 * ui->scale);
    }
}

void world_map_draw_details(const world_map *map, const screen_context *context) {
    ui_context *ui = context->ui;
    const bool open = map->chosen <= map->last_open;
    const level_facts level = session_level(context->run->session, map->chosen, ui->phrases);
    const rgba colour = map->colours[map->route.world_of[map->chosen]];
    const float padding = ui_pixels(ui, PADDING);
    const rect box = map->layout.details;
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = UI_CARD_RADIUS * ui->scale,
                                     .fill = rgba_fade(rgba_mix(UI_CARD_BOTTOM, colour, 0.12f), 0.96f),
                                     .fill_bottom = rgba_fade(rgba_shade(UI_CARD_BOTTOM, 0.6f), 0.98f),
                                     .border = ui_pixels(ui, 1),
                                     .border_colour = rgba_fade(colour, 0.6f)});
    rect room = {box.x + 1.5f * padding, box.y + padding, box.width - 3 * padding, box.height - 2 * padding};
    rect words = room;
    const bool stacked = room.height > 2 * BUTTON_HEIGHT * ui->scale; // the goals go under the words
    if (stacked) {
        room.height = LEVEL_AWARDS * (LINE_HEIGHT - 4) * ui->scale;
        room.y = rect_bottom(words) - room.height;
        words.height -= room.height + padding / 2;
    }
    const rect button =
        cut_right(&room, fminf(BUTTON_WIDTH * ui->scale, (stacked ? 0.42f : 0.24f) * room.width), padding);
    draw_button(ui, rect_around(rect_centre(button), button.width, BUTTON_HEIGHT * ui->scale), open);
    if (stacked) {
        draw_goals(map, context, room);
    } else if (room.width > 2 * GOALS_WIDTH * ui->scale) {
        draw_goals(map, context, cut_right(&room, GOALS_WIDTH * ui->scale, 1.5f * padding));
    }
    draw_words(context, &level, open ? level.hint : NULL, stacked ? words : room);
}
