// Which rules a run is played under, and which of them a seed code's first letter stands for.
//
//   rules version    One game's rules as they were released, from 1. There is one copy of the code: an old
//                    version is a set of parameter values. A replay names its version and always plays by it.
//   dealing version  How a game makes levels from a seed. Only the current one is kept.
//   generation       A release of all the games, and a seed code's first letter: A is 1, B is 2.
//
// Each game's ruleset has a table with a row for each generation:
//
//   .generations = {[GENERATION_A] = {.rules = 1, .dealing = 1}, [GENERATION_B] = {.rules = 2, .dealing = 1}}
//
// A new run has the latest row's rules. It shows the oldest letter that means the same and that its pack
// accepts, so a pack whose play has not changed keeps giving codes that earlier releases can play.
#pragma once

#include "engine/base/common.h"

enum { GENERATION_A = 1, GENERATION_B, GENERATION_LATEST = GENERATION_B };

typedef struct {
    int rules;
    int dealing; // 0 for a game that deals no levels
} generation_row;

typedef generation_row generation_table[GENERATION_LATEST + 1];

// A run's rules. Zero asks for the current ones, and a generation alone for that generation's.
typedef struct {
    int generation;
    int version;
} run_rules;

// What a pack asks of a generation. A zeroed one asks nothing.
typedef struct {
    int generation; // the first that had everything which the pack uses
    int dealing;    // the version that deals its levels; 0 if they are not dealt
    int rules;      // the last rules version that changed how it plays; 0 if every one does
} pack_needs;

// Rules versions that play the pack alike count as the first of them, so
// that its seed codes, records and boards outlast a change which does not touch it.
static inline int pack_rules_version(pack_needs needs, int version) {
    return needs.rules ? min_int(version, needs.rules) : version;
}

// NULL if a code of `generation` can be played on the pack. Otherwise the key of a phrase that gives the
// cause, with {0} for the code and {1} for the pack's title.
const char *generation_refusal(const generation_table table, pack_needs needs, int generation);

// Fills in what `asked` leaves at zero. A generation that the pack refuses gives way to the current one, as
// when a level gains a new mechanic while it is being played.
run_rules generation_resolve(const generation_table table, pack_needs needs, run_rules asked);

// The oldest generation that plays the pack exactly as `generation` does.
int generation_oldest_alike(const generation_table table, pack_needs needs, int generation);

static inline int generation_current_version(const generation_table table) {
    return table[GENERATION_LATEST].rules;
}
