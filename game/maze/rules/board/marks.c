#include "game/maze/rules/board/marks.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/play/internal.h"

// The walls to come, change by change. No countdown is shorter than the warning or than MAZE_RISE_TICKS, so
// it meets at most one shift, whose layout is already fixed.
typedef struct {
    const maze_level *level;
    const maze_cells *cells;
    maze_motion motion;
    int shift_in, shifts, ticks;
    const grid *old, *laid, *next;
} lookahead;

static lookahead look_from(const maze_state *state) {
    const maze_walls *walls = &state->walls;
    return (lookahead){maze_current_level(state),
                       &state->cells,
                       state->motion,
                       state->shift_in,
                       state->shifts,
                       0,
                       &walls->old,
                       &walls->laid,
                       &walls->next};
}

// False when no change is left within `most` ticks of the start.
static bool look_on(lookahead *ahead, int most, grid *walls) {
    const int ticks = motion_next_change(ahead->level, &ahead->motion, ahead->shift_in).left;
    if (ticks > most - ahead->ticks) {
        return false;
    }
    ahead->ticks += ticks;
    if (motion_pass(ahead->level, &ahead->motion, &ahead->shift_in, ticks).shifted) {
        ahead->shifts++;
        ahead->old = ahead->laid;
        ahead->laid = ahead->next;
    }
    *walls = motion_board(ahead->level, &ahead->motion, ahead->old, ahead->laid);
    cells_apply(ahead->cells, ahead->level, &ahead->motion, ahead->shifts, walls);
    return true;
}

int marks_closes_within(const maze_state *state, cell at, int most) {
    if (state->motion.active == 0) {
        return state->shift_in <= most && maze_walls_closing(&state->walls, at) ? state->shift_in : 0;
    }
    const int told = grid_has(&state->walls.now, at) ? 0 : cells_closes_in(&state->cells, at);
    const int soonest = told <= most ? told : 0;
    lookahead ahead = look_from(state);
    for (grid walls; !grid_has(&state->walls.now, at) && look_on(&ahead, soonest ? soonest : most, &walls);) {
        if (grid_has(&walls, at)) {
            return ahead.ticks;
        }
    }
    return soonest;
}

int maze_closes_in(const maze_state *state, cell at) {
    const int most = max_int(maze_current_level(state)->warning_ticks, cells_closes_in(&state->cells, at));
    return marks_closes_within(state, at, most);
}

// Adds the cells that `marked` lacks, with their time.
static void mark(maze_marks *marks, grid *marked, const grid *cells, int ticks) {
    const grid fresh = grid_minus(cells, marked);
    for (cell at = {0, 0}; grid_find(&fresh, &at); at.x++) {
        marks->changes_in[at.y][at.x] = ticks;
    }
    *marked = grid_union(marked, &fresh);
}

// A cell that a mechanic has told to close is marked for all of its time.
static void mark_closing_cells(maze_marks *marks, const maze_state *state) {
    const maze_cells *cells = &state->cells;
    for (const closing_cell *each = cells->closing; each < cells->closing + cells->closing_count; each++) {
        const cell at = {each->x, each->y};
        int *ticks = &marks->changes_in[at.y][at.x];
        if (!grid_has(&state->walls.now, at)) {
            *ticks = grid_claim(&marks->closing, at) ? each->left : min_int(*ticks, each->left);
            grid_put(&marks->next_walls, at, true);
        }
    }
}

void maze_marks_read(maze_marks *marks, const maze_state *state) {
    const grid *now = &state->walls.now;
    marks->closing = marks->opening = grid_empty(now->width, now->height);
    grid risen = marks->closing; // also the walls that open and close again
    grid last = *now;
    lookahead ahead = look_from(state);
    for (grid walls; look_on(&ahead, ahead.level->warning_ticks, &walls); last = walls) {
        const grid closed = grid_minus(&walls, now);
        const grid opened = grid_minus(now, &walls);
        const grid rising = grid_minus(&walls, &last);
        mark(marks, &marks->closing, &closed, ahead.ticks);
        mark(marks, &marks->opening, &opened, ahead.ticks);
        risen = grid_union(&risen, &rising);
    }
    marks->next_walls = grid_union(&last, &risen);
    mark_closing_cells(marks, state);
}

maze_countdown maze_countdown_of(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    const maze_motion *motion = &state->motion;
    const motion_timer timer = motion_needs_shift(level, motion)
                                   ? (motion_timer){state->shift_in, motion->period}
                                   : motion_next_slide(level, motion);
    if (timer.left == 0) {
        return (maze_countdown){COUNTDOWN_STILL};
    }
    const int unit = maze_level_time_unit(level);
    return (maze_countdown){unit == 1 ? COUNTDOWN_TICKS : COUNTDOWN_MOVES, timer.left / unit,
                            timer.full / unit, motion->held / unit};
}

int maze_least_shift_gap(const maze_level *level) {
    const grid switches = motion_switches(level);
    const int shortest = maze_level_shortest_shift(level);
    const int ticks = grid_is_empty(&switches) ? shortest : min_int(shortest, maze_level_least_fuse(level));
    return maze_level_is_turn_based(level)
               ? MAZE_SETTLE_TICKS + (ticks / MOVE_TICKS - 1) * maze_level_step_ticks(level)
               : ticks;
}
