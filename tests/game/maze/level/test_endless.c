#include "tests/support/test.h"

#include "engine/base/hash.h"
#include "game/maze/level/endless/endless.h"
#include "game/maze/level/endless/order.h"
#include "game/maze/level/endless/proof.h"
#include "game/maze/level/endless/vary.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/solver/solver.h"
#include "tests/game/maze/level/sample_pack.h"
#include "tests/game/maze/rules/fixture.h"

enum { FIRST_DAY = 20454, DAYS = 91, DEPTHS = 100 }; // from 2026-01-01

static maze_pack sonsuz;

// `recipes` ends with NULL.
static maze_pack pack_of(const char *const *recipes) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[pack]\nmode = endless\n");
    for (int i = 0; recipes[i]; i++) {
        test_write_file(folder.text, path_with_suffix(NUMERAL(i), ".ini").text, recipes[i]);
    }
    return load_clean_pack(folder.text, LANG_ENGLISH);
}

#define PACK_OF(...) pack_of((const char *const[]){__VA_ARGS__, NULL})

// Plays the proof with nothing but the rules, in a run of some other seed.
static void assert_winnable(const maze_pack *pack, const dealt_level *dealt) {
    assert_true(maze_level_is_valid(&dealt->level));
    const int spare = pack->ramps[dealt->recipe].spare_ticks;
    maze_route route = endless_prove(&dealt->level, spare);

    maze_state state;
    maze_start(&state, (maze_course){&dealt->level, 1}, 2);
    for (int i = 0; i < route_length(&route); i++) {
        const int pause = spare + route_at(&route, i).tick - state.tick;
        assert_true(i == 0 || route_at(&route, i).action > MAZE_STEP_RIGHT || pause >= TICKS_PER_SECOND / 3);
        pass_ticks(&state, pause);
        maze_act(&state, route_at(&route, i).action);
    }
    pass_ticks(&state, MAZE_OPENING_TICKS);
    assert_int_equal(state.phase, MAZE_WON);
    route_free(&route);
}

// Every recipe has the pack's script and its tile, and most have the powers and a hunter for the deep.
static unsigned mechanics_in(const maze_level *level) {
    bool has_hunter = false;
    for (int i = 0; i < level->actors.count; i++) {
        has_hunter |= level->actors.items[i].placed && level->actors.items[i].kind == MECHANIC_HUNTER;
    }
    return mechanics_of(level) & ~((unsigned)!has_hunter << MECHANIC_HUNTER | 1U << MECHANIC_SCRIPT |
                                   1U << MECHANIC_CUSTOM_TILE | 1U << MECHANIC_POWERS);
}

TEST(a_hundred_depths_can_be_won_and_every_ninth_is_a_boss) {
    unsigned met = 0;
    uint64_t recipes = 0;
    for (int depth = 0, last = -1, last_boss = -1; depth < DEPTHS; depth++) {
        const dealt_level dealt = endless_deal(&sonsuz, 7, depth);
        assert_winnable(&sonsuz, &dealt);
        assert_false(dealt.eased);
        assert_int_not_equal(dealt.recipe, last);
        assert_int_not_equal(dealt.recipe, last_boss);
        assert_int_equal(dealt.level.depth, depth + 1);
        assert_int_equal(!maze_level_has_door(&dealt.level), (depth + 1) % 9 == 0);
        assert_true(dealt.level.warning_ticks >= 2 * ROUTE_HUMAN_PACE);
        met |= mechanics_in(&dealt.level);
        recipes |= UINT64_C(1) << dealt.recipe;
        last = dealt.recipe;
        last_boss = maze_level_has_door(&dealt.level) ? last_boss : dealt.recipe;
    }
    const unsigned wanted = ((1U << MECHANIC_ONE_WAY) - 1) | 1U << MECHANIC_SPIKES | 1U << MECHANIC_LOCK |
                            1U << MECHANIC_PATROL | 1U << MECHANIC_HUNTER | 1U << MECHANIC_THIEF;
    assert_int_equal(met & wanted, wanted);
    assert_int_equal(__builtin_popcountll(recipes), sonsuz.count);
}

TEST(prices_rise_and_actors_quicken_with_the_depth) {
    const os_path folder = test_scratch_folder();
    test_write_file(
        folder.text, "pack.ini",
        "[pack]\nmode = endless\n[shop]\ncompass = off\nshield = 10\n[rest]\nrelic = 20\nredraw = off\n"
        "[endless]\nprice_rise = 0.1\nhardest_depth = 11\nhardest_actor_time = 0.5\n[relic]\nid = a\n");
    test_write_file(folder.text, "1.ini", "[actor]\nkind = hunter\ncell = 11,1\nsteps_per_second = 1\n");
    maze_pack pack = load_clean_pack(folder.text, LANG_ENGLISH);
    static const int EXPECTED[][4] = {{0, 10, 20, 120}, {5, 15, 30, 90}, {30, 40, 80, 60}};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        const maze_level level = endless_deal(&pack, 1, EXPECTED[i][0]).level;
        assert_int_equal(level.prices[ITEM_SHIELD], EXPECTED[i][1]);
        assert_int_equal(level.relics.relic_price, EXPECTED[i][2]);
        assert_int_equal(level.actors.items[0].step_ticks, EXPECTED[i][3]);
        assert_int_equal(level.prices[ITEM_COMPASS], PRICE_NOT_SOLD);
        assert_int_equal(level.relics.redraw_price, PRICE_NOT_SOLD);
    }
    maze_pack_free(&pack);
}

TEST(a_season_of_dailies_can_be_won_and_no_two_levels_are_alike) {
    static uint64_t hashes[DAYS * DAILY_LEVELS];
    int count = 0;
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        unsigned met = 0;
        for (int index = 0; index < DAILY_LEVELS; index++, count++) {
            const dealt_level dealt = daily_deal(&sonsuz, day, index);
            assert_winnable(&sonsuz, &dealt);
            assert_int_equal(mechanics_in(&dealt.level) & met, 0);
            assert_true(maze_level_has_door(&dealt.level));
            met |= mechanics_in(&dealt.level);
            hashes[count] = maze_level_hash(&dealt.level);
            for (int i = 0; i < count; i++) {
                assert_true(hashes[i] != hashes[count]);
            }
        }
    }
}

TEST(no_seed_deals_a_recipe_twice_running_or_outside_its_depths) {
    for (uint32_t seed = 0; seed < 100; seed++) {
        for (int depth = 0, last = -1; depth < 50; depth++) {
            const int recipe = endless_recipe_at(&sonsuz, seed, depth);
            const endless_ramp *ramp = &sonsuz.ramps[recipe];
            assert_int_not_equal(recipe, last);
            assert_in_range(depth + 1, ramp->first_depth,
                            ramp->last_depth == KEY_OFF ? 50 : ramp->last_depth);
            last = recipe;
        }
    }
}

TEST(a_recipe_hardens_evenly_by_its_keys_and_then_levels_off) {
    maze_pack pack =
        PACK_OF("[level]\nshift_seconds = 8\nwarning_seconds = 2\ncoins = 3\n"
                "[sweep]\ndirection = right\nspeed = 2\n"
                "[endless]\nhardest_depth = 11\nhardest_time = 0.5\nhardest_warning_seconds = 1\n"
                "extra_cells = 4\nextra_coins = 6\nextra_coins_required = 4\n");
    static const struct {
        int depth, shift, warning, side, coins, required, speed;
    } EXPECTED[] = {
        {0, 960, 240, 13, 3, 0, 200},
        {5, 720, 180, 15, 6, 2, 266},
        {10, 480, 120, 17, 9, 4, 400},
        {999, 480, 120, 17, 9, 4, 400},
    };
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        const maze_level level = endless_deal(&pack, 1, EXPECTED[i].depth).level;
        assert_int_equal(level.shift_ticks, EXPECTED[i].shift);
        assert_int_equal(level.warning_ticks, EXPECTED[i].warning);
        assert_int_equal(level.fixed_walls.width, EXPECTED[i].side);
        assert_int_equal(level.random_coins, EXPECTED[i].coins);
        assert_int_equal(level.coins_required, EXPECTED[i].required);
        assert_int_equal(level.sweep.speed, EXPECTED[i].speed);
    }
    maze_pack_free(&pack);
}

// Soundness holds the limits on flashing.
TEST(the_steepest_ramp_leaves_every_recipe_sound) {
    const endless_ramp steepest = {.hardest_time_percent = 10,
                                   .hardest_warning_ticks = 84,
                                   .hardest_actor_percent = 10,
                                   .price_rise_percent = 1000,
                                   .extra_cells = 32,
                                   .extra_coins = 99,
                                   .extra_required = 99,
                                   .mirror = true,
                                   .reverse = true};
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < sonsuz.count; i++) {
        for (int hardness = 0; hardness <= HARDNESS_FULL; hardness += 50) {
            const maze_level level =
                endless_vary(&(vary_desc){&sonsuz.levels[i], &steepest, hardness}, &random);
            assert_true(maze_level_is_valid(&level));
        }
    }
}

// With nothing random in it, a level that is mirrored or turned takes just as long.
TEST(mirroring_carries_frames_waves_plates_and_conveyors_along) {
    maze_pack pack = PACK_OF("[level]\nshift_seconds = 3\nwarning_seconds = 1\ncoins = 0\n"
                             "[sweep]\ndirection = right\nspeed = 3\n"
                             "[conveyor]\nline = 2\ndirection = right\nperiod = 1\nfirst = 1\nlast = 4\n"
                             "[plate]\ncell = 4,3\neffect = hold\nseconds = 2\n"
                             "[map]\n#######\n#S...##\n###..##\n#....K#\n#######\n#D....#\n#######\n"
                             "[frame]\n#######\n#S...##\n###..##\n#....K#\n#####.#\n#D....#\n#######\n");
    rng random = rng_seeded(1, 0);
    uint64_t starts = 0;
    for (int i = 0, ticks = 0; i < 64; i++) {
        const maze_level level = endless_vary(&(vary_desc){pack.levels, pack.ramps}, &random);
        maze_state state;
        maze_start(&state, (maze_course){&level, 1}, 0);
        maze_solution solution = solver_solve(&state, &(solver_desc){0});
        assert_int_equal(solution.verdict, VERDICT_WINNABLE);
        ticks = i == 0 ? route_ticks(&solution.route) : ticks;
        assert_int_equal(route_ticks(&solution.route), ticks);
        starts |= UINT64_C(1) << (level.door.y * 7 + level.door.x + direction_is_horizontal(level.sweep.way));
        route_free(&solution.route);
    }
    assert_int_equal(__builtin_popcountll(starts), 8);
    maze_pack_free(&pack);
}

static const char WALLED_IN[] = "[level]\ncoins = 0\n[map]\n#######\n#S.#K.#\n#..####\n#D....#\n#######\n";

TEST(a_hopeless_recipe_gives_way_to_another) {
    maze_pack pack = PACK_OF(WALLED_IN, "[level]\ncoins = 1\n");
    for (int depth = 0; depth < 4; depth++) {
        const dealt_level dealt = endless_deal(&pack, 3, depth);
        assert_int_equal(dealt.recipe, 1);
        assert_winnable(&pack, &dealt);
    }
    maze_pack_free(&pack);
}

TEST(a_pack_of_hopeless_recipes_still_deals_levels_that_can_be_won) {
    maze_pack pack = PACK_OF(WALLED_IN, "[level]\nshift_seconds = 0.5\ncoins = 100\ncoins_required = 100\n"
                                        "[ring]\nshifts = 1\nleast_radius = 1\n");
    for (int index = 0; index < DAILY_LEVELS; index++) {
        const dealt_level deals[] = {endless_deal(&pack, 3, index), daily_deal(&pack, FIRST_DAY, index)};
        for (int i = 0; i < COUNT_OF(deals); i++) {
            assert_true(deals[i].eased);
            assert_winnable(&pack, &deals[i]);
        }
    }
    maze_pack_free(&pack);
}

TEST(a_ramp_that_goes_too_far_is_eased) {
    maze_pack pack = PACK_OF("[level]\nshift_seconds = 6\n[ring]\nshifts = 1\nleast_radius = 1\n"
                             "[endless]\nhardest_depth = 2\nextra_coins = 99\nextra_coins_required = 99\n");
    const dealt_level dealt = endless_deal(&pack, 1, 1);
    assert_true(dealt.eased);
    assert_true(maze_level_uses(&dealt.level, MECHANIC_RING));
    assert_winnable(&pack, &dealt);
    maze_pack_free(&pack);
}

TEST(depths_in_the_wrong_order_are_refused) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    const os_path file =
        test_write_file(test_scratch_folder().text, "a.ini", "[endless]\nfirst_depth = 5\nlast_depth = 4\n");
    assert_false(maze_pack_load(&pack, file.text, &problems));
    assert_int_equal(assert_problem(&problems, "endless_error.depths_reversed")->place.line, 3);
    diag_free(&problems);
}

// If this fails, dailies and seed codes have changed: see docs/endless.md before touching the numbers.
TEST(dealing_is_frozen) {
    uint64_t endless = HASH_START;
    uint64_t daily = HASH_START;
    for (int i = 0; i < 60; i++) {
        const dealt_level deals[] = {endless_deal(&sonsuz, 2026, i),
                                     daily_deal(&sonsuz, FIRST_DAY + i / DAILY_LEVELS, i % DAILY_LEVELS)};
        endless = hash_number(endless, maze_level_hash(&deals[0].level));
        daily = hash_number(daily, maze_level_hash(&deals[1].level));
    }

    assert_int_equal(endless, UINT64_C(0x1641371713d4508d));
    assert_int_equal(daily, UINT64_C(0x0edcb9abd41922f1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_depths_can_be_won_and_every_ninth_is_a_boss),
        cmocka_unit_test(prices_rise_and_actors_quicken_with_the_depth),
        cmocka_unit_test(a_season_of_dailies_can_be_won_and_no_two_levels_are_alike),
        cmocka_unit_test(no_seed_deals_a_recipe_twice_running_or_outside_its_depths),
        cmocka_unit_test(a_recipe_hardens_evenly_by_its_keys_and_then_levels_off),
        cmocka_unit_test(the_steepest_ramp_leaves_every_recipe_sound),
        cmocka_unit_test(mirroring_carries_frames_waves_plates_and_conveyors_along),
        cmocka_unit_test(a_hopeless_recipe_gives_way_to_another),
        cmocka_unit_test(a_pack_of_hopeless_recipes_still_deals_levels_that_can_be_won),
        cmocka_unit_test(a_ramp_that_goes_too_far_is_eased),
        cmocka_unit_test(depths_in_the_wrong_order_are_refused),
        cmocka_unit_test(dealing_is_frozen),
    };
    sonsuz = load_clean_pack(SOURCE_DIR "/levels/sonsuz", LANG_ENGLISH);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    maze_pack_free(&sonsuz);
    return failed;
}
