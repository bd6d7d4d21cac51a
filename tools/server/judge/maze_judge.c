#include "tools/server/judge/maze_judge.h"

#include "engine/os/days.h"
#include "game/maze/rules/codec.h"
#include "tools/server/judge/daily.h"
#include "tools/server/judge/maze_trace.h"

static int64_t most_coins_before(maze_course course) {
    int64_t coins = 0;
    for (const maze_level *level = course.levels; level < course.levels + course.first; level++) {
        coins += level->starting_wallet + level->random_coins + grid_count(&level->drawn_coins);
    }
    return coins;
}

static bool begins_fairly(const hearing *heard, maze_origin origin, maze_course course) {
    if (course.wallet > most_coins_before(course)) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.impossible_wallet", NUMERAL(course.wallet),
                         NUMERAL(most_coins_before(course)));
    }
    if (heard->for_save) {
        return true;
    }
    if (course.first > 0 && origin.pack->packs->mode != PACK_CAMPAIGN) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.partial_run", NUMERAL(course.first + 1));
    }
    return !origin.day || daily_is_open(origin.day, heard->now) ||
           DIAG_FAIL(heard->problems, NOWHERE, "refusal.wrong_date", day_text(origin.day).text,
                     day_text(daily_day_at(heard->now)).text);
}

// What follows the last level that was cleared is no part of it.
static void enter(hearing *heard, board on, const level_trace *levels, int count) {
    board_entry *entry = &heard->entries[heard->entry_count++];
    *entry = (board_entry){on};
    entry->fingerprint = digest_of_number(on.key);
    for (int i = 0; i < count; i++) {
        entry->ticks += levels[i].ticks;
        entry->fingerprint = digest_join(entry->fingerprint, levels[i].course);
    }
    entry->score = board_is_timed(&on) ? entry->ticks : count;
}

static bool find_entries(const maze_shelf *shelf, hearing *heard, maze_origin origin,
                         const level_trace *levels) {
    const run_summary result = heard->end->rules->summarise(heard->end);
    const board whole = origin.day ? maze_shelf_daily_board(shelf, origin.day) : origin.pack->boards[0];
    if (whole.kind == BOARD_LEVEL) {
        // A practice run began by editing its first level; the game counts the later ones too.
        for (int i = heard->run->practice; i < result.cleared; i++) {
            enter(heard, origin.pack->boards[result.first_level + i], &levels[i], 1);
        }
    } else if (whole.kind != BOARD_ENDLESS && result.outcome != RUN_WON) {
        return DIAG_FAIL(heard->problems, NOWHERE, "refusal.not_won");
    } else if (!heard->run->practice && result.cleared > 0) {
        enter(heard, whole, levels, result.cleared);
    }
    return true;
}

bool maze_judge(maze_shelf *shelf, hearing *heard) {
    maze_origin origin;
    maze_course course;
    if (!hearing_is_within_limits(heard, NULL) ||
        !maze_shelf_find(shelf, heard->run, &origin, heard->problems)) {
        return false;
    }
    if (!maze_course_read(heard->run->course, heard->memory, &course)) {
        return DIAG_FAIL(heard->problems, NOWHERE, "replay.bad_levels");
    }
    level_trace *levels = ARENA_NEW(heard->memory, level_trace, course.count);
    heard->entries = ARENA_NEW(heard->memory, board_entry, course.count);
    if (!levels || !heard->entries) {
        return DIAG_FAIL(heard->problems, NOWHERE, "diag.no_memory");
    }
    heard->end = begins_fairly(heard, origin, course) ? maze_trace(heard, levels) : NULL;
    return heard->end && (heard->for_save || find_entries(shelf, heard, origin, levels));
}
