// The [score] section.
#include "game/maze/level/sections/section_job.h"

typedef struct {
    int medals[SCORE_MEDALS];
    int respawn_ticks;
} score_values;

enum { RESPAWN = SCORE_MEDALS };

#define MEDAL(index, name, description)                                                             \
    {                                                                                               \
        "score", name, KEY_INTEGER, offsetof(score_values, medals[index]), description, "off", "1", \
            "1000000000", .may_be_off = true                                                        \
    }

static const key_desc KEYS[] = {
    MEDAL(0, "bronze", "score_key.bronze"),
    MEDAL(1, "silver", "score_key.silver"),
    MEDAL(2, "gold", "score_key.gold"),
    [RESPAWN] = {"score", "respawn_seconds", KEY_SECONDS, offsetof(score_values, respawn_ticks),
                 "score_key.respawn_seconds", "off", "0.5", "60", .may_be_off = true},
};

static bool add(const section_job *job) {
    score_values values = *(const score_values *)job->values;
    values.respawn_ticks = max_int(values.respawn_ticks, 0);
    for (int i = 0; i < SCORE_MEDALS; i++) {
        values.medals[i] = max_int(values.medals[i], 0);
        if (i > 0 && values.medals[i] > 0 &&
            (values.medals[i - 1] == 0 || values.medals[i] <= values.medals[i - 1])) {
            return DIAG_FAIL(job->problems, section_place(job, i), "score.medal_order", KEYS[i].name,
                             KEYS[i - 1].name);
        }
    }
    if (values.respawn_ticks > 0 && maze_level_is_turn_based(job->level)) {
        return DIAG_FAIL(job->problems, section_place(job, RESPAWN), "score.by_moves");
    }
    return section_add_record(job, &values);
}

const mechanic_section SCORE_MECHANIC_SECTION = {
    .name = "score",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_ON_FLOOR,
    .add = add,
};
