// The tower defense in the shell: what hands can do, and what the picture must keep to.
#include "tests/game/cli/rig.h"

#include "engine/base/hash.h"
#include "game/tower/session/session.h"
#include "game/tower/view/hud/tutorial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static rig *const game = &shared_rig;
static int width, height;

static tower_session *session(void) {
    return tower_session_of(rig_session(game));
}

static void draw(void) {
    shell_animate(game->host, 0);
    shell_draw(game->host, width, height);
}

static void open_map(const char *rules, const char *pose_name, int wide, int high) {
    static os_path path;
    char text[512];
    snprintf(text, sizeof text,
             "[level]\ngame = tower\n%s\n[map]\n........\n........\nS======E\n........\n...*...#\n", rules);
    path = test_write_file(test_scratch_folder().text, "map.ini", text);
    game->program->settings = settings_default();
    rig_pose(game, path.text, pose_name);
    width = wide;
    height = high;
    draw();
}

static void open_board(int wide, int high) {
    open_map("[rules]\ngold = 500\n", "teaching", wide, high);
}

static void send(input_kind kind, point at) {
    shell_input(game->host, &(input_event){kind, DEVICE_POINTER, .x = at.x, .y = at.y});
    draw();
}

static point cell_at(int x, int y) {
    return rect_centre(tower_layout_cell(&session()->view.layout, (tower_cell){x, y}));
}

static point target(const char *name) {
    const ui_target *found = rig_target(game, name);
    assert_non_null(found);
    return rect_centre(found->box);
}

static void drag(point from, point to) {
    send(INPUT_POINTER_DOWN, from);
    send(INPUT_POINTER_MOVE, to);
    send(INPUT_POINTER_UP, to);
}

static void tap(point at) {
    drag(at, at);
}

// u, d, l and r, with A for confirm, B for cancel and Y for special.
static void keys(const char *letters) {
    static const char ACTIONS[] = "udlrAB?Y";
    for (; *letters; letters++) {
        rig_tap(game, (input_action)(strchr(ACTIONS, *letters) - ACTIONS));
        draw();
    }
}

static int level_on(int x, int y) {
    const placed_tower *tower = tower_on(&session()->state, (tower_cell){x, y});
    return tower ? tower->level : 0;
}

TEST(taps_build_in_either_order_and_an_unsteady_tap_only_chooses) {
    for (int tall = 0; tall <= 1; tall++) {
        open_board(tall ? 390 : 1280, tall ? 844 : 720);
        tap(target("tray-bow"));
        tap(cell_at(1, 1));
        tap(cell_at(2, 1));
        assert_int_equal(level_on(2, 1), 0);
        tap(target("level-up"));
        tap(target("tray-frost"));
        assert_int_equal(10 * level_on(1, 1) + level_on(2, 1), 12);

        drag(cell_at(1, 1), point_add(cell_at(1, 1), (point){14, 0}));
        tap(target("aim"));
        assert_int_equal(session()->state.towers[0].aim, AIM_LAST);
        tap(target("sell"));
        assert_int_equal(10 * level_on(1, 1) + level_on(2, 1), 2);
    }
}

TEST(a_chosen_tower_is_upgraded_by_a_tap_or_by_keys_while_the_gold_lasts) {
    for (int tall = 0; tall <= 1; tall++) {
        open_board(tall ? 390 : 1280, tall ? 844 : 720);
        drag(target("tray-sniper"), cell_at(1, 1));
        tap(cell_at(1, 1));
        tap(target("upgrade"));
        tap(target("upgrade"));
        assert_int_equal(level_on(1, 1), 3);
        keys("BlAA");
        assert_int_equal(level_on(1, 1), 4);
        assert_int_equal(session()->state.gold.digits, 100);
        assert_int_equal(session()->view.banner.refusal.reason, REFUSED_NO_GOLD);
    }
}

TEST(in_a_locked_wave_no_bin_is_offered_and_nothing_sells) {
    open_board(1280, 720);
    tap(target("lock"));
    drag(target("tray-bow"), cell_at(1, 1));
    tap(target("start-wave"));
    send(INPUT_POINTER_DOWN, cell_at(1, 1));
    send(INPUT_POINTER_MOVE, target("tray-bow"));
    assert_null(rig_target(game, "bin"));
    send(INPUT_POINTER_UP, target("tray-bow"));
    assert_int_equal(session()->view.banner.refusal.reason, REFUSED_LOCKED);
    assert_int_equal(level_on(1, 1), 1);
}

TEST(the_start_card_does_not_wait_for_waves_that_last_hours) {
    open_map("[rules]\nlives = 9999\n[waves]\nenemies = 2000\nmost_enemies = 2000\ngap_seconds = 10\n",
             "teaching", 320, 240);
    tower_session_attract(rig_session(game), 1);
    assert_int_equal(session()->demo.wave.number, 1);
    assert_int_equal(session()->demo.phase, TOWER_FIGHTING);
}

TEST(a_refusal_says_why_and_is_not_recorded) {
    open_board(1280, 720);
    drag(target("tray-bow"), cell_at(1, 1));
    drag(target("tray-bomb"), cell_at(2, 1));
    const size_t recorded = session()->base.log.inputs.size;
    drag(cell_at(1, 1), cell_at(2, 1));
    assert_int_equal(session()->view.banner.refusal.reason, REFUSED_MISMATCH);
    drag(target("tray-bow"), cell_at(3, 2));
    assert_int_equal(session()->view.banner.refusal.reason, REFUSED_NOT_GROUND);
    drag(cell_at(1, 1), (point){2, 2});
    assert_int_equal(session()->base.log.inputs.size, recorded);
    assert_int_equal(level_on(1, 1), 1);
}

TEST(a_pause_puts_back_what_is_held) {
    open_board(1280, 720);
    drag(target("tray-bow"), cell_at(1, 1));
    send(INPUT_POINTER_DOWN, cell_at(1, 1));
    send(INPUT_POINTER_MOVE, target("tray-bow"));
    shell_input(game->host, &(input_event){INPUT_FOCUS_LOST});
    send(INPUT_POINTER_UP, rig_context(game)->ui->pointer);
    assert_string_equal(rig_card(game), "paused");
    assert_int_equal(level_on(1, 1), 1);
}

TEST(the_lesson_follows_the_board_in_nine_presses) {
    open_board(1280, 720);
    session()->input.cursor = (tower_cell){1, 1};
    static const char *const PRESSES[] = {"AA", "rAA", "AYA", "Y"};
    for (int step = 0; step < COUNT_OF(PRESSES); step++) {
        assert_int_equal(tower_tutorial_step_of(&session()->state), TUTORIAL_BUILD + step);
        keys(PRESSES[step]);
    }
    assert_int_equal(tower_tutorial_step_of(&session()->state), TUTORIAL_NONE);
    assert_int_equal(level_on(1, 1), 2);
}

TEST(the_cursor_picks_a_kind_and_a_level_and_repeats_when_held) {
    open_board(1280, 720);
    session()->input.cursor = (tower_cell){0, 0};
    keys("AruA");
    assert_int_equal(10 * session()->state.towers[0].kind + level_on(0, 0), 12);
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_PAD, ACTION_RIGHT});
    rig_run(game, 0.6);
    assert_in_range(session()->input.cursor.x, 3, 5);
}

static void explore(const tower_input *from, unsigned *reached) {
    const tower_input_context reach = {&session()->state, &session()->view.layout};
    tower_input queue[CONTROL_COUNT + 1] = {*from};
    for (int next = 0, count = 1; next < count; next++) {
        for (input_action way = ACTION_UP; way <= ACTION_RIGHT; way++) {
            tower_input input = queue[next];
            tower_input_key(&input, reach, &(input_event){INPUT_PRESS, .action = way});
            if (input.on_control && !(*reached >> input.control & 1)) {
                *reached |= 1U << input.control;
                queue[count++] = input;
            }
        }
    }
}

TEST(the_cursor_reaches_every_control_on_screen) {
    for (int i = 0; i < 4; i++) {
        open_board(i % 2 ? 390 : 1280, i % 2 ? 844 : 720);
        session()->input.cursor = (tower_cell){1, 1};
        keys(i < 2 ? "B" : "AAB");
        unsigned reached = 0;
        explore(&session()->input, &reached);
        for (tower_control control = 0; control < CONTROL_COUNT; control++) {
            const tower_input_context reach = {&session()->state, &session()->view.layout};
            assert_true(reached >> control & 1 ||
                        !tower_input_shows_control(&session()->input, reach, control));
        }
    }
}

TEST(auto_start_counts_down_and_speed_multiplies_the_ticks) {
    open_board(1280, 720);
    tap(target("lock"));
    tap(target("speed"));
    tap(target("speed"));
    tap(target("auto"));
    rig_run(game, 2.9);
    assert_int_equal(session()->state.phase, TOWER_PREPARING);
    rig_run(game, 0.2);
    const int before = session()->state.tick;
    rig_run(game, 1);
    assert_int_equal(session()->state.tick - before, 4 * TICKS_PER_SECOND);
    draw();
    assert_true(session()->state.locked && !rig_target(game, "lock"));
}

static uint64_t picture_at(double time) {
    const canvas *frame = game->studio.frame;
    rig_context(game)->ui->time = time;
    draw();
    const byte_span shapes = {(const uint8_t *)frame->shapes,
                              (size_t)frame->shape_count * sizeof *frame->shapes};
    const byte_span sprites = {(const uint8_t *)frame->sprites,
                               (size_t)frame->sprite_count * sizeof *frame->sprites};
    return hash_bytes(hash_bytes(HASH_START, shapes), sprites);
}

TEST(with_reduced_motion_a_waiting_board_stands_still) {
    open_board(1280, 720);
    assert_true(picture_at(1) != picture_at(1.3));
    game->program->settings.reduced_motion = true;
    assert_true(picture_at(1) == picture_at(1.3));
    game->program->settings.reduced_motion = false;
}

TEST(enemies_move_between_ticks) {
    open_map("", "early", 1280, 720);
    const tower_enemy *enemy = &session()->state.enemies[0];
    const enemy_motion *motion = &session()->view.enemies.motions[enemy->id];
    float x[2];
    for (int i = 0; i < 2; i++) {
        session()->view.between = 0.5f * (float)i;
        shell_draw(game->host, width, height);
        x[i] = motion->pixel.x;
    }
    const float half_stride = session()->view.layout.cell * (float)enemy->stride / TOWER_CELL_FINE / 2;
    assert_true(half_stride > 0.1f && fabsf(x[1] - x[0] - half_stride) < 0.05f);
}

TEST(a_full_road_leaves_room_in_the_lists_for_the_interface) {
    open_map("", "boss", 1280, 720);
    tower_state *state = &session()->state;
    state->enemy_count = TOWER_MAX_ENEMIES;
    for (int i = 0; i < TOWER_MAX_ENEMIES; i++) {
        state->enemies[i] =
            (tower_enemy){(uint32_t)i + 1,     i % state->wave.squad_count, TOWER_CELL_FINE + 10 * i,
                          .health = big_of(9), .slow_percent = 40,          .slow_ticks = 9};
    }
    draw();
    for (int i = 0; i < TOWER_MAX_ENEMIES; i++) {
        state->enemies[i].health = big_of(1);
    }
    draw();
    const canvas *frame = game->studio.frame;
    assert_in_range(frame->shape_count, 3 * TOWER_MAX_ENEMIES, CANVAS_SHAPES / 2);
    assert_in_range(frame->batch_count, 1, CANVAS_BATCHES / 8);
    assert_in_range(frame->emitter_count, 1, CANVAS_EMITTERS / 2);
}

static void observe(tower_event event) {
    tower_view_observe(&session()->view, tower_session_scene(session()), &event);
}

TEST(lamps_are_bounded_however_crowded_the_board_and_hits_do_not_put_out_the_towers) {
    open_map("", "boss", 1280, 720);
    const canvas *frame = game->studio.frame;
    tower_state *state = &session()->state;
    state->enemy_count = 200;
    state->shot_count = TOWER_MAX_SHOTS;
    for (int i = 0; i < TOWER_MAX_SHOTS; i++) {
        const tower_point at = {100 * i, 2 * TOWER_CELL_FINE};
        state->enemies[i] =
            (tower_enemy){(uint32_t)i + 1, i % state->wave.squad_count, at.x, .health = big_of(9)};
        state->shots[i] = (tower_shot){.level = 1, .to = at};
        observe((tower_event){TOWER_EVENT_HIT, at, .level = 1, .radius = 40});
    }
    draw();
    int shadowed = 0, at_towers = 0;
    for (const light_instance *added = frame->lights; added < frame->lights + frame->light_count; added++) {
        const point place = tower_layout_place_at(&session()->view.layout, added->centre);
        shadowed += added->casts_shadows > 0;
        for (int i = 0; i < state->tower_count; i++) {
            at_towers += point_distance(place, tower_cell_place(state->towers[i].cell)) < 0.2f;
        }
    }
    assert_in_range(frame->light_count, 60, 104);
    assert_in_range(shadowed, 10, 16);
    assert_true(state->tower_count > 0 && at_towers >= state->tower_count);
}

TEST(a_tower_has_more_parts_and_a_light_that_reaches_no_less_far_with_every_level) {
    open_board(1280, 720);
    const canvas *frame = game->studio.frame;
    tower_state *state = &session()->state;
    state->tower_count = 1;
    state->tick = 1; // the lesson is over
    int shapes = 0;
    float reach = 0;
    for (int level = 1; level <= 12; level++) {
        state->towers[0] = (placed_tower){1, {3, 0}, .level = level};

        draw();
        const light_instance *added = &frame->lights[1]; // after the portal's
        assert_true(frame->shape_count > shapes);
        assert_true(level > 9 ? added->radius == reach : added->radius > reach);
        shapes = frame->shape_count;
        reach = added->radius;
    }
}

TEST(sparks_stay_on_their_cell_when_the_board_is_turned) {
    open_board(1280, 720);
    draw();
    observe((tower_event){TOWER_EVENT_HIT, tower_cell_centre((tower_cell){6, 1}), .level = 1});
    shell_draw(game->host, 390, 844);
    const tower_view *view = &session()->view;
    assert_true(view->layout.turned && view->effects.sparks.count > 0);
    assert_true(point_distance(view->effects.sparks.items[0].at, (point){1.5f, 6.5f}) < 0.2f);
}

static double light_on_board(void) {
    const canvas *frame = game->studio.frame;
    double sum = 0;
    draw();
    for (int i = 0; i < frame->light_count; i++) {
        sum += rgba_luma(frame->lights[i].colour);
    }
    for (int i = 0; i < frame->tile_count; i++) {
        sum += frame->tiles[i].glow.a / 255.0;
    }
    return sum;
}

TEST(hits_merges_and_bosses_light_the_board_unless_flashes_are_reduced) {
    static const tower_event_type TYPES[] = {TOWER_EVENT_HIT, TOWER_EVENT_MERGE, TOWER_EVENT_BOSS};
    for (int i = 0; i < 2 * COUNT_OF(TYPES); i++) {
        const bool reduced = i % 2;
        open_board(1280, 720);
        game->program->settings.reduced_flashes = reduced;
        const double before = light_on_board();
        const tower_point at = tower_cell_centre((tower_cell){3, 1});
        observe((tower_event){TYPES[i / 2], at, at, .level = 2});
        const double after = light_on_board();
        assert_true(reduced ? after == before : after > before + 0.1);
    }
    game->program->settings.reduced_flashes = false;
}

TEST(every_screen_can_be_posed_on_a_map_that_is_lost_at_once) {
    for (const char *const *name = TOWER_POSES; *name; name++) {
        open_map("[rules]\ngold = 0\nlives = 1\n", *name, 320, 240);
        assert_string_equal(rig_card(game), strcmp(*name, "teaching") == 0 ? "" : "lost");
    }
}

TEST(auto_start_from_an_earlier_run_leaves_time_to_build) {
    open_board(1280, 720);
    tap(target("auto"));
    rig_run(game, 0.1);
    shell_handle(game->host, (request){REQUEST_RETRY});
    rig_run(game, 4);
    assert_true(session()->input.auto_start && session()->state.tick == 0);
    draw();
    tap(target("start-wave"));
    for (int second = 0; second < 60 && session()->state.wave.number < 2; second++) {
        rig_run(game, 1);
    }
    rig_run(game, 3.1);
    assert_int_equal(session()->state.phase, TOWER_FIGHTING);
}

TEST(fast_forward_is_never_slow_motion) {
    for (int percent = 100; percent >= 70; percent -= 30) {
        open_board(1280, 720);
        game->program->settings.speed_percent = percent;
        shell_handle(game->host, (request){REQUEST_RETRY});
        draw();
        tap(target("start-wave"));
        for (int press = 0; press < 4; press++) {
            tap(target("speed"));
            rig_run(game, 0.2);
        }
        assert_int_equal(rig_context(game)->runs->notes.speed_percent, percent);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_build_in_either_order_and_an_unsteady_tap_only_chooses),
        cmocka_unit_test(a_chosen_tower_is_upgraded_by_a_tap_or_by_keys_while_the_gold_lasts),
        cmocka_unit_test(in_a_locked_wave_no_bin_is_offered_and_nothing_sells),
        cmocka_unit_test(the_start_card_does_not_wait_for_waves_that_last_hours),
        cmocka_unit_test(a_refusal_says_why_and_is_not_recorded),
        cmocka_unit_test(a_pause_puts_back_what_is_held),
        cmocka_unit_test(the_lesson_follows_the_board_in_nine_presses),
        cmocka_unit_test(the_cursor_picks_a_kind_and_a_level_and_repeats_when_held),
        cmocka_unit_test(the_cursor_reaches_every_control_on_screen),
        cmocka_unit_test(auto_start_counts_down_and_speed_multiplies_the_ticks),
        cmocka_unit_test(with_reduced_motion_a_waiting_board_stands_still),
        cmocka_unit_test(enemies_move_between_ticks),
        cmocka_unit_test(sparks_stay_on_their_cell_when_the_board_is_turned),
        cmocka_unit_test(a_full_road_leaves_room_in_the_lists_for_the_interface),
        cmocka_unit_test(lamps_are_bounded_however_crowded_the_board_and_hits_do_not_put_out_the_towers),
        cmocka_unit_test(a_tower_has_more_parts_and_a_light_that_reaches_no_less_far_with_every_level),
        cmocka_unit_test(hits_merges_and_bosses_light_the_board_unless_flashes_are_reduced),
        cmocka_unit_test(every_screen_can_be_posed_on_a_map_that_is_lost_at_once),
        cmocka_unit_test(auto_start_from_an_earlier_run_leaves_time_to_build),
        cmocka_unit_test(fast_forward_is_never_slow_motion),
    };
    setenv("LABIRENT_DATA", DATA_DIR, 1); // a lone map borrows its towers from there
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
