#include "game/maze/view/board/frost.h"

#include "game/maze/view/board/decor.h"

static const float RIME_DEPTH = 1.3f;
enum { FLAKE_SPACING = 5 };

static void draw_rime(const stage *on, rgba ice) {
    const float depth = RIME_DEPTH * on->size;
    for (int side = 0; side < 4; side++) {
        const float angle = TAU * (float)side / 4;
        const float distance = (side % 2 ? on->window.height : on->window.width) / 2;
        const float length = side % 2 ? on->window.width : on->window.height;
        const point middle = point_toward(rect_centre(on->window), angle, distance - depth / 2);
        canvas_shape(on->frame, &(shape){.box = rect_around(middle, length, depth),
                                         .angle = angle + TAU / 4,
                                         .fill = rgba_fade(ice, 0.3f),
                                         .fill_bottom = rgba_fade(ice, 0.001f)});
    }
}

void frost_draw(const stage *on) {
    if (on->board->frost <= 0) {
        return;
    }
    const cell_range shown = stage_cells(on);
    const cell_range open = decor_ring_interior(maze_current_level(on->state), &on->state->motion);
    const rgba ice = rgba_mix(frost_colour(&on->theme), WHITE, 0.75f);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            const cell at = {x, y};
            if ((x + 2 * y) % FLAKE_SPACING == 0 && range_has(open, at) &&
                !grid_has(&on->board->carried, at)) {
                on->frame->pen.opacity = on->board->frost * board_cover(on->board, at);
                glyph_snowflake(on->frame, stage_point(on, point_add(cell_centre(at), (point){0, -0.02f})),
                                0.5f * on->size, ice);
            }
        }
    }
    on->frame->pen.opacity = on->board->frost * (on->options.reduced_flashes ? 0.4f : 1);
    draw_rime(on, ice);
    on->frame->pen.opacity = 1;
}

board_tab frost_tab(const stage *on, const phrasebook *phrases) {
    const maze_countdown countdown = maze_countdown_of(on->state);
    board_tab tab = {rgba_fade(frost_colour(&on->theme), saturate(3 * on->board->frost - 2)),
                     glyph_snowflake};
    if (tab.colour.a > 0) {
        tab.words = maze_current_level(on->state)->step_clock.on
                        ? PHRASE(phrases, "looks.held_moves", NUMERAL(countdown.held))
                        : PHRASE(phrases, "looks.held",
                                 numeral_local(phrases, tenths_of_seconds(countdown.held)).text);
    }
    return tab;
}
