// What the suite cannot reach from outside: other times of day, and boards of thousands.
#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "game/core/ranking/daily.h"
#include "game/maze/level/endless/endless.h"
#include "game/maze/ranking/catalog.h"
#include "tools/server/db/schema.h"
#include "tools/server/db/scores.h"
#include "tools/server/web/limiter.h"

#include <stdlib.h>

TEST(a_daily_race_runs_a_little_past_its_date) {
    const int day = 20500;
    const int64_t midnight = day * INT64_C(86400), next = midnight + 86400;
    assert_false(daily_is_open(day, midnight - 601));
    assert_true(daily_is_open(day, midnight - 600));
    assert_true(daily_is_open(day, next + 3599));
    assert_false(daily_is_open(day, next + 3600));
}

TEST(a_daily_seed_gives_its_date_away) {
    for (int day = 1; day < 2900000; day += 997) {
        assert_int_equal(daily_day_of_seed(daily_seed(day)), day);
    }
    assert_int_equal(daily_day_of_seed(1), 0);
}

static board board_of(const ruleset *rules, pack_needs needs) {
    board made = {.rules = rules, .needs = needs};
    board_name(&made, "pack", NULL, db_text("levels").bytes);
    return made;
}

TEST(a_new_dealing_starts_a_new_board_only_where_levels_are_dealt) {
    const ruleset before = {.generations = {[GENERATION_A] = {1, 1}, [GENERATION_B] = {1, 1}}};
    const ruleset after = {.generations = {[GENERATION_A] = {1, 1}, [GENERATION_B] = {1, 2}}};
    const board released = board_of(&before, (pack_needs){.dealing = 1});
    const board drawn = board_of(&after, (pack_needs){0}),
                dealt = board_of(&after, (pack_needs){.dealing = 2});
    board found;
    assert_int_equal(drawn.key, released.key);
    assert_false(board_earlier(&drawn, GENERATION_A, &found));
    assert_int_not_equal(dealt.key, released.key);
    assert_true(board_earlier(&dealt, GENERATION_A, &found));
    assert_int_equal(found.key, released.key);
    assert_true(board_for_version(&dealt, 1, &found));
    assert_int_equal(found.key, dealt.key);
}

TEST(a_pack_with_a_new_mechanic_has_no_board_for_earlier_rules) {
    const ruleset rules = {.generations = {[GENERATION_A] = {1}, [GENERATION_B] = {2}}};
    const board current = board_of(&rules, (pack_needs){GENERATION_B});
    board found;
    assert_false(board_earlier(&current, GENERATION_A, &found));
    assert_false(board_for_version(&current, 1, &found));
}

TEST(an_allowance_comes_back_evenly_and_work_is_charged) {
    rate_limiter *limiter = rate_limiter_create(6, 60);
    const byte_span client = db_text("one").bytes;
    for (int i = 0; i < 6; i++) {
        assert_int_equal(rate_limiter_take(limiter, client, 100), 0);
    }
    for (int other = 0; other < 100000; other++) { // more than it can remember
        assert_int_equal(rate_limiter_take(limiter, db_text(NUMERAL(other)).bytes, 100), 0);
    }
    assert_int_equal(rate_limiter_take(limiter, client, 100), 10);
    assert_int_equal(rate_limiter_take(limiter, client, 110), 0);
    rate_limiter_charge(limiter, client, 3, 110);
    assert_int_equal(rate_limiter_take(limiter, client, 110), 40);
    rate_limiter_destroy(limiter);
}

static const board_kind SCORED = {.score_phrase = "points"};

enum { PLAYERS = 1500, RUNS = 4000, PAGE = 97 };

typedef struct {
    int64_t player, run;
    int score, ticks;
} best_run;

static int by_standing(const void *first, const void *second) {
    const best_run *a = first, *b = second;
    return a->score != b->score   ? b->score - a->score
           : a->ticks != b->ticks ? a->ticks - b->ticks
                                  : (int)(a->run - b->run);
}

// Scores rise as it goes, so that blocks fill, split and empty. Many tie.
static void submit_runs(db *link, best_run *bests) {
    rng random = rng_seeded(1, 1);
    for (int i = 0; i < RUNS; i++) {
        best_run *best = &bests[i % PLAYERS];
        const board_entry entry = {{&SCORED, .key = 1},
                                   1 + i / 400 + (int)(rng_next(&random) % 5),
                                   (int)(rng_next(&random) % 4),
                                   digest_of_number(i)};
        entry_outcome outcome;
        scores_submit(link, &(submission){best->player, .entries = &entry, .outcomes = &outcome, .count = 1});
        const best_run offered = {best->player, outcome.run, entry.score, entry.ticks};
        *best = by_standing(&offered, best) < 0 ? offered : *best;
        int rank = 1;
        for (int other = 0; other < PLAYERS; other++) {
            rank += by_standing(&bests[other], best) < 0;
        }
        assert_int_equal(outcome.best.rank, rank);
    }
}

static void expect_board(db *link, const best_run *sorted, int count) {
    score_row rows[PAGE];
    for (int offset = 0; offset < count + PAGE; offset += PAGE) {
        int64_t total = 0;
        const int found = scores_page(link, 1, offset, PAGE, rows, &total);
        assert_int_equal(total, count);
        assert_int_equal(found, clamp_int(count - offset, 0, PAGE));
        for (int i = 0; i < found; i++) {
            assert_int_equal(rows[i].run, sorted[offset + i].run);
            assert_int_equal(scores_of_player(link, 1, rows[i].player.id).rank, offset + i + 1);
        }
    }
}

TEST(ranks_and_pages_agree_with_sorting) {
    static best_run bests[PLAYERS];
    db link = {":memory:"};
    diag_list problems = {0};
    assert_true(schema_migrate(&link, &problems));
    db_begin(&link, DB_WRITE);
    for (int i = 0; i < PLAYERS; i++) {
        const digest hash = digest_of_number(i);
        bests[i].player = players_add(&link, &(player_name){"x"}, &hash, 0);
    }
    submit_runs(&link, bests);
    qsort(bests, PLAYERS, sizeof *bests, by_standing);
    expect_board(&link, bests, PLAYERS);
    for (int i = 0; i < PLAYERS / 2; i++) {
        scores_remove_player(&link, bests[i].player);
    }
    expect_board(&link, bests + PLAYERS / 2, PLAYERS / 2);
    assert_true(db_end(&link));
    db_close(&link);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_daily_race_runs_a_little_past_its_date),
        cmocka_unit_test(a_daily_seed_gives_its_date_away),
        cmocka_unit_test(a_new_dealing_starts_a_new_board_only_where_levels_are_dealt),
        cmocka_unit_test(a_pack_with_a_new_mechanic_has_no_board_for_earlier_rules),
        cmocka_unit_test(an_allowance_comes_back_evenly_and_work_is_charged),
        cmocka_unit_test(ranks_and_pages_agree_with_sorting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
