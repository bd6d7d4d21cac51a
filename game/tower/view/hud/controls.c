#include "game/tower/view/hud/controls.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/tower/view/look.h"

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
    bool on;             // a switch that is on takes the colour all over
} button_face;

static float lift_of(const tower_hands *hands, const tower_stage *on, rect box) {
    return !hands->by_cursor && !hands->dragging && ui_hovers(on->ui, box) ? 1 : 0;
}

static void outline(const tower_stage *on, rect box, rgba colour, float wash) {
    canvas_shape(on->frame, &(shape){.box = box,
                                     .radius = RADIUS * on->ui->scale,
                                     .fill = rgba_fade(colour, 0.3f * wash),
                                     .fill_bottom = rgba_fade(colour, wash),
                                     .border = ui_pixels(on->ui, 1.6f),
                                     .border_colour = colour});
}

static void write_line(const tower_stage *on, const char *text, rect box, float height, float size,
                       rgba colour) {
    const text_style style = {FONT_BOLD, size * on->ui->scale, colour};
    text_draw_fitted(on->frame, style, text, (point){rect_centre(box).x, box.y + height * box.height},
                     box.width - 6 * on->ui->scale);
}

static void draw_button(const tower_hands *hands, const tower_stage *on, tower_control control,
                        button_face face) {
    const rect box = on->layout->controls[control];
    const rgba colour = face.colour.a > 0 ? face.colour : UI_TEXT;
    ui_glass(on->ui, box, RADIUS * on->ui->scale, lift_of(hands, on, box));
    if (face.on) {
        outline(on, box, colour, 0.22f);
    }
    if (face.caption) {
        write_line(on, face.caption, box, 0.3f, 11.5f, UI_TEXT_QUIET);
    }
    write_line(on, face.text, box, face.caption ? 0.67f : 0.5f, 15, colour);
}

static void draw_ware(const tower_hands *hands, const tower_stage *on, int kind) {
    const rect box = on->layout->controls[CONTROL_TRAY + kind];
    const float unit = on->ui->scale;
    const big price = tower_stats_of(on->state->course, kind, tower_hands_level(hands), TERRAIN_GROUND).price;
    const bool affordable = !big_less(on->state->gold, price),
               picked = hands->grip == GRIP_NEW && hands->kind == kind;
    const rgba colour = tower_kind_colour(on, kind);
    ui_glass(on->ui, box, RADIUS * unit, lift_of(hands, on, box));
    outline(on, box, rgba_fade(colour, picked ? 1 : affordable ? 0.5f : 0.1f), picked ? 0.4f : 0.24f);

    const bool roomy = box.width > 1.5f * box.height;
    const point icon = roomy ? (point){box.x + 0.24f * box.width, rect_centre(box).y}
                             : (point){rect_centre(box).x, box.y + 0.38f * box.height};
    tower_halo_draw(on->frame, icon, 24 * unit, rgba_fade(colour, affordable ? 0.4f : 0.1f));
    tower_figure_draw(on->frame,
                      &(tower_figure){on->scenery->kinds[kind].emoji, icon, (roomy ? 40.0f : 32.0f) * unit,
                                      .tint = rgba_fade(WHITE, affordable ? 1 : 0.4f)});
    const rect words = roomy ? (rect){box.x + 0.42f * box.width, box.y, 0.56f * box.width, box.height} : box;
    if (roomy) {
        write_line(on, on->scenery->kinds[kind].name, words, 0.34f, 14, affordable ? UI_TEXT : UI_TEXT_QUIET);
    }
    write_line(on, PHRASE(on->ui->phrases, "tower_hud.gold", big_text(price, on->ui->phrases).text).text,
               words, roomy ? 0.66f : 0.8f, roomy ? 16 : 13.5f,
               affordable ? UI_GOLD : rgba_fade(tower_stage_bad(on), 0.8f));
}

static void draw_stepper(const tower_hands *hands, const tower_stage *on) {
    const tower_layout *layout = on->layout;
    const float unit = on->ui->scale;
    const rect box = layout->stepper;
    ui_glass(on->ui, box, RADIUS * unit, 0);
    for (int up = 0; up <= 1; up++) {
        const rect button = layout->controls[up ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN];
        const bool able = up ? tower_hands_can_raise(hands, on->state) : hands->extra_levels > 0;
        const rgba colour = !able                            ? rgba_shade(UI_TEXT_QUIET, 0.45f)
                            : lift_of(hands, on, button) > 0 ? WHITE
                                                             : UI_CYAN;
        const point at = {rect_centre(button).x, button.y + (layout->tall ? 0.67f : 0.5f) * button.height};
        canvas_line(on->frame, (point){at.x - 7 * unit, at.y}, (point){at.x + 7 * unit, at.y}, 3 * unit,
                    colour);
        if (up) {
            canvas_line(on->frame, (point){at.x, at.y - 7 * unit}, (point){at.x, at.y + 7 * unit}, 3 * unit,
                        colour);
        }
    }
    write_line(on, PHRASE(on->ui->phrases, "tower_hud.level", NUMERAL(tower_hands_level(hands))).text, box,
               layout->tall ? 0.28f : 0.5f, layout->tall ? 14 : 16,
               hands->extra_levels > 0 ? LOOK_MERGE : UI_TEXT);
}

static void draw_bin(const tower_hands *hands, const tower_stage *on, const placed_tower *tower) {
    const rect box = on->layout->bin;
    const bool over = rect_contains(box, hands->pointer);
    const numeral value = big_text(tower_sell_value(on->state, tower), on->ui->phrases);
    ui_glass(on->ui, box, RADIUS * on->ui->scale, 0);
    outline(on, box, rgba_fade(UI_GOLD, over ? 1 : 0.7f), over ? 0.45f : 0.15f);
    write_line(on, tower_stage_words(on, "tower_hud.drop_to_sell"), rect_grow(box, -6 * on->ui->scale),
               on->layout->tall ? 0.3f : 0.38f, 15, UI_TEXT);
    write_line(on, PHRASE(on->ui->phrases, "tower_hud.income", value.text).text, box,
               on->layout->tall ? 0.68f : 0.6f, 21, UI_GOLD);
    ui_add_target(on->ui, "bin", box, ACTION_COUNT);
}

static void draw_tray(const tower_hands *hands, const tower_stage *on) {
    const bool may_sell = hands->grip == GRIP_TOWER && hands->dragging && !tower_is_pinned(on->state);
    const placed_tower *dragged = may_sell ? tower_with_id(on->state, hands->chosen) : NULL;
    if (!dragged || !on->layout->tall) {
        draw_stepper(hands, on);
    }
    if (dragged) {
        draw_bin(hands, on, dragged);
    }
    for (int kind = 0; kind < on->state->course->kind_count && !dragged; kind++) {
        char name[sizeof on->ui->targets[0].name];
        snprintf(name, sizeof name, "tray-%s", on->scenery->kinds[kind].id);
        draw_ware(hands, on, kind);
        ui_add_target(on->ui, name, on->layout->controls[CONTROL_TRAY + kind], ACTION_COUNT);
    }
}

static void draw_progress(const tower_stage *on, rect box) {
    const int left = tower_enemies_left(on->state);
    const float unit = on->ui->scale;
    rect bar = {box.x + 16 * unit, rect_bottom(box) - 0.28f * box.height, box.width - 32 * unit, 4 * unit};
    ui_glass(on->ui, box, RADIUS * unit, 0);
    write_line(on, PHRASE(on->ui->phrases, "tower_hud.left", NUMERAL(left)).text, box, 0.38f, 15,
               UI_TEXT_SOFT);
    canvas_shape(on->frame, &(shape){bar, bar.height, .fill = rgba_fade(UI_EDGE, 0.35f)});
    bar.width *= 1 - saturate((float)left / (float)max_int(1, on->state->wave.count));
    canvas_shape(on->frame, &(shape){bar, bar.height, .fill = on->age_colour});
}

static void draw_start(const tower_hands *hands, const tower_stage *on) {
    const rect box = on->layout->controls[CONTROL_START];
    if (on->state->phase != TOWER_PREPARING) {
        draw_progress(on, box);
        return;
    }
    const phrase text =
        PHRASE(on->ui->phrases, tower_hands_count_down(hands) ? "tower_hud.starts_in" : "tower_hud.start",
               NUMERAL((int)ceilf(tower_hands_countdown(hands))));
    const float lift = fmaxf(lift_of(hands, on, box), 0.5f * tower_stage_pulse(on, 2));
    ui_neon(on->ui, box, RADIUS * on->ui->scale, on->state->wave.bosses > 0 ? UI_GOLD : UI_CYAN, lift);
    write_line(on, text.text, box, 0.5f, on->layout->tall ? 17 : 20, UI_TEXT_ON_ACCENT);
}

static void draw_pause(const tower_hands *hands, const tower_stage *on) {
    const rect box = on->layout->pause;
    const float unit = on->ui->scale;
    ui_glass(on->ui, box, RADIUS * unit, lift_of(hands, on, box));
    for (int side = -1; side <= 1; side += 2) {
        const point centre = point_add(rect_centre(box), (point){4.5f * unit * (float)side, 0});
        canvas_shape(on->frame, &(shape){rect_snap(rect_around(centre, 4.5f * unit, 16 * unit)), 1.5f * unit,
                                         .fill = UI_TEXT_SOFT});
    }
    ui_add_target(on->ui, "pause", box, ACTION_MENU);
}

static void draw_switch(const tower_hands *hands, const tower_stage *on, tower_control control,
                        const char *name, bool is_on) {
    draw_button(hands, on, control,
                (button_face){tower_stage_words(on, is_on ? "tower_hud.on" : "tower_hud.off"),
                              tower_stage_words(on, name), is_on ? tower_stage_good(on) : UI_TEXT_SOFT,
                              is_on});
}

static void draw_tower_buttons(const tower_hands *hands, const tower_stage *on) {
    const placed_tower *tower = tower_with_id(on->state, hands->chosen);
    if (tower && tower_hands_offer(hands, tower_stage_reach(on), CONTROL_AIM)) {
        const phrasebook *phrases = on->ui->phrases;
        const phrase value =
            PHRASE(phrases, "tower_hud.income", big_text(tower_sell_value(on->state, tower), phrases).text);
        const tower_quote upgrade = tower_ask(on->state, tower_upgrade_of(tower));
        const phrase price = PHRASE(phrases, "tower_hud.gold", big_text(upgrade.cost, phrases).text);
        const bool affordable = upgrade.refusal == TOWER_ALLOWED;
        draw_button(hands, on, CONTROL_UPGRADE,
                    (button_face){upgrade.merges ? price.text : phrase_text(phrases, "tower_hud.top_level"),
                                  phrase_text(phrases, "tower_hud.upgrade"),
                                  affordable ? LOOK_MERGE : UI_TEXT_QUIET, affordable});
        draw_button(hands, on, CONTROL_AIM,
                    (button_face){phrase_text(phrases, AIM_PHRASES[tower->aim]),
                                  phrase_text(phrases, "tower_hud.aim")});
        draw_button(hands, on, CONTROL_SELL,
                    (button_face){tower_is_pinned(on->state) ? "🔒" : value.text,
                                  phrase_text(phrases, "tower_hud.sell"), UI_GOLD});
    }
}

void tower_controls_draw(const tower_hands *hands, const tower_stage *on) {
    const tower_reach reach = tower_stage_reach(on);
    draw_tray(hands, on);
    draw_tower_buttons(hands, on);
    if (tower_hands_offer(hands, reach, CONTROL_LOCK)) {
        draw_switch(hands, on, CONTROL_LOCK, "tower_hud.lock", on->state->locked);
    }
    draw_switch(hands, on, CONTROL_AUTO, on->layout->tall ? "tower_hud.auto_short" : "tower_hud.auto",
                hands->auto_start);
    const bool hurried = hands->doublings > 0;
    draw_button(hands, on, CONTROL_SPEED,
                (button_face){PHRASE(on->ui->phrases, "tower_hud.times", NUMERAL(1 << hands->doublings)).text,
                              tower_stage_words(on, "tower_hud.speed"), hurried ? UI_GOLD : UI_TEXT_SOFT,
                              hurried});
    draw_pause(hands, on);
    draw_start(hands, on);
    for (tower_control control = CONTROL_LEVEL_DOWN; control < CONTROL_COUNT; control++) {
        if (tower_hands_offer(hands, reach, control) &&
            (control != CONTROL_START || on->state->phase == TOWER_PREPARING)) {
            ui_add_target(on->ui, TARGETS[control], on->layout->controls[control], ACTION_COUNT);
        }
    }
    if (hands->by_cursor && hands->on_control) {
        const float gap = ui_pixels(on->ui, 3);
        canvas_shape(on->frame, &(shape){.box = rect_grow(on->layout->controls[hands->control], gap),
                                         .radius = RADIUS * on->ui->scale + gap,
                                         .border = ui_pixels(on->ui, 2.4f),
                                         .border_colour = WHITE});
    }
}
