#include "game/tower/ranking/ranking.h"

#include "game/tower/level/tower_pack.h"
#include "game/tower/ranking/catalog.h"
#include "game/tower/ranking/trace.h"
#include "game/tower/rules/codec.h"
#include "game/tower/ruleset/ruleset.h"

#include <string.h>

// Returns the save and puts `trace` there, if the run can be played on from it. `state` is for scratch.
static const saved_run *resume(const run_check *check, const tower_course *course, tower_state *state,
                               tower_trace *trace) {
    const verified_save *earlier = check->earlier;
    if (earlier && earlier->trace.size == sizeof *trace &&
        replay_continues(check->run, &earlier->saved.run) &&
        tower_snapshot_read(earlier->saved.snapshot, course, state) &&
        tower_state_hash(state) == earlier->saved.run.final_hash) {
        memcpy(trace, earlier->trace.data, sizeof *trace);
        return &earlier->saved;
    }
    return NULL;
}

static bool add_entry(run_check *check, const board *current, const tower_trace *trace) {
    const int waves = check->end->rules->summarise(check->end).score;
    if (check->for_save || check->run->practice || waves == 0) {
        return true;
    }
    board_entry *entry = run_check_add_entry(check, current);
    if (entry) {
        const digest setting =
            digest_join(digest_of_number(entry->board.key), digest_of_number(check->run->seed));
        entry->score = waves;
        entry->ticks = tower_trace_clear_tick(trace);
        entry->fingerprint = digest_join(setting, trace->at_clear);
    }
    return entry != NULL;
}

static bool score(void *catalog, run_check *check) {
    const tower_catalog_map *map = tower_catalog_find(catalog, check->run->course);
    if (!map) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.foreign_levels");
    }
    tower_state *state = ARENA_NEW(check->memory, tower_state, 1);
    tower_trace *trace = ARENA_NEW(check->memory, tower_trace, 1);
    check->entries = ARENA_NEW(check->memory, board_entry, 1);
    if (!state || !trace || !check->entries) {
        return DIAG_FAIL(check->problems, NOWHERE, "diag.no_memory");
    }
    const saved_run *from = resume(check, &map->course, state, trace);
    check->from_tick = from ? from->run.result.ticks : 0;
    if (!run_check_is_within_limits(check, from ? &from->run : NULL)) {
        return false;
    }
    check->end = tower_trace_run(check, from, trace);
    check->trace = (byte_span){(const uint8_t *)trace, sizeof *trace};
    return check->end && add_entry(check, &map->board, trace);
}

const game_ranking TOWER_RANKING = {
    .rules = &TOWER_RULESET,
    .owns_pack = tower_pack_is_meant,
    .open = tower_catalog_open,
    .close = tower_catalog_close,
    .add_pack = tower_catalog_add,
    .list_boards = tower_catalog_list_boards,
    .score = score,
};
