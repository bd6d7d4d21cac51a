#include "tools/server/judge/hearing.h"

#include "game/core/replay/script.h"

static int count_actions(const replay *run) {
    int count = 0;
    for (script_reader script = script_open(run->inputs); script.has_next; script_take(&script)) {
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
