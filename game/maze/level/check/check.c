#include "game/maze/level/check/check.h"

#include "game/maze/level/check/report.h"
#include "game/maze/solver/shortcuts.h"

#include <stdio.h>
#include <string.h>

// The levels of a long pack share this, and so get fewer seeds each.
#define PACK_ALLOWANCE (6000 * WORK_MILLION)

typedef struct {
    const maze_pack *pack;
    int index;
    level_survey found;
    diag_list *problems;
} checked_level;

// A key that pack.ini sets is right for other levels perhaps, so it is the level that gets named.
static diag_place place_of(const checked_level *level, maze_key key) {
    const char *file = level->pack->files[level->index];
    const diag_place place = level->pack->places[level->index].keys[key];
    return strcmp(place.file, file) == 0 ? place : IN_FILE(file);
}

static diag_place map_place(const checked_level *level) {
    return level->pack->places[level->index].map;
}

// For the end of a message; empty if the seed makes no difference.
static phrase seed_note(const checked_level *level, uint32_t seed) {
    phrase note = {""};
    if (level->found.random) {
        snprintf(note.text, sizeof note.text, " (--seed %s)", NUMERAL(seed));
    }
    return note;
}

// A level that its author has won needs no long search. The short one may still find a quicker route, a
// fault, or a seed with no win.
static level_survey survey_with_proof(const maze_pack *pack, survey_desc survey, diag_list *problems) {
    level_proof proof;
    if (!pack->proofs ||
        !proof_verify(&pack->proofs[survey.index], &pack->levels[survey.index], &proof, problems)) {
        return survey_level(&survey);
    }
    survey.budget = survey.budget > 0 ? survey.budget : survey.allowance;
    level_survey found = survey_level(&survey);
    survey_take_proof(&found, &proof);
    route_free(&proof.route);
    return found;
}

static void check_verdict(const checked_level *level) {
    const level_survey *found = &level->found;
    diag_list *problems = level->problems;
    const phrase note = seed_note(level, found->seed);
    if (found->has_fault) {
        program_report(level->pack->levels[level->index].program, &found->fault, DIAG_ERROR, problems);
    } else if (found->verdict == VERDICT_NOT_WINNABLE) {
        DIAG_FAIL(problems, map_place(level), "check.not_winnable",
                  solver_explain(&found->obstacle, problems->phrases).text, note.text);
    } else if (found->verdict == VERDICT_UNDECIDED) {
        DIAG_WARN(problems, IN_FILE(level->pack->files[level->index]),
                  found->needs_savings ? "check.needs_savings" : "check.undecided", note.text);
    } else if (found->hurried && !found->by_proof) {
        const bool is_timed = level->pack->levels[level->index].time_limit_ticks > 0;
        DIAG_WARN(problems, place_of(level, is_timed ? MAZE_KEY_TIME_LIMIT : MAZE_KEY_SHIFT), "check.hurried",
                  note.text);
    }
}

static void check_coins(const checked_level *level) {
    const level_survey *found = &level->found;
    const cell first = found->first_out_of_reach;
    if (found->coins_out_of_reach > 0) {
        DIAG_WARN(level->problems, map_place(level),
                  found->coins_out_of_reach == 1 ? "check.coin_out_of_reach" : "check.coins_out_of_reach",
                  NUMERAL(first.x), NUMERAL(first.y), NUMERAL(found->coins_out_of_reach));
    } else if (found->verdict == VERDICT_WINNABLE && found->all_coins == VERDICT_NOT_WINNABLE) {
        DIAG_WARN(level->problems, map_place(level), "check.not_all_coins",
                  seed_note(level, found->all_coins_seed).text);
    }
}

static void check_times(const checked_level *level) {
    const maze_level *rules = &level->pack->levels[level->index];
    const level_survey *found = &level->found;
    const int escape_ticks = found->escape_steps * ROUTE_HUMAN_PACE;
    if (rules->warning_ticks < escape_ticks) {
        DIAG_WARN(level->problems, place_of(level, MAZE_KEY_WARNING),
                  maze_level_shortest_shift(rules) < escape_ticks ? "check.short_shift"
                                                                  : "check.short_warning",
                  check_seconds(rules->warning_ticks).text, check_seconds(escape_ticks).text);
    }
    if (found->par_too_short) {
        DIAG_WARN(level->problems, place_of(level, MAZE_KEY_PAR), "check.short_par",
                  check_seconds(rules->par_ticks).text, check_seconds(found->ticks).text,
                  seed_note(level, found->seed).text);
    }
}

static bool is_first_use(const maze_pack *pack, int index, maze_key key) {
    const diag_place place = pack->places[index].keys[key];
    for (int i = 0; i < index; i++) {
        const diag_place earlier = pack->places[i].keys[key];
        if (earlier.line == place.line && strcmp(earlier.file, place.file) == 0) {
            return false;
        }
    }
    return true;
}

// A default price is left alone: its author never wrote it, and a small level would always get the warning.
// So is a price of pack.ini when only some of its levels, and so of its coins, are known.
static void check_prices(const maze_pack *pack, int coins, diag_list *problems) {
    for (int i = 0; i < pack->count; i++) {
        for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
            const maze_key key = (maze_key)(MAZE_KEY_PRICES + item);
            const diag_place place = pack->places[i].keys[key];
            const int price = pack->levels[i].prices[item];
            const bool is_judged =
                place.line > 0 && (!pack->is_one_file || strcmp(place.file, pack->files[i]) == 0);
            if (price > coins && is_judged && is_first_use(pack, i, key)) {
                DIAG_WARN(problems, place, "check.price", MAZE_ITEMS[item].id, NUMERAL(price),
                          NUMERAL(coins));
            }
        }
    }
}

// Adds the most that a player can carry out of this level.
static void add_savings(solver_savings *savings, const maze_level *level, const level_survey *found) {
    savings->wallet += level->starting_wallet + found->coins - found->coins_out_of_reach;
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        savings->shield |= MAZE_ITEMS[item].effect == EFFECT_SHIELD && level->prices[item] != PRICE_NOT_SOLD;
    }
    if (!level_gives_nothing(level)) {
        *savings = (solver_savings){max_int(savings->wallet, LEVEL_MAX_AMOUNT), true};
    }
}

static int64_t allowance_of(const maze_pack *pack) {
    const int64_t share = PACK_ALLOWANCE / pack->count;
    return share < SURVEY_ALLOWANCE ? share : SURVEY_ALLOWANCE;
}

bool check_pack(const maze_pack *pack, const check_desc *desc, diag_list *problems) {
    const int errors_before = problems->errors;
    // What the levels that did not load would have given is unknown, so a proof assumes plenty.
    solver_savings savings = {pack->left_out > 0 ? LEVEL_MAX_AMOUNT : 0, pack->left_out > 0};
    if (desc->json) {
        json_open_array(desc->json, "levels");
    }
    for (int i = 0; i < pack->count; i++) {
        const survey_desc survey = {maze_pack_course(pack), i, savings, allowance_of(pack), desc->budget};
        checked_level level = {pack, i, survey_with_proof(pack, survey, problems), problems};
        check_verdict(&level);
        check_coins(&level);
        check_times(&level);
        if (desc->json) {
            check_report_json(pack, i, &level.found, desc->json);
        }
        if (desc->text) {
            check_report_line(pack, i, &level.found, problems->phrases, desc->text);
        }
        add_savings(&savings, &pack->levels[i], &level.found);
    }
    if (desc->json) {
        json_close_array(desc->json);
    }
    check_prices(pack, savings.wallet, problems);
    return problems->errors == errors_before;
}
