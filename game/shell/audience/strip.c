#include "game/shell/audience/strip.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

// In pixels at 720p.
static const float ROW = 46, HEADING_ROW = 36, GAP = 8, RADIUS = 12, HEADING_WIDTH = 250, WIDEST = 1160;
static const float LEAST_FOR_ONE_ROW = 980, LEAST_FOR_ONE_LINE = 225, TEXT_SIZE = 18, SMALL_TEXT = 14;

static const float SLIDE_SECONDS = 0.3f, BAR_LAG = 0.15f;
static const rgba COLOURS[VOTE_MOST_OPTIONS] = {RGBA_HEX(0x22d8f8, 1), RGBA_HEX(0xff4fa8, 1),
                                                RGBA_HEX(0xffbb2e, 1)};

enum { HURRY_SECONDS = 5 };

static void copy_vote(audience_strip *strip, const game_ballot *ballot, const vote_board *board) {
    strip->board = *board;
    strip->count = ballot->count;
    strip->question = phrase_of(ballot->question);
    for (int i = 0; i < ballot->count; i++) {
        strip->options[i] = phrase_of(ballot->options[i].text);
        strip->emoji[i] = ballot->options[i].emoji;
    }
}

void strip_advance(audience_strip *strip, const audience *chat, const game_session *shown, float seconds) {
    game_ballot ballot;
    const bool has_vote = shown->vote.stage != VOTE_NONE &&
                          shown->kind->audience.ballot(shown, app_phrases(chat->program), &ballot);
    if (has_vote) {
        copy_vote(strip, &ballot, &shown->vote);
    }
    strip->shows_commands = !has_vote && (chat->commands.game || strip->shows_commands);
    strip->presence =
        motion_toward(strip->presence, has_vote || chat->commands.game ? 1 : 0, SLIDE_SECONDS, seconds);

    const vote_board *board = &strip->board;
    const int total = max_int(board->counts[0] + board->counts[1] + board->counts[2], 1);
    for (int i = 0; i < VOTE_MOST_OPTIONS; i++) {
        strip->shares[i] =
            motion_follow(strip->shares[i], (float)board->counts[i] / (float)total, BAR_LAG, seconds);
    }
    const float left = saturate((float)board->seconds_left / (float)max_int(board->seconds, 1));
    strip->time_share = motion_follow(strip->time_share, left, BAR_LAG, seconds);
    strip->decided =
        motion_toward(strip->decided, board->stage == VOTE_IS_DECIDED ? 1 : 0, SLIDE_SECONDS, seconds);
}

static bool has_one_row(const ui_context *ui, float width) {
    return width >= LEAST_FOR_ONE_ROW * ui->scale;
}

rect strip_place(const audience_strip *strip, ui_context *ui) {
    const float height = ui_pixels(ui, ROW + GAP + (has_one_row(ui, ui->area.width) ? 0 : HEADING_ROW));
    ui->area.height -= roundf(height * ease_in_out(strip->presence));
    return (rect){ui->area.x, rect_bottom(ui->area), ui->area.width, height};
}

static rect cell_of(const ui_context *ui, rect row, int index, int count) {
    const float gap = ui_pixels(ui, GAP), width = (row.width + gap) / (float)count;
    return rect_snap((rect){row.x + width * (float)index, row.y, width - gap, row.height});
}

static void draw_fill(const ui_context *ui, rect box, float share, rgba colour) {
    canvas_pen *pen = &ui->frame->pen;
    const rect clip = pen->clip;
    pen->clip = rect_overlap(clip, (rect){box.x, box.y, box.width * share, box.height});
    if (!rect_is_empty(pen->clip)) {
        canvas_shape(ui->frame, &(shape){box, ui_pixels(ui, RADIUS), .fill = colour});
    }
    pen->clip = clip;
}

// A title, and a quieter line under it or beside it.
static void draw_heading(const ui_context *ui, rect box, const char *title, const char *detail) {
    const text_style bold = {FONT_BOLD, TEXT_SIZE * ui->scale, UI_TEXT, ALIGN_LEFT, .halo = UI_SHADOW};
    text_style quiet = {FONT_BOLD, SMALL_TEXT * ui->scale, UI_TEXT_SOFT, ALIGN_LEFT, .halo = UI_SHADOW};
    const float middle = rect_centre(box).y;
    if (box.height >= ui_pixels(ui, ROW)) {
        text_draw_fitted(ui->frame, bold, title, (point){box.x, middle - 0.2f * box.height}, box.width);
        text_draw_fitted(ui->frame, quiet, detail, (point){box.x, middle + 0.23f * box.height}, box.width);
    } else {
        quiet.align = ALIGN_RIGHT;
        text_draw_fitted(ui->frame, bold, title, (point){box.x, middle}, 0.5f * box.width);
        text_draw_fitted(ui->frame, quiet, detail, (point){rect_right(box), middle}, 0.48f * box.width);
    }
}

static void draw_clock(const audience_strip *strip, const ui_context *ui, rect box) {
    const bool is_open = strip->board.stage == VOTE_IS_OPEN;
    const rgba colour = !is_open ? UI_GREEN : strip->board.seconds_left <= HURRY_SECONDS ? UI_RED : UI_CYAN;
    ui_opaque_glass(ui, box, ui_pixels(ui, RADIUS), 0);
    draw_fill(ui, box, is_open ? strip->time_share : 1, rgba_fade(colour, 0.4f));
    text_draw(ui->frame, &(text_style){FONT_BOLD, 0.5f * box.height, UI_TEXT, .tabular = true},
              is_open ? NUMERAL(strip->board.seconds_left) : "✓", rect_centre(box));
}

// In a narrow box the words have a line to themselves.
static void draw_option(const audience_strip *strip, const ui_context *ui, rect box, int index) {
    canvas *frame = ui->frame;
    const bool has_won = index == strip->board.winner,
               is_narrow = box.width < ui_pixels(ui, LEAST_FOR_ONE_LINE);
    const float opacity = frame->pen.opacity, gap = ui_pixels(ui, GAP);
    frame->pen.opacity *= has_won ? 1 : 1 - 0.55f * strip->decided;
    ui_tube_frame(ui, box, ui_pixels(ui, RADIUS), COLOURS[index], has_won ? 0.6f * strip->decided : 0);
    draw_fill(ui, box, strip->shares[index], rgba_fade(COLOURS[index], 0.3f));

    const float radius = (is_narrow ? 0.2f : 0.31f) * box.height;
    const point key = {box.x + gap + radius, box.y + (is_narrow ? 0.3f : 0.5f) * box.height};
    canvas_disc(frame, key, radius, COLOURS[index]);
    text_draw(frame, &(text_style){FONT_BOLD, 1.35f * radius, UI_TEXT_ON_ACCENT}, NUMERAL(index + 1), key);

    const numeral count = numeral_of(strip->board.counts[index]);
    text_style style = {FONT_BOLD, (is_narrow ? SMALL_TEXT : TEXT_SIZE) * ui->scale, UI_TEXT, ALIGN_RIGHT,
                        .tabular = true};
    float left = key.x + radius + gap, right = rect_right(box) - 1.3f * gap;
    text_draw(frame, &style, count.text, (point){right, key.y});
    right -= gap + text_width(frame->fonts, &style, count.text);

    style.align = ALIGN_LEFT;
    style.tabular = false;
    if (strip->emoji[index]) {
        text_draw(frame, &style, utf8_of(strip->emoji[index]).text, (point){left, key.y});
        left += 1.6f * style.size;
    }
    const rect line = is_narrow ? (rect){box.x + gap, box.y + 0.73f * box.height, box.width - 2 * gap}
                                : (rect){left, key.y, right - left};
    text_draw_fitted(frame, style, strip->options[index].text, (point){line.x, line.y}, line.width);
    frame->pen.opacity = opacity;
}

static void draw_vote(const audience_strip *strip, const ui_context *ui, rect heading, rect row) {
    const float side = heading.height, indent = side + 1.3f * ui_pixels(ui, GAP);
    const char *detail = strip->board.stage != VOTE_IS_OPEN ? "chat.decided"
                         : strip->count == 2                ? "chat.vote_of_two"
                                                            : "chat.vote_of_three";
    draw_clock(strip, ui, (rect){heading.x, heading.y, side, side});
    draw_heading(ui, (rect){heading.x + indent, heading.y, heading.width - indent, side},
                 strip->question.text, phrase_text(ui->phrases, detail));
    for (int i = 0; i < strip->count; i++) {
        draw_option(strip, ui, cell_of(ui, row, i, strip->count), i);
    }
}

static void draw_commands(const audience *chat, rect heading, rect row) {
    const ui_context *ui = chat->ui;
    const audience_commands *commands = &chat->commands;
    const char *const *keys = commands->game->commands;
    const int count = commands_count(commands);
    phrase credit = {""};
    if (commands->last > 0 && commands->last <= count && commands->last_name.text[0] &&
        chat->program->settings.viewer_names) {
        credit = PHRASE(ui->phrases, "chat.command_by", commands->last_name.text,
                        commands_shown_word(ui->phrases, keys[commands->last - 1]).text);
    }
    draw_heading(ui, heading, phrase_text(ui->phrases, "chat.commands"),
                 credit.text[0] ? credit.text : phrase_text(ui->phrases, "chat.commands_detail"));
    for (int i = 0; i < count; i++) {
        const rect box = cell_of(ui, row, i, count);
        const float wait = (float)commands->waits[i] / (COMMAND_COOLDOWN_SECONDS * TICKS_PER_SECOND);
        ui_opaque_glass(ui, box, ui_pixels(ui, RADIUS), wait > 0 ? 0 : 1);
        draw_fill(ui, box, wait, rgba_fade(i + 1 == commands->last ? UI_GOLD : UI_TEXT_QUIET, 0.3f));
        text_draw_fitted(ui->frame,
                         (text_style){FONT_BOLD, TEXT_SIZE * ui->scale, wait > 0 ? UI_TEXT_QUIET : UI_TEXT},
                         commands_shown_word(ui->phrases, keys[i]).text, rect_centre(box), 0.9f * box.width);
    }
}

void strip_draw(const audience_strip *strip, const audience *chat, rect room) {
    const ui_context *ui = chat->ui;
    if (strip->presence <= 0) {
        return;
    }
    const float width = fminf(room.width - 2 * ui_pixels(ui, UI_MARGIN), ui_pixels(ui, WIDEST));
    const float gap = ui_pixels(ui, GAP);
    rect row = {roundf(rect_centre(room).x - width / 2), room.y, width, ui_pixels(ui, ROW)}, heading = row;
    if (has_one_row(ui, room.width)) {
        heading.width = ui_pixels(ui, HEADING_WIDTH);
        row.x += heading.width + gap;
        row.width -= heading.width + gap;
    } else {
        heading.height = ui_pixels(ui, HEADING_ROW) - gap;
        row.y += heading.height + gap;
    }
    const canvas_pen pen = ui->frame->pen;
    ui->frame->pen.opacity = strip->presence;
    if (!strip->shows_commands) {
        draw_vote(strip, ui, heading, row);
    } else if (chat->commands.game) {
        draw_commands(chat, heading, row);
    }
    ui->frame->pen = pen;
}

void strip_draw_trouble(const audience *chat) {
    const ui_context *ui = chat->ui;
    if (!chat->client || audience_is_connected(chat) || ui_notice_is_up(&chat->notices->slots[NOTICE_CHAT])) {
        return;
    }
    const phrase text = audience_state_text(chat);
    const float gap = ui_pixels(ui, GAP), size = SMALL_TEXT * ui->scale;
    const text_style style = {
        FONT_BOLD, size, UI_TEXT_SOFT, ALIGN_LEFT, .tabular = true, .max_width = ui->area.width - 6 * gap};
    const float width = fminf(text_width(ui->frame->fonts, &style, text.text), style.max_width) + 4 * gap;
    const rect box = {ui->area.x + gap, rect_bottom(ui->area) - gap - 2 * size, width, 2 * size};
    ui_opaque_glass(ui, box, size, 0);
    canvas_disc(ui->frame, (point){box.x + 1.5f * gap, rect_centre(box).y}, gap / 2,
                chat->status.condition == CHAT_CONNECTING ? UI_GOLD : UI_RED);
    text_draw(ui->frame, &style, text.text, (point){box.x + 2.7f * gap, rect_centre(box).y});
}
