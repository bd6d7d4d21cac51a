// The board and the controls fit any window without covering each other.
#include "tests/support/test.h"

#include "game/tower/view/layout.h"

static tower_layout place(float width, float height, float scale, int kinds) {
    return tower_layout_place(&(tower_layout_desc){{0, 0, width, height}, scale, 12, 8, kinds});
}

static bool collide(rect a, rect b) {
    const rect shared = rect_overlap(a, b);
    return shared.width > 1 && shared.height > 1;
}

// The lock lies where the chosen tower's buttons do, and never shows with them.
static void assert_tidy(const tower_layout *layout, rect window, int kinds) {
    rect boxes[CONTROL_COUNT + 2] = {layout->board, layout->pause};
    int count = 2;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (control != CONTROL_LOCK && (control < kinds || control >= CONTROL_LEVEL_DOWN)) {
            boxes[count++] = layout->controls[control];
        }
    }
    for (int i = 0; i < count; i++) {
        assert_false(rect_is_empty(boxes[i]));
        assert_true(rect_encloses(window, boxes[i]));
        for (int other = 0; other < i; other++) {
            assert_false(collide(boxes[i], boxes[other]));
        }
    }
    assert_false(collide(layout->board, layout->wave_preview));
}

TEST(nothing_overlaps_or_leaves_the_window) {
    static const point WINDOWS[] = {{1920, 1080}, {1280, 720}, {3440, 1440}, {844, 390}, {800, 800},
                                    {768, 1024},  {390, 844},  {360, 560},   {320, 240}, {1170, 2532}};
    static const point MAPS[] = {{12, 8}, {5, 5}, {32, 5}, {5, 32}, {32, 32}};
    for (int i = 0; i < COUNT_OF(WINDOWS) * COUNT_OF(MAPS); i++) {
        const point size = WINDOWS[i / COUNT_OF(MAPS)], map = MAPS[i % COUNT_OF(MAPS)];
        const rect window = {0, 0, size.x, size.y};
        for (int kinds = 1; kinds <= TOWER_MAX_KINDS; kinds++) {
            const tower_layout layout = tower_layout_place(
                &(tower_layout_desc){window, kinds % 2 ? 3 : 0.78f, (int)map.x, (int)map.y, kinds});
            assert_tidy(&layout, window, kinds);
        }
    }
}

TEST(a_phone_gets_a_turned_board_and_room_for_a_finger) {
    const tower_layout layout = place(390, 844, 0.95f, 4);
    assert_true(layout.turned && layout.cell >= 44);
    assert_true(fminf(layout.pause.width, layout.pause.height) >= 44);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        const rect box = layout.controls[control];
        assert_true(rect_is_empty(box) || fminf(box.width, box.height) >= 44);
    }
    assert_false(place(1280, 720, 1, 4).turned);
}

TEST(a_cell_is_found_where_it_is_drawn) {
    const tower_layout layouts[] = {place(390, 844, 0.95f, 4), place(1280, 720, 1, 4)};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const rect box = tower_layout_cell(&layouts[i], (tower_cell){11, 2});
        const point found = tower_layout_place_at(&layouts[i], rect_centre(box));
        assert_true(rect_encloses(rect_grow(layouts[i].board, 0.01f), box));
        assert_true(point_distance(found, (point){11.5f, 2.5f}) < 0.01f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_or_leaves_the_window),
        cmocka_unit_test(a_phone_gets_a_turned_board_and_room_for_a_finger),
        cmocka_unit_test(a_cell_is_found_where_it_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
