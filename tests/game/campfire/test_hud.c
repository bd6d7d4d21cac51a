#include "tests/support/studio.h"

#include "engine/base/hash.h"
#include "game/campfire/hud/hud.h"

static bool overlap(const pixel_board *grid, pixel_box a, pixel_box b) {
    return !rect_is_empty(rect_overlap(pixel_rect(grid, a), pixel_rect(grid, b)));
}

static void assert_tidy(const ui_context *ui, const camp_layout *layout) {
    for (camp_button button = 0; button < CAMP_BUTTON_END_BREAK; button++) {
        const camp_place place = layout->buttons[button];
        assert_true(rect_encloses(ui->area, pixel_rect(&layout->grid, place.box)));
        assert_false(overlap(&layout->grid, place.box, layout->gauges));
        for (camp_button other = 0; other < button; other++) {
            assert_false(overlap(&layout->grid, place.box, layout->buttons[other].box));
        }
        if (button < CAMP_BUTTON_MUTE || place.label.width > 0) {
            const char *words = phrase_text(ui->phrases, CAMP_BUTTONS[button].label);
            const pixel_paragraph label = pixel_wrap(frame, words, place.label.width);
            assert_true(!label.cramped && label.count * PIXEL_LINE_HEIGHT < place.box.height);
        }
    }
    assert_true(layout->free.height > layout->grid.rows / 5);
    // The cameras fit him into the square in the middle of the free area.
    const pixel_box open = layout->free;
    const int side = min_int(open.width, open.height);
    const pixel_box him = {(open.width - side / 2) / 2, open.y + (open.height - side) / 2, side / 2, side};
    for (camp_button button = 0; button < CAMP_BUTTON_END_BREAK; button++) {
        assert_false(overlap(&layout->grid, him, layout->buttons[button].box));
    }
}

static void assert_connected(const camp_layout *layout) {
    for (camp_button from = 0; from < CAMP_BUTTON_END_BREAK; from++) {
        unsigned reached = 1U << from;
        for (int i = 0; i < CAMP_BUTTON_END_BREAK * CAMP_BUTTON_END_BREAK; i++) {
            const camp_button at = (camp_button)(i % CAMP_BUTTON_END_BREAK);
            for (input_action way = 0; action_is_direction(way) && reached >> at & 1U; way++) {
                reached |= 1U << camp_layout_neighbour(layout, at, way);
            }
        }
        assert_int_equal(reached, (1U << CAMP_BUTTON_END_BREAK) - 1);
    }
}

static camp_layout lay_out(ui_context *ui, int width, int height) {
    ui->frame = frame;
    canvas_begin(frame, width, height);
    ui_begin(ui);
    return camp_layout_of(ui);
}

TEST(in_any_window_every_label_fits_and_the_focus_reaches_every_button) {
    static const int SIZES[][2] = {{320, 480},   {480, 320},   {390, 844},  {844, 390},
                                   {360, 560},   {600, 600},   {1280, 720}, {1920, 1080},
                                   {1170, 2532}, {3440, 1440}, {3840, 2160}};
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            for (int percent = 80; percent <= 150; percent += 10) {
                ui_context ui = {.phrases = test_phrases(language), .size_percent = percent};
                const camp_layout layout = lay_out(&ui, SIZES[i][0], SIZES[i][1]);
                assert_tidy(&ui, &layout);
                assert_connected(&layout);
            }
        }
    }
}

TEST(a_phone_has_buttons_for_fingers_and_room_for_the_knight) {
    static const int SIZES[][2] = {{390, 844}, {844, 390}, {667, 375}, {740, 360}, {360, 740}};
    for (int density = 1; density <= 3; density++) {
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            ui_context ui = {.phrases = test_phrases(LANG_TURKISH), .density = (float)density};
            const camp_layout layout = lay_out(&ui, SIZES[i][0] * density, SIZES[i][1] * density);
            assert_tidy(&ui, &layout);
            assert_true(100 * layout.free.height > 45 * layout.grid.rows);
            for (camp_button button = 0; button < CAMP_BUTTON_NONE; button++) {
                const rect box = pixel_rect(&layout.grid, layout.buttons[button].box);
                assert_true(fminf(box.width, box.height) >= 44 * ui.density);
            }
        }
    }
}

TEST(the_size_setting_counts) {
    ui_context ui = {.phrases = test_phrases(LANG_TURKISH)};
    assert_int_equal(lay_out(&ui, 1920, 1080).grid.size, 3);
    ui.size_percent = 130;
    assert_int_equal(lay_out(&ui, 1920, 1080).grid.size, 4);
}

typedef struct {
    unsigned actions, cameras; // a bit for each that was seen
    int camera_changes;
    float weakest_fire;
    uint64_t story;
} break_record;

static break_record watch_break(uint32_t seed, int minutes, camp_autoplay_options options) {
    campfire *scene = campfire_create(1);
    camp_hud hud = camp_hud_begin(scene, seed);
    camp_hud_begin_break(&hud);
    break_record seen = {.weakest_fire = 1, .story = HASH_START};
    for (int tick = 0; tick < minutes * 60 * TICKS_PER_SECOND; tick++) {
        const campfire_camera before = campfire_get_status(scene).camera;
        camp_hud_tick(&hud, options);
        campfire_tick(scene);
        const campfire_status now = campfire_get_status(scene);
        seen.actions |= (unsigned)now.arrived << now.action;
        seen.cameras |= 1U << now.camera;
        seen.camera_changes += now.camera != before;
        seen.weakest_fire = fminf(seen.weakest_fire, now.fire_strength);
        seen.story = hash_number(seen.story, now.action);
    }
    campfire_destroy(scene);
    return seen;
}

TEST(on_a_break_he_does_everything_and_keeps_the_fire_fed) {
    const break_record seen = watch_break(1, 8, (camp_autoplay_options){0});
    assert_int_equal(seen.actions, (1U << CAMPFIRE_ACTIONS) - 1);
    assert_true(seen.weakest_fire > 0.4F);
    assert_int_equal(seen.cameras, (1U << CAMPFIRE_CAMERAS) - 1);
    assert_in_range(seen.camera_changes, 10, 24);
}

TEST(a_break_follows_its_seed_and_the_camera_can_be_held) {
    const break_record held = watch_break(1, 1, (camp_autoplay_options){.camera_held = true});
    assert_int_equal(held.camera_changes, 0);
    assert_true(held.story == watch_break(1, 1, (camp_autoplay_options){.camera_held = true}).story);
    assert_true(held.story != watch_break(2, 1, (camp_autoplay_options){.camera_held = true}).story);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_window_every_label_fits_and_the_focus_reaches_every_button),
        cmocka_unit_test(a_phone_has_buttons_for_fingers_and_room_for_the_knight),
        cmocka_unit_test(the_size_setting_counts),
        cmocka_unit_test(on_a_break_he_does_everything_and_keeps_the_fire_fed),
        cmocka_unit_test(a_break_follows_its_seed_and_the_camera_can_be_held),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
