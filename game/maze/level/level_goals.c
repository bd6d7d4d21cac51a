#include "game/maze/level/level_goals.h"

// A level without a door has a key only if it asks for one. Without a key, the compass has nothing to find.
static void settle_key(const level_job *job) {
    maze_level *level = job->level;
    const bool wanted = job->draft->has_key && (maze_level_has_door(level) || is_set(job, MAZE_KEY_KEY));
    if (level->key_drawn && !wanted && is_set_here(job, MAZE_KEY_KEY)) {
        DIAG_FAIL(job->problems, place_of(job, MAZE_KEY_KEY), "level_error.off_but_drawn", "key", "K",
                  NUMERAL(level->key.x), NUMERAL(level->key.y));
    }
    level->keyless = !wanted && !level->key_drawn;
    level->prices[ITEM_COMPASS] = level->keyless ? PRICE_NOT_SOLD : level->prices[ITEM_COMPASS];
}

// A level without a door is a game of its own, which sells a built-in item only if it names a price.
static bool settle_own_game(const level_job *job) {
    maze_level *level = job->level;
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        level->prices[item] =
            is_set(job, (maze_key)(MAZE_KEY_PRICES + item)) ? level->prices[item] : PRICE_NOT_SOLD;
    }
    return level->program || is_refused(job, MAZE_KEY_SCRIPT) ||
           DIAG_FAIL(job->problems, blame(job, MAZE_KEY_DOOR, MAZE_KEY_SCRIPT),
                     "level_error.nothing_ends_it");
}

// On a turn-based level a second of it is a move.
static void fit_time_limit(const level_job *job) {
    job->level->time_limit_ticks = maze_level_round_up(job->level, job->level->time_limit_ticks);
}

static void place_items(const level_job *job) {
    maze_level *level = job->level;
    const grid free_cells = maze_level_free_cells(level);
    if (!level->key_drawn && !level->keyless && grid_count(&free_cells) == 0) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_START, MAZE_KEY_DOOR), "level_error.no_key_room");
        return;
    }
    if (is_refused(job, MAZE_KEY_COINS)) {
        return;
    }
    const int drawn = grid_count(&level->drawn_coins);
    const bool only_drawn = drawn > 0 ? !is_set_here(job, MAZE_KEY_COINS)
                                      : !maze_level_has_door(level) && !is_set(job, MAZE_KEY_COINS);
    const int total = only_drawn ? drawn : job->draft->coins;
    const int room = drawn + maze_level_coin_room(level);
    const diag_place place = blame(job, MAZE_KEY_COINS, MAZE_KEY_WIDTH);
    level->random_coins = total - drawn;
    if (total < drawn) {
        DIAG_FAIL(job->problems, place, "level_error.fewer_than_drawn", NUMERAL(total), NUMERAL(drawn));
    } else if (total > room) {
        DIAG_FAIL(job->problems, place, "level_error.no_coin_room", NUMERAL(total), NUMERAL(room));
    }
    // A script may lay more.
    if (level->coins_required > max_int(total, drawn) && !level->program &&
        !is_refused(job, MAZE_KEY_COINS_REQUIRED)) {
        DIAG_FAIL(job->problems, blame(job, MAZE_KEY_COINS_REQUIRED, MAZE_KEY_COINS),
                  "level_error.too_many_required", NUMERAL(level->coins_required), NUMERAL(total));
    }
}

bool level_goals_settle(const level_job *job) {
    if (!maze_level_has_door(job->level) && !settle_own_game(job)) {
        return false;
    }
    settle_key(job);
    fit_time_limit(job);
    place_items(job);
    return true;
}
