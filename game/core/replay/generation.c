#include "game/core/replay/generation.h"

const char *generation_refusal(const generation_table table, pack_needs needs, int generation) {
    if (needs.dealing && needs.dealing != table[generation].dealing) {
        return "seed.older_dealing";
    }
    return generation < needs.generation ? "seed.older_than_pack" : NULL;
}

int generation_oldest_alike(const generation_table table, pack_needs needs, int generation) {
    while (generation > max_int(GENERATION_A, needs.generation) &&
           pack_rules_version(needs, table[generation - 1].rules) ==
               pack_rules_version(needs, table[generation].rules) &&
           table[generation - 1].dealing == table[generation].dealing) {
        generation--;
    }
    return generation;
}

run_rules generation_resolve(const generation_table table, pack_needs needs, run_rules asked) {
    const bool playable = asked.generation >= GENERATION_A && asked.generation <= GENERATION_LATEST &&
                          !generation_refusal(table, needs, asked.generation);
    const int generation =
        playable ? asked.generation : generation_oldest_alike(table, needs, GENERATION_LATEST);
    return (run_rules){generation,
                       asked.version ? asked.version : pack_rules_version(needs, table[generation].rules)};
}
