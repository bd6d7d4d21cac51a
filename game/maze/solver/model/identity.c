#include "game/maze/solver/model/identity.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/solver/mix.h"

#include <stddef.h>

#define LEAVE_OUT(ranges, member) \
    ranges_remove((ranges), offsetof(maze_state, member), sizeof(((maze_state *)NULL)->member))

#define LEAVE_OUT_FROM(ranges, array, first)                                                                \
    ranges_remove((ranges), offsetof(maze_state, array) + (first) * sizeof(((maze_state *)NULL)->array[0]), \
                  sizeof(((maze_state *)NULL)->array) - (first) * sizeof(((maze_state *)NULL)->array[0]))

static void leave_out_spare_rows(byte_ranges *bytes, int height) {
    static const size_t GRIDS[] = {
        offsetof(maze_state, walls.now),        offsetof(maze_state, walls.laid),
        offsetof(maze_state, walls.old),        offsetof(maze_state, walls.next),
        offsetof(maze_state, walls.base.walls), offsetof(maze_state, walls.base.keep_open),
        offsetof(maze_state, cells.solid),      offsetof(maze_state, cells.opened),
        offsetof(maze_state, cells.closed),     offsetof(maze_state, coins),
    };
    const size_t used = (size_t)height, spare = GRID_MAX_SIDE - used;
    const size_t row = sizeof(((grid *)NULL)->rows[0]);
    for (int i = 0; i < COUNT_OF(GRIDS); i++) {
        ranges_remove(bytes, GRIDS[i] + offsetof(grid, rows) + used * row, spare * row);
    }
    ranges_remove(bytes, offsetof(maze_state, cells.tiles.map) + used * GRID_MAX_SIDE, spare * GRID_MAX_SIDE);
}

byte_ranges identity_live_bytes(const maze_level *level, unsigned reads) {
    const unsigned traits = maze_level_traits(level);
    byte_ranges bytes = ranges_whole(sizeof(maze_state));
    leave_out_spare_rows(&bytes, level->fixed_walls.height);
    LEAVE_OUT(&bytes, history);
    LEAVE_OUT(&bytes, script_notes);
    LEAVE_OUT(&bytes, cells.tiles.defs);
    if (!(traits & TRAIT_CHANGES_CELLS)) {
        LEAVE_OUT(&bytes, cells.tiles);
        LEAVE_OUT(&bytes, cells.opened);
        LEAVE_OUT(&bytes, cells.closed);
        LEAVE_OUT(&bytes, cells.closing);
    }
    if (!maze_level_is_generated(level)) {
        LEAVE_OUT(&bytes, walls.base);
    }
    if (level->layout != LAYOUT_CORRIDORS) {
        LEAVE_OUT(&bytes, walls.base.ages);
    }
    if (level->actors.count == 0) {
        LEAVE_OUT(&bytes, actors);
    }
    if (!level->program) {
        LEAVE_OUT(&bytes, script);
        LEAVE_OUT(&bytes, script_load);
        LEAVE_OUT(&bytes, run_variables);
    } else if (!(reads & READS_LONG_LISTS)) {
        LEAVE_OUT_FROM(&bytes, script.variables.items, SHORT_LEVEL_VARIABLES);
        LEAVE_OUT_FROM(&bytes, script.timers, SHORT_TIMERS);
        LEAVE_OUT_FROM(&bytes, run_variables.items, SHORT_RUN_VARIABLES);
    }
    return bytes;
}

static void leave_out_blurred(byte_ranges *bytes, const maze_level *level, unsigned blur) {
    if ((blur & BLUR_TRACES) && maze_level_is_generated(level)) {
        LEAVE_OUT(bytes, walls.now);
        LEAVE_OUT(bytes, walls.laid);
        LEAVE_OUT(bytes, walls.old);
        LEAVE_OUT(bytes, walls.next);
    }
    if (blur & BLUR_TRACES) {
        LEAVE_OUT(bytes, actors.footprint_count);
        LEAVE_OUT(bytes, actors.footprints);
    }
    if (blur & BLUR_SCRIPT) {
        LEAVE_OUT(bytes, script.draws);
        LEAVE_OUT(bytes, script.variables);
        LEAVE_OUT(bytes, run_variables);
    }
}

identity_rule identity_rule_of(const maze_level *level, unsigned reads, unsigned blur) {
    identity_rule rule = {identity_live_bytes(level, reads), blur & BLUR_SCRIPT ? 0 : reads};
    leave_out_blurred(&rule.bytes, level, blur);
    LEAVE_OUT(&rule.bytes, step_cooldown);
    LEAVE_OUT(&rule.bytes, script_load); // it can only make a script fail, and the search reports that
    LEAVE_OUT(&rule.bytes, shift_in);    // identity_of adds these two
    LEAVE_OUT(&rule.bytes, time_left);
    if (!(rule.reads & READS_CLOCK)) {
        LEAVE_OUT(&rule.bytes, tick);
        LEAVE_OUT(&rule.bytes, shifts);
        LEAVE_OUT(&rule.bytes, walls.base.shifts);
    }
    if (!(rule.reads & READS_MOVES)) {
        LEAVE_OUT(&rule.bytes, moves);
    }
    if (!(rule.reads & READS_SAVINGS)) {
        LEAVE_OUT(&rule.bytes, score);
    }
    return rule;
}

static int64_t deadline_of(const identity_rule *rule, const maze_state *state) {
    if (state->time_left == 0 || (rule->reads & READS_TIME_LEFT)) {
        return state->time_left;
    }
    return state->time_left + (maze_is_turn_based(state) ? (int64_t)state->moves * MOVE_TICKS : state->tick);
}

uint64_t identity_of(const identity_rule *rule, const maze_state *state) {
    // Once shifts change nothing, their countdown is only another clock.
    const bool counts_down =
        (rule->reads & READS_COUNTDOWN) || motion_needs_shift(maze_current_level(state), &state->motion);
    const uint64_t hash =
        mix_word(ranges_hash(&rule->bytes, state), counts_down ? (uint64_t)state->shift_in : 0);
    return mix_word(hash, (uint64_t)deadline_of(rule, state));
}
