#include "game/maze/view/board/foresight.h"

static const rgba LATER = RGBA_HEX(0xc9a2ff, 0.75f);

void foresight_draw(const view_context *ctx) {
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    const int shifts = state->script_notes.foresight;
    if (shifts == 0 || !maze_clock_runs(state)) {
        return;
    }
    const grid shifting = grid_minus(&level->shifting, &state->cells.opened);
    const grid floor = grid_minus(&shifting, &state->walls.now);
    const grid next = grid_intersection(&floor, &state->walls.next);
    const rgba soon = view_colour(ctx, THEME_WARNING);
    for (cell at = {0, 0}; !maze_is_warning(state) && grid_find(&next, &at); at.x++) {
        const point centre = view_point(ctx, cell_centre(at));
        canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, 0.66f * ctx->size, 0.66f * ctx->size),
                                          .radius = 0.14f * ctx->size,
                                          .fill = rgba_fade(soon, 0.07f),
                                          .border = fmaxf(1, 0.035f * ctx->size),
                                          .border_colour = rgba_fade(soon, 0.55f)});
    }
    if (shifts < 2) {
        return;
    }
    maze_sequence ahead = state->walls.base;
    maze_sequence_advance(&ahead, level);
    const grid spared = grid_minus(&floor, &next);
    const grid later = grid_intersection(&spared, &ahead.walls);
    for (cell at = {0, 0}; grid_find(&later, &at); at.x++) {
        const point centre = view_point(ctx, cell_centre(at));
        canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, 0.2f * ctx->size, 0.2f * ctx->size),
                                          .angle = TAU / 8,
                                          .border = fmaxf(1, 0.03f * ctx->size),
                                          .border_colour = LATER});
    }
}
