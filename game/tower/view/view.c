#include "game/tower/view/view.h"

#include "engine/gfx/draw/easing.h"
#include "game/tower/view/board/board.h"
#include "game/tower/view/board/gates.h"
#include "game/tower/view/board/guides.h"
#include "game/tower/view/board/motes.h"
#include "game/tower/view/board/shots.h"
#include "game/tower/view/hud/details.h"
#include "game/tower/view/hud/tutorial.h"
#include "game/tower/view/hud/wave_preview.h"
#include "game/tower/view/style.h"

#include <string.h>

static const float AGE_TINT = 0.3f; // of the backdrop's light

static tower_view_context context_of(const tower_view *view, tower_scene scene) {
    return (tower_view_context){scene.state,   scene.scenery,    scene.options,
                                &view->layout, view->age_colour, view->between};
}

static rgba colour_of_age(tower_scene scene) {
    return rgba_from_hex(scene.scenery->ages[scene.state->wave.age].colour);
}

void tower_view_begin(tower_view *view, tower_scene scene) {
    const tower_layout layout = view->layout;
    memset(view, 0, sizeof *view);
    view->layout = layout;
    view->age_colour = colour_of_age(scene);
}

void tower_view_observe(tower_view *view, tower_scene scene, const tower_event *event) {
    const tower_view_context ctx = context_of(view, scene);
    towers_view_observe(&view->towers, scene.state, event);
    tower_effects_observe(&view->effects, &ctx, event);
    tower_banner_observe(&view->banner, event);
    tower_hud_observe(&view->hud, event);
}

void tower_view_advance(tower_view *view, tower_scene scene, float between_ticks, float real_seconds) {
    view->between = scene.state->phase == TOWER_FIGHTING ? between_ticks : 1;
    view->age_colour =
        rgba_mix(view->age_colour, colour_of_age(scene), motion_follow(0, 1, AGE_LAG, real_seconds));
    towers_view_advance(&view->towers, scene.state, real_seconds);
    enemies_view_advance(&view->enemies, scene.state, real_seconds);
    // A faster game makes more effects, so they end sooner, though slowly enough to be read.
    tower_effects_advance(&view->effects,
                          real_seconds * sqrtf((float)tower_input_speed(scene.input, scene.state)));
    tower_banner_advance(&view->banner, real_seconds);
    tower_hud_advance(&view->hud, real_seconds);
}

static rect area_of(tower_scene scene, rect bounds) {
    const rect asked = rect_overlap(rect_snap(scene.options.area), bounds);
    return rect_is_empty(asked) ? bounds : asked;
}

tower_layout tower_view_layout(tower_scene scene, const ui_context *ui) {
    const tower_course *course = scene.state->course;
    const bool played = scene.showing == TOWER_SHOWN_TO_PLAYER;
    const rect area = area_of(scene, ui->frame->bounds);
    // On a phone the board needs the height more, and the tutorial teaches the same.
    const bool is_phone = ui->touched && area.width < area.height;
    return tower_layout_place(&(tower_layout_desc){area, ui->scale, course->map.width, course->map.height,
                                                   course->kind_count, !played,
                                                   !played || is_phone || scene.options.prompts_hidden});
}

static void light_canvas(const tower_view_context *ctx) {
    const rgba light = tower_view_colour(ctx, TOWER_COLOUR_BACKGROUND_LIGHT);
    const rgba tint = rgba_shade(ctx->age_colour, rgba_luma(light) / fmaxf(rgba_luma(ctx->age_colour), 0.3f));
    ctx->frame->backdrop = (backdrop){
        tower_view_colour(ctx, TOWER_COLOUR_BACKGROUND), rgba_mix(light, tint, AGE_TINT),
        .shader = ctx->scenery->theme.background_shader, .time = ctx->options.reduced_motion ? 0 : ctx->time};
    ctx->frame->bounce = 0.25f; // with few walls to stop it, more would wash the shadows out
    ctx->frame->glow_strength =
        (float)ctx->scenery->theme.glow_percent / 100 * (1 + (float)ctx->options.glow_change_percent / 100);
    ctx->frame->quality = ctx->options.quality;
}

// `input` is NULL while the player has no control.
static void draw_world(tower_view *view, tower_view_context ctx, const tower_input *input) {
    const point shake = tower_effects_shake(&view->effects, &ctx);
    tower_layout shaken = view->layout;
    shaken.board = rect_move(shaken.board, shake.x, shake.y);
    ctx.layout = &shaken;
    tower_board_draw(&ctx, &view->effects);
    const rect on_board = rect_overlap(shaken.board, ctx.options.area);
    ctx.frame->pen.clip = on_board;
    tower_effects_draw_under(&view->effects, &ctx);
    tower_motes_draw(&ctx);
    ctx.frame->pen.clip = ctx.options.area;
    if (input) {
        tower_guides_draw_under(input, &ctx);
    }
    towers_view_draw(&view->towers, &ctx, input ? tower_guides_lifted(input) : 0);
    enemies_view_draw(&view->enemies, &ctx);
    tower_home_draw(&ctx, view->effects.leak_flash);
    if (ctx.frame->background.kind == BACKGROUND_KEY_COLOUR) { // a shot would leave a blot on it
        ctx.frame->pen.clip = on_board;
    }
    tower_shots_draw(&ctx);
    ctx.frame->pen.clip = on_board;
    tower_effects_draw(&view->effects, &ctx);

    ctx.frame->pen.clip = ctx.options.area;
    enemies_view_draw_bars(&view->enemies, &ctx);
    tower_effects_draw_sprites(&view->effects, &ctx);
}

static void draw_panels(const tower_input *input, const tower_view_context *ctx) {
    const tower_layout *layout = ctx->layout;
    const tower_input_context input_ctx = tower_input_context_of(ctx);
    const tower_subject subject = tower_input_subject(input, input_ctx);
    const rect foot =
        tower_input_shows_control(input, input_ctx, CONTROL_UPGRADE) ? layout->controls[CONTROL_UPGRADE]
        : tower_input_shows_control(input, input_ctx, CONTROL_LOCK)  ? layout->controls[CONTROL_LOCK]
                                                                     : (rect){0};
    if (!layout->tall || subject.type == SUBJECT_NOTHING) {
        tower_wave_preview_draw(ctx, layout->tall ? foot.width : 0);
    }
    if (!layout->tall || subject.type != SUBJECT_NOTHING) {
        tower_details_draw(&subject, ctx, foot);
    }
    tower_controls_draw(input, ctx);
}

// In a tall window the controls are close together, and one dark ground keeps the backdrop from between them.
static void draw_dock(const tower_view_context *ctx) {
    const float unit = ctx->layout->scale, radius = 20 * unit, top = ctx->layout->wave_preview.y - 7 * unit;
    const rect area = ctx->options.area;
    canvas_shape(ctx->frame, &(shape){.box = {area.x, top, area.width, rect_bottom(area) - top + radius},
                                      .radius = radius,
                                      .fill = rgba_fade(TOWER_INK_COLOUR, 0.94f),
                                      .border = fmaxf(1, unit),
                                      .border_colour = rgba_fade(ctx->age_colour, 0.45f)});
}

static void draw_interface(tower_view *view, const tower_view_context *ctx, tower_scene scene,
                           const tower_input *input) {
    tower_hud_draw(&view->hud, ctx);
    if (scene.showing == TOWER_SHOWN_TO_PLAYER) {
        if (ctx->layout->tall) {
            draw_dock(ctx);
        }
        draw_panels(scene.input, ctx);
    } else {
        tower_wave_preview_draw(ctx, 0);
    }
    tower_banner_draw(&view->banner, ctx);
    if (!input) {
        return;
    }
    if (!ctx->options.prompts_hidden) {
        tower_hud_draw_prompts(input, ctx);
        tower_tutorial_draw(input, ctx);
    }
    tower_guides_draw_over(input, ctx);
    if (input->holding == HOLDING_NOTHING) { // a held tower has a label that says the same
        tower_banner_draw_refusal(&view->banner, ctx);
    }
}

void tower_view_draw(tower_view *view, tower_scene scene, ui_context *ui) {
    const canvas_pen pen = ui->frame->pen;
    const float scale = ui->scale;
    const bool was_turned = view->layout.turned;
    view->layout = tower_view_layout(scene, ui);
    if (view->layout.turned != was_turned) {
        tower_effects_turn(&view->effects);
    }
    tower_view_context ctx = context_of(view, scene);
    tower_lamps lamps = {0};
    ctx.lamps = &lamps;
    ctx.ui = ui;
    ctx.frame = ui->frame;
    ctx.time = ui->time;
    ctx.options.area = ui->frame->pen.clip = area_of(scene, ui->frame->bounds);
    ui->scale = view->layout.scale;

    const bool takes_input = scene.showing == TOWER_SHOWN_TO_PLAYER && scene.state->phase != TOWER_LOST;
    light_canvas(&ctx);
    draw_world(view, ctx, takes_input ? scene.input : NULL);
    if (scene.showing != TOWER_SHOWN_BEHIND_MENUS) {
        draw_interface(view, &ctx, scene, takes_input ? scene.input : NULL);
    }
    ui->frame->pen = pen;
    ui->scale = scale;
}
