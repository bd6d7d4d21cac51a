// The daily run's medals, streak and calendar.
#include "tests/game/cli/rig.h"

#include "engine/os/time/days.h"
#include "game/screens/levels/levels.h"

#include <string.h>

static rig *const game = &shared_rig;

static daily_history history(void) {
    return runs_daily_history(rig_context(game)->runs, rig_session(game));
}

static void open_day(int day) {
    rig_play(game, NULL);
    shell_handle(game->host, (request){REQUEST_BROWSE_PACK, .number = day,
                                       .text = storage_shipped_pack(&game->program->storage, "sonsuz")});
    assert_ptr_equal(rig_top(game), &DAILY_SCREEN);
}

static void win(void) {
    rig_press(game, "start");
    assert_true(maze_solve(rig_session(game), &game->program->problems));
    rig_run(game, 0.1);
    assert_string_equal(rig_card(game), "won");
}

static const ui_item *item_named(const char *text) {
    rig_card(game);
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    for (int i = 0; i < card->count; i++) {
        if (strcmp(card->items[i].text, text) == 0) {
            return &card->items[i];
        }
    }
    return NULL;
}

// As the first release wrote it, for each of these days before today.
static void write_released_times(const int *days_ago, int count) {
    buffer text = {0};
    buffer_append_text(&text, "[file]\nformat = 1\n");
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "\n[record]\nid = %016x\nname = %s %s\nspeed = 100\nticks = 2000 4000 7000\n",
                      i + 1, i % 2 ? "Daily" : "Günlük", day_text(day_today() - days_ago[i]).text);
    }
    buffer_append_text(&text, "\n; --- end ---\n");
    test_write_file(game->program->storage.user.text, "records.ini", buffer_text(&text));
    buffer_free(&text);
}

TEST(todays_win_earns_a_medal_and_carries_on_a_streak_from_the_first_release) {
    write_released_times((const int[]){1, 2, 4, 5, 6, 7}, 6);
    open_day(day_today());
    assert_string_equal(item_named("günlük seri")->value, "🔥 2"); // today may still be played
    assert_string_equal(item_named("en uzun seri")->value, "4");
    assert_int_equal(item_named("günün rekoru")->medal, MEDAL_NONE);
    win();
    assert_string_equal(item_named("günlük seri")->value, "🔥 3");
    const medal won = session_medal_for(rig_session(game), session_summary(rig_session(game)).ticks);
    assert_true(won >= MEDAL_SILVER);

    open_day(day_today());
    assert_int_equal(item_named("günün rekoru")->medal, won);
    assert_int_equal(daily_result_of(history(), day_today() - 7).medal, MEDAL_BRONZE);
    assert_int_equal(records_count(&rig_context(game)->runs->records), 7);
    assert_int_equal(daily_streaks_of(history(), day_today() + 1).current, 3);
    assert_int_equal(daily_streaks_of(history(), day_today() + 2).current, 0);
}

TEST(a_past_day_earns_its_medal_but_neither_mends_nor_breaks_a_streak) {
    write_released_times((const int[]){1, 3}, 2);
    for (int ago = 1; ago <= 2; ago++) {
        open_day(day_today() - ago);
        win();
        assert_null(item_named("günlük seri"));
        assert_true(daily_result_of(history(), day_today() - ago).medal >= MEDAL_SILVER);
    }
    open_day(day_today());
    assert_int_equal(daily_streaks_of(history(), day_today()).current, 1);
    assert_int_equal(daily_streaks_of(history(), day_today()).longest, 1);
}

TEST(a_slower_win_keeps_the_better_medal) {
    open_day(day_today());
    progress_book *progress = &rig_context(game)->runs->progress;
    progress_entry entry = daily_entry(history(), day_today(), (daily_result){MEDAL_GOLD, true});
    assert_true(progress_merge(progress, &entry));
    entry = daily_entry(history(), day_today(), (daily_result){MEDAL_BRONZE, false});
    assert_false(progress_merge(progress, &entry));
    assert_int_equal(daily_result_of(history(), day_today()).medal, MEDAL_GOLD);
}

TEST(the_calendar_turns_back_over_the_new_year_and_no_further_on_than_the_day) {
    int day = 0;
    assert_true(day_read("2024-02-29", &day));
    open_day(day);
    const char *const months[] = {"Şubat 2024", "Ocak 2024",  "Aralık 2023",
                                  "Ocak 2024",  "Şubat 2024", "Şubat 2024"};
    shell_draw(game->host, 1280, 720);
    rig_tap(game, ACTION_DOWN);
    for (int i = 0; i < COUNT_OF(months); i++) {
        assert_string_equal(item_named("Takvim")->value, months[i]);
        rig_tap(game, i < 2 ? ACTION_LEFT : ACTION_RIGHT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            todays_win_earns_a_medal_and_carries_on_a_streak_from_the_first_release, rig_set_up,
            rig_tear_down),
        cmocka_unit_test_setup_teardown(a_past_day_earns_its_medal_but_neither_mends_nor_breaks_a_streak,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_slower_win_keeps_the_better_medal, rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(
            the_calendar_turns_back_over_the_new_year_and_no_further_on_than_the_day, rig_set_up,
            rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
