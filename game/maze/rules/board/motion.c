#include "game/maze/rules/board/motion.h"

#include "engine/base/hash.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

maze_motion motion_begin(const maze_level *level) {
    maze_motion motion = {mechanics_of(level), maze_level_traits(level), maze_level_is_generated(level),
                          level->shift_ticks};
    for (unsigned rest = motion.active; rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->begin) {
            mechanics_first(rest)->begin(level, &motion);
        }
    }
    return motion;
}

bool motion_needs_shift(const maze_level *level, const maze_motion *motion) {
    bool needed = motion->generated;
    for (unsigned rest = motion->active; rest != 0 && !needed; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        needed = each->needs_shift && each->needs_shift(level, motion);
    }
    return needed;
}

bool motion_is_still(const maze_level *level, const maze_motion *motion) {
    return !motion_needs_shift(level, motion) && motion_next_slide(level, motion).left == 0;
}

static int round_up(const maze_motion *motion, int ticks) {
    return motion->traits & TRAIT_TURN_BASED ? round_up_to_moves(ticks) : ticks;
}

static void keep_sooner(motion_timer *soonest, int left, int full) {
    if (left > 0 && (soonest->left == 0 || left < soonest->left)) {
        *soonest = (motion_timer){left, full};
    }
}

motion_timer motion_next_slide(const maze_level *level, const maze_motion *motion) {
    motion_timer soonest = {0};
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->timer) {
            const mechanic_timer timer = mechanics_first(rest)->timer(level, motion);
            keep_sooner(&soonest, timer.left, timer.full);
        }
    }
    for (int i = 0; i < SHIELD_GAPS; i++) {
        keep_sooner(&soonest, motion->gaps[i].left, motion->period);
    }
    if (soonest.left == 0) {
        return soonest;
    }
    return (motion_timer){motion->held + round_up(motion, soonest.left), round_up(motion, soonest.full)};
}

motion_timer motion_next_change(const maze_level *level, const maze_motion *motion, int shift_in) {
    motion_timer soonest = motion_next_slide(level, motion);
    keep_sooner(&soonest, shift_in, motion->period);
    return soonest;
}

static bool slide(const maze_level *level, maze_motion *motion, int ticks) {
    bool slid = false;
    for (shield_gap *gap = motion->gaps; gap < motion->gaps + SHIELD_GAPS; gap++) {
        slid |= gap->left > 0 && gap->left <= ticks;
        *gap = gap->left > ticks ? (shield_gap){gap->at, gap->left - ticks} : (shield_gap){0};
    }
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        slid |= each->pass && each->pass(level, motion, ticks);
    }
    return slid;
}

motion_news motion_pass(const maze_level *level, maze_motion *motion, int *shift_in, int ticks) {
    motion_news news = {0};
    if (motion->active != 0) {
        const int held = min_int(motion->held, ticks);
        motion->held -= held;
        news.slid = ticks > held && slide(level, motion, ticks - held);
    }
    *shift_in -= ticks;
    if (*shift_in > 0) {
        return news;
    }
    news.counted_down = true;
    news.shifted = motion_needs_shift(level, motion);
    for (unsigned rest = motion->active; rest != 0 && news.shifted; rest &= rest - 1) {
        if (mechanics_first(rest)->on_shift) {
            mechanics_first(rest)->on_shift(level, motion);
        }
    }
    *shift_in = motion->period;
    return news;
}

unsigned motion_step(const maze_level *level, maze_motion *motion, int *shift_in, cell at) {
    unsigned acted = 0;
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        if (each->on_switch && each->on_switch(level, motion, shift_in, at)) {
            acted |= 1U << mechanics_first_id(rest);
        }
    }
    return acted;
}

bool motion_hold(maze_motion *motion, int *shift_in, int ticks) {
    const int added = max_int(ticks - motion->held, 0);
    motion->held += added;
    *shift_in += added;
    return added > 0;
}

bool motion_trigger(const maze_level *level, maze_motion *motion, int *shift_in, int ticks) {
    const uint64_t before = motion_hash(level, motion, HASH_START);
    int wait = ticks;
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->on_trigger) {
            wait = max_int(wait, mechanics_first(rest)->on_trigger(level, motion, ticks));
        }
    }
    const int soonest = motion->held + round_up(motion, wait);
    const bool cut = soonest < *shift_in && motion_needs_shift(level, motion);
    *shift_in = cut ? soonest : *shift_in;
    return cut || motion_hash(level, motion, HASH_START) != before;
}

void motion_open_gap(maze_motion *motion, cell at) {
    shield_gap *spare = motion->gaps;
    for (shield_gap *gap = spare + 1; gap < motion->gaps + SHIELD_GAPS; gap++) {
        spare = gap->left < spare->left ? gap : spare;
    }
    *spare = (shield_gap){at, motion->period};
}

void motion_hurry_gaps(maze_motion *motion, int was_due, int shift_in) {
    for (shield_gap *gap = motion->gaps; gap < motion->gaps + SHIELD_GAPS; gap++) {
        if (gap->left <= was_due - motion->held) {
            gap->left = min_int(gap->left, shift_in - motion->held);
        }
    }
}

void motion_cut_gaps(const maze_motion *motion, grid *walls) {
    for (const shield_gap *gap = motion->gaps; gap < motion->gaps + SHIELD_GAPS; gap++) {
        if (gap->left > 0) {
            grid_put(walls, gap->at, false);
        }
    }
}

static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->shape) {
            mechanics_first(rest)->shape(level, motion, before, walls);
        }
    }
}

static bool find_unreached(const maze_level *level, const maze_motion *motion, grid *cells) {
    bool found = false;
    for (unsigned rest = motion->active; rest != 0 && !found; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        found = each->unreached && each->unreached(level, motion, cells);
    }
    return found;
}

grid motion_board(const maze_level *level, const maze_motion *motion, const grid *old, const grid *laid) {
    grid walls = *laid;
    shape(level, motion, false, &walls);
    grid unreached;
    if (find_unreached(level, motion, &unreached)) {
        grid waiting = *old;
        shape(level, motion, true, &waiting);
        grid_copy_within(&walls, &waiting, &unreached);
    }
    motion_cut_gaps(motion, &walls);
    return walls;
}

bool motion_shift_is_over(const maze_level *level, const maze_motion *motion) {
    grid unreached;
    return !find_unreached(level, motion, &unreached);
}

bool motion_carries(const maze_level *level, const maze_motion *motion, cell at) {
    bool carried = false;
    for (unsigned rest = motion->active; rest != 0; rest &= rest - 1) {
        const mechanic *each = mechanics_first(rest);
        carried |= each->carries && each->carries(level, at);
    }
    return carried;
}

grid motion_lost_cells(const maze_level *level, int shifts) {
    grid cells = grid_empty(level->fixed_walls.width, level->fixed_walls.height);
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->add_lost) {
            mechanics_first(rest)->add_lost(level, shifts, &cells);
        }
    }
    return cells;
}

grid motion_switches(const maze_level *level) {
    grid cells = grid_empty(level->fixed_walls.width, level->fixed_walls.height);
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->add_switches) {
            mechanics_first(rest)->add_switches(level, &cells);
        }
    }
    return cells;
}

uint64_t motion_hash(const maze_level *level, const maze_motion *motion, uint64_t hash) {
    if (motion->active == 0) {
        return hash;
    }
    hash = hash_number(hash, (uint64_t)motion->held);
    for (const shield_gap *gap = motion->gaps; gap < motion->gaps + SHIELD_GAPS; gap++) {
        hash = hash_number(hash, (uint64_t)gap->left << 16 | (uint64_t)gap->at.y << 8 | (uint64_t)gap->at.x);
    }
    return mechanics_hash_state(level, motion, hash);
}
