#include "tools/server/judge/tower_judge.h"

#include "game/tower/rules/codec.h"
#include "tools/server/judge/tower_trace.h"

#include <string.h>

// Returns the checkpoint and puts `trail` there, if the run can be played on from it. `state` is for scratch.
static const saved_run *resume(const hearing *heard, const tower_course *course, tower_state *state,
                               tower_trail *trail) {
    const checkpoint *earlier = heard->earlier;
    if (earlier && earlier->trail.size == sizeof *trail &&
        replay_continues(heard->run, &earlier->saved.run) &&
        tower_snapshot_read(earlier->saved.snapshot, course, state) &&
        tower_state_hash(state) == earlier->saved.run.final_hash) {
        memcpy(trail, earlier->trail.data, sizeof *trail);
        return &earlier->saved;
    }
    return NULL;
}

static void enter(hearing *heard, const board *on, const tower_trail *trail) {
    const int waves = heard->end->rules->summarise(heard->end).score;
    if (!heard->for_save && !heard->run->practice && waves > 0) {
        const digest setting = digest_join(digest_of_number(on->key), digest_of_number(heard->run->seed));
        heard->entries[heard->entry_count++] =
            (board_entry){*on, waves, tower_trail_clear_tick(trail), digest_join(setting, trail->at_clear)};
    }
}

bool tower_judge(const tower_shelf *shelf, hearing *heard) {
    const shelved_map *map = tower_shelf_find(shelf, heard->run->course);
    if (!map) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.foreign_levels");
    }
    tower_state *state = ARENA_NEW(heard->memory, tower_state, 1);
    tower_trail *trail = ARENA_NEW(heard->memory, tower_trail, 1);
    heard->entries = ARENA_NEW(heard->memory, board_entry, 1);
    if (!state || !trail || !heard->entries) {
        return DIAG_FAIL(heard->problems, NOWHERE, "diag.no_memory");
    }
    const saved_run *from = resume(heard, &map->course, state, trail);
    heard->from_tick = from ? from->run.result.ticks : 0;
    if (!hearing_is_within_limits(heard, from ? &from->run : NULL)) {
        return false;
    }
    heard->end = tower_trace(heard, from, trail);
    if (heard->end) {
        heard->trail = (byte_span){(const uint8_t *)trail, sizeof *trail};
        enter(heard, &map->board, trail);
    }
    return heard->end != NULL;
}
