// A roster is the towers and ages that one file defines: its [tower] sections, and each [age] with the
// [enemy] and [boss] below it. A map takes them from its own file, or else from pack.ini, or else from the
// shipped pack.
#pragma once

#include "engine/base/ini/ini.h"
#include "game/tower/rules/scenery.h"

typedef struct {
    int kind_count, age_count; // either may be 0
    tower_kind kinds[TOWER_MAX_KINDS];
    tower_kind_look kind_looks[TOWER_MAX_KINDS];
    tower_age ages[TOWER_MAX_AGES];
    tower_age_look age_looks[TOWER_MAX_AGES];
} tower_roster;

// Text lives as long as `file` and `memory`. Returns false if it reported an error.
bool tower_roster_read(const ini_file *file, arena *memory, tower_roster *out, diag_list *problems);

// Gives a course the roster's towers if it has none yet, and likewise its ages.
void tower_roster_fill_in(const tower_roster *roster, tower_course *course, tower_scenery *scenery);
