// Every game in the list fills in what its properties make the shared layers use.
#include "tests/support/test.h"

#include "game/core/session/games.h"

static void check_phrases(const char *const *keys, int count) {
    for (int i = 0; i < count; i++) {
        assert_non_null(keys[i]);
        assert_ptr_not_equal(phrase_text(test_phrases(LANG_ENGLISH), keys[i]), keys[i]);
    }
}

#define ASSERT_PHRASES(...) \
    check_phrases((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static void check_wording_of_packs(const game_kind *game) {
    const game_wording *words = game->wording;
    ASSERT_PHRASES(words->blurb, words->same_seed, words->seed_hint, words->lost, words->score, words->resume,
                   words->one_level, words->levels, words->solved_so_far);
    if (game->packs->endless_pack) {
        ASSERT_PHRASES(words->endless_text, words->daily_text, words->share);
    }
    if (game_is_scored(game)) {
        ASSERT_PHRASES(words->one_point, words->points);
        assert_non_null(words->score_unit);
    } else {
        ASSERT_PHRASES(words->won, words->solved);
    }
    if (game->packs->usual_style.single_level) {
        ASSERT_PHRASES(words->choose_level, words->choose_level_replaces, words->levels_link);
    }
    if (game_has_snapshots(game)) {
        ASSERT_PHRASES(words->cloud.about, words->cloud.recover_hint, words->cloud.same, words->cloud.other,
                       words->cloud.taken, words->cloud.conflict, words->cloud.choice, words->cloud.there,
                       words->cloud.here);
    }
}

TEST(a_game_has_the_words_that_its_menus_need) {
    for (int i = 0; games_at(i); i++) {
        ASSERT_PHRASES(games_at(i)->wording->title, games_at(i)->wording->sim_commands);
        if (!game_is_scene(games_at(i))) {
            check_wording_of_packs(games_at(i));
        }
    }
}

TEST(a_game_with_packs_has_the_functions_that_go_together) {
    for (int i = 0; games_at(i); i++) {
        const game_kind *game = games_at(i);
        assert_true(!game->simulation->snapshot == !game->simulation->restore);
        if (!game_is_scene(game)) {
            assert_true(game->simulation->perform && game->presentation->attract &&
                        game->presentation->draw_preview && game->presentation->choose);
            assert_string_equal(game->rules->game, game->name);
            assert_true(!game->packs->endless_pack || game->packs->daily_seed);
            assert_true(!game->packs->campaign_pack || game->packs->describe_award);
        }
    }
}

TEST(options_and_settings_fit_the_room_that_is_kept_for_them) {
    for (int i = 0; games_at(i); i++) {
        const game_preferences *own = games_at(i)->preferences;
        assert_in_range(own->option_count, 0, GAME_MOST_OPTIONS);
        assert_in_range(own->settings.count, 0, GAME_MOST_SETTINGS);
        for (int option = 0; option < own->option_count; option++) {
            ASSERT_PHRASES(own->options[option].help, own->option_misused);
        }
        for (int key = 0; key < own->settings.count; key++) {
            assert_string_equal(own->settings.keys[key].section, games_at(i)->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_has_the_words_that_its_menus_need),
        cmocka_unit_test(a_game_with_packs_has_the_functions_that_go_together),
        cmocka_unit_test(options_and_settings_fit_the_room_that_is_kept_for_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
