// A bot wanders through thousands of shifts, and each one is checked against the five fairness rules.
#include "game/maze/rules/generator/repair.h"
#include "tests/game/maze/rules/fixture.h"
#include "tests/game/maze/rules/oracle.h"

typedef struct {
    int shifts, least_changed, changed, walls, threats, saves, refusals;
} tally;

typedef struct {
    const maze_level *level;
    maze_state state;
    maze_deal deal; // walked beside the run, as a solver would
    rng hands;
    tally *totals;
} trial;

static void assert_subset(const grid *part, const grid *whole) {
    const grid extra = grid_minus(part, whole);
    assert_int_equal(grid_count(&extra), 0);
}

static void check_layout(const trial *run, const grid *walls) {
    const maze_level *level = run->level;
    const grid allowed = grid_union(&level->fixed_walls, &level->shifting);
    const grid buried = grid_intersection(walls, &run->deal.coins);
    assert_subset(&level->fixed_walls, walls);
    assert_subset(walls, &allowed); // which spares the start, the door and its cells
    assert_subset(walls, &run->deal.sequence.walls);
    assert_false(grid_count(&buried) || grid_has(walls, run->deal.key));
    assert_connected(level, walls);
}

static bool closes(const maze_state *state, cell at) {
    return !grid_has(&state->walls.now, at) && grid_has(&state->walls.next, at);
}

static void wander(trial *run) {
    maze_state *state = &run->state;
    const direction way = (direction)rng_below(&run->hands, DIRECTION_COUNT);
    const cell from = state->player;
    const cell to = cell_step(from, way);
    if (cell_equal(to, run->level->door)) {
        return;
    }
    const bool open = grid_inside(&state->walls.now, to) && !grid_has(&state->walls.now, to);
    const bool rising = state->shift_in <= 30 && closes(state, to) && !closes(state, from);
    maze_act(state, (maze_action)way);
    assert_true(cell_equal(state->player, open && !rising ? to : from));
    run->totals->refusals += rising;
}

// Plays up to the last tick before the shift. Rising walls herd a bot that keeps moving onto safe cells,
// so it mostly stops before they rise.
static void play_countdown(trial *run) {
    const maze_walls before = run->state.walls;
    const int stops_at = rng_below(&run->hands, 4) == 0 ? 0 : MAZE_RISE_TICKS;
    while (run->state.shift_in > 1) {
        if (run->state.shift_in == run->level->warning_ticks) {
            run->totals->threats += closes(&run->state, run->state.player);
        }
        if (run->state.step_cooldown == 0 && run->state.shift_in > stops_at) {
            wander(run);
        }
        maze_tick(&run->state);
    }
    assert_same_grid(&run->state.walls.now, &before.now);
    assert_same_grid(&run->state.walls.next, &before.next);
}

static void check_shift(trial *run) {
    maze_state *state = &run->state;
    const grid before = state->walls.now;
    const cell player = state->player;
    const bool caught = closes(state, player);
    grid expected = state->walls.next;
    grid_put(&expected, player, false);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell side = cell_step(player, way);
        const bool is_pillar = run->level->layout == LAYOUT_CORRIDORS && side.x % 2 == 0 && side.y % 2 == 0 &&
                               grid_has(&before, side);
        if (grid_has(&run->level->shifting, side) && !is_pillar) {
            grid_put(&expected, side, false);
        }
    }
    state->shield = true;
    run->totals->saves += has_event(maze_tick(state), EVENT_SHIELD_SAVE);
    assert_true(state->phase == MAZE_PLAYING && state->shield == !caught &&
                cell_equal(state->player, player));
    assert_same_grid(&state->walls.now, &expected);

    const int changed = grid_differences(&before, &state->walls.now);
    run->totals->shifts++;
    run->totals->changed += changed;
    run->totals->least_changed = min_int(run->totals->least_changed, changed);
    run->totals->walls += grid_differences(&state->walls.now, &run->level->fixed_walls);
}

static void run_trial(const maze_level *level, uint32_t seed, int shifts, tally *totals) {
    trial run = {level, start_level(level, seed), maze_deal_level(level, seed, 0), rng_seeded(seed, 99),
                 totals};
    const maze_walls *walls = &run.state.walls;
    check_layout(&run, &walls->now);
    for (int i = 0; i < shifts; i++) {
        const grid base = run.deal.sequence.walls;
        maze_sequence_advance(&run.deal.sequence, level);
        assert_escapable(level, &base, &run.deal.sequence.walls);
        if (level->layout == LAYOUT_SCATTER) {
            assert_no_blocks(level, &run.deal.sequence.walls);
        }

        check_layout(&run, &walls->next);
        assert_escapable(level, &walls->now, &walls->next);
        play_countdown(&run);
        check_shift(&run);
        check_layout(&run, &walls->now);
    }
}

TEST(scattered_klasik_shifts_are_fair) {
    tally totals = {.least_changed = 13 * 13};
    for (uint32_t seed = 0; seed < 400; seed++) {
        const maze_level level = klasik_level((int)(seed % KLASIK_LEVELS));
        run_trial(&level, seed, 25, &totals);
    }
    const double shifts = totals.shifts;
    print_message("%d shifts: %.1f cells change (at least %d), density %.3f, %.1f%% threaten the bot; "
                  "%d saves, %d refusals\n",
                  totals.shifts, totals.changed / shifts, totals.least_changed, totals.walls / shifts / 116,
                  100 * totals.threats / shifts, totals.saves, totals.refusals);
    assert_int_equal(totals.shifts, 10000);
    assert_true(totals.least_changed >= 15);
    assert_in_range(totals.walls / totals.shifts, 41, 44);
    assert_in_range(totals.threats, 2500, 4000);
    assert_true(totals.saves > 1000 && totals.refusals > 1000);
}

// About one Klasik shift in 40,000 needs a repair; this is one of them.
TEST(the_gap_around_a_survivor_is_no_trap) {
    const maze_level level = klasik_level(0);
    maze_state state = start_level(&level, 544);
    maze_walls_shift(&state.walls, &level, &(cell){5, 9});
    assert_int_equal(grid_differences(&state.walls.next, &state.walls.base.walls), 1);
    assert_escapable(&level, &state.walls.now, &state.walls.next);
    assert_connected(&level, &state.walls.next);
}

// Play seldom needs a repair, so this asks for far harder ones: between layouts that have nothing in common.
TEST(repair_makes_any_pair_of_layouts_fair) {
    maze_level level = klasik_level(0);
    level.density_percent = 100;
    int repairs = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        const grid now = maze_deal_level(&level, seed, 0).sequence.walls;
        const grid planned = maze_deal_level(&level, seed, 1).sequence.walls;
        const grid next = repair_layout(&level, &now, &planned);
        assert_subset(&next, &planned);
        assert_connected(&level, &next);
        assert_escapable(&level, &now, &next);
        repairs += grid_differences(&next, &planned) > 0;
    }
    assert_true(repairs > 100);
}

static cell random_cell(rng *random, int width, int height, int margin) {
    const int x = margin + rng_below(random, width - 2 * margin);
    return (cell){x, margin + rng_below(random, height - 2 * margin)};
}

// Scatters drawn walls and floor over the whole board, border included, often enough to split it.
static void scribble(maze_level *level, rng *random) {
    const int wall_percent = rng_below(random, 45);
    const int floor_percent = rng_below(random, 30);
    for (int y = 0; y < level->shifting.height; y++) {
        for (int x = 0; x < level->shifting.width; x++) {
            const cell at = {x, y};
            const int roll = rng_below(random, 100);
            const bool spared = cell_equal(at, level->start) || cell_equal(at, level->door);
            grid_put(&level->fixed_walls, at, !spared && roll < wall_percent);
            grid_put(&level->shifting, at, !spared && roll >= wall_percent + floor_percent);
        }
    }
}

static maze_level random_level(rng *random, int width, int height, bool drawn) {
    maze_level level = klasik_level(0);
    level.shift_ticks = 90;
    level.warning_ticks = 45;
    level.density_percent = rng_below(random, 101);
    do {
        level.start = random_cell(random, width, height, drawn ? 0 : 1);
        level.door = random_cell(random, width, height, drawn ? 0 : 1);
        maze_level_open_board(&level, width, height);
        if (drawn) {
            scribble(&level, random);
        }
        level.random_coins = min_int(rng_below(random, 8), maze_level_coin_room(&level));
    } while (!maze_level_is_valid(&level));
    return level;
}

TEST(shifts_are_fair_on_any_board) {
    tally totals = {0};
    rng random = rng_seeded(2, 0);
    for (uint32_t seed = 0; seed < 300; seed++) {
        const int width = GRID_MIN_SIDE + rng_below(&random, seed % 10 == 0 ? 123 : 14);
        const int height = GRID_MIN_SIDE + rng_below(&random, 14);
        const maze_level level = random_level(&random, width, height, seed % 3 != 0);
        run_trial(&level, seed, 8, &totals);
    }
    for (uint32_t seed = 0; seed < 2; seed++) {
        const maze_level level = random_level(&random, GRID_MAX_SIDE, GRID_MAX_SIDE, seed == 1);
        run_trial(&level, seed, 3, &totals);
    }
    assert_true(totals.saves > 100 && totals.refusals > 100);
}

// Klasik's board, open boards of odd and even sizes, and boards with drawn walls and floor, in equal parts.
TEST(corridor_shifts_are_fair_on_any_board) {
    tally totals = {0};
    rng random = rng_seeded(3, 0);
    for (uint32_t seed = 0; seed < 500; seed++) {
        const int width = GRID_MIN_SIDE + rng_below(&random, seed % 50 == 1 ? 123 : 17);
        const int height = GRID_MIN_SIDE + rng_below(&random, 17);
        maze_level level = seed % 3 == 0 ? klasik_level((int)(seed / 3 % KLASIK_LEVELS))
                                         : random_level(&random, width, height, seed % 3 == 2);
        level.layout = LAYOUT_CORRIDORS;
        level.steps_per_second = 8;
        run_trial(&level, seed, 20, &totals);
    }
    for (uint32_t seed = 0; seed < 2; seed++) {
        maze_level level = random_level(&random, GRID_MAX_SIDE, GRID_MAX_SIDE - 1, seed == 1);
        level.layout = LAYOUT_CORRIDORS;
        run_trial(&level, seed, 3, &totals);
    }
    assert_true(totals.shifts >= 10000 && totals.saves > 300 && totals.refusals > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scattered_klasik_shifts_are_fair),
        cmocka_unit_test(the_gap_around_a_survivor_is_no_trap),
        cmocka_unit_test(repair_makes_any_pair_of_layouts_fair),
        cmocka_unit_test(shifts_are_fair_on_any_board),
        cmocka_unit_test(corridor_shifts_are_fair_on_any_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
