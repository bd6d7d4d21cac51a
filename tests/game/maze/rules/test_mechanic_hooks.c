// What play hooks can do. This program stands a made-up mechanic in the ring's place in the list.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/mechanic/mechanic.h"

#include <limits.h>

static void (*act)(mechanic_context *context);

static bool allows_step(const maze_state *state, cell to, direction way) {
    (void)state;
    return !(way == DIRECTION_DOWN && to.x == 1);
}

static void on_step(mechanic_context *context, direction way) {
    (void)way;
    if (act) {
        act(context);
    }
}

static void on_time(mechanic_context *context, int ticks) {
    ((ring_state *)context->own)->shifts_left += ticks;
}

// The cell (radius, 1) is wall, once the radius is set.
static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    (void)level;
    (void)before;
    grid_put(walls, (cell){motion->ring.radius, 1}, true);
}

const mechanic RING_MECHANIC = {
    .traits = TRAIT_MOVES_PLAYER | TRAIT_CHANGES_CELLS | TRAIT_GIVES_THINGS,
    .most = 1,
    .record_size = RECORD_OF(ring_params),
    .shape = shape,
    .allows_step = allows_step,
    .on_step = on_step,
    .on_time = on_time,
};

// The same hooks with no trait declared.
const mechanic SWEEP_MECHANIC = {.most = 1, .only_adds_walls = true, .shape = shape, .on_step = on_step};

static maze_level level;

static maze_state begin(mechanic_id id, void (*action)(mechanic_context *context)) {
    level = DRAWN_LEVEL("#######", "#S...o#", "#..#.K#", "#..#.D#", "#######");
    level.ring.on = id == MECHANIC_RING;
    level.sweep.on = id == MECHANIC_SWEEP;
    act = action;
    return start_level(&level, 1);
}

TEST(hooks_imply_traits) {
    begin(MECHANIC_SWEEP, NULL);
    assert_int_equal(maze_level_traits(&level), TRAIT_MOVES_WALLS | TRAIT_WATCHES_PLAYER | TRAIT_READS_RUN);
}

TEST(a_refused_step_is_a_bump) {
    maze_state state = begin(MECHANIC_RING, NULL);
    assert_true(has_event(walk(&state, "d"), EVENT_BUMP));
    assert_int_equal(state.moves, 0);
    walk(&state, "rd");
    assert_cell(state.player, 2, 2);
}

static void move_to_coin(mechanic_context *context) {
    assert_false(mechanic_move_player(context, (cell){3, 2}));
    assert_false(mechanic_move_player(context, context->level->door));
    assert_false(mechanic_move_player(context, (cell){-1, 200}));
    mechanic_move_player(context, (cell){5, 1});
}

TEST(a_moved_player_picks_up_and_never_lands_in_a_wall) {
    maze_state state = begin(MECHANIC_RING, move_to_coin);
    const maze_events events = walk(&state, "r");
    assert_true(has_event(events, EVENT_MOVED) && has_event(events, EVENT_COIN));
    assert_cell(events.items[1].from, 2, 1);
    assert_cell(state.player, 5, 1);
    assert_int_equal(state.moves, 1);
}

static void move_to_key_and_door(mechanic_context *context) {
    mechanic_move_player(context, context->state->key);
    mechanic_move_player(context, context->level->door);
    mechanic_catch_player(context);
}

TEST(a_player_who_is_moved_onto_the_open_door_has_won) {
    maze_state state = begin(MECHANIC_RING, move_to_key_and_door);
    walk(&state, "r");
    pass_ticks(&state, MAZE_OPENING_TICKS);
    assert_int_equal(state.phase, MAZE_WON);
}

static void catch_player(mechanic_context *context) {
    mechanic_catch_player(context);
}

TEST(a_catch_spends_the_shield_and_after_the_grace_loses) {
    maze_state state = begin(MECHANIC_RING, catch_player);
    state.shield = true;
    assert_true(has_event(walk(&state, "r"), EVENT_SHIELD_SAVE));
    walk(&state, "r");
    assert_int_equal(state.phase, MAZE_PLAYING);
    pass_ticks(&state, MAZE_GRACE_TICKS - 2 * MAZE_STEP_TICKS);
    walk(&state, "r");
    assert_int_equal(state.phase, MAZE_LOST);
    assert_true(maze_lost_to(&state, MECHANIC_RING));
}

static void push_right(mechanic_context *context) {
    mechanic_push_player(context, DIRECTION_RIGHT);
}

TEST(pushes_go_on_until_blocked_as_one_move_and_one_event) {
    maze_state state = begin(MECHANIC_RING, push_right);
    const maze_events events = walk(&state, "r");
    assert_cell(state.player, 5, 1);
    assert_int_equal(state.moves, 1);
    assert_int_equal(state.wallet, 1);
    assert_int_equal(events.count, 3);
    assert_cell(events.items[1].from, 2, 1);
    assert_cell(events.items[1].at, 5, 1);
}

static void push_for_ever(mechanic_context *context) {
    mechanic_push_player(context, context->state->player.x == 2 ? DIRECTION_RIGHT : DIRECTION_LEFT);
}

TEST(endless_pushes_stop) {
    maze_state state = begin(MECHANIC_RING, push_for_ever);
    assert_int_equal(walk(&state, "r").count, MAZE_MOST_EVENTS);
    assert_int_equal(state.phase, MAZE_PLAYING);
}

static void close_own_cell(mechanic_context *context) {
    assert_false(mechanic_close_cell(context, context->level->door, 100));
    mechanic_close_cell(context, context->state->player, 100);
}

TEST(a_cell_is_marked_until_it_closes_and_then_crushes) {
    maze_state state = begin(MECHANIC_RING, close_own_cell);
    maze_act(&state, MAZE_STEP_RIGHT);
    static maze_marks marks;
    maze_marks_read(&marks, &state);
    assert_int_equal(maze_marks_at(&marks, state.player).closes_in, 100);
    pass_ticks(&state, 99);
    assert_int_equal(maze_closes_in(&state, state.player), 1);
    assert_true(has_event(maze_tick(&state), EVENT_CRUSH));
    assert_false(maze_lost_to(&state, MECHANIC_RING));
}

TEST(the_move_that_closes_a_cell_is_not_its_warning) {
    begin(MECHANIC_RING, close_own_cell);
    level.step_clock = (step_clock_params){1, true};
    level.shift_ticks = level.warning_ticks = MOVE_TICKS;
    maze_state state = start_level(&level, 1);
    walk(&state, "r");
    assert_int_equal(maze_closes_in(&state, state.player), MOVE_TICKS);
    walk(&state, "r");
    assert_true(grid_has(&state.walls.now, (cell){2, 1}));
    pass_ticks(&state, MAZE_SETTLE_TICKS);
    maze_act(&state, MAZE_UNDO);
    assert_false(grid_has(&state.walls.now, (cell){2, 1}));
}

static void open_the_wall(mechanic_context *context) {
    mechanic_open_cell(context, (cell){3, 2});
}

TEST(an_opened_cell_stays_open_as_other_walls_move) {
    maze_state state = begin(MECHANIC_RING, open_the_wall);
    walk(&state, "r");
    act = close_own_cell;
    walk(&state, "d");
    act = NULL;
    walk(&state, "r");
    pass_ticks(&state, 100);
    assert_true(grid_has(&state.walls.now, (cell){2, 2}));
    assert_cell(state.player, 3, 2);
    assert_int_equal(state.phase, MAZE_PLAYING);
}

static void overspend(mechanic_context *context) {
    mechanic_add_coins(context, INT_MIN);
    mechanic_add_score(context, INT_MAX);
}

TEST(sums_stay_in_range) {
    maze_state state = begin(MECHANIC_RING, overspend);
    walk(&state, "rr");
    assert_int_equal(state.wallet, 0);
    assert_int_equal(state.score, MAZE_MOST_SCORE);
}

static void close_ahead(mechanic_context *context) {
    context->rules.state->motion.ring.radius = 3; // the sweep's stand-in has no state of its own to use
    mechanic_update_walls(context);
}

TEST(a_mechanic_can_close_a_cell) {
    maze_state state = begin(MECHANIC_RING, close_ahead);
    assert_true(has_event(walk(&state, "r"), EVENT_WALLS_MOVED));
    assert_true(has_event(walk(&state, "r"), EVENT_BUMP));
}

static void give_shield(mechanic_context *context) {
    mechanic_give(context, EFFECT_SHIELD, 0);
    mechanic_emit(context, context->state->player, 7);
}

TEST(a_mechanic_can_give_and_emit) {
    maze_state state = begin(MECHANIC_RING, give_shield);
    const maze_event event = walk(&state, "r").items[1];
    assert_true(state.shield);
    assert_true(event.kind == EVENT_MECHANIC && event.mechanic == MECHANIC_RING && event.detail == 7);
}

static void try_everything(mechanic_context *context) {
    move_to_coin(context);
    close_ahead(context);
    mechanic_give(context, EFFECT_SHIELD, 0);
    mechanic_pass_time(context, MOVE_TICKS);
    mechanic_win(context);
    push_right(context);
    open_the_wall(context);
}

TEST(an_action_does_nothing_without_its_trait) {
    maze_state state = begin(MECHANIC_SWEEP, try_everything);
    const int shift_in = state.shift_in;
    assert_int_equal(maze_act(&state, MAZE_STEP_RIGHT).count, 1);
    assert_cell(state.player, 2, 1);
    assert_false(state.shield || grid_has(&state.walls.now, (cell){3, 1}));
    assert_int_equal(state.shift_in, shift_in);
}

TEST(state_and_parameters_are_hashed_and_encoded_with_no_code_of_their_own) {
    maze_state state = begin(MECHANIC_RING, NULL);
    pass_ticks(&state, 5);
    assert_int_equal(state.motion.ring.shifts_left, 5);
    maze_state other = state;
    other.motion.ring.shrank++;
    assert_int_not_equal(maze_state_hash(&other), maze_state_hash(&state));

    const uint64_t hash = maze_level_hash(&level);
    level.ring.least_radius = 300;
    assert_int_not_equal(maze_level_hash(&level), hash);
    buffer bytes = {0};
    arena memory = {0};
    maze_course course;
    maze_course_write(&bytes, (maze_course){&level, 1});
    assert_true(maze_course_read(buffer_span(&bytes), &memory, &course));
    assert_memory_equal(&course.levels[0].ring, &level.ring, sizeof level.ring);
    buffer_free(&bytes);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hooks_imply_traits),
        cmocka_unit_test(a_refused_step_is_a_bump),
        cmocka_unit_test(a_moved_player_picks_up_and_never_lands_in_a_wall),
        cmocka_unit_test(a_player_who_is_moved_onto_the_open_door_has_won),
        cmocka_unit_test(a_catch_spends_the_shield_and_after_the_grace_loses),
        cmocka_unit_test(pushes_go_on_until_blocked_as_one_move_and_one_event),
        cmocka_unit_test(endless_pushes_stop),
        cmocka_unit_test(a_cell_is_marked_until_it_closes_and_then_crushes),
        cmocka_unit_test(the_move_that_closes_a_cell_is_not_its_warning),
        cmocka_unit_test(an_opened_cell_stays_open_as_other_walls_move),
        cmocka_unit_test(sums_stay_in_range),
        cmocka_unit_test(a_mechanic_can_close_a_cell),
        cmocka_unit_test(a_mechanic_can_give_and_emit),
        cmocka_unit_test(an_action_does_nothing_without_its_trait),
        cmocka_unit_test(state_and_parameters_are_hashed_and_encoded_with_no_code_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
