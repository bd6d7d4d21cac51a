#include "game/tower/view/view.h"

#include "engine/gfx/draw/easing.h"
#include "game/tower/view/board/board.h"
#include "game/tower/view/board/guides.h"
#include "game/tower/view/board/shots.h"
#include "game/tower/view/hud/details.h"
#include "game/tower/view/hud/lesson.h"
#include "game/tower/view/hud/news.h"
#include "game/tower/view/look.h"

#include <string.h>

static const float AGE_TINT = 0.3f; // of the backdrop's light

static tower_stage stage_of(const tower_view *view, tower_scene scene) {
    return (tower_stage){scene.state,   scene.scenery,    scene.options,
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
    const tower_stage on = stage_of(view, scene);
    towers_view_observe(&view->towers, scene.state, event);
    tower_effects_observe(&view->effects, &on, event);
    tower_banner_observe(&view->banner, event);
    tower_hud_observe(&view->hud, event);
}

void tower_view_advance(tower_view *view, tower_scene scene, float between_ticks, float real_seconds) {
    view->between = scene.state->phase == TOWER_FIGHTING ? between_ticks : 1;
    view->age_colour =
        rgba_mix(view->age_colour, colour_of_age(scene), motion_follow(0, 1, AGE_LAG, real_seconds));
    towers_view_advance(&view->towers, scene.state, real_seconds);
    enemies_view_advance(&view->enemies, scene.state, real_seconds);
    // At speed, more of them are born; they go sooner, but not so soon as to be unreadable.
    tower_effects_advance(&view->effects,
                          real_seconds * sqrtf((float)tower_hands_pace(scene.hands, scene.state)));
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
    return tower_layout_place(&(tower_layout_desc){area_of(scene, ui->frame->bounds), ui->scale,
                                                   course->map.width, course->map.height, course->kind_count,
                                                   !played, !played || scene.options.prompts_hidden});
}

static void light_canvas(const tower_stage *on) {
    const rgba light = tower_stage_colour(on, TOWER_COLOUR_BACKGROUND_LIGHT);
    const rgba tint = rgba_shade(on->age_colour, rgba_luma(light) / fmaxf(rgba_luma(on->age_colour), 0.3f));
    on->frame->backdrop =
        (backdrop){tower_stage_colour(on, TOWER_COLOUR_BACKGROUND), rgba_mix(light, tint, AGE_TINT)};
    on->frame->glow_strength =
        (float)on->scenery->theme.glow_percent / 100 * (1 + (float)on->options.glow_change_percent / 100);
    on->frame->glow_quality = on->options.glow_quality;
}

// `hands` is NULL while nobody can use them.
static void draw_world(tower_view *view, tower_stage on, const tower_hands *hands) {
    const point shake = tower_effects_shake(&view->effects, &on);
    tower_layout shaken = view->layout;
    shaken.board = rect_move(shaken.board, shake.x, shake.y);
    on.layout = &shaken;
    tower_board_draw(&on, view->effects.wound);
    if (hands) {
        tower_guides_draw_under(hands, &on);
    }
    towers_view_draw(&view->towers, &on, hands ? tower_guides_lifted(hands) : 0);
    enemies_view_draw(&view->enemies, &on);
    tower_board_draw_home(&on, view->effects.wound);
    if (on.frame->background.kind == BACKGROUND_KEY_COLOUR) { // a spark would leave a blot on it
        on.frame->pen.clip = rect_overlap(shaken.board, on.options.area);
    }
    tower_shots_draw(&on);
    tower_effects_draw(&view->effects, &on);
    on.frame->pen.clip = on.options.area;
}

static void draw_panels(const tower_hands *hands, const tower_stage *on) {
    const tower_layout *layout = on->layout;
    const tower_reach reach = tower_stage_reach(on);
    const tower_subject subject = tower_hands_subject(hands, reach);
    const rect foot = tower_hands_offer(hands, reach, CONTROL_UPGRADE) ? layout->controls[CONTROL_UPGRADE]
                      : tower_hands_offer(hands, reach, CONTROL_LOCK)  ? layout->controls[CONTROL_LOCK]
                                                                       : (rect){0};
    if (!layout->tall || subject.type == SUBJECT_NOTHING) {
        tower_news_draw(on, layout->tall ? foot.width : 0);
    }
    if (!layout->tall || subject.type != SUBJECT_NOTHING) {
        tower_details_draw(&subject, on, foot);
    }
    tower_controls_draw(hands, on);
}

static void draw_interface(tower_view *view, const tower_stage *on, tower_scene scene,
                           const tower_hands *hands) {
    tower_hud_draw(&view->hud, on);
    if (scene.showing == TOWER_SHOWN_TO_PLAYER) {
        draw_panels(scene.hands, on);
    } else {
        tower_news_draw(on, 0);
    }
    tower_banner_draw(&view->banner, on);
    if (!hands) {
        return;
    }
    if (!on->options.prompts_hidden) {
        tower_hud_draw_prompts(hands, on);
        tower_lesson_draw(hands, on);
    }
    tower_guides_draw_over(hands, on);
    if (hands->grip == GRIP_NOTHING) { // a tower in the hand carries its own verdict
        tower_banner_draw_refusal(&view->banner, on);
    }
}

void tower_view_draw(tower_view *view, tower_scene scene, ui_context *ui) {
    const canvas_pen pen = ui->frame->pen;
    const float scale = ui->scale;
    view->layout = tower_view_layout(scene, ui);
    tower_stage on = stage_of(view, scene);
    on.ui = ui;
    on.frame = ui->frame;
    on.time = ui->time;
    on.options.area = ui->frame->pen.clip = area_of(scene, ui->frame->bounds);
    ui->scale = view->layout.scale;

    const bool in_hand = scene.showing == TOWER_SHOWN_TO_PLAYER && scene.state->phase != TOWER_LOST;
    light_canvas(&on);
    draw_world(view, on, in_hand ? scene.hands : NULL);
    if (scene.showing != TOWER_SHOWN_BEHIND_MENUS) {
        draw_interface(view, &on, scene, in_hand ? scene.hands : NULL);
    }
    ui->frame->pen = pen;
    ui->scale = scale;
}
