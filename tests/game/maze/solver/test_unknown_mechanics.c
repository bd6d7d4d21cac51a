// The solver under mechanics that it has never heard of. Two made-up tables are linked in place of the ring's
// and the sweep's, and `rule` picks what they do.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/mechanic/mechanic.h"
#include "game/maze/solver/autopilot/autopilot.h"
#include "game/maze/solver/escape.h"
#include "game/maze/solver/solver.h"
#include "tests/game/maze/rules/blend.h"
#include "tests/game/maze/solver/agreement.h"
#include "tests/game/maze/solver/brute.h"

typedef enum {
    // These read only the board.
    TELEPORT,          // a step onto either of the two cells leads to the other
    UNHINTED_TELEPORT, // the same, with no link
    FALSE_HINT,        // a link, but no teleport
    ICE,               // every step slides on until it is blocked
    WIND,              // a second on the first cell carries the player to the second
    // These read the run, and guard the first cell.
    OPENS_LATE,
    WANTS_ONE_COIN,
    WANTS_COMPASS,
} rule_kind;

static struct {
    rule_kind kind;
    cell first, second;
} rule;

static bool other_end(cell at, cell *other) {
    *other = cell_equal(at, rule.first) ? rule.second : rule.first;
    return cell_equal(at, rule.first) || cell_equal(at, rule.second);
}

static bool hint(const maze_level *level, cell entered, cell *exit) {
    (void)level;
    return (rule.kind == TELEPORT || rule.kind == FALSE_HINT) && other_end(entered, exit);
}

static void on_step(mechanic_context *context, direction way) {
    cell exit;
    if (rule.kind <= UNHINTED_TELEPORT && other_end(context->state->player, &exit)) {
        mechanic_move_player(context, exit);
    }
    for (bool slides = rule.kind == ICE; slides;) {
        slides = mechanic_move_player(context, cell_step(context->state->player, way));
    }
}

static void on_time(mechanic_context *context, int ticks) {
    int *stood = &((ring_state *)context->own)->radius;
    *stood = rule.kind == WIND && cell_equal(context->state->player, rule.first) ? *stood + ticks : 0;
    if (*stood >= TICKS_PER_SECOND) {
        *stood = 0;
        mechanic_move_player(context, rule.second);
    }
}

static bool allows_step(const maze_state *state, cell to, direction way) {
    (void)way;
    const bool open = rule.kind == OPENS_LATE       ? state->tick >= 5 * TICKS_PER_SECOND
                      : rule.kind == WANTS_ONE_COIN ? state->wallet == 1
                                                    : state->compass;
    return open || !cell_equal(to, rule.first);
}

const mechanic RING_MECHANIC = {.traits = TRAIT_MOVES_PLAYER,
                                .reads_board_only = true,
                                .most = 1,
                                .on_step = on_step,
                                .on_time = on_time,
                                .link = hint};
const mechanic SWEEP_MECHANIC = {.most = 1, .allows_step = allows_step};

static maze_state start_under(maze_level *level, rule_kind kind, cell first, cell second) {
    rule.kind = kind;
    rule.first = first;
    rule.second = second;
    level->ring.on = kind < OPENS_LATE;
    level->sweep.on = kind >= OPENS_LATE;
    return start_level(level, 1);
}

// Fails unless a route that it finds wins at a human pace.
static maze_solution solve(const maze_state *state, solver_desc desc) {
    desc.budget = desc.budget > 0 ? desc.budget : 200 * WORK_MILLION;
    maze_solution solution = solver_solve(state, &desc);
    if (solution.verdict == VERDICT_WINNABLE) {
        const maze_state end = assert_route_wins(state, &solution.route, ROUTE_HUMAN_PACE);
        assert_true(desc.goal == GOAL_DOOR || end.coins_left == 0);
    }
    route_free(&solution.route);
    return solution;
}

static solver_verdict verdict_of(const maze_state *state) {
    return solve(state, (solver_desc){0}).verdict;
}

static maze_level two_rooms(void) {
    return DRAWN_LEVEL("#########", "#S..#..K#", "#...#..o#", "#D..#...#", "#########");
}

TEST(a_key_behind_a_teleport_is_found_with_or_without_a_hint) {
    for (rule_kind kind = TELEPORT; kind <= UNHINTED_TELEPORT; kind++) {
        maze_level level = two_rooms();
        const maze_state state = start_under(&level, kind, (cell){3, 1}, (cell){5, 1});
        assert_int_equal(solve(&state, (solver_desc){GOAL_EVERY_COIN}).verdict, VERDICT_WINNABLE);
        assert_int_equal(solver_solve(&state, &(solver_desc){.budget = 1}).verdict, VERDICT_UNDECIDED);
        const grid lost = solver_coins_out_of_reach(&state);
        assert_true(grid_is_empty(&lost));
    }
}

TEST(a_false_hint_wins_nothing_and_blocks_nothing) {
    maze_level level = two_rooms();
    maze_state state = start_under(&level, FALSE_HINT, (cell){3, 1}, (cell){5, 1});
    assert_int_equal(verdict_of(&state), VERDICT_NOT_WINNABLE);

    level = DRAWN_LEVEL("#######", "#S.KD.#", "#######", "#.#####", "#######");
    state = start_under(&level, FALSE_HINT, (cell){2, 1}, (cell){1, 3});
    assert_int_equal(verdict_of(&state), VERDICT_WINNABLE);
}

TEST(a_par_is_not_judged_by_distance_where_the_player_slides) {
    maze_level level =
        DRAWN_LEVEL("############", "#S...K....D#", "############", "############", "############");
    const maze_state state = start_under(&level, ICE, (cell){0}, (cell){0});
    assert_false(solver_proves_longer(&state, &(solver_desc){0}, MAZE_OPENING_TICKS));
    assert_true(solver_proves_longer(&state, &(solver_desc){0}, MAZE_OPENING_TICKS - 1));
}

TEST(a_key_in_plain_reach_is_lost_where_no_slide_crosses_it) {
    maze_level level = DRAWN_LEVEL("#####", "#S.D#", "#.K.#", "#...#", "#####");
    level.door = (cell){0, 3};
    grid_put(&level.fixed_walls, level.door, false);
    const maze_state state = start_under(&level, ICE, (cell){0}, (cell){0});
    assert_int_equal(verdict_of(&state), VERDICT_NOT_WINNABLE);
}

TEST(a_route_may_end_by_being_carried_onto_the_door) {
    maze_level level = DRAWN_LEVEL("#######", "#SK.#D#", "#######", "#######", "#######");
    const maze_state state = start_under(&level, WIND, (cell){3, 1}, level.door);
    assert_int_equal(verdict_of(&state), VERDICT_WINNABLE);
}

static cell any_cell(rng *random) {
    const int index = rng_below(random, 5 * 5);
    return (cell){index % 5, index / 5};
}

TEST(the_solver_agrees_with_a_brute_force_alone_and_among_moving_walls) {
    static const unsigned WALLS[] = {0, 1U << MECHANIC_FRAMES,
                                     1U << MECHANIC_CONVEYORS | 1U << MECHANIC_STEP_CLOCK,
                                     1U << MECHANIC_FRAMES | 1U << MECHANIC_PLATES};
    rng random = rng_seeded(1, 0);
    for (rule_kind kind = TELEPORT; kind <= WIND; kind++) {
        agreement_tally seen = {0};
        for (int i = 0; i < 40; i++) {
            maze_level level =
                blend_level(&(blend_desc){WALLS[i % COUNT_OF(WALLS)], 5, 5, 10, 0, 2, 60, 2}, &random);
            level.coins_required = i % 3;
            const cell first = any_cell(&random);
            const maze_state state = start_under(&level, kind, first, any_cell(&random));
            assert_solver_agrees(&state, &seen);
        }
        assert_true(seen.won >= 3 && seen.walled_in + seen.crushed >= 3);
    }
}

static maze_level guarded_key(void) {
    maze_level level = DRAWN_LEVEL("#######", "#DS.K##", "#######", "#######", "#######");
    for (maze_item item = 0; item < BUILT_IN_ITEMS; item++) {
        level.prices[item] = PRICE_NOT_SOLD;
    }
    return level;
}

TEST(a_mechanic_may_read_the_clock) {
    maze_level level = guarded_key();
    const maze_state state = start_under(&level, OPENS_LATE, (cell){3, 1}, (cell){0});
    assert_int_equal(verdict_of(&state), VERDICT_WINNABLE);
    assert_true(solver_seed_matters(&level));
}

TEST(a_mechanic_may_want_a_purchase_that_is_otherwise_useless) {
    maze_level level = guarded_key();
    level.prices[ITEM_COMPASS] = 0;
    const maze_state state = start_under(&level, WANTS_COMPASS, (cell){3, 1}, (cell){0});
    assert_int_equal(verdict_of(&state), VERDICT_WINNABLE);
}

TEST(a_mechanic_may_favour_a_player_who_saved_less) {
    maze_level level = guarded_key();
    const maze_state state = start_under(&level, WANTS_ONE_COIN, (cell){3, 1}, (cell){0});
    const int par = 2 * TICKS_PER_SECOND + MAZE_OPENING_TICKS;
    assert_true(solver_proves_longer(&state, &(solver_desc){0}, par));
    assert_false(solver_proves_longer(&state, &(solver_desc){.savings = {2}}, par));
}

// 21 by 15, with the key in a vault. The teleport leads from (3,11) to the vault's (17,2), or nowhere near
// it.
static maze_level ordinary_level(bool moving) {
    maze_level level = DRAWN_LEVEL("#####################", "#S.????????????#...o#", "#..???o????????#....#",
                                   "#???????????o??#..K.#", "#??????????????######", "#?o?????????????????#",
                                   "#?????????o??????o??#", "#???????????????????#", "#?????o?????????????#",
                                   "#?????????????o?????#", "#?...???????????????#", "#?...????o??????????#",
                                   "#?...????????????...#", "#???????????o????..D#", "#####################");
    level.shifting = moving ? level.shifting : grid_empty(21, 15);
    return level;
}

TEST(an_ordinary_level_with_moving_walls_and_every_coin_is_won_quickly) {
    maze_level level = ordinary_level(true);
    start_under(&level, TELEPORT, (cell){3, 11}, (cell){17, 2});
    for (uint32_t seed = 1; seed <= 10; seed++) {
        const maze_state state = start_level(&level, seed);
        assert_int_equal(solve(&state, (solver_desc){GOAL_EVERY_COIN}).verdict, VERDICT_WINNABLE);
        assert_int_equal(escape_longest_steps(&state, &(work_budget){0}), 0);
    }
}

TEST(without_a_hint_it_is_still_won_within_the_usual_budget) {
    maze_level level = ordinary_level(true);
    const maze_state state = start_under(&level, UNHINTED_TELEPORT, (cell){3, 11}, (cell){17, 2});
    assert_int_equal(solve(&state, (solver_desc){GOAL_EVERY_COIN, .budget = SOLVER_BUDGET}).verdict,
                     VERDICT_WINNABLE);
}

TEST(a_walled_in_key_or_coin_is_named_whatever_the_player_has_saved) {
    maze_level level = ordinary_level(false);
    maze_state state = start_under(&level, TELEPORT, (cell){3, 11}, (cell){9, 2});
    const maze_solution key = solve(&state, (solver_desc){.savings = {100, true}});
    assert_int_equal(key.verdict, VERDICT_NOT_WINNABLE);
    assert_int_equal(key.obstacle.kind, OBSTACLE_KEY);
    assert_cell(key.obstacle.at, 18, 3);

    state.key = (cell){5, 5};
    assert_int_equal(verdict_of(&state), VERDICT_WINNABLE);
    const maze_solution coin = solve(&state, (solver_desc){GOAL_EVERY_COIN});
    assert_int_equal(coin.verdict, VERDICT_NOT_WINNABLE);
    assert_int_equal(coin.obstacle.kind, OBSTACLE_COINS);
    const grid lost = solver_coins_out_of_reach(&state);
    assert_true(grid_count(&lost) == 1 && grid_has(&lost, (cell){19, 1}));
}

TEST(the_autopilot_follows_a_link) {
    maze_level level = two_rooms();
    maze_state state = start_under(&level, TELEPORT, (cell){3, 1}, (cell){5, 1});
    for (int steps = 0; steps < 40 && state.phase == MAZE_PLAYING; steps++) {
        direction way = DIRECTION_UP;
        assert_true(maze_autopilot(&state, &way));
        maze_act(&state, (maze_action)way);
        pass_ticks(&state, ROUTE_HUMAN_PACE);
    }
    assert_int_equal(state.phase, MAZE_OPENING);
    assert_int_equal(state.coins_left, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_behind_a_teleport_is_found_with_or_without_a_hint),
        cmocka_unit_test(a_false_hint_wins_nothing_and_blocks_nothing),
        cmocka_unit_test(a_par_is_not_judged_by_distance_where_the_player_slides),
        cmocka_unit_test(a_key_in_plain_reach_is_lost_where_no_slide_crosses_it),
        cmocka_unit_test(a_route_may_end_by_being_carried_onto_the_door),
        cmocka_unit_test(the_solver_agrees_with_a_brute_force_alone_and_among_moving_walls),
        cmocka_unit_test(a_mechanic_may_read_the_clock),
        cmocka_unit_test(a_mechanic_may_want_a_purchase_that_is_otherwise_useless),
        cmocka_unit_test(a_mechanic_may_favour_a_player_who_saved_less),
        cmocka_unit_test(an_ordinary_level_with_moving_walls_and_every_coin_is_won_quickly),
        cmocka_unit_test(without_a_hint_it_is_still_won_within_the_usual_budget),
        cmocka_unit_test(a_walled_in_key_or_coin_is_named_whatever_the_player_has_saved),
        cmocka_unit_test(the_autopilot_follows_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
