#include "game/maze/view/actors/boss.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "engine/ui/style.h"
#include "game/maze/rules/actors/actors.h"
#include "game/maze/view/neon.h"

static const float BLOW_SECONDS = 1.1f, AFTERGLOW_SECONDS = 2;
static const float DRAIN_SECONDS = 0.9f; // for the bar to lose one point
// In pixels at 720p.
static const float BAR_HEIGHT = 28, BAR_RISE = 22, BAR_ROOM = 40, BAR_PADDING = 14, METER_WIDTH = 250,
                   METER_HEIGHT = 11;
enum { AURA_SPIKES = 10 };

static actor_picture picture_of(const boss_view *view, const view_context *ctx) {
    const tile_look look = actor_look(&ctx->theme, view->blow.def);
    actor_picture picture = actor_picture_of(
        &ctx->theme, maze_current_level(ctx->state)->actors.items[view->blow.def].kind, &look);
    picture.centre = view_point(ctx, view->blow.at);
    picture.size = picture.cell_size = BOSS_SCALE * ctx->size;
    return picture;
}

// `force` is 1 for a blow, and less or more during the fall.
static void burst(effects *fx, const view_context *ctx, point at, rgba colour, float force) {
    const rgba gold = view_colour(ctx, THEME_SHIFT_RING);
    particles_burst(&fx->sparks, &(burst_desc){.kind = PARTICLE_SHARD,
                                               .count = (int)(34 * force),
                                               .at = at,
                                               .scatter = 0.45f,
                                               .speed = 14 * sqrtf(force),
                                               .size = 0.38f,
                                               .life = 1.3f,
                                               .drag = 2.6f,
                                               .gravity = 5,
                                               .colour = colour});
    effects_add_sparks(fx, at, (int)(70 * force), 18 * sqrtf(force), gold);
    effects_add_ring(fx, at, 4.5f * force, 0.55f * sqrtf(force), colour);
    fx->shake = fmaxf(fx->shake, fminf(0.22f * force, 0.34f));
    if (force >= 1) {
        effects_add_ring(fx, at, 2.4f * force, 0.7f * sqrtf(force), gold);
        effects_add_flash(fx,
                          (flash_effect){at, .life = 0.6f * sqrtf(force), .light = {1.7f, 7 * sqrtf(force)},
                                         .rays = 3.6f * sqrtf(force), .colour = gold});
    }
}

void boss_view_hit(boss_view *view, const view_context *ctx, const maze_event *event, int def, effects *fx) {
    view->blow.is_shown = true;
    view->blow.is_last = actor_health(ctx->state, event->detail) == 0;
    view->blow.def = def;
    view->blow.at = cell_centre(event->at);
    view->blow.age = 0;
    burst(fx, ctx, view->blow.at, picture_of(view, ctx).colour, 1);
}

// It cracks here and there, and then bursts.
static void advance_fall(const boss_view *view, const view_context *ctx, effects *fx, float seconds) {
    const float gap = BOSS_FALL_SECONDS / BOSS_FALL_BURSTS;
    const int due = (int)((view->blow.age + seconds) / gap);
    const rgba colour = picture_of(view, ctx).colour;
    if (due >= BOSS_FALL_BURSTS) {
        burst(fx, ctx, view->blow.at, colour, 4);
    } else if (due > (int)(view->blow.age / gap)) {
        burst(fx, ctx, point_toward(view->blow.at, 2.4f * (float)due, 0.7f), colour, 0.35f);
    }
}

void boss_view_advance(boss_view *view, const view_context *ctx, effects *fx, float seconds) {
    if (view->blow.is_shown && view->blow.is_last) {
        advance_fall(view, ctx, fx, seconds);
    }
    view->blow.age += seconds;
    view->blow.is_shown &= view->blow.age < (view->blow.is_last ? BOSS_FALL_SECONDS : BLOW_SECONDS);
    const float health = (float)bosses_health(ctx->state);
    view->health = fmaxf(health, view->health - seconds * fmaxf(1, view->health - health) / DRAIN_SECONDS);
    view->presence =
        motion_toward(view->presence, health > 0 || view->blow.is_shown ? 1 : 0, 2 * APPEAR_SECONDS, seconds);
}

bool boss_lights_board(const boss_view *view) {
    return view->blow.is_shown ||
           (view->blow.is_last && view->blow.age < BOSS_FALL_SECONDS + AFTERGLOW_SECONDS);
}

// Only its spikes reach past the middle of the cells beside it.
void boss_draw_aura(canvas *frame, const actor_picture *picture) {
    const float radius = 0.43f * picture->size, turned = TAU * motion_cycle(picture->time, 9);
    neon_halo(frame, picture->centre, 2 * radius, rgba_fade(picture->colour, 0.55f));
    actor_draw_spikes(frame, picture, AURA_SPIKES, 0.58f + 0.03f * motion_pulse(picture->time, 0.9f), turned);
    canvas_shape(frame, &(shape){.box = rect_around(picture->centre, 2 * radius, 2 * radius),
                                 .radius = radius,
                                 .fill = rgba_shade(picture->colour, 0.05f),
                                 .fill_bottom = rgba_shade(picture->colour, 0.25f)});
    neon_ring(frame, picture->centre, radius, 0.04f * picture->size, picture->colour);
}

// Light breaks out of it, ray after ray, while it trembles and swells.
static void draw_fall(const boss_view *view, const view_context *ctx) {
    const float progress = view->blow.age / BOSS_FALL_SECONDS;
    const tile_look look = actor_look(&ctx->theme, view->blow.def);
    actor_picture picture = picture_of(view, ctx);
    const rgba hot = neon_hot(picture.colour, 0.4f + 0.6f * progress);
    for (int i = 0; i < 11; i++) {
        const float grown = saturate(4 * (1.2f * progress - (float)i / 11));
        neon_ray(ctx->frame, picture.centre, 2.4f * (float)i, (3 + (float)(i % 3)) * grown * ctx->size,
                 0.3f * ctx->size, rgba_fade(hot, grown));
    }
    if (!ctx->options.reduced_motion) {
        picture.centre = point_toward(picture.centre, 83 * view->blow.age, 0.12f * progress * ctx->size);
    }
    picture.size *= 1 + 0.45f * progress * progress;
    boss_draw_aura(ctx->frame, &picture);
    actor_draw_figure(ctx->frame, maze_current_level(ctx->state)->actors.items[view->blow.def].kind, &look,
                      &picture);
    neon_halo(ctx->frame, picture.centre, 0.9f * picture.size, rgba_fade(hot, progress));
    view_light(ctx, view->blow.at, hot, (lamp){1.4f, 6}, progress);
}

// Two jaws of light close on the wall that struck, and a minus one rises from it.
static void draw_strike(const boss_view *view, const view_context *ctx) {
    const float progress = view->blow.age / BLOW_SECONDS, left = saturate(3 * (1 - progress));
    const point at = view_point(ctx, view->blow.at);
    const rgba gold = rgba_fade(neon_hot(view_colour(ctx, THEME_SHIFT_RING), 0.5f), left);
    const float gap = mix(1.3f, 0.46f, ease_out(8 * progress)) * ctx->size, half = 0.55f * ctx->size;
    const point jaws[2][2] = {{{at.x - half, at.y - gap}, {at.x + half, at.y - gap}},
                              {{at.x - half, at.y + gap}, {at.x + half, at.y + gap}}};
    neon_lines(ctx->frame, jaws, 2, 0.18f * ctx->size, gold);
    text_draw(
        ctx->frame,
        &(text_style){
            .weight = FONT_HEAVY, .size = roundf(ctx->size), .colour = gold, .halo = rgba_fade(BLACK, left)},
        numeral_of(-1).text, (point){at.x, at.y - mix(0.6f, 1.7f, ease_out(progress)) * ctx->size});
}

void boss_draw_blow(const boss_view *view, const view_context *ctx) {
    if (view->blow.is_shown && view->blow.is_last) {
        draw_fall(view, ctx);
    } else if (view->blow.is_shown) {
        draw_strike(view, ctx);
    }
}

// A segment for each point of health. One that is being lost is white.
static void draw_meter(const boss_view *view, const ui_context *ui, const maze_state *state, rect box,
                       rgba red) {
    const int health = bosses_health(state),
              most = max_int(state->script_notes.boss_health, max_int(health, 1));
    const float pitch = box.width / (float)most, gap = fminf(3 * ui->scale, 0.25f * pitch);
    for (int i = 0; i < most; i++) {
        shape part = {.box = {box.x + (float)i * pitch, box.y, pitch - gap, box.height},
                      .radius = 3 * ui->scale,
                      .fill = rgba_fade(red, 0.18f)};
        canvas_shape(ui->frame, &part);
        part.box.width *= saturate(view->health - (float)i);
        part.fill = i < health ? neon_hot(red, 0.35f) : WHITE;
        part.fill_bottom = i < health ? red : WHITE;
        if (part.box.width > 0) {
            canvas_shape(ui->frame, &part);
        }
    }
}

rect boss_bar_leave(const ui_context *ui, const maze_state *state, rect board) {
    const float room = state->script_notes.boss_health > 0 ? ui_pixels(ui, BAR_ROOM) : 0;
    return (rect){board.x, board.y + room, board.width, board.height - room};
}

void boss_draw_bar(const boss_view *view, const ui_context *ui, const view_context *ctx) {
    if (view->presence <= 0) {
        return;
    }
    const char *name = script_message_text(&ctx->state->script_notes.boss, ui->phrases);
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    const float padding = ui_pixels(ui, BAR_PADDING), height = ui_pixels(ui, BAR_HEIGHT);
    const point centre = {rect_centre(ctx->window).x, ctx->window.y - ui_pixels(ui, BAR_RISE) - height / 2};
    const rect area = ctx->options.area; // a loss's card pushes the board towards one side of it
    const float room = 2 * fminf(centre.x - area.x, rect_right(area) - centre.x) - 5 * padding;
    const float meter = fminf(ui_pixels(ui, METER_WIDTH), room / 2);
    text_style style = {.weight = FONT_HEAVY, .size = 15 * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    style = text_fitted(ui->frame->fonts, style, name, room - meter, 0.1f);
    const float words = ceilf(text_width(ui->frame->fonts, &style, name));
    const rect plate = rect_snap(rect_around(centre, words + meter + 3 * padding, height));

    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity = opacity * ease_out(view->presence);
    const shape body = {.box = plate, .radius = 0.42f * height, .fill = UI_CARD_BOTTOM};
    canvas_shape(ui->frame, &body);
    neon_outline(ui->frame, body, 1.5f * ui->scale, red);
    text_draw(ui->frame, &style, name, (point){plate.x + padding, centre.y});
    draw_meter(view, ui, ctx->state,
               rect_around((point){rect_right(plate) - padding - meter / 2, centre.y}, meter,
                           ui_pixels(ui, METER_HEIGHT)),
               red);
    ui->frame->pen.opacity = opacity;
}
