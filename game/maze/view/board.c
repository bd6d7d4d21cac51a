#include "game/maze/view/board.h"

#include "engine/gfx/motion.h"

void board_ripple(board_view *board, cell centre) {
    board->ripple_centre = cell_centre(centre);
    board->ripple_age = 0;
}

static float ripple_arrival(const board_view *board, cell at) {
    return point_distance(board->ripple_centre, cell_centre(at)) / RIPPLE_SPEED;
}

void board_begin(board_view *board, cell start) {
    board->live = (cell_range){0};
    board_ripple(board, start);
}

// What all cells share in one frame.
typedef struct {
    const maze_walls *walls;
    bool warning, rippling;
    float late; // the part of a tick that has passed
    float seconds;
} moment;

static moment moment_of(const board_view *board, const stage *on, float shift_in, float seconds) {
    return (moment){&on->state->walls, maze_is_warning(on->state),
                    board->ripple_age < RIPPLE_LONGEST_WAIT && !on->options.reduced_motion,
                    (float)on->state->shift_in - shift_in, seconds};
}

static void advance_cell(board_view *board, const moment *now, cell at) {
    cell_motion *motion = &board->cells[at.y][at.x];
    const bool wall = grid_has(&now->walls->now, at);
    const cell_mark mark = maze_marks_at(&board->marks, at);
    const bool closing = mark.closes_in > 0;
    if (!now->rippling || board->ripple_age >= ripple_arrival(board, at)) {
        const float rise = EARLY_RISE * saturate(1 - ((float)mark.closes_in - now->late) / MAZE_RISE_TICKS);
        const float goal = wall ? 1 : closing ? rise : 0;
        const float duration = goal > motion->height ? WALL_RISE_SECONDS : WALL_SINK_SECONDS;
        motion->height = motion_toward(motion->height, goal, duration, now->seconds);
    }
    // A wall that is still sinking stays faint, since it can already be walked through.
    const bool faint = wall ? mark.opens_in > 0 : !closing && motion->height > 0;
    motion->opening = motion_toward(motion->opening, faint ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
    motion->mark = motion_toward(motion->mark, closing ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
}

static cell_range live_cells(const board_view *board, const grid *walls) {
    return board->live.right > 0 ? board->live : (cell_range){0, 0, walls->width, walls->height};
}

void board_advance(board_view *board, const stage *on, float shift_in, float seconds) {
    board->ripple_age += seconds;
    maze_marks_read(&board->marks, on->state);
    const moment now = moment_of(board, on, shift_in, seconds);
    const cell_range live = live_cells(board, &now.walls->now);
    for (int y = live.top; y < live.bottom; y++) {
        for (int x = live.left; x < live.right; x++) {
            advance_cell(board, &now, (cell){x, y});
        }
    }
    const float lag = mix(CALM_ALARM_LAG, ALARM_LAG, stage_shift_light(on));
    board->alarm = motion_follow(board->alarm, now.warning ? 1 : 0, lag, seconds);
}

// A cell that comes into view is at once where it would have got to.
static void wake_cells(board_view *board, const stage *on, cell_range shown, float shift_in) {
    moment settled = moment_of(board, on, shift_in, 1);
    settled.rippling = false;
    const cell_range live = live_cells(board, &settled.walls->now);
    shown.top = max_int(0, shown.top - 1); // that row casts shadows
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (x < live.left || x >= live.right || y < live.top || y >= live.bottom) {
                advance_cell(board, &settled, (cell){x, y});
            }
        }
    }
    board->live = shown;
}

// Rises a little past its full height and settles.
static float shown_height(const cell_motion *motion) {
    const float late = (motion->height - EARLY_RISE) / (1 - EARLY_RISE);
    return late > 0 && motion->opening == 0 ? mix(EARLY_RISE, 1, ease_overshoot(late)) : motion->height;
}

static float solidity(const cell_motion *motion) {
    return mix(1, OPENING_OPACITY, motion->opening);
}

static void draw_cell(const board_view *board, const stage *on, cell at, float mark_strength, float wave) {
    const cell_motion *motion = &board->cells[at.y][at.x];
    const cell_motion *above = at.y > 0 ? &board->cells[at.y - 1][at.x] : &(cell_motion){0};
    const float behind_ripple = (board->ripple_age - ripple_arrival(board, at)) * RIPPLE_SPEED / RIPPLE_WIDTH;
    const float flash =
        behind_ripple > 0 ? saturate(behind_ripple * 2) * saturate(1.3f - behind_ripple / 2) * wave : 0;
    const rgba warning = stage_colour(on, THEME_WARNING);
    const rgba block = rgba_mix(stage_colour(on, THEME_WALL), warning, motion->mark * 0.9f);
    const tile desc = {
        .column = at.x,
        .row = at.y,
        .floor = stage_colour(on, (at.x + at.y) % 2 ? THEME_FLOOR : THEME_FLOOR_ALTERNATE),
        .mark = rgba_fade(warning, motion->mark * mark_strength),
        .block = rgba_fade(block, solidity(motion)),
        .height = on->options.reduced_motion ? motion->height : shown_height(motion),
        .flash = flash,
        .shadow = above->height * solidity(above),
    };
    canvas_tile(on->frame, &desc);

    const float wall_light = motion->height * solidity(motion) * WALL_GLOW * (1 + 5 * flash);
    const rect lamp = rect_around(stage_point(on, cell_centre(at)), on->size * 0.8f, on->size * 0.8f);
    canvas_glow_box(on->frame, lamp, block, wall_light + motion->mark * mark_strength * MARK_GLOW);
}

void board_draw(board_view *board, const stage *on, float shift_in) {
    const cell_range shown = stage_cells(on);
    wake_cells(board, on, shown, shift_in);
    const float light = stage_shift_light(on);
    const float mark_strength = 1 - 0.2f * light * motion_pulse(on->time, 0.5f);
    const float wave = on->options.reduced_motion ? 0 : 0.6f * light;
    on->frame->grid = (tile_grid){on->origin, on->size, on->window, stage_colour(on, THEME_WALL_HIGHLIGHT)};
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            draw_cell(board, on, (cell){x, y}, mark_strength, wave);
        }
    }
}
