#include "tests/game/cli/rig.h"

#include "engine/ui/cards/poster.h"
#include "game/screens/levels/levels.h"
#include "game/screens/levels/world_map.h"

#include <stdio.h>

#define ROOM "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n"
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

static rig *const game = &shared_rig;
static const int SIZES[][2] = {{1920, 1080}, {1280, 720}, {720, 1280}, {390, 844}, {844, 390}, {800, 720}};

static void show_for(double seconds, int width, int height) {
    for (int frame = 0; frame <= (int)(seconds * 20); frame++) {
        rig_run(game, 0.05);
        shell_draw(game->host, width, height);
    }
}

static const char *focus_after(input_action action) {
    rig_tap(game, action);
    show_for(0, 1280, 720);
    return ui_card_view_focus(rig_context(game)->card_view)->target;
}

static void point_at(input_kind kind, point at) {
    shell_input(game->host, &(input_event){kind, DEVICE_POINTER, .x = at.x, .y = at.y});
}

static point centre_of(const char *target) {
    assert_non_null(rig_target(game, target));
    return rect_centre(rig_target(game, target)->box);
}

static void click(point at) {
    point_at(INPUT_POINTER_DOWN, at);
    point_at(INPUT_POINTER_UP, at);
}

static const world_map *open_map(const char *pack) {
    rig_pose(game, pack, "map");
    return screen_stack_state(rig_context(game)->screens, &MAP_SCREEN);
}

TEST(the_title_leaves_the_game_in_plain_sight_at_every_size) {
    rig_play(game, NULL);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        show_for(0.4, SIZES[i][0], SIZES[i][1]);
        const ui_context *ui = rig_context(game)->ui;
        const rect board = ui->frame->grid.clip;
        const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
        assert_true(ui->frame->veil.amount == 0 && card->overflow == 0);
        assert_true(ui_poster_world(ui).height > 0.3f * ui->area.height && !rect_is_empty(board));
        for (int item = 0; item < card->count; item++) {
            assert_true(rect_encloses(ui->area, card->items[item].box));
            assert_true(rect_is_empty(rect_overlap(card->items[item].box, ui_poster_world(ui))));
        }
    }
}

TEST(a_tab_opens_as_the_focus_comes_to_it_and_stays_open_as_the_focus_passes) {
    rig_play(game, NULL);
    show_for(0.4, 1280, 720);
    assert_string_equal(focus_after(ACTION_DOWN), "tab-modes");
    assert_non_null(rig_target(game, "campaign"));
    assert_string_equal(focus_after(ACTION_LEFT), "tab-compete");
    assert_null(rig_target(game, "campaign"));
    assert_string_equal(focus_after(ACTION_DOWN), "replays");
    assert_string_equal(focus_after(ACTION_UP), "tab-compete");
    assert_string_equal(focus_after(ACTION_UP), "start");
    assert_string_equal(focus_after(ACTION_DOWN), "tab-compete");
}

TEST(the_pointer_opens_a_tab_by_a_click_and_not_by_passing_over_it) {
    rig_play(game, NULL);
    show_for(0.4, 1280, 720);
    point_at(INPUT_POINTER_MOVE, centre_of("tab-games"));
    show_for(0, 1280, 720);
    assert_null(rig_target(game, "tower"));
    click(centre_of("tab-games"));
    show_for(0, 1280, 720);
    assert_non_null(rig_target(game, "tower"));
}

TEST(the_map_travels_to_each_world_and_shows_its_backdrop) {
    const world_map *map = open_map(NULL);
    const canvas *frame = rig_context(game)->ui->frame;
    show_for(0, 1280, 720);
    for (int world = 1; world < map->route.world_count; world++) {
        const float before = map->camera.at.x;
        rig_tap(game, ACTION_DOWN);
        assert_int_equal(map->chosen, map->route.worlds[world].first);
        show_for(0, 1280, 720);
        assert_true(map->camera.at.x > before && map->camera.at.x < before + 1);
        show_for(0.15, 1280, 720);
        assert_non_null(frame->backdrop.next_shader);
        show_for(2, 1280, 720);
        const backdrop own =
            session_level(rig_session(game), map->chosen, rig_context(game)->ui->phrases).backdrop;
        assert_ptr_equal(frame->backdrop.shader, own.shader);
        assert_null(frame->backdrop.next_shader);
        assert_true(fabsf(frame->backdrop.light.b - own.light.b) < 0.02f);
    }
}

TEST(a_drag_moves_along_the_map_and_plays_nothing_but_a_second_tap_does) {
    const world_map *map = open_map(NULL);
    show_for(0, 390, 844);
    const point first = centre_of("level-1");
    point_at(INPUT_POINTER_DOWN, first);
    point_at(INPUT_POINTER_MOVE, (point){first.x, first.y - 2.5f * map->layout.step});
    point_at(INPUT_POINTER_UP, first);
    assert_ptr_equal(rig_top(game), &MAP_SCREEN);
    assert_int_equal(map->chosen, 3);
    shell_input(game->host, &(input_event){INPUT_SCROLL, DEVICE_POINTER, .scroll = 2});
    assert_int_equal(map->chosen, 1);
    show_for(2, 390, 844);
    click(centre_of("level-1"));
    assert_int_equal(map->chosen, 0);
    click(centre_of("level-1"));
    assert_null(rig_top(game));
}

TEST(a_campaign_of_one_level_or_a_thousand_keeps_the_chosen_one_in_view) {
    const os_path pack = path_join(test_scratch_folder().text, "long");
    test_write_file(pack.text, "pack.ini", "[pack]\nmode = campaign\n");
    for (int written = 0, count = 1; count <= PACK_MAX_LEVELS; count *= PACK_MAX_LEVELS) {
        char name[32];
        for (; written < count; written++) {
            snprintf(name, sizeof name, "%04d.ini", written);
            test_write_file(pack.text, name, ROOM);
        }
        const world_map *map = open_map(pack.text);
        assert_int_equal(map->route.world_count, 1);
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            show_for(0, SIZES[i][0], SIZES[i][1]);
            click(rect_centre(map->layout.header)); // the middle of the overview
            assert_in_range(map->chosen, count * 45 / 100, count * 55 / 100);
            show_for(2, SIZES[i][0], SIZES[i][1]);
            snprintf(name, sizeof name, "level-%d", map->chosen + 1);
            assert_true(rect_contains(map->layout.trail, centre_of(name)));
        }
    }
}

TEST(only_a_campaign_that_asks_for_it_has_every_level_open_from_the_start) {
    assert_int_equal(open_map(NULL)->last_open, 0);
    const world_map *map = open_map(SOURCE_DIR "/levels/ornekler");
    assert_int_equal(map->last_open, rig_session(game)->level_count - 1);
    assert_int_equal(map->chosen, 0);
}

TEST(the_map_moves_for_a_while_and_then_comes_to_rest) {
    open_map(NULL);
    for (int tenth = 0; tenth < 150; tenth++) {
        rig_run(game, 0.1);
        shell_poll(game->host, tenth / 10.0);
        assert_true(tenth > 100 || !shell_is_at_rest(game->host));
    }
    assert_true(shell_is_at_rest(game->host));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_title_leaves_the_game_in_plain_sight_at_every_size),
        RIG_TEST(a_tab_opens_as_the_focus_comes_to_it_and_stays_open_as_the_focus_passes),
        RIG_TEST(the_pointer_opens_a_tab_by_a_click_and_not_by_passing_over_it),
        RIG_TEST(the_map_travels_to_each_world_and_shows_its_backdrop),
        RIG_TEST(a_drag_moves_along_the_map_and_plays_nothing_but_a_second_tap_does),
        RIG_TEST(a_campaign_of_one_level_or_a_thousand_keeps_the_chosen_one_in_view),
        RIG_TEST(only_a_campaign_that_asks_for_it_has_every_level_open_from_the_start),
        RIG_TEST(the_map_moves_for_a_while_and_then_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
