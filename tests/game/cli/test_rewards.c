// The campaign's stars: what they unlock, and what they kept open before the campaign grew.
#include "tests/game/cli/rig.h"

#include "game/campfire/trophies.h"
#include "game/storage/progress/campaign.h"
#include "game/storage/progress/rewards.h"

#include <stdio.h>

enum { ALL_STARS = 7, RELEASED_LEVELS = 24, MOST_STARS = 120 };

static rig *const game = &shared_rig;

static run_tracker *runs(void) {
    return rig_context(game)->runs;
}

static void earn(const char *pack, int level, int stars) {
    progress_entry entry = {.stars = stars, .carry_over = level};
    snprintf(entry.name, sizeof entry.name, "%s/%02d.ini", pack, level);
    progress_merge(&runs()->progress, &entry);
}

static view_options look(void) {
    shell_draw(game->host, 320, 180);
    return rig_session(game)->look;
}

TEST(progress_through_the_released_levels_opens_as_far_as_it_did) {
    rig_play(game, "seruven");
    for (int level = 1; level <= RELEASED_LEVELS; level++) {
        earn("seruven", level, ALL_STARS);
        assert_int_equal(campaign_stars(runs(), rig_session(game)), LEVEL_AWARDS * level);
        assert_int_equal(campaign_next_level(runs(), rig_session(game)), level);
        assert_int_equal(campaign_last_open(runs(), rig_session(game)), level + 1);
        assert_int_equal(campaign_carry_over(runs(), rig_session(game), level), level);
    }
}

TEST(every_trail_and_every_trophy_has_its_stars) {
    rig_play(game, "seruven");
    assert_int_equal(LEVEL_AWARDS * rig_session(game)->level_count, MOST_STARS);
    assert_int_equal(rewards_count(REWARD_TRAIL, MOST_STARS), TRAIL_COUNT - 1);
    assert_int_equal(rewards_count(REWARD_TROPHY, MOST_STARS), CAMP_TROPHIES);
    assert_null(rewards_next(MOST_STARS));
    for (const reward *one = rewards_next(0); rewards_next(one->stars); one = rewards_next(one->stars)) {
        assert_true(rewards_next(one->stars)->stars - one->stars >= LEVEL_AWARDS);
    }
}

TEST(a_trail_and_a_trophy_show_only_with_enough_stars_of_the_shipped_campaign) {
    rig_play(game, NULL);
    game->program->settings.trail = TRAIL_EMBERS;
    for (int level = 1; level <= 4; level++) {
        earn("seruven", level, level < 4 ? ALL_STARS : 3);
        earn("+seruven", level, ALL_STARS);
        earn("seruven2", level, ALL_STARS);
    }
    assert_true(look().trail == TRAIL_COMET && look().trophies == 1);
    earn("seruven", 4, ALL_STARS);
    assert_int_equal(look().trail, TRAIL_EMBERS);
}

TEST(the_settings_offer_only_the_trails_that_are_unlocked) {
    rig_play(game, NULL);
    for (int level = 1; level <= 4; level++) {
        earn("seruven", level, ALL_STARS);
    }
    rig_press(game, "settings");
    rig_press(game, "game");
    rig_press(game, "trail");
    assert_int_equal(game->program->settings.trail, TRAIL_EMBERS);
    rig_press(game, "trail");
    assert_int_equal(game->program->settings.trail, TRAIL_COMET);
}

static void clear_the_first_level(void) {
    maze_session *maze = rig_maze(game);
    assert_true(maze_solve_level(maze, &game->program->problems));
    rig_run(game, 1);
}

TEST(the_card_tells_of_a_reward_once) {
    rig_play(game, "seruven");
    rig_press(game, "start");
    earn("seruven", 5, ALL_STARS);
    earn("seruven", 6, 3);
    clear_the_first_level();
    assert_true(rig_card_says(game, "Bronz kupa"));
    rig_press(game, "again");
    clear_the_first_level();
    assert_false(rig_card_says(game, "Bronz kupa"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(progress_through_the_released_levels_opens_as_far_as_it_did,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(every_trail_and_every_trophy_has_its_stars, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(
            a_trail_and_a_trophy_show_only_with_enough_stars_of_the_shipped_campaign, rig_set_up,
            rig_tear_down),
        cmocka_unit_test_setup_teardown(the_settings_offer_only_the_trails_that_are_unlocked, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(the_card_tells_of_a_reward_once, rig_set_up, rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
