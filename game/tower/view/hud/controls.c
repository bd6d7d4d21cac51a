#include "game/tower/view/hud/controls.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/style.h"

#include <stdio.h>

static const float RADIUS = 12;
static const char *const AIM_PHRASES[AIM_COUNT] = {"tower_aim.first", "tower_aim.last", "tower_aim.strongest",
                                                   "tower_aim.weakest", "tower_aim.nearest"};
static const char *const TARGETS[CONTROL_COUNT] = {
    [CONTROL_LEVEL_DOWN] = "level-down",
    [CONTROL_LEVEL_UP] = "level-up",
    [CONTROL_UPGRADE] = "upgrade",
    [CONTROL_AIM] = "aim",
    [CONTROL_SELL] = "sell",
    [CONTROL_LOCK] = "lock",
    [CONTROL_AUTO] = "auto",
    [CONTROL_SPEED] = "speed",
    [CONTROL_START] = "start-wave",
};

typedef struct {
    const char *text;
    const char *caption; // a small line above it, or NULL
    rgba colour;         // of the text; 0 means the usual
    bool is_on;          // a switch that is on takes the colour all over
} button_face;

static float lift_of(const tower_input *input, const tower_view_context *ctx, rect box) {
    return !input->by_cursor && !input->dragging && ui_hovers(ctx->ui, box) ? 1 : 0;
}

static void outline(const tower_view_context *ctx, rect box, rgba colour, float wash) {
    canvas_shape(ctx->frame, &(shape){.box = box,
                                      .radius = RADIUS * ctx->ui->scale,
                                      .fill = rgba_fade(colour, 0.3f * wash),
                                      .fill_bottom = rgba_fade(colour, wash),
                                      .border = ui_pixels(ctx->ui, 1.6f),
                                      .border_colour = colour});
}

static void write_line(const tower_view_context *ctx, const char *text, rect box, float height, float size,
                       rgba colour) {
    const text_style style = {FONT_BOLD, size * ctx->ui->scale, colour};
    text_draw_fitted(ctx->frame, style, text, (point){rect_centre(box).x, box.y + height * box.height},
                     box.width - 6 * ctx->ui->scale);
}

static void draw_button(const tower_input *input, const tower_view_context *ctx, tower_control control,
                        button_face face) {
    const rect box = ctx->layout->controls[control];
    const rgba colour = face.colour.a > 0 ? face.colour : UI_TEXT;
    ui_glass(ctx->ui, box, RADIUS * ctx->ui->scale, lift_of(input, ctx, box));
    if (face.is_on) {
        outline(ctx, box, colour, 0.22f);
    }
    if (face.caption) {
        write_line(ctx, face.caption, box, 0.3f, 11.5f, UI_TEXT_QUIET);
    }
    write_line(ctx, face.text, box, face.caption ? 0.67f : 0.5f, 15, colour);
}

static void draw_tray_item(const tower_input *input, const tower_view_context *ctx, int kind) {
    const rect box = ctx->layout->controls[CONTROL_TRAY + kind];
    const float unit = ctx->ui->scale;
    const big price =
        tower_stats_of(ctx->state->course, kind, tower_input_tray_level(input), TERRAIN_GROUND).price;
    const bool affordable = !big_less(ctx->state->gold, price),
               picked = input->holding == HOLDING_NEW && input->kind == kind;
    const rgba colour = tower_kind_colour(ctx, kind);
    ui_glass(ctx->ui, box, RADIUS * unit, lift_of(input, ctx, box));
    outline(ctx, box, rgba_fade(colour, picked ? 1 : affordable ? 0.5f : 0.1f), picked ? 0.4f : 0.24f);

    const bool roomy = box.width > 1.5f * box.height;
    const point icon = roomy ? (point){box.x + 0.24f * box.width, rect_centre(box).y}
                             : (point){rect_centre(box).x, box.y + 0.38f * box.height};
    tower_halo_draw(ctx->frame, icon, 24 * unit, rgba_fade(colour, affordable ? 0.4f : 0.1f));
    tower_sprite_draw(ctx->frame,
                      &(tower_sprite){ctx->scenery->kinds[kind].emoji, icon, (roomy ? 40.0f : 32.0f) * unit,
                                      .tint = rgba_fade(WHITE, affordable ? 1 : 0.4f)});
    const rect words = roomy ? (rect){box.x + 0.42f * box.width, box.y, 0.56f * box.width, box.height} : box;
    if (roomy) {
        write_line(ctx, ctx->scenery->kinds[kind].name, words, 0.34f, 14,
                   affordable ? UI_TEXT : UI_TEXT_QUIET);
    }
    write_line(ctx, PHRASE(ctx->ui->phrases, "tower_hud.gold", big_text(price, ctx->ui->phrases).text).text,
               words, roomy ? 0.66f : 0.8f, roomy ? 16 : 13.5f,
               affordable ? UI_GOLD : rgba_fade(tower_view_bad_colour(ctx), 0.8f));
}

static void draw_stepper(const tower_input *input, const tower_view_context *ctx) {
    const tower_layout *layout = ctx->layout;
    const float unit = ctx->ui->scale;
    const rect box = layout->stepper;
    ui_glass(ctx->ui, box, RADIUS * unit, 0);
    for (int up = 0; up <= 1; up++) {
        const rect button = layout->controls[up ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN];
        const bool able = up ? tower_input_can_raise_level(input, ctx->state) : input->extra_levels > 0;
        const rgba colour = !able                             ? rgba_shade(UI_TEXT_QUIET, 0.45f)
                            : lift_of(input, ctx, button) > 0 ? WHITE
                                                              : UI_CYAN;
        const point at = {rect_centre(button).x, button.y + (layout->tall ? 0.67f : 0.5f) * button.height};
        canvas_line(ctx->frame, (point){at.x - 7 * unit, at.y}, (point){at.x + 7 * unit, at.y}, 3 * unit,
                    colour);
        if (up) {
            canvas_line(ctx->frame, (point){at.x, at.y - 7 * unit}, (point){at.x, at.y + 7 * unit}, 3 * unit,
                        colour);
        }
    }
    write_line(ctx, PHRASE(ctx->ui->phrases, "tower_hud.level", NUMERAL(tower_input_tray_level(input))).text,
               box, layout->tall ? 0.28f : 0.5f, layout->tall ? 14 : 16,
               input->extra_levels > 0 ? TOWER_MERGE_COLOUR : UI_TEXT);
}

static void draw_sell_area(const tower_input *input, const tower_view_context *ctx,
                           const placed_tower *tower) {
    const rect box = ctx->layout->sell_area;
    const bool over = rect_contains(box, input->pointer);
    const numeral value = big_text(tower_sell_value(ctx->state, tower), ctx->ui->phrases);
    ui_glass(ctx->ui, box, RADIUS * ctx->ui->scale, 0);
    outline(ctx, box, rgba_fade(UI_GOLD, over ? 1 : 0.7f), over ? 0.45f : 0.15f);
    write_line(ctx, tower_view_text(ctx, "tower_hud.drop_to_sell"), rect_grow(box, -6 * ctx->ui->scale),
               ctx->layout->tall ? 0.3f : 0.38f, 15, UI_TEXT);
    write_line(ctx, PHRASE(ctx->ui->phrases, "tower_hud.income", value.text).text, box,
               ctx->layout->tall ? 0.68f : 0.6f, 21, UI_GOLD);
    ui_add_target(ctx->ui, "bin", box, ACTION_COUNT);
}

static void draw_tray(const tower_input *input, const tower_view_context *ctx) {
    const bool may_sell = input->holding == HOLDING_TOWER && input->dragging && !tower_is_pinned(ctx->state);
    const placed_tower *dragged = may_sell ? tower_with_id(ctx->state, input->selected) : NULL;
    if (!dragged || !ctx->layout->tall) {
        draw_stepper(input, ctx);
    }
    if (dragged) {
        draw_sell_area(input, ctx, dragged);
    }
    for (int kind = 0; kind < ctx->state->course->kind_count && !dragged; kind++) {
        char name[sizeof ctx->ui->targets[0].name];
        snprintf(name, sizeof name, "tray-%s", ctx->scenery->kinds[kind].id);
        draw_tray_item(input, ctx, kind);
        ui_add_target(ctx->ui, name, ctx->layout->controls[CONTROL_TRAY + kind], ACTION_COUNT);
    }
}

static void draw_progress(const tower_view_context *ctx, rect box) {
    const int left = tower_enemies_left(ctx->state);
    const float unit = ctx->ui->scale;
    rect bar = {box.x + 16 * unit, rect_bottom(box) - 0.28f * box.height, box.width - 32 * unit, 4 * unit};
    ui_glass(ctx->ui, box, RADIUS * unit, 0);
    write_line(ctx, PHRASE(ctx->ui->phrases, "tower_hud.left", NUMERAL(left)).text, box, 0.38f, 15,
               UI_TEXT_SOFT);
    canvas_shape(ctx->frame, &(shape){bar, bar.height, .fill = rgba_fade(UI_EDGE, 0.35f)});
    bar.width *= 1 - saturate((float)left / (float)max_int(1, ctx->state->wave.count));
    canvas_shape(ctx->frame, &(shape){bar, bar.height, .fill = ctx->age_colour});
}

static void draw_start(const tower_input *input, const tower_view_context *ctx) {
    const rect box = ctx->layout->controls[CONTROL_START];
    if (ctx->state->phase != TOWER_PREPARING) {
        draw_progress(ctx, box);
        return;
    }
    const phrase text = PHRASE(
        ctx->ui->phrases, tower_input_is_counting_down(input) ? "tower_hud.starts_in" : "tower_hud.start",
        NUMERAL((int)ceilf(tower_input_countdown(input))));
    const float lift = fmaxf(lift_of(input, ctx, box), 0.5f * tower_view_pulse(ctx, 2));
    ui_neon(ctx->ui, box, RADIUS * ctx->ui->scale, ctx->state->wave.bosses > 0 ? UI_GOLD : UI_CYAN, lift);
    write_line(ctx, text.text, box, 0.5f, ctx->layout->tall ? 17 : 20, UI_TEXT_ON_ACCENT);
}

static void draw_pause(const tower_input *input, const tower_view_context *ctx) {
    const rect box = ctx->layout->pause;
    const float unit = ctx->ui->scale;
    ui_glass(ctx->ui, box, RADIUS * unit, lift_of(input, ctx, box));
    for (int side = -1; side <= 1; side += 2) {
        const point centre = point_add(rect_centre(box), (point){4.5f * unit * (float)side, 0});
        canvas_shape(ctx->frame, &(shape){rect_snap(rect_around(centre, 4.5f * unit, 16 * unit)), 1.5f * unit,
                                          .fill = UI_TEXT_SOFT});
    }
    ui_add_target(ctx->ui, "pause", box, ACTION_MENU);
}

static void draw_switch(const tower_input *input, const tower_view_context *ctx, tower_control control,
                        const char *name, bool is_on) {
    draw_button(input, ctx, control,
                (button_face){tower_view_text(ctx, is_on ? "tower_hud.on" : "tower_hud.off"),
                              tower_view_text(ctx, name), is_on ? tower_view_good_colour(ctx) : UI_TEXT_SOFT,
                              is_on});
}

static void draw_tower_buttons(const tower_input *input, const tower_view_context *ctx) {
    const placed_tower *tower = tower_with_id(ctx->state, input->selected);
    if (tower && tower_input_shows_control(input, tower_input_context_of(ctx), CONTROL_AIM)) {
        const phrasebook *phrases = ctx->ui->phrases;
        const phrase value =
            PHRASE(phrases, "tower_hud.income", big_text(tower_sell_value(ctx->state, tower), phrases).text);
        const tower_quote upgrade = tower_ask(ctx->state, tower_upgrade_of(tower));
        const phrase price = PHRASE(phrases, "tower_hud.gold", big_text(upgrade.cost, phrases).text);
        const bool affordable = upgrade.refusal == TOWER_ALLOWED;
        draw_button(input, ctx, CONTROL_UPGRADE,
                    (button_face){upgrade.merges ? price.text : phrase_text(phrases, "tower_hud.top_level"),
                                  phrase_text(phrases, "tower_hud.upgrade"),
                                  affordable ? TOWER_MERGE_COLOUR : UI_TEXT_QUIET, affordable});
        draw_button(input, ctx, CONTROL_AIM,
                    (button_face){phrase_text(phrases, AIM_PHRASES[tower->aim]),
                                  phrase_text(phrases, "tower_hud.aim")});
        draw_button(input, ctx, CONTROL_SELL,
                    (button_face){tower_is_pinned(ctx->state) ? "🔒" : value.text,
                                  phrase_text(phrases, "tower_hud.sell"), UI_GOLD});
    }
}

void tower_controls_draw(const tower_input *input, const tower_view_context *ctx) {
    const tower_input_context reach = tower_input_context_of(ctx);
    draw_tray(input, ctx);
    draw_tower_buttons(input, ctx);
    if (tower_input_shows_control(input, reach, CONTROL_LOCK)) {
        draw_switch(input, ctx, CONTROL_LOCK, "tower_hud.lock", ctx->state->locked);
    }
    draw_switch(input, ctx, CONTROL_AUTO, ctx->layout->tall ? "tower_hud.auto_short" : "tower_hud.auto",
                input->auto_start);
    const bool hurried = input->speed_doublings > 0;
    draw_button(
        input, ctx, CONTROL_SPEED,
        (button_face){PHRASE(ctx->ui->phrases, "tower_hud.times", NUMERAL(1 << input->speed_doublings)).text,
                      tower_view_text(ctx, "tower_hud.speed"), hurried ? UI_GOLD : UI_TEXT_SOFT, hurried});
    draw_pause(input, ctx);
    draw_start(input, ctx);
    for (tower_control control = CONTROL_LEVEL_DOWN; control < CONTROL_COUNT; control++) {
        if (tower_input_shows_control(input, reach, control) &&
            (control != CONTROL_START || ctx->state->phase == TOWER_PREPARING)) {
            ui_add_target(ctx->ui, TARGETS[control], ctx->layout->controls[control], ACTION_COUNT);
        }
    }
    if (input->by_cursor && input->on_control) {
        const float gap = ui_pixels(ctx->ui, 3);
        canvas_shape(ctx->frame, &(shape){.box = rect_grow(ctx->layout->controls[input->control], gap),
                                          .radius = RADIUS * ctx->ui->scale + gap,
                                          .border = ui_pixels(ctx->ui, 2.4f),
                                          .border_colour = WHITE});
    }
}
