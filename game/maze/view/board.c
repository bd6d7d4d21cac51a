#include "game/maze/view/board.h"

#include "engine/gfx/motion.h"

void board_ripple(board_view *board, cell centre) {
    board->ripple_centre = cell_centre(centre);
    board->ripple_age = 0;
}

static float ripple_arrival(const board_view *board, cell at) {
    return point_distance(board->ripple_centre, cell_centre(at)) / RIPPLE_SPEED;
}

void board_advance(board_view *board, const maze_state *state, float shift_in, float seconds) {
    const grid *walls = &state->walls.now;
    const bool warning = maze_is_warning(state);
    const float early_rise = EARLY_RISE * saturate(1 - shift_in / MAZE_RISE_TICKS);
    board->ripple_age += seconds;
    for (int y = 0; y < walls->height; y++) {
        for (int x = 0; x < walls->width; x++) {
            const cell at = {x, y};
            cell_motion *motion = &board->cells[y][x];
            const bool wall = grid_has(walls, at);
            const bool changing = warning && wall != grid_has(&state->walls.next, at);
            const bool closing = changing && !wall;
            if (board->ripple_age >= RIPPLE_LONGEST_WAIT || board->ripple_age >= ripple_arrival(board, at)) {
                const float goal = wall ? 1 : closing ? early_rise : 0;
                const float duration = goal > motion->height ? WALL_RISE_SECONDS : WALL_SINK_SECONDS;
                motion->height = motion_toward(motion->height, goal, duration, seconds);
            }
            // A wall that is still sinking stays a ghost, since it can already be walked through.
            const bool ghost = wall ? changing : !closing && motion->height > 0;
            motion->opening = motion_toward(motion->opening, ghost ? 1 : 0, MARK_FADE_SECONDS, seconds);
            motion->mark = motion_toward(motion->mark, closing ? 1 : 0, MARK_FADE_SECONDS, seconds);
        }
    }
}

// Rises a little past its full height and settles.
static float shown_height(const cell_motion *motion) {
    const float late = (motion->height - EARLY_RISE) / (1 - EARLY_RISE);
    return late > 0 && motion->opening == 0 ? mix(EARLY_RISE, 1, ease_overshoot(late)) : motion->height;
}

static float solidity(const cell_motion *motion) {
    return mix(1, GHOST_OPACITY, motion->opening);
}

static void draw_cell(const board_view *board, const stage *on, cell at, float mark_strength) {
    const cell_motion *motion = &board->cells[at.y][at.x];
    const cell_motion *above = at.y > 0 ? &board->cells[at.y - 1][at.x] : &(cell_motion){0};
    const float behind_ripple = (board->ripple_age - ripple_arrival(board, at)) * RIPPLE_SPEED / RIPPLE_WIDTH;
    const float flash =
        behind_ripple > 0 ? saturate(behind_ripple * 2) * saturate(1.3f - behind_ripple / 2) * 0.6f : 0;
    const rgba warning = stage_colour(on, THEME_WARNING);
    const rgba block = rgba_mix(stage_colour(on, THEME_WALL), warning, motion->mark * 0.9f);
    const tile desc = {
        .column = at.x,
        .row = at.y,
        .floor = stage_colour(on, (at.x + at.y) % 2 ? THEME_FLOOR : THEME_FLOOR_ALTERNATE),
        .mark = rgba_fade(warning, motion->mark * mark_strength),
        .block = rgba_fade(block, solidity(motion)),
        .height = shown_height(motion),
        .flash = flash,
        .shadow = above->height * solidity(above),
    };
    canvas_tile(on->frame, &desc);

    const float wall_light = motion->height * solidity(motion) * WALL_GLOW * (1 + 5 * flash);
    const rect lamp = rect_around(stage_point(on, cell_centre(at)), on->size * 0.8f, on->size * 0.8f);
    canvas_glow_box(on->frame, lamp, block, wall_light + motion->mark * mark_strength * MARK_GLOW);
}

// A neon tube around the board, which takes the warning's colour as a shift nears.
static void draw_frame(const stage *on, float alarm) {
    const rgba colour =
        rgba_mix(rgba_mix(stage_colour(on, THEME_WALL), stage_colour(on, THEME_WALL_HIGHLIGHT), 0.3f),
                 stage_colour(on, THEME_WARNING), alarm);
    const float width = fmaxf(1, roundf(on->size * 0.03f));
    const rect box = rect_grow(on->window, roundf(on->size * 0.07f) + width);
    const float corner = ceilf(on->size * 0.24f);
    const rect sides[] = {
        {box.x, box.y, box.width, corner},
        {box.x, rect_bottom(box) - corner, box.width, corner},
        {box.x, box.y + corner, corner, box.height - 2 * corner},
        {rect_right(box) - corner, box.y + corner, corner, box.height - 2 * corner},
    };
    const rect clip = on->frame->pen.clip;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        on->frame->pen.clip = rect_snap(sides[i]); // shading the whole inside would cost as much as the board
        canvas_shape(on->frame, &(shape){.box = box,
                                         .radius = corner,
                                         .border = width,
                                         .border_colour = rgba_fade(colour, 0.85f)});
    }
    on->frame->pen.clip = clip;
    const float tube = on->size * 0.05f;
    canvas_glow_box(on->frame, (rect){box.x, box.y, box.width, tube}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){box.x, rect_bottom(box) - tube, box.width, tube}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){box.x, box.y, tube, box.height}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){rect_right(box) - tube, box.y, tube, box.height}, colour, FRAME_GLOW);
}

void board_draw(const board_view *board, const stage *on) {
    const grid *walls = &on->state->walls.now;
    const int left = max_int(0, (int)floorf((on->window.x - on->origin.x) / on->size));
    const int top = max_int(0, (int)floorf((on->window.y - on->origin.y) / on->size));
    const int right = min_int(walls->width, (int)ceilf((rect_right(on->window) - on->origin.x) / on->size));
    const int bottom =
        min_int(walls->height, (int)ceilf((rect_bottom(on->window) - on->origin.y) / on->size));
    const float mark_strength = 0.8f + 0.2f * motion_pulse(on->time, 0.5f);
    on->frame->grid = (tile_grid){on->origin, on->size, on->window, stage_colour(on, THEME_WALL_HIGHLIGHT)};
    float alarm = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            draw_cell(board, on, (cell){x, y}, mark_strength);
            alarm = fmaxf(alarm, board->cells[y][x].mark);
        }
    }
    draw_frame(on, alarm);
}
