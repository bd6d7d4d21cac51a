// What a script says, on a plate at the foot of the board, and the light of game.chime and
// game.set_intensity.
#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/view/mechanic_view.h"
#include "game/maze/view/neon.h"

#include <string.h>

// In pixels at 720p.
static const float TEXT_SIZE = 19, LONG_TEXT_SIZE = 16, PADDING_X = 20, PADDING_Y = 9, WIDEST = 620,
                   DROP = 12, RISE = 10;

static const rgba HEAT_COLOUR = RGBA_HEX(0xff2f7e, 1);

// A message stays for the first time, and for the second for each of its bytes.
enum { LEAST_TICKS = 5 * TICKS_PER_SECOND / 2, TICKS_A_BYTE = 7 };

typedef struct {
    float presence;
    float heat;           // from 0 to 1, as the intensity rises above the usual
    script_message shown; // kept while it fades
} script_view;
MECHANIC_VIEW_STATE(script_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    if (event->mechanic != MECHANIC_SCRIPT) {
        return;
    }
    const point centre = cell_centre(event->at);
    if (event->kind == EVENT_MECHANIC) {
        const rgba colour = view_colour(ctx, THEME_SHIFT_RING);
        effects_add_ring(fx, centre, 1.3f, 0.5f, colour);
        effects_add_sparks(fx, centre, 12, 3, colour);
    } else if (event->kind == EVENT_MOVED && event->detail == 0 &&
               cell_distance(event->from, event->at) > 1) {
        effects_add_ring(fx, centre, 1, 0.35f, view_colour(ctx, THEME_PLAYER));
    }
}

// By the run's own clock, so that a message waits through a pause, and is right after a seek.
static bool is_due(const maze_state *state) {
    const script_notes *notes = &state->script_notes;
    const size_t bytes = strlen(notes->said.text);
    return bytes > 0 && state->phase != MAZE_LOST &&
           state->tick - notes->said_tick < LEAST_TICKS + (int)bytes * TICKS_A_BYTE;
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    script_view *view = self;
    const bool due = is_due(ctx->state);
    if (due) {
        view->shown = ctx->state->script_notes.said;
    }
    view->heat =
        motion_follow(view->heat, fmaxf((float)ctx->state->script_notes.intensity / 100, 0), 0.8f, seconds);
    view->presence = motion_toward(view->presence, due ? 1 : 0, due ? 0.18f : 0.4f, seconds);
}

// A frame of light round the board, which beats with the music.
static void draw_under(const void *self, const view_context *ctx) {
    const float heat = ((const script_view *)self)->heat;
    if (heat < 0.01f) {
        return;
    }
    canvas *frame = ctx->frame;
    const float beat = ctx->options.reduced_flashes ? 0.3f : 1 - ease_out(frame->backdrop.beat);
    const rgba colour = rgba_mix(view_colour(ctx, THEME_WALL_HIGHLIGHT), HEAT_COLOUR, saturate(2 * heat));
    const rect box = rect_grow(ctx->window, 0.06f * ctx->size), clip = frame->pen.clip;
    const float width = 0.3f * ctx->size;
    const rect sides[] = {{box.x, box.y - width / 2, box.width, width},
                          {box.x, rect_bottom(box) - width / 2, box.width, width},
                          {box.x - width / 2, box.y, width, box.height},
                          {rect_right(box) - width / 2, box.y, width, box.height}};
    frame->pen.clip = ctx->options.area;
    neon_outline(frame, (shape){.box = box, .radius = 0.2f * ctx->size}, 0.05f * ctx->size,
                 rgba_fade(colour, heat * (0.6f + 0.4f * beat)));
    for (int i = 0; i < COUNT_OF(sides); i++) {
        canvas_glow_box(frame, sides[i], colour, heat * heat * (1.1f + 0.9f * beat));
    }
    frame->pen.clip = clip;
    frame->glow_strength *= 1 + 0.3f * heat;
    frame->backdrop.light =
        rgba_mix(frame->backdrop.light, rgba_shade(HEAT_COLOUR, 0.4f), 0.7f * heat * heat);
}

static void draw_hud(const void *self, const view_context *ctx, ui_context *ui, hud_buttons buttons) {
    const script_view *view = self;
    if (view->presence <= 0) {
        return;
    }
    const char *text = script_message_text(&view->shown, ui->phrases);
    text_style style = {.weight = FONT_BOLD, .size = TEXT_SIZE * ui->scale, .colour = UI_TEXT};
    const point padding = {ui_pixels(ui, PADDING_X), ui_pixels(ui, PADDING_Y)};
    const rect area = ctx->options.area;
    const float widest =
        fminf(ui_pixels(ui, WIDEST), area.width - 2 * ui_pixels(ui, UI_MARGIN)) - 2 * padding.x;
    const float one_line = text_paragraph_height(ui->frame->fonts, &style, ".", widest);
    if (text_width(ui->frame->fonts, &style, text) > widest) {
        style.size = LONG_TEXT_SIZE * ui->scale;
    }
    const float width = fminf(ceilf(text_width(ui->frame->fonts, &style, text)) + 2, widest);
    const float height = text_paragraph_height(ui->frame->fonts, &style, text, width);

    // Further lines hang below the board while there is room, and so hide no more of it.
    const float shown = ease_out(view->presence);
    const float lag = ctx->options.reduced_motion ? 0 : (1 - shown) * ui_pixels(ui, RISE);
    const float wanted_foot = rect_bottom(ctx->window) + ui_pixels(ui, DROP) + height - one_line;
    const float reach = width / 2 + padding.x;
    const rect keys = buttons.directions;
    const bool meets_keys = keys.width > 0 && keys.y >= rect_bottom(ctx->window) &&
                            fabsf(rect_centre(keys).x - rect_centre(ctx->window).x) < reach + keys.width / 2;
    const float foot = fminf(wanted_foot, (meets_keys ? keys.y : rect_bottom(area)) - padding.y) + lag;
    const rect words = {rect_centre(ctx->window).x - width / 2, foot - padding.y - height, width, height};
    const rect plate = {words.x - padding.x, words.y - padding.y, width + 2 * padding.x,
                        height + 2 * padding.y};

    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity = opacity * shown;
    ui_shadow(ui, plate, ui_pixels(ui, UI_BUTTON_RADIUS), 1);
    ui_tube_frame(ui, plate, ui_pixels(ui, UI_BUTTON_RADIUS), UI_GOLD, 0);
    text_draw_paragraph(ui->frame, &style, text, words);
    ui->frame->pen.opacity = opacity;
}

static const char *loss_text(const maze_state *state) {
    return maze_lost_to(state, MECHANIC_SCRIPT) ? "script.lost" : NULL;
}

const mechanic_view SCRIPT_MECHANIC_VIEW = {
    .title = "script.title",
    .title_only_alone = true,
    .depth = DEPTH_TOP,
    .observe = observe,
    .advance = advance,
    .draw_under = draw_under,
    .draw_hud = draw_hud,
    .loss_text = loss_text,
    .loss_title = "script.lost_title",
    .loss_label = "script.lost_label",
};
