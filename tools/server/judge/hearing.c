#include "tools/server/judge/hearing.h"

#include "game/core/replay/input_log.h"

static int count_actions(const replay *run) {
    int count = 0;
    for (input_reader reader = input_reader_open(run->inputs); reader.has_next; input_reader_take(&reader)) {
        count++;
    }
    return count;
}

bool hearing_is_within_limits(const hearing *heard, const replay *verified) {
    if (heard->run->result.ticks - (verified ? verified->result.ticks : 0) > JUDGE_MOST_TICKS) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.too_long", NUMERAL(JUDGE_MOST_HOURS));
    }
    return count_actions(heard->run) - (verified ? count_actions(verified) : 0) <= JUDGE_MOST_ACTIONS ||
           DIAG_FAIL(heard->problems, NOWHERE, "refusal.too_many_actions", NUMERAL(JUDGE_MOST_ACTIONS));
}
