// How each kind of actor plays.
#include "tests/game/maze/mechanics/actors/sample.h"

#include "game/maze/rules/actors/kind.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/play/internal.h"
#include "tests/game/maze/rules/blend.h"
#include "tests/game/maze/rules/undo_walk.h"

enum { SECOND = TICKS_PER_SECOND, HALF = SECOND / 2, HUNTER_STEP = 44 };

#define FIRST (state.actors.items[0])
#define RING "[map]\n#########\n#S......#\n#.#####.#\n#.......#\n#K#####D#\n#########\n"

static bool has_news(maze_events events, actor_news news) {
    bool found = false;
    for (int i = 0; i < events.count; i++) {
        found |= events.items[i].kind == EVENT_MECHANIC && events.items[i].detail == (int)news;
    }
    return found;
}

static void move(maze_state *state, maze_action action) {
    maze_act(state, action);
    pass_ticks(state, MAZE_SETTLE_TICKS);
}

// The column of the first actor after each of its next steps.
static void assert_columns(maze_state *state, int step_ticks, const char *columns) {
    for (; *columns; columns++) {
        pass_ticks(state, step_ticks);
        assert_int_equal(state->actors.items[0].at.x, *columns - '0');
    }
}

TEST(a_patrol_walks_to_and_fro_twice_a_second) {
    maze_state state = sample_start(PATROL("4,1 7,1") CORRIDOR("S............"));
    pass_ticks(&state, HALF - 1);
    assert_cell(FIRST.at, 4, 1);
    assert_columns(&state, 1, "5");
    assert_columns(&state, HALF, "676545");
    state = sample_start(PATROL("4,1 7,1") "cell = 6,1\nsteps_per_second = 4\n" CORRIDOR("S............"));
    assert_columns(&state, SECOND / 4, "765");
}

TEST(a_patrol_goes_round_a_closed_path_and_round_drawn_walls) {
    maze_state state = sample_start(PATROL("3,1 4,1 4,2 3,2 3,1") LANE("S......"));
    assert_columns(&state, HALF, "44334433");
    state = sample_start(PATROL("3,1 5,1") LANE("S..#..."));
    assert_columns(&state, HALF, "34555433");
}

TEST(a_patrol_turns_at_a_shut_gate_and_passes_an_open_one) {
    maze_state state =
        sample_start(TILE("1", "switch") TILE("g", "gate") PATROL("4,1 8,1") CORRIDOR("S1...g......."));
    assert_columns(&state, HALF, "5454");
    walk(&state, "r");
    assert_columns(&state, HALF, "5678");
}

TEST(touching_a_deadly_actor_loses_the_level_whoever_steps) {
    static const char *const LEVELS[] = {PATROL("2,1 1,1") CORRIDOR("S............"),
                                         HUNTER("2,1") CORRIDOR("S............"),
                                         ACTOR("custom", "2,1") "deadly = on\n" CORRIDOR("S............")};
    static const mechanic_id KINDS[] = {MECHANIC_PATROL, MECHANIC_HUNTER, MECHANIC_CUSTOM_ACTOR};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        maze_state state = sample_start(LEVELS[i]), idle = state;
        assert_true(has_event(walk(&state, "r"), EVENT_ACTOR_TOUCHED));
        assert_true(maze_lost_to(&state, KINDS[i]) && state.actors.caught_by == FIRST.id);
        pass_ticks(&idle, HALF);
        assert_int_equal(maze_lost_to(&idle, KINDS[i]), KINDS[i] != MECHANIC_CUSTOM_ACTOR);
    }
    maze_state state = sample_start(ACTOR("custom", "2,1") ACTOR("thief", "3,1") CORRIDOR("S............"));
    walk(&state, "rrr");
    assert_true(state.phase == MAZE_PLAYING && state.player.x == 4);
}

TEST(no_timing_lets_the_player_swap_cells_with_one) {
    const maze_state start = sample_start(HUNTER("4,1") CORRIDOR("S............"));
    for (int delay = 0; delay <= 3 * HUNTER_STEP; delay++) {
        maze_state state = start;
        pass_ticks(&state, delay);
        for (int i = 0; i < 5; i++) {
            maze_act(&state, MAZE_STEP_RIGHT);
        }
        pass_ticks(&state, 5 * MAZE_STEP_TICKS);
        assert_true(maze_lost_to(&state, MECHANIC_HUNTER) && cell_equal(FIRST.at, state.player));
    }
    maze_state state = sample_start(BY_MOVES PATROL("2,1 1,1") CORRIDOR("S............"));
    move(&state, MAZE_STEP_RIGHT);
    assert_true(maze_lost_to(&state, MECHANIC_PATROL));
}

TEST(the_shield_is_spent_once_and_stuns_a_hunter_for_two_seconds) {
    maze_state state = sample_start(HUNTER("2,1") HUNTER("3,1") CORRIDOR("S............"));
    buy(&state, ITEM_SHIELD);
    assert_true(has_event(pass_ticks(&state, HUNTER_STEP), EVENT_SHIELD_SAVE));
    assert_false(state.shield);
    pass_ticks(&state, 2 * SECOND - 1);
    assert_int_equal(state.phase, MAZE_PLAYING);
    pass_ticks(&state, 1);
    assert_true(maze_lost_to(&state, MECHANIC_HUNTER));
}

TEST(a_slide_and_a_portal_both_end_on_an_actor_in_the_way) {
    maze_state state = sample_start(TILE("~", "ice") HUNTER("4,1") CORRIDOR("S~~~~~......."));
    walk(&state, "r");
    assert_true(maze_lost_to(&state, MECHANIC_HUNTER) && state.player.x == 4);
    state = sample_start(TILE("p", "portal") HUNTER("9,1") CORRIDOR("Sp......p...."));
    walk(&state, "r");
    assert_true(maze_lost_to(&state, MECHANIC_HUNTER) && state.player.x == 9);
}

TEST(to_an_actor_every_tile_that_is_not_solid_is_plain_floor) {
    maze_state state = sample_start(TILE("p", "portal") TILE("x", "spikes") TILE("~", "ice")
                                        TILE("c", "crumble") TILE("1", "switch") TILE("g", "gate")
                                            TILE(">", "one_way") "direction = right\n" HUNTER("9,1")
                                                CORRIDOR("S.1>c~xp.p.g."));
    const maze_cells before = state.cells;
    assert_columns(&state, HUNTER_STEP, "8765432");
    assert_memory_equal(&state.cells, &before, sizeof before);
}

TEST(closing_walls_crush_every_kind_and_count_them_once) {
    maze_state state = sample_start(FOUR_TO_CRUSH);
    pass_ticks(&state, 2 * SECOND - 1);
    assert_int_equal(state.actors.count, 4);
    const maze_events events = maze_tick(&state);
    assert_int_equal(state.actors.count, 0);
    assert_true(events.items[events.count - 1].kind == EVENT_ACTORS_CRUSHED &&
                events.items[events.count - 1].detail == 4);

    state = sample_start(PATROL("5,1 6,1") ACTOR("thief", "7,1") ACTOR("custom", "8,1") ACTOR("custom", "9,1")
                             PRESS("S............", "....####....."));
    pass_ticks(&state, 2 * SECOND);
    assert_true(state.actors.count == 1 && FIRST.id == 4);
}

TEST(a_gate_that_shuts_crushes_too) {
    maze_state state = sample_start(TILE("1", "switch") TILE("g", "gate") "open = on\n" HUNTER("6,1")
                                        CORRIDOR("S1..g........"));
    pass_ticks(&state, HUNTER_STEP);
    walk(&state, "r");
    pass_ticks(&state, 1);
    assert_int_equal(state.actors.count, 0);
}

TEST(a_hunter_takes_the_shortest_way_every_44_ticks) {
    maze_state state = sample_start(HUNTER("6,3") RING);
    pass_ticks(&state, HUNTER_STEP - 1);
    assert_cell(FIRST.at, 6, 3);
    assert_columns(&state, 1, "5");
    assert_columns(&state, HUNTER_STEP, "43211");
}

// The player runs most of the way round the ring, so the trail leads the long way to them.
static direction way_after_a_lap(const char *text, int wait) {
    maze_state state = sample_start(text);
    walk(&state, "rrrrrrddlllll");
    pass_ticks(&state, wait);
    maze_events events = {0};
    mechanic_context context = mechanic_context_of(&state, MECHANIC_HUNTER, &events);
    assert_int_not_equal(actor_spawn(&context, 0, (cell){2, 1}), NO_ACTOR);
    maze_tick(&state);
    return FIRST.next;
}

TEST(a_hunter_follows_footprints_under_five_seconds_old) {
#define TEMPLATE "[actor]\nkind = hunter\nname = h\n"
    const int age = 11 * MAZE_STEP_TICKS + 1; // of the footprint beside it, as it decides
    assert_int_equal(way_after_a_lap(TEMPLATE RING, 5 * SECOND - age - 1), DIRECTION_RIGHT);
    assert_int_equal(way_after_a_lap(TEMPLATE RING, 5 * SECOND - age), DIRECTION_LEFT);
    assert_int_equal(way_after_a_lap(TEMPLATE "trail_seconds = 0\n" RING, 0), DIRECTION_LEFT);
}

TEST(a_hunter_locks_on_at_four_steps_by_the_way_and_lets_go_beyond) {
    maze_state state = sample_start(HUNTER("6,1") RING);
    assert_false(FIRST.locked_on);
    assert_true(has_news(pass_ticks(&state, HUNTER_STEP), ACTOR_LOCKED_ON) && FIRST.locked_on);
    assert_false(has_news(pass_ticks(&state, HUNTER_STEP), ACTOR_LOCKED_ON));
    walk(&state, "ddrr");
    pass_ticks(&state, HUNTER_STEP);
    assert_false(FIRST.locked_on); // two cells away through the wall
}

TEST(a_hunter_waits_before_the_marks_unless_it_has_locked_on) {
    maze_state state = sample_start(HUNTER("11,1") PRESS("S............", ".....##......"));
    pass_ticks(&state, 2 * SECOND - 1);
    assert_true(FIRST.at.x == 8 && FIRST.next == NO_STEP && !FIRST.locked_on);
    assert_false(has_event(maze_tick(&state), EVENT_ACTORS_CRUSHED));

    state = sample_start(HUNTER("11,1") PRESS("...S.........", ".....##......"));
    assert_true(has_event(pass_ticks(&state, 2 * SECOND), EVENT_ACTORS_CRUSHED));
}

TEST(a_hunter_that_is_not_locked_on_steps_off_the_marks) {
    maze_state state = sample_start(HUNTER("13,1") PRESS("S............", ".......###..."));
    pass_ticks(&state, 3 * HUNTER_STEP);
    assert_true(maze_closes_in(&state, FIRST.at) > 0);
    pass_ticks(&state, 2 * SECOND - 3 * HUNTER_STEP);
    assert_true(state.actors.count == 1 && FIRST.at.x == 11);
}

TEST(a_spawned_hunter_is_harmless_for_a_second) {
    maze_state state = sample_start(TEMPLATE RING);
    maze_events events = {0};
    mechanic_context context = mechanic_context_of(&state, MECHANIC_HUNTER, &events);
    assert_int_equal(actor_spawn(&context, 0, (cell){0, 0}), NO_ACTOR);
    actor_spawn(&context, 0, state.player);
    pass_ticks(&state, SECOND - 1);
    assert_int_equal(state.phase, MAZE_PLAYING);
    pass_ticks(&state, 1);
    assert_true(maze_lost_to(&state, MECHANIC_HUNTER));
}

TEST(a_thief_takes_the_nearest_coins_flees_and_gives_them_up_when_touched) {
    maze_state state =
        sample_start("[level]\ncoins_required = 2\n" ACTOR("thief", "6,1") CORRIDOR("S..o..o.#...."));
    assert_columns(&state, HALF, "7654");
    assert_true(FIRST.loot == 2 && state.coins_left == 0 && !maze_is_hopeless(&state));
    assert_columns(&state, HALF, "5677");
    walk(&state, "rrrrrr");
    assert_true(state.wallet == 2 && state.coins_taken == 2 && FIRST.loot == 0 && FIRST.stunned > 0);
    walk(&state, "lr");
    assert_int_equal(state.wallet, 2);
}

TEST(a_crushed_thief_gives_its_coins_up_too) {
    maze_state state = sample_start(ACTOR("thief", "10,1") PRESS("S........o...", ".........#..."));
    pass_ticks(&state, 2 * SECOND);
    assert_true(state.actors.count == 0 && state.wallet == 1);
}

TEST(a_custom_actor_stands_until_it_is_steered_or_sent) {
    maze_state state = sample_start(ACTOR("custom", "5,1") HUNTER("12,1") CORRIDOR("S......#....."));
    maze_events events = {0};
    mechanic_context context = mechanic_context_of(&state, MECHANIC_CUSTOM_ACTOR, &events);
    assert_columns(&state, HALF, "55");
    assert_false(actor_steer(&context, 2, DIRECTION_RIGHT));
    assert_true(actor_steer(&context, 1, DIRECTION_RIGHT));
    maze_tick(&state);
    assert_columns(&state, HALF, "677");
    assert_true(actor_send(&context, 1, (cell){4, 1}));
    maze_tick(&state);
    assert_columns(&state, HALF, "6544");
}

TEST(under_the_step_clock_actors_move_only_with_the_player) {
    maze_state state = sample_start(
        BY_MOVES HUNTER("9,1") PATROL("10,1 13,1") "steps_per_second = 0.5\n" CORRIDOR("S............"));
    pass_ticks(&state, 5 * SECOND);
    move(&state, MAZE_STEP_UP); // a bump is no move
    assert_true(FIRST.at.x == 9 && state.actors.items[1].at.x == 10);
    move(&state, MAZE_WAIT);
    assert_true(FIRST.at.x == 8 && state.actors.items[1].at.x == 10);
    move(&state, MAZE_STEP_RIGHT);
    assert_true(FIRST.at.x == 7 && state.actors.items[1].at.x == 11);
}

static const unsigned ALL_ACTORS =
    1U << MECHANIC_PATROL | 1U << MECHANIC_HUNTER | 1U << MECHANIC_THIEF | 1U << MECHANIC_CUSTOM_ACTOR;
static const unsigned ALL_TILES = (2U << MECHANIC_CUSTOM_TILE) - (1U << MECHANIC_PORTAL);

// Returns how many have stepped.
static int assert_steps_were_shown(const maze_state *before, const maze_state *after) {
    int steps = 0;
    for (const maze_actor *one = after->actors.items; one < after->actors.items + after->actors.count;
         one++) {
        const maze_actor *was = actor_find(before, one->id);
        const bool has_stepped = !cell_equal(one->at, was->at);
        assert_true(cell_equal(one->at, has_stepped ? actor_next_cell(was) : was->at));
        // A seeded level, unlike a file, may begin with an actor on a solid tile.
        assert_true(actor_can_stand(after, one->at) || (!has_stepped && !actor_can_stand(before, one->at)));
        // Only a fellow in the way may hold back a step that is due.
        assert_true(has_stepped || was->next == NO_STEP || was->step_in > 1 || was->stunned > 0 ||
                    actor_at(after, actor_next_cell(was)));
        for (const maze_actor *other = after->actors.items; other < one; other++) {
            assert_false(has_stepped && cell_equal(one->at, other->at) &&
                         actor_def_of(after, one)->kind == MECHANIC_HUNTER &&
                         actor_def_of(after, other)->kind == MECHANIC_HUNTER);
        }
        steps += has_stepped;
    }
    return steps;
}

TEST(every_step_was_shown_first_and_a_saved_level_plays_the_same) {
    rng random = rng_seeded(2, 0);
    int steps = 0;
    for (int round = 0; round < 40; round++) {
        const maze_level level =
            blend_level(&(blend_desc){ALL_ACTORS | ALL_TILES, 9, 9, 3, 12, 2, 6, 20}, &random);
        maze_state state = start_level(&level, 1), copy;
        buffer bytes = {0};
        arena memory = {0};
        maze_course course;
        maze_course_write(&bytes, state.course);
        assert_true(maze_course_read(buffer_span(&bytes), &memory, &course));
        maze_start(&copy, course, 1);
        for (int tick = 0; tick < 600 && state.phase == MAZE_PLAYING; tick++) {
            if (tick % 20 == 0) {
                const maze_action action = (maze_action)rng_below(&random, DIRECTION_COUNT);
                maze_act(&state, action);
                maze_act(&copy, action);
            }
            const maze_state before = state;
            maze_tick(&state);
            maze_tick(&copy);
            steps += before.phase == MAZE_PLAYING ? assert_steps_were_shown(&before, &state) : 0;
        }
        assert_int_equal(maze_state_hash(&copy), maze_state_hash(&state));
        arena_free(&memory);
        buffer_free(&bytes);
    }
    assert_true(steps > 300);
}

TEST(undo_takes_back_whatever_actors_did) {
    const unsigned mechanics = ALL_ACTORS | ALL_TILES | 1U << MECHANIC_FRAMES | 1U << MECHANIC_STEP_CLOCK;
    assert_true(assert_moves_undo(&(blend_desc){mechanics, 8, 8, 2, 0, 1, MOVE_TICKS, 3}, 3).of_actors > 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrol_walks_to_and_fro_twice_a_second),
        cmocka_unit_test(a_patrol_goes_round_a_closed_path_and_round_drawn_walls),
        cmocka_unit_test(a_patrol_turns_at_a_shut_gate_and_passes_an_open_one),
        cmocka_unit_test(touching_a_deadly_actor_loses_the_level_whoever_steps),
        cmocka_unit_test(no_timing_lets_the_player_swap_cells_with_one),
        cmocka_unit_test(the_shield_is_spent_once_and_stuns_a_hunter_for_two_seconds),
        cmocka_unit_test(a_slide_and_a_portal_both_end_on_an_actor_in_the_way),
        cmocka_unit_test(to_an_actor_every_tile_that_is_not_solid_is_plain_floor),
        cmocka_unit_test(closing_walls_crush_every_kind_and_count_them_once),
        cmocka_unit_test(a_gate_that_shuts_crushes_too),
        cmocka_unit_test(a_hunter_takes_the_shortest_way_every_44_ticks),
        cmocka_unit_test(a_hunter_follows_footprints_under_five_seconds_old),
        cmocka_unit_test(a_hunter_locks_on_at_four_steps_by_the_way_and_lets_go_beyond),
        cmocka_unit_test(a_hunter_waits_before_the_marks_unless_it_has_locked_on),
        cmocka_unit_test(a_hunter_that_is_not_locked_on_steps_off_the_marks),
        cmocka_unit_test(a_spawned_hunter_is_harmless_for_a_second),
        cmocka_unit_test(a_thief_takes_the_nearest_coins_flees_and_gives_them_up_when_touched),
        cmocka_unit_test(a_crushed_thief_gives_its_coins_up_too),
        cmocka_unit_test(a_custom_actor_stands_until_it_is_steered_or_sent),
        cmocka_unit_test(under_the_step_clock_actors_move_only_with_the_player),
        cmocka_unit_test(every_step_was_shown_first_and_a_saved_level_plays_the_same),
        cmocka_unit_test(undo_takes_back_whatever_actors_did),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
