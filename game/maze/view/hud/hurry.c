#include "game/maze/view/hud/hurry.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"

enum { COUNTED_SECONDS = 5 };

static const float FIGURE_SIZE = 110, FUSE_WIDTH = 3.5f, FUSE_GAP = 6; // pixels at 720p
static const rgba ALARM = RGBA_HEX(0xff2e4d, 1);

// Two ends burn from the middle of the top, down the sides, and meet at the middle of the bottom.
static void draw_fuse(const ui_context *ui, rect box, float share, float beat) {
    const float middle = rect_centre(box).x;
    const float width = FUSE_WIDTH * ui->scale;
    for (int side = 0; side < 2; side++) {
        const float edge = side ? rect_right(box) : box.x;
        const point corners[] = {
            {middle, rect_bottom(box)}, {edge, rect_bottom(box)}, {edge, box.y}, {middle, box.y}};
        float left = share * (box.width + box.height);
        point tip = corners[0];
        for (int i = 0; i + 1 < COUNT_OF(corners) && left > 0; i++) {
            const float length = point_distance(corners[i], corners[i + 1]);
            tip = point_mix(corners[i], corners[i + 1], saturate(left / fmaxf(length, 1)));
            left -= length;
            const rect line =
                rect_around(point_mix(corners[i], tip, 0.5f), fabsf(tip.x - corners[i].x) + width,
                            fabsf(tip.y - corners[i].y) + width);
            canvas_shape(
                ui->frame,
                &(shape){.box = line, .radius = width, .fill = rgba_mix(ALARM, WHITE, 0.2f + 0.3f * beat)});
            canvas_glow_box(ui->frame, rect_grow(line, width), ALARM, 1.6f + 2.2f * beat);
        }
        canvas_disc(ui->frame, tip, 1.3f * width, rgba_mix(UI_GOLD, WHITE, 0.7f));
        canvas_glow_disc(ui->frame, tip, 3.5f * width, UI_GOLD, 4);
    }
}

// In the half of the board that the player is not in. `age` is how much of its second has gone.
static void draw_figure(const ui_context *ui, const view_context *ctx, int seconds, float age) {
    const text_style style = {.weight = FONT_HEAVY,
                              .size = FIGURE_SIZE * ui->scale,
                              .colour = rgba_mix(ALARM, WHITE, 0.55f),
                              .halo = ALARM};
    const point middle = rect_centre(ctx->window);
    const bool player_is_high = view_point(ctx, cell_centre(ctx->state->player)).y < middle.y - ctx->size;
    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity *= ctx->options.reduced_flashes ? 0.35f : 0.6f * (1 - ease_in_out(age));
    pen->pivot = (point){middle.x, middle.y + (player_is_high ? 0.25f : -0.25f) * ctx->window.height};
    pen->scale = ctx->options.reduced_motion ? 1 : mix(1.35f, 1, ease_out(3 * age));
    text_draw(ui->frame, &style, NUMERAL(seconds), pen->pivot);
    *pen = before;
}

void hurry_draw(const ui_context *ui, const view_context *ctx, float presence) {
    const maze_state *state = ctx->state;
    if (presence <= 0 || !maze_is_low_on_time(state)) {
        return;
    }
    const float left = fmaxf((float)state->time_left - ctx->between, 0) / TICKS_PER_SECOND;
    const float age = ceilf(left) - left;
    const bool runs = state->phase == MAZE_PLAYING && !maze_is_turn_based(state);
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= presence;
    draw_fuse(ui, rect_grow(ctx->window, ui_pixels(ui, FUSE_GAP)),
              left * TICKS_PER_SECOND / (float)maze_low_time_ticks(maze_current_level(state)),
              runs && !ctx->options.reduced_flashes ? 1 - ease_out(age) : 0);
    if (runs && left <= COUNTED_SECONDS) {
        draw_figure(ui, ctx, (int)ceilf(left), age);
    }
    ui->frame->pen.opacity = opacity;
}
