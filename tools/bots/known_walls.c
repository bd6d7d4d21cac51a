#include "tools/bots/known_walls.h"

#include "engine/base/hash.h"
#include "game/maze/rules/motion.h"

// Which of these cells of the generator's would show on the board, were they walls of the newest layout.
static grid showing(const maze_level *level, const maze_motion *motion, const grid *cells) {
    const grid *bare = &level->fixed_walls;
    const grid filled = grid_union(bare, cells);
    const grid with = motion_board(level, motion, bare, &filled);
    const grid without = motion_board(level, motion, bare, bare);
    return grid_minus(&with, &without);
}

// The newest layout as far as its shift has come, and the one before it elsewhere.
static grid as_far_as_shown(const maze_level *level, const maze_motion *motion, const grid *before,
                            const grid *newest) {
    if (motion_shift_is_over(level, motion)) {
        return *newest;
    }
    grid shown = showing(level, motion, &level->shifting);
    for (cell at = {0, 0}; grid_find(&level->shifting, &at); at.x++) {
        if (motion_carries(level, motion, at)) { // it shows somewhere else
            grid alone = grid_empty(shown.width, shown.height);
            grid_put(&alone, at, true);
            const grid place = showing(level, motion, &alone);
            grid_put(&shown, at, !grid_is_empty(&place));
        }
    }
    grid known = *before;
    grid_copy_within(&known, newest, &shown);
    return known;
}

void sight_read(sight *view, const maze_state *state, int lead) {
    const maze_level *level = maze_current_level(state);
    const maze_walls *walls = &state->walls;
    maze_motion motion = state->motion;
    int shift_in = state->shift_in;
    bool shifted = false;
    for (int left = lead; left > 0;) {
        const int ticks = min_int(motion_next_change(level, &motion, shift_in).left, left);
        shifted |= motion_pass(level, &motion, &shift_in, ticks).shifted;
        left -= ticks;
    }
    view->level = level;
    view->layouts[0] = walls->old;
    view->layouts[1] = shifted ? walls->laid : as_far_as_shown(level, &motion, &walls->old, &walls->laid);
    view->layouts[2] =
        shifted ? as_far_as_shown(level, &motion, &walls->laid, &walls->next) : view->layouts[1];
}

uint64_t sight_hash(const sight *view) {
    const grid *last = &view->layouts[2];
    return hash_bytes(HASH_START,
                      (byte_span){(const uint8_t *)last->rows, (size_t)last->height * sizeof last->rows[0]});
}

moment sight_now(const maze_state *state) {
    return (moment){state->motion, state->shift_in, 0, state->walls.now};
}

void sight_pass(const sight *view, moment *when, int ticks, grid *struck) {
    for (int left = ticks; left > 0;) {
        const int passed = min_int(motion_next_change(view->level, &when->motion, when->shift_in).left, left);
        const motion_news news = motion_pass(view->level, &when->motion, &when->shift_in, passed);
        left -= passed;
        when->shifts = min_int(when->shifts + news.shifted, 2);
        if (news.shifted || news.slid) {
            when->walls = motion_board(view->level, &when->motion, &view->layouts[when->shifts],
                                       &view->layouts[min_int(when->shifts + 1, 2)]);
            *struck = grid_union(struck, &when->walls);
        }
    }
}
