#include "game/maze/view/hud/sidebar.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/view/hud/counters.h"
#include "game/maze/view/mechanic_view.h"

#include <string.h>

// In pixels at 720p.
static const float LEAST_HINT_WIDTH = 150;
static const float LEAST_WIDTH = 185, WIDEST = 300, TITLE_HEIGHT = 66, PLATE_PADDING = 14, PLATE_RADIUS = 16;
static const float HINT_SIZE = 15.5f, HINT_INDENT = 30, WIDEST_TOAST = 760, SHADE_BLUR = 40;

static const float SCORED_HINT_SECONDS = 25; // on a level that is played for points

bool sidebar_needs_panels(const view_context *ctx) {
    const float lightest = fmaxf(rgba_luma(view_colour(ctx, THEME_BACKGROUND)),
                                 rgba_luma(view_colour(ctx, THEME_BACKGROUND_LIGHT)));
    return lightest > LIGHT_BACKGROUND || ctx->theme.background ||
           ctx->frame->background.kind != BACKGROUND_SCENE;
}

static void draw_panel(const ui_context *ui, rect text_box) {
    const rect box = rect_snap(rect_grow(text_box, ui_pixels(ui, PLATE_PADDING)));
    ui_shadow(ui, box, PLATE_RADIUS * ui->scale, 7);
    canvas_shape(
        ui->frame,
        &(shape){.box = box, .radius = PLATE_RADIUS * ui->scale, .fill = rgba_fade(UI_CARD_BOTTOM, 0.6f)});
    ui_glass(ui, box, PLATE_RADIUS * ui->scale, 0);
}

// Over a backdrop shader, words lie on a patch of shade with no edge, which leaves the picture whole.
static void draw_ground(const ui_context *ui, const view_context *ctx, rect text_box) {
    if (sidebar_needs_panels(ctx)) {
        draw_panel(ui, text_box);
    } else if (ctx->theme.background_shader) {
        const float blur = ui_pixels(ui, SHADE_BLUR);
        canvas_shape(ui->frame,
                     &(shape){.box = rect_grow(text_box, 0.5f * blur),
                              .radius = 1.5f * blur,
                              .fill = rgba_fade(rgba_shade(view_colour(ctx, THEME_BACKGROUND), 0.8f), 0.75f),
                              .softness = blur});
    }
}

static void draw_title(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                       rect column) {
    const char *title = scenery->name;
    const maze_state *state = ctx->state;
    text_style name = {.weight = FONT_HEAVY,
                       .size = 28 * ui->scale,
                       .colour = UI_TEXT,
                       .align = ALIGN_LEFT,
                       .halo = rgba_fade(UI_CYAN, 0.45f)};
    name = text_fitted(ui->frame->fonts, name, title, column.width, 0.6f);
    name.max_width = column.width;
    const phrase progress =
        maze_level_is_scored(maze_current_level(state))
            ? PHRASE(ui->phrases, "score.progress", NUMERAL(state->motion.score.crushed))
            : PHRASE(ui->phrases, scenery->endless ? "hud.endless_progress" : "hud.progress",
                     NUMERAL(state->level_index + 1), NUMERAL(state->course.count), NUMERAL(state->moves));
    text_style note = {.size = 15 * ui->scale, .colour = UI_TEXT_SOFT, .align = ALIGN_LEFT, .tabular = true};
    note = text_fitted(ui->frame->fonts, note, progress.text, column.width, 0.75f);
    note.max_width = column.width;
    const float widest =
        fmaxf(text_width(ui->frame->fonts, &name, title), text_width(ui->frame->fonts, &note, progress.text));
    draw_ground(ui, ctx,
                (rect){column.x, column.y,
                       sidebar_needs_panels(ctx) ? column.width : fminf(widest, column.width),
                       (TITLE_HEIGHT - 6) * ui->scale});
    text_draw(ui->frame, &name, title, (point){column.x, column.y + 18 * ui->scale});
    text_draw(ui->frame, &note, progress.text, (point){column.x, column.y + 50 * ui->scale});
}

typedef struct {
    ui_prompt items[4 + MECHANIC_COUNT * MECHANIC_MOST_PROMPTS];
    int count;
} prompt_list;

// A narrow column leaves out the directions, which are the widest and the easiest to guess.
static prompt_list list_prompts(const ui_context *ui, const view_context *ctx, float width) {
    prompt_list list = {{{ACTION_UP, phrase_text(ui->phrases, "prompt.move")}}};
    list.count = ui_prompt_width(ui, &list.items[0]) <= width;
    list.count += mechanic_views_prompts(ctx, ui->phrases, list.items + list.count);
    if (counter_is_shown(ctx->state, COUNTER_SHOP)) {
        list.items[list.count++] = (ui_prompt){ACTION_SPECIAL, phrase_text(ui->phrases, "hud.shop")};
    }
    if (ctx->options.offers_retry && ui->labels[ACTION_RETRY].text[0]) {
        list.items[list.count++] = (ui_prompt){ACTION_RETRY, phrase_text(ui->phrases, "pause.restart")};
    }
    list.items[list.count++] = (ui_prompt){ACTION_MENU, phrase_text(ui->phrases, "prompt.pause")};
    return list;
}

// At the foot of `column`, if they fit below `top`.
static bool draw_prompts(const ui_context *ui, const view_context *ctx, rect column, float top) {
    const prompt_list prompts = list_prompts(ui, ctx, column.width);
    const float height = (1.4f * (float)prompts.count - 0.4f) * ui_pixels(ui, UI_PROMPT_HEIGHT);
    const rect box = {column.x, rect_bottom(column) - height, column.width, height};
    if (box.y < top) {
        return false;
    }
    draw_ground(ui, ctx,
                (rect){box.x, box.y,
                       sidebar_needs_panels(ctx) ? box.width : fminf(box.width, LEAST_WIDTH * ui->scale),
                       box.height});
    for (int i = 0; i < prompts.count; i++) {
        const float drop = ui_pixels(ui, UI_PROMPT_HEIGHT) * (0.5f + 1.4f * (float)i);
        ui_prompt_draw(ui, &prompts.items[i], (point){box.x, box.y + drop});
    }
    return true;
}

static text_style hint_style(const ui_context *ui) {
    return (text_style){
        .size = HINT_SIZE * ui->scale, .colour = rgba_mix(UI_GOLD, WHITE, 0.68f), .align = ALIGN_LEFT};
}

static float hint_height(const ui_context *ui, const char *hint, float width) {
    const text_style style = hint_style(ui);
    return text_paragraph_height(ui->frame->fonts, &style, hint, width - HINT_INDENT * ui->scale);
}

static void draw_hint(const ui_context *ui, const char *hint, rect box, float presence) {
    const text_style style = hint_style(ui);
    const float indent = HINT_INDENT * ui->scale;
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= ease_out(presence);
    draw_panel(ui, box);
    text_draw(ui->frame, &style, "💡", (point){box.x, box.y + 0.7f * style.size});
    text_draw_paragraph(ui->frame, &style, hint,
                        (rect){box.x + indent, box.y, box.width - indent, box.height});
    ui->frame->pen.opacity = opacity;
}

static float toast_inset(const ui_context *ui) {
    return ui_pixels(ui, PLATE_PADDING + 6);
}

// As low as it can lie. Empty if the window is too narrow for it.
static rect lowest_toast(const ui_context *ui, const view_context *ctx, const char *hint, sidebar_room room) {
    const text_style style = hint_style(ui);
    const float inset = toast_inset(ui);
    const float widest = fminf(ctx->options.area.width - 4 * inset, WIDEST_TOAST * ui->scale);
    const float width =
        fminf(text_width(ui->frame->fonts, &style, hint) + (HINT_INDENT + 2) * ui->scale, widest);
    if (width < 3 * HINT_INDENT * ui->scale && width == widest) {
        return (rect){0};
    }
    rect box = rect_around(rect_centre(ctx->window), width, hint_height(ui, hint, width));
    const bool over_buttons = !rect_is_empty(room.buttons) && room.buttons.x < rect_right(box) + inset &&
                              rect_right(room.buttons) > box.x - inset;
    box.y = (over_buttons ? room.buttons.y : rect_bottom(room.around)) - inset - box.height;
    return box;
}

static bool starts_high(const view_context *ctx) {
    return maze_current_level(ctx->state)->start.y * 2 <= ctx->state->walls.now.height;
}

static float passing_toast_presence(const char *hint, float age) {
    const float stay = HINT_SECONDS + (float)strlen(hint) * HINT_SECONDS_A_LETTER;
    return saturate(fminf(age - HINT_DELAY, stay - age) / APPEAR_SECONDS);
}

bool sidebar_hint_may_lie_below(const view_context *ctx) {
    return !view_scrolls(ctx) || ctx->options.area.height > ctx->options.area.width;
}

// Below the board if there is room, and there it stays. Otherwise it lies over the end that is farther from
// the start for as long as it takes to read, and gives way to a player who comes near. It never covers a
// replay.
static void draw_toast(const ui_context *ui, const view_context *ctx, const char *hint, sidebar_room room,
                       float age) {
    const float inset = toast_inset(ui);
    rect box = lowest_toast(ui, ctx, hint, room);
    if (rect_is_empty(box)) {
        return;
    }
    const float lowest = box.y;
    const float below = rect_bottom(ctx->window) + 1.4f * inset;
    if (below <= lowest && sidebar_hint_may_lie_below(ctx)) {
        box.y = below;
        draw_hint(ui, hint, box, (age - HINT_DELAY) / APPEAR_SECONDS);
        return;
    }
    if (ctx->options.watching) {
        return;
    }
    box.y = starts_high(ctx) ? fminf(below, lowest)
                             : fmaxf(ctx->window.y - 1.4f * inset - box.height, room.around.y + inset);
    const point player = view_point(ctx, cell_centre(ctx->state->player));
    const bool in_the_way = ctx->state->moves > 0 && rect_contains(rect_grow(box, inset + ctx->size), player);
    draw_hint(ui, hint, box, passing_toast_presence(hint, age) * (in_the_way ? 0.12f : 1));
}

// Returns the height taken, or 0 if it does not fit.
static float draw_hint_within(const ui_context *ui, const char *hint, rect room, float age) {
    const float height = hint ? hint_height(ui, hint, room.width) : 0;
    if (!hint || height + ui_pixels(ui, PLATE_PADDING) > room.height) {
        return 0;
    }
    draw_hint(ui, hint, (rect){room.x, room.y, room.width, height}, (age - HINT_DELAY) / APPEAR_SECONDS);
    return height;
}

static rect column_of(const ui_context *ui, const view_context *ctx, rect side) {
    const float padding = ui_pixels(ui, PLATE_PADDING);
    const float indent = clamp(side.width - LEAST_WIDTH * ui->scale - 2 * padding, padding, 2 * padding);
    const float inset = sidebar_needs_panels(ctx) ? padding : 0;
    return (rect){side.x + indent, side.y + inset,
                  fminf(side.width - 1.5f * indent - padding / 2, WIDEST * ui->scale),
                  side.height - 2 * inset};
}

float sidebar_least_width(const ui_context *ui) {
    return ceilf(LEAST_WIDTH * ui->scale + 2 * ui_pixels(ui, PLATE_PADDING)) + 1;
}

float sidebar_least_hint_width(const ui_context *ui) {
    return ceilf(LEAST_HINT_WIDTH * ui->scale + 2 * ui_pixels(ui, PLATE_PADDING)) + 1;
}

float sidebar_lowest_board(const ui_context *ui, const view_context *ctx, const char *hint,
                           sidebar_room room) {
    const rect column = column_of(ui, ctx, room.beside);
    const bool fits_beside =
        column.width >= LEAST_HINT_WIDTH * ui->scale && column.height >= ctx->window.height / 2;
    const rect toast = hint && !fits_beside ? lowest_toast(ui, ctx, hint, room) : (rect){0};
    return rect_is_empty(toast) ? INFINITY : floorf(toast.y - 1.4f * toast_inset(ui)) - 1;
}

float sidebar_hint_at_foot(const ui_context *ui, const view_context *ctx, const char *hint, sidebar_room room,
                           float age) {
    const bool covers =
        hint && starts_high(ctx) && sidebar_lowest_board(ui, ctx, hint, room) < rect_bottom(ctx->window) - 1;
    return covers ? passing_toast_presence(hint, fmaxf(age, HINT_DELAY + APPEAR_SECONDS)) : 0;
}

// A clip may begin in the middle of a level, so the level's own clock counts too.
static bool is_under_way(const maze_state *state, float age) {
    const maze_level *level = maze_current_level(state);
    const float played = (float)(level->time_limit_ticks - state->time_left) / TICKS_PER_SECOND;
    return maze_level_is_scored(level) && fmaxf(age, played) > SCORED_HINT_SECONDS;
}

bool sidebar_draw(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                  sidebar_room room, float age) {
    const float padding = ui_pixels(ui, PLATE_PADDING);
    const rect column = column_of(ui, ctx, room.beside);
    const char *hint = is_under_way(ctx->state, age) ? NULL : scenery->hint;
    bool prompted = false;
    float hinted = 0;
    if (column.width >= LEAST_HINT_WIDTH * ui->scale && column.height >= TITLE_HEIGHT * ui->scale) {
        draw_title(ui, ctx, scenery, column);
        float top = column.y + TITLE_HEIGHT * ui->scale + 2 * padding;
        const float flush = sidebar_needs_panels(ctx) ? 0 : padding; // its panel lines up with bare text
        hinted = draw_hint_within(
            ui, hint, (rect){column.x + flush, top, column.width - flush, rect_bottom(column) - top}, age);
        top += hinted > 0 ? hinted + 3 * padding : 0;
        prompted = ui->device != DEVICE_POINTER && !ctx->options.prompts_hidden &&
                   draw_prompts(ui, ctx, column, top);
    }
    if (hint && hinted <= 0) {
        draw_toast(ui, ctx, hint, room, age);
    }
    return prompted;
}
