// The chosen level beside the map: a tall panel, or a low one under it.
#include "game/screens/levels/world_map.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/screens/menu.h"
#include "game/storage/progress/campaign.h"

static const float PADDING = 18, LINE_HEIGHT = 26, BUTTON_HEIGHT = 48, WORDS_HEIGHT = 270;

static void draw_button(ui_context *ui, rect box, bool open) {
    const text_style style = {
        .weight = FONT_BOLD, .size = 18 * ui->scale, .colour = open ? UI_TEXT_ON_ACCENT : UI_TEXT_QUIET};
    box = rect_snap(box);
    if (open) {
        ui_neon(ui, box, UI_BUTTON_RADIUS * ui->scale, UI_CYAN, ui_hovers(ui, box) ? 0.6f : 0);
    } else {
        ui_glass(ui, box, UI_BUTTON_RADIUS * ui->scale, 0);
    }
    text_draw_fitted(ui->frame, style, phrase_text(ui->phrases, open ? "map.play" : "map.closed"),
                     rect_centre(box), box.width * 0.9f);
    ui_add_target(ui, "play", box, ACTION_CONFIRM);
}

static phrase best_or_outline(const screen_context *context, const level_facts *level) {
    const record *best = records_find(&context->runs->records, level->id);
    return best ? PHRASE(context->ui->phrases, "packs.best",
                         time_with_speed(context->ui->phrases, record_ticks(best), best->speed_percent).text)
                : level->outline;
}

static void draw_heading(const screen_context *context, const level_facts *level, rect room) {
    const ui_context *ui = context->ui;
    const text_style name = {
        .weight = FONT_HEAVY, .size = 22 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    const text_style note = {
        .size = 14 * ui->scale, .colour = UI_TEXT_QUIET, .align = ALIGN_LEFT, .tabular = true};
    text_draw_fitted(ui->frame, name, level->name, (point){room.x, room.y + 12 * ui->scale}, room.width);
    text_draw_fitted(ui->frame, note, best_or_outline(context, level).text,
                     (point){room.x, room.y + 38 * ui->scale}, room.width);
}

static void draw_goals(const world_map *map, const screen_context *context, rect room) {
    const ui_context *ui = context->ui;
    const unsigned stars =
        (unsigned)campaign_progress(context->runs, context->run->session, map->chosen).stars;
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const phrase goal = context->run->session->kind->packs->describe_award(
            context->run->session, map->chosen, star, ui->phrases);
        const bool earned = has_star(stars, star);
        const float y = room.y + ((float)star + 0.5f) * LINE_HEIGHT * ui->scale;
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

void world_map_draw_details(const world_map *map, const screen_context *context, rect box) {
    ui_context *ui = context->ui;
    const game_session *session = context->run->session;
    const int chosen = map->chosen;
    const bool open = chosen <= map->last_open;
    const level_facts level = session_level(session, chosen, ui->phrases);
    const float padding = ui_pixels(ui, PADDING);
    const float button_height = ui_pixels(ui, BUTTON_HEIGHT);
    ui_glass(ui, rect_snap(box), UI_CARD_RADIUS * ui->scale, 0);
    rect room = rect_grow(box, -padding);
    if (box.width > box.height) {
        const float button_width = room.width * 0.32f;
        draw_button(ui,
                    rect_around((point){rect_right(room) - button_width / 2, rect_centre(room).y},
                                button_width, button_height),
                    open);
        room.width -= button_width + padding;
        draw_heading(context, &level, room);
        return;
    }
    const float side = clamp(room.height - WORDS_HEIGHT * ui->scale + button_height / 2, 0, room.width);
    ui->frame->pen.opacity = open ? 1 : 0.3f;
    if (side >= button_height) {
        session->kind->presentation->draw_preview(session, chosen, ui->frame,
                                                  rect_snap((rect){room.x, room.y, room.width, side}));
        room = (rect){room.x, room.y + side + padding, room.width, room.height - side - padding};
    }
    ui->frame->pen.opacity = 1;
    draw_heading(context, &level, room);
    const rect goals = rect_move(room, 0, 60 * ui->scale);
    draw_goals(map, context, goals);
    const rect button = {room.x, rect_bottom(room) - button_height, room.width, button_height};
    const text_style hint = {.size = 14 * ui->scale, .colour = UI_TEXT_QUIET, .align = ALIGN_LEFT};
    const float hint_top = goals.y + LEVEL_AWARDS * LINE_HEIGHT * ui->scale + padding / 2;
    const float hint_height =
        level.hint ? text_paragraph_height(ui->frame->fonts, &hint, level.hint, room.width) : 0;
    if (open && level.hint && hint_top + hint_height < button.y) {
        text_draw_paragraph(ui->frame, &hint, level.hint, (rect){room.x, hint_top, room.width, hint_height});
    }
    draw_button(ui, button, open);
}
