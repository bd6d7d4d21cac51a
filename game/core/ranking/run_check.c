#include "game/core/ranking/run_check.h"

#include "game/core/replay/input_log.h"

static int count_actions(const replay *run) {
    int count = 0;
    for (input_reader reader = input_reader_open(run->inputs); reader.has_next; input_reader_take(&reader)) {
        count++;
    }
    return count;
}

bool run_check_is_within_limits(const run_check *check, const replay *verified) {
    if (check->run->result.ticks - (verified ? verified->result.ticks : 0) > CHECK_MOST_TICKS) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.too_long", NUMERAL(CHECK_MOST_HOURS));
    }
    return count_actions(check->run) - (verified ? count_actions(verified) : 0) <= CHECK_MOST_ACTIONS ||
           DIAG_FAIL(check->problems, NOWHERE, "refusal.too_many_actions", NUMERAL(CHECK_MOST_ACTIONS));
}

board_entry *run_check_add_entry(run_check *check, const board *current) {
    board_entry *entry = &check->entries[check->entry_count];
    if (!board_for_version(current, check->run->rules_version, &entry->board)) {
        DIAG_FAIL(check->problems, NOWHERE, "refusal.foreign_levels");
        return NULL;
    }
    check->entry_count++;
    return entry;
}
