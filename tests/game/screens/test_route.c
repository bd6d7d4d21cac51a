#include "tests/support/test.h"

#include "game/screens/levels/route.h"

static map_route route;

static void lay_out(int levels, int levels_a_world) {
    route.world_count = route.level_count = 0;
    for (int level = 0; level < levels; level++) {
        route_add_level(&route, level % levels_a_world == 0);
    }
}

TEST(every_level_lies_in_order_inside_its_world_and_can_be_brought_into_view) {
    static const int SIZES[][2] = {{1, 1}, {2, 1}, {24, 3}, {37, 5}, {1000, 1}, {1000, 1000}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        lay_out(SIZES[i][0], SIZES[i][1]);
        assert_int_equal(route.world_count, (SIZES[i][0] + SIZES[i][1] - 1) / SIZES[i][1]);
        for (int level = 0; level < route.level_count; level++) {
            const float along = route_along(&route, level);
            const int world = route.world_of[level];
            assert_true(along > route.worlds[world].gate);
            assert_true(world + 1 == route.world_count || along < route.worlds[world + 1].gate);
            assert_true(level == 0 || along >= route_along(&route, level - 1) + 1);
            assert_true(route_distance_to_world(&route, level, along) <= -0.75f);
            assert_int_equal(route_nearest_level(&route, along + 0.4f), level);
            assert_true(fabsf(route_view_centre(&route, level, 1) - along) <= 1);
        }
    }
}

TEST(the_route_is_unbroken_and_never_turns_back) {
    lay_out(9, 3);
    point before = route_point(&route, -1);
    for (int i = 1; i <= 800; i++) {
        const point at = route_point(&route, (float)i / 100);
        assert_true(at.x > before.x && fabsf(at.y) <= 1 && point_distance(at, before) < 0.05f);
        before = at;
    }
}

TEST(the_view_stands_still_within_a_world_that_fits) {
    lay_out(9, 3);
    for (int level = 3; level < 6; level++) {
        assert_true(route_view_centre(&route, level, 1) == route_along(&route, 4));
    }
}

TEST(a_skip_goes_to_the_start_of_a_world_or_ten_levels) {
    lay_out(9, 3);
    static const int CASES[][3] = {{0, 1, 3},  {4, 1, 6},  {7, 1, 8}, {8, 1, 8},
                                   {4, -1, 3}, {3, -1, 0}, {0, -1, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(route_skip(&route, CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
    lay_out(1000, 1000);
    assert_int_equal(route_skip(&route, 500, 1), 510);
    assert_int_equal(route_skip(&route, 500, -1), 490);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_lies_in_order_inside_its_world_and_can_be_brought_into_view),
        cmocka_unit_test(the_route_is_unbroken_and_never_turns_back),
        cmocka_unit_test(the_view_stands_still_within_a_world_that_fits),
        cmocka_unit_test(a_skip_goes_to_the_start_of_a_world_or_ten_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
