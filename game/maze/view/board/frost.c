#include "game/maze/view/board/frost.h"

#include "game/maze/view/mechanic_view.h"

enum { FLAKE_SPACING = 5 };

void frost_draw(const view_context *ctx) {
    if (ctx->board->frost <= 0) {
        return;
    }
    const cell_range shown = view_visible_cells(ctx);
    const cell_range open = mechanic_views_live_area(ctx->state);
    const rgba ice = rgba_mix(frost_colour(&ctx->theme), WHITE, 0.75f);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            const cell at = {x, y};
            if ((x + 2 * y) % FLAKE_SPACING == 0 && range_has(open, at) &&
                !grid_has(&ctx->board->carried, at)) {
                ctx->frame->pen.opacity = ctx->board->frost * board_cover(ctx->board, at);
                glyph_snowflake(ctx->frame, view_point(ctx, point_add(cell_centre(at), (point){0, -0.02f})),
                                0.42f * ctx->size, ice);
            }
        }
    }
    ctx->frame->pen.opacity = 1;
}

gauge frost_gauge(const view_context *ctx, const phrasebook *phrases) {
    const maze_countdown countdown = maze_countdown_of(ctx->state);
    gauge item = {rgba_fade(frost_colour(&ctx->theme), saturate(3 * ctx->board->frost - 2)), glyph_snowflake};
    if (item.colour.a > 0) {
        item.words =
            maze_is_turn_based(ctx->state)
                ? PHRASE(phrases, "hud.held_moves", NUMERAL(countdown.held))
                : PHRASE(phrases, "hud.held", numeral_local(phrases, tenths_of_seconds(countdown.held)).text);
    }
    return item;
}
