// The versions of the tower's rules. There is one copy of the rules, and each version is a row of parameters
// that it reads. A released row never changes, since replays depend on it. To change the rules, add a
// parameter whose zero is the old behaviour, add a row, and name it in the ruleset's table of generations.
#pragma once

#include "game/tower/rules/course.h"

enum { TOWER_RULES_VERSION = 2 }; // the current one

typedef struct {
    // A tower bought during a wave holds its fire as a moved one does. Without this, selling a tower and
    // buying it again skips its reload.
    bool purchases_wait;
} tower_rules;

static inline tower_rules tower_rules_of(const tower_course *course) {
    static const tower_rules VERSIONS[TOWER_RULES_VERSION + 1] = {
        [1] = {0},
        [2] = {.purchases_wait = true},
    };
    return VERSIONS[course->rules_version ? course->rules_version : TOWER_RULES_VERSION];
}
