// The shape of corridors, measured on the base sequence. test_fairness.c checks them in play.
#include "game/maze/rules/codec.h"
#include "tests/game/maze/rules/fixture.h"
#include "tests/game/maze/rules/oracle.h"

enum { SEEDS = 40, SHIFTS = 250, INNER_CELLS = 11 * 11 };

typedef struct {
    int changed, loops, dead_ends, diagonals;
    int many_pillars; // layouts where more than 2 stand alone
    int traps[6];     // by size; the last is for any larger
} figures;

static maze_level corridors_level(int index) {
    maze_level level = klasik_level(index);
    level.layout = LAYOUT_CORRIDORS;
    level.steps_per_second = 8;
    return level;
}

static bool is_open(const grid *walls, int x, int y) {
    return !grid_has(walls, (cell){x, y});
}

// Loops are counted by Euler's formula, and an open square of four cells is none.
static void measure_layout(const grid *walls, figures *sum) {
    int lone_pillars = 0;
    sum->loops++;
    for (int y = 1; y < walls->height - 1; y++) {
        for (int x = 1; x < walls->width - 1; x++) {
            const bool here = is_open(walls, x, y), right = is_open(walls, x + 1, y);
            const bool below = is_open(walls, x, y + 1), across = is_open(walls, x + 1, y + 1);
            const int ways = right + below + is_open(walls, x - 1, y) + is_open(walls, x, y - 1);
            sum->loops += here ? right + below - 1 - (right && below && across) : 0;
            sum->dead_ends += here && ways == 1;
            sum->diagonals += here == across && right == below && here != right;
            lone_pillars += !here && ways == 4;
        }
    }
    sum->many_pillars += lone_pillars > 2;
}

static void measure_traps(const grid *before, const grid *after, figures *sum) {
    grid closing = grid_minus(after, before);
    for (cell at; grid_first(&closing, &at);) {
        const grid trap = grid_flood(at, &closing);
        sum->traps[min_int(grid_count(&trap), COUNT_OF(sum->traps) - 1)]++;
        closing = grid_minus(&closing, &trap);
    }
}

TEST(klasik_has_the_figures_of_a_maze) {
    figures sum = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const maze_level level = corridors_level((int)(seed % KLASIK_LEVELS));
        maze_deal deal = maze_deal_level(&level, seed, 0);
        assert_true(cell_distance(deal.key, level.start) >= 6);
        grid never_closed = grid_minus(&level.shifting, &deal.sequence.keep_open);
        for (int shift = 0; shift < SHIFTS; shift++) {
            const grid before = deal.sequence.walls;
            maze_sequence_advance(&deal.sequence, &level);
            sum.changed += grid_differences(&before, &deal.sequence.walls);
            measure_layout(&deal.sequence.walls, &sum);
            measure_traps(&before, &deal.sequence.walls, &sum);
            assert_escapable(&level, &before, &deal.sequence.walls);
            never_closed =
                grid_minus(&never_closed, shift < SHIFTS / 2 ? &level.fixed_walls : &deal.sequence.walls);
        }
        for (cell at = {0, 0}; grid_find(&never_closed, &at); at.x++) {
            assert_false(at.x % 2 == 1 &&
                         at.y % 2 == 1); // each room without an item still closes, late in a level
        }
    }
    const int count = SEEDS * SHIFTS;
    const int usual_traps = sum.traps[2] + sum.traps[3] + sum.traps[4];
    print_message("%.1f%% changed, %.2f loops, %.2f dead ends; traps of 1 to 5 cells: %d %d %d %d %d\n",
                  100.0 * sum.changed / count / INNER_CELLS, (double)sum.loops / count,
                  (double)sum.dead_ends / count, sum.traps[1], sum.traps[2], sum.traps[3], sum.traps[4],
                  sum.traps[5]);
    assert_in_range(1000 * (int64_t)sum.changed / count / INNER_CELLS, 210, 230);
    assert_in_range(10 * sum.loops / count, 65, 75);
    assert_in_range(10 * sum.dead_ends / count, 35, 45);
    assert_int_equal(sum.diagonals, 0);
    // The exceptions come from cells that never close: those beside the door, and items on all sides of a
    // room.
    assert_in_range(sum.many_pillars, 0, count / 50);
    assert_in_range(sum.traps[1] + sum.traps[5], 0, usual_traps / 500);
}

TEST(even_sizes_have_no_diagonal_contacts_either) {
    for (int side = 6; side <= 20; side++) {
        maze_level level = corridors_level(0);
        level.door = (cell){side - 2, 18 - 2};
        maze_level_open_board(&level, side, 18);
        maze_sequence sequence = maze_deal_level(&level, 1, 0).sequence;
        figures sum = {0};
        for (int shift = 0; shift < 40; shift++) {
            const grid before = sequence.walls;
            maze_sequence_advance(&sequence, &level);
            assert_true(grid_differences(&before, &sequence.walls) > 0);
            measure_layout(&sequence.walls, &sum);
        }
        assert_int_equal(sum.diagonals, 0);
    }
}

TEST(gates_between_drawn_rooms_keep_changing) {
    maze_level level =
        DRAWN_LEVEL("#######", "#S?.?K#", "#?#?#?#", "#.?.?.#", "#?#?#.#", "#.?..D#", "#######");
    level.layout = LAYOUT_CORRIDORS;
    maze_sequence sequence = maze_deal_level(&level, 1, 0).sequence;
    int changes = 0;
    for (int shift = 0; shift < 40; shift++) {
        const grid before = sequence.walls;
        maze_sequence_advance(&sequence, &level);
        changes += grid_differences(&before, &sequence.walls) > 0;
    }
    assert_true(changes > 35);
}

TEST(the_new_keys_change_a_hash_only_when_they_are_set) {
    const maze_level plain = klasik_level(0), both = corridors_level(0);
    const maze_level as_released = maze_level_under_rules(&both, 1);
    assert_int_equal(maze_level_hash(&plain),
                     UINT64_C(0xd8f9f1ca18f724d5)); // in the first release's records.ini
    assert_int_equal(maze_level_hash(&as_released), maze_level_hash(&plain));
    maze_level paced = plain, laid = plain;
    paced.steps_per_second = 8;
    laid.layout = LAYOUT_CORRIDORS;
    const maze_level *const levels[] = {&plain, &both, &paced, &laid};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        assert_int_not_equal(maze_level_hash(levels[i]), maze_level_hash(levels[(i + 1) % COUNT_OF(levels)]));
        buffer bytes = {0};
        arena memory = {0};
        maze_course course = {levels[i], 1};
        maze_course_write(&bytes, course);
        assert_true(maze_course_read(buffer_span(&bytes), &memory, &course));
        assert_int_equal(maze_level_hash(course.levels), maze_level_hash(levels[i]));
        arena_free(&memory);
        buffer_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(klasik_has_the_figures_of_a_maze),
        cmocka_unit_test(even_sizes_have_no_diagonal_contacts_either),
        cmocka_unit_test(gates_between_drawn_rooms_keep_changing),
        cmocka_unit_test(the_new_keys_change_a_hash_only_when_they_are_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
