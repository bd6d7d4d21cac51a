#include "game/maze/ranking/ranking.h"

#include "engine/os/time/days.h"
#include "game/core/ranking/daily.h"
#include "game/maze/ranking/catalog.h"
#include "game/maze/ranking/trace.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"

static int64_t most_coins_before(maze_course course) {
    int64_t coins = 0;
    for (const maze_level *level = course.levels; level < course.levels + course.first; level++) {
        coins += level->starting_wallet + level->random_coins + grid_count(&level->drawn_coins);
    }
    return coins;
}

static bool begins_fairly(const run_check *check, maze_origin origin, maze_course course) {
    const int64_t most_coins = origin.pack->packs->mode == PACK_SCORE ? 0 : most_coins_before(course);
    if (course.wallet > most_coins) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.impossible_wallet", NUMERAL(course.wallet),
                         NUMERAL(most_coins));
    }
    if (check->for_save) {
        return true;
    }
    if (course.first > 0 && !maze_catalog_ranks_levels(origin.pack->packs)) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.partial_run", NUMERAL(course.first + 1));
    }
    return !origin.day || daily_is_open(origin.day, check->now) ||
           DIAG_FAIL(check->problems, NOWHERE, "refusal.wrong_date", day_text(origin.day).text,
                     day_text(daily_day_at(check->now)).text);
}

// What follows the last level that was cleared is no part of it.
static bool add_entry(run_check *check, const board *current, const level_trace *levels, int count) {
    board_entry *entry = run_check_add_entry(check, current);
    if (!entry) {
        return false;
    }
    entry->fingerprint = digest_of_number(entry->board.key);
    for (int i = 0; i < count; i++) {
        entry->ticks += levels[i].ticks;
        entry->fingerprint = digest_join(entry->fingerprint, levels[i].course);
    }
    entry->score = board_is_timed(current) ? entry->ticks : count;
    return true;
}

static bool add_score_entry(run_check *check, const board *boards, const level_trace *level) {
    const run_summary result = check->end->rules->summarise(check->end);
    if (result.outcome == RUN_UNFINISHED) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.not_won");
    }
    if (check->run->practice || result.score == 0) {
        return true;
    }
    if (!add_entry(check, &boards[result.first_level], level, 1)) {
        return false;
    }
    check->entries[0].score = result.score;
    return true;
}

static bool find_entries(const maze_catalog *catalog, run_check *check, maze_origin origin,
                         const level_trace *levels) {
    const run_summary result = check->end->rules->summarise(check->end);
    const board *boards = origin.pack->boards;
    if (origin.pack->packs->mode == PACK_SCORE) {
        return add_score_entry(check, boards, levels);
    }
    if (origin.pack->packs->mode == PACK_CAMPAIGN) {
        bool added = true;
        // A practice run began by editing its first level; the game counts the later ones too.
        for (int i = check->run->practice; added && i < result.cleared; i++) {
            added = add_entry(check, &boards[result.first_level + i], &levels[i], 1);
        }
        return added;
    }
    const board whole = origin.day ? board_on_day(&catalog->daily, origin.day) : boards[0];
    if (board_is_timed(&whole) && result.outcome != RUN_WON) {
        return DIAG_FAIL(check->problems, NOWHERE, "refusal.not_won");
    }
    return check->run->practice || result.cleared == 0 || add_entry(check, &whole, levels, result.cleared);
}

// A run is compared with the server's own packs, byte for byte, before its levels are read. So no script runs
// but theirs.
static bool score(void *catalog, run_check *check) {
    maze_origin origin;
    maze_course course;
    if (!run_check_is_within_limits(check, NULL) ||
        !maze_catalog_find(catalog, check->run, &origin, check->problems)) {
        return false;
    }
    if (!maze_course_read(check->run->course, check->memory, &course)) {
        return DIAG_FAIL(check->problems, NOWHERE, "replay.bad_levels");
    }
    level_trace *levels = ARENA_NEW(check->memory, level_trace, course.count);
    check->entries = ARENA_NEW(check->memory, board_entry, course.count);
    if (!levels || !check->entries) {
        return DIAG_FAIL(check->problems, NOWHERE, "diag.no_memory");
    }
    check->end = begins_fairly(check, origin, course) ? maze_trace_run(check, levels) : NULL;
    return check->end && (check->for_save || find_entries(catalog, check, origin, levels));
}

const game_ranking MAZE_RANKING = {
    .rules = &MAZE_RULESET,
    .open = maze_catalog_open,
    .close = maze_catalog_close,
    .add_pack = maze_catalog_add,
    .list_boards = maze_catalog_list_boards,
    .score = score,
};
