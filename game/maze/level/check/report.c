#include "game/maze/level/check/report.h"

numeral check_seconds(int ticks) {
    return numeral_trimmed(((int64_t)ticks * 100 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 2);
}

static void write_verdict(json_writer *json, const char *name, solver_verdict verdict) {
    if (verdict == VERDICT_UNDECIDED) {
        json_null(json, name);
    } else {
        json_bool(json, name, verdict == VERDICT_WINNABLE);
    }
}

// Null unless `known`.
static void write_ratio(json_writer *json, const char *name, bool known, int64_t amount, int64_t unit) {
    if (known) {
        json_ratio(json, name, amount, unit);
    } else {
        json_null(json, name);
    }
}

void check_report_json(const maze_pack *pack, int index, const level_survey *found, json_writer *json) {
    const maze_level *level = &pack->levels[index];
    json_open_object(json, NULL);
    json_text(json, "name", pack->scenery[index].name);
    json_int(json, "width", level->fixed_walls.width);
    json_int(json, "height", level->fixed_walls.height);
    json_ratio(json, "shift_seconds", level->shift_ticks, TICKS_PER_SECOND);
    json_ratio(json, "warning_seconds", level->warning_ticks, TICKS_PER_SECOND);
    json_int(json, "coins", found->coins);
    json_open_object(json, "shop");
    for (maze_item item = 0; item < maze_level_item_count(level); item++) {
        const int price = maze_level_item_price(level, item);
        write_ratio(json, maze_level_item_id(level, item), price != PRICE_NOT_SOLD, price, 1);
    }
    json_close_object(json);
    json_open_array(json, "mechanics");
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (maze_level_uses(level, id)) {
            json_text(json, NULL, mechanic_name(id));
        }
    }
    json_close_array(json);

    const bool won = found->verdict == VERDICT_WINNABLE;
    write_verdict(json, "solvable", found->verdict);
    write_ratio(json, "seconds", won, found->ticks, TICKS_PER_SECOND);
    write_ratio(json, "steps", won, found->steps, 1);
    json_bool(json, "shortest", won && found->is_shortest);
    write_verdict(json, "human_pace", won && found->hurried ? VERDICT_UNDECIDED : found->verdict);
    write_verdict(json, "all_coins", found->all_coins);
    write_ratio(json, "all_coins_seconds", found->all_coins == VERDICT_WINNABLE, found->all_coins_ticks,
                TICKS_PER_SECOND);
    json_bool(json, "random", found->random);
    json_int(json, "seeds", found->seeds);
    write_ratio(json, "seed", found->random, found->seed, 1);
    json_bool(json, "script_random", found->foresees_random);
    json_text(json, "proved_by",
              found->by_proof                       ? "proof"
              : found->verdict != VERDICT_UNDECIDED ? "solver"
                                                    : NULL);
    if (pack->proofs && pack->proofs[index].name) {
        json_bool(json, "proof", found->has_proof);
    } else {
        json_null(json, "proof");
    }
    json_close_object(json);
}

static phrase outcome_of(const maze_level *level, const level_survey *found, const phrasebook *phrases) {
    if (found->has_fault) {
        return PHRASE(phrases, "verdict.fault", NULL);
    }
    if (found->verdict != VERDICT_WINNABLE) {
        return PHRASE(phrases,
                      found->verdict == VERDICT_UNDECIDED ? "verdict.undecided" : "verdict.not_winnable",
                      NULL);
    }
    if (maze_level_ends_by_itself(level)) {
        return PHRASE(phrases, "verdict.for_points",
                      numeral_local(phrases, check_seconds(found->ticks)).text);
    }
    const bool with_coins = found->coins > 0 && found->all_coins == VERDICT_WINNABLE;
    const char *key = with_coins ? "verdict.winnable_with_coins" : "verdict.winnable";
    return PHRASE(phrases,
                  found->by_proof  ? "verdict.by_proof"
                  : found->hurried ? "verdict.hurried"
                                   : key,
                  numeral_local(phrases, check_seconds(found->ticks)).text,
                  numeral_local(phrases, check_seconds(found->all_coins_ticks)).text);
}

void check_report_line(const maze_pack *pack, int index, const level_survey *found, const phrasebook *phrases,
                       buffer *out) {
    const maze_level *level = &pack->levels[index];
    const grid *board = &level->fixed_walls;
    const bool is_timed_win = found->verdict == VERDICT_WINNABLE && !maze_level_ends_by_itself(level);
    buffer_printf(out, "%s (%d×%d): %s", pack->scenery[index].name, board->width, board->height,
                  outcome_of(level, found, phrases).text);
    if (found->random && found->by_proof) {
        buffer_printf(out, " · %s", phrase_text(phrases, "verdict.proof_seed"));
    } else if (found->random) {
        const char *several = is_timed_win ? "verdict.slowest_seed" : "verdict.seeds";
        buffer_printf(
            out, " · %s",
            PHRASE(phrases, found->seeds == 1 ? "verdict.one_seed" : several, NUMERAL(found->seeds)).text);
    }
    if (found->foresees_random && is_timed_win && !found->by_proof) {
        buffer_printf(out, " · %s", phrase_text(phrases, "verdict.foresight"));
    }
    buffer_append_text(out, "\n");
}
