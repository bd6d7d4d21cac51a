#include "game/tower/view/board/motes.h"

#include "engine/gfx/draw/easing.h"

enum { MOTES = 44 };

// Ages take these in turn. Lengths are in twelfths of the board's longer side, and `travel` is over one life.
static const struct {
    point travel;
    float wander, length, width, life;
    bool hollow;
} DRIFTS[] = {
    {{0.3f, -0.3f}, 0.3f, 0.07f, 0.07f, 5},     // fireflies
    {{2, 0.3f}, 0.15f, 0.09f, 0.03f, 6},        // chaff
    {{-0.8f, 1.6f}, 0.25f, 0.11f, 0.05f, 7},    // leaves
    {{0, -1.8f}, 0.08f, 0.12f, 0.12f, 6, true}, // bubbles
    {{0.5f, -2.2f}, 0.1f, 0.08f, 0.035f, 3.5f}, // embers
    {{0, -0.8f}, 0.4f, 0.07f, 0.07f, 8},        // wisps
    {{2.4f, 0}, 0, 0.05f, 0.05f, 3},            // signals
    {{-2.2f, 1.4f}, 0, 0.5f, 0.025f, 2.5f},     // meteors
};

// From 0 to 1, and evenly spread over consecutive `index`.
static float scatter(int index, float stride) {
    return fmodf((float)index * stride, 1);
}

void tower_motes_draw(const tower_view_context *ctx) {
    if (ctx->options.reduced_motion || ctx->options.quality == QUALITY_LOW) {
        return;
    }
    const rect board = ctx->layout->board;
    const float unit = fmaxf(board.width, board.height) / 12;
    const int style = ctx->state->wave.age % COUNT_OF(DRIFTS);
    const point travel = point_scale(DRIFTS[style].travel, unit);
    for (int i = 1; i <= MOTES; i++) {
        const float life = DRIFTS[style].life * (0.7f + 0.6f * scatter(i, 0.618034f));
        const float spent = motion_cycle(ctx->time + 7.3 * i, life),
                    scale = unit * (0.5f + 0.6f * scatter(i, 0.4142f));
        const point middle = {board.x + board.width * scatter(i, 0.754878f),
                              board.y + board.height * scatter(i, 0.56984f)};
        const point at = point_toward(point_add(middle, point_scale(travel, spent - 0.5f)),
                                      (float)i + 5 * spent, DRIFTS[style].wander * unit);
        const rgba colour = rgba_fade(rgba_mix(ctx->age_colour, WHITE, 0.15f), 0.8f * sinf(spent * TAU / 2));
        canvas_shape(
            ctx->frame,
            &(shape){
                rect_around(at, DRIFTS[style].width * scale, DRIFTS[style].length * scale), scale,
                .angle = atan2f(travel.y, travel.x) + TAU / 4 + 4 * DRIFTS[style].wander * sinf(9 * spent),
                .fill = rgba_fade(colour, DRIFTS[style].hollow ? 0.3f : 1),
                .fill_bottom = rgba_fade(colour, 0.1f), .border = DRIFTS[style].hollow ? 0.012f * unit : 0,
                .border_colour = colour, .additive = true});
        canvas_glow_disc(ctx->frame, at, 0.03f * scale, ctx->age_colour, 5 * colour.a);
    }
}
