// What holds under every mechanic, each pair of them and all at once, in seeded random play.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/codec.h"
#include "tests/game/maze/rules/blend.h"

enum { WIDTH = 7, HEIGHT = 6, TICKS = 900, MOST_FLIPS = 6 };

// The wall mechanics and portals, under which only a wall with its warning is in the way.
enum { ALL = (2 << MECHANIC_PORTAL) - 1 };

typedef struct {
    int closings, refusals, saves, plates, undos;
} tally;

// It knows the rules only by the boards and marks that it has seen. `clock` counts ticks, or MOVE_TICKS a
// move.
typedef struct {
    maze_state state;
    maze_marks marks;
    int clock;
    int warned_since[HEIGHT][WIDTH];      // in `next_walls`, and marked whenever open; -1 if not now
    int flips[HEIGHT][WIDTH][MOST_FLIPS]; // the real ticks of the last few, the oldest first
    tally *seen;
} witness;

static void note_marks(witness *eye) {
    maze_marks_read(&eye->marks, &eye->state);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const cell at = {i % WIDTH, i / WIDTH};
        const bool wall = grid_has(&eye->state.walls.now, at);
        const bool warned = grid_has(&eye->marks.next_walls, at);
        assert_true(wall || warned == (maze_marks_at(&eye->marks, at).closes_in > 0));
        int *since = &eye->warned_since[at.y][at.x];
        *since = !warned ? -1 : *since < 0 ? eye->clock : *since;
    }
}

static void note_flip(witness *eye, cell at) {
    int *flips = eye->flips[at.y][at.x];
    assert_true(flips[0] == 0 || eye->state.tick + 1 - flips[0] >= TICKS_PER_SECOND);
    for (int i = 1; i < MOST_FLIPS; i++) {
        flips[i - 1] = flips[i];
    }
    flips[MOST_FLIPS - 1] = eye->state.tick + 1;
}

// `passed` is how much of the walls' time has gone by since `before`.
static void compare(witness *eye, const grid *before, int passed) {
    const maze_state *state = &eye->state;
    eye->clock += passed;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const cell at = {i % WIDTH, i / WIDTH};
        const bool wall = grid_has(&state->walls.now, at);
        const cell_mark mark = maze_marks_at(&eye->marks, at);
        assert_true(!wall || passed == 0 || mark.opens_in != passed);
        if (wall != grid_has(before, at)) {
            note_flip(eye, at);
        }
        if (wall && !grid_has(before, at)) {
            const int since = eye->warned_since[at.y][at.x];
            assert_true(since >= 0 && eye->clock - since >= maze_current_level(state)->warning_ticks);
            assert_true(passed > 0 && mark.closes_in == passed);
            eye->seen->closings++;
        }
    }
    assert_false(grid_has(&state->walls.now, maze_current_level(state)->door));
    const bool buried = maze_is_hopeless(state) && !maze_current_level(state)->step_clock.on;
    assert_int_equal(grid_has(&state->walls.now, state->player) || buried, state->phase == MAZE_LOST);
    note_marks(eye);
}

static void assert_rule_five(witness *eye, direction way) {
    const maze_state *state = &eye->state;
    const maze_level *level = maze_current_level(state);
    const cell to = cell_step(state->player, way);
    const int rise = level->step_clock.on ? MOVE_TICKS : MAZE_RISE_TICKS;
    if (!grid_inside(&level->fixed_walls, to) || grid_has(&state->walls.now, to) ||
        cell_equal(to, level->door) || level->warning_ticks < rise) {
        return;
    }
    const int there = maze_marks_at(&eye->marks, to).closes_in;
    const int here = maze_marks_at(&eye->marks, state->player).closes_in;
    assert_int_equal(maze_closes_in(state, to), there);
    cell exit;
    if (there == 0 || there > rise) {
        assert_int_equal(maze_can_step(state, way),
                         !maze_level_link(level, to, &exit) || maze_can_enter(state, exit));
    } else if (here == 0 || here > there) {
        assert_false(maze_can_step(state, way));
        eye->seen->refusals++;
    }
}

static void count(tally *seen, maze_events events) {
    seen->saves += has_event(events, EVENT_SHIELD_SAVE);
    seen->plates += has_event(events, EVENT_MECHANIC);
}

static void assert_undo_restores(const maze_state *before, const maze_state *after, tally *seen) {
    maze_state undone = *after;
    undone.step_cooldown = 0;
    assert_true(has_event(maze_act(&undone, MAZE_UNDO), EVENT_UNDO));
    undone.step_cooldown = 0;
    assert_int_equal(maze_state_hash(&undone), maze_state_hash(before));
    seen->undos++;
}

static void move(witness *eye, rng *hands) {
    const maze_state before = eye->state;
    const int choice = rng_below(hands, DIRECTION_COUNT + 1);
    if (choice < DIRECTION_COUNT) {
        assert_rule_five(eye, (direction)choice);
    }
    count(eye->seen, maze_act(&eye->state, choice < DIRECTION_COUNT ? (maze_action)choice : MAZE_WAIT));
    const bool turn = maze_current_level(&before)->step_clock.on && eye->state.moves > before.moves &&
                      eye->state.phase != MAZE_OPENING;
    compare(eye, &before.walls.now, turn ? MOVE_TICKS : 0);
    assert_int_not_equal(eye->state.phase, MAZE_LOST);
    if (turn && rng_below(hands, 8) == 0) {
        assert_undo_restores(&before, &eye->state, eye->seen);
    }
}

static void play(const maze_level *level, rng *hands, tally *seen) {
    static witness eye;
    eye = (witness){start_level(level, (uint32_t)rng_below(hands, 1000)), .seen = seen};
    note_marks(&eye);
    while (eye.state.phase == MAZE_PLAYING && eye.state.tick < TICKS) {
        const grid before = eye.state.walls.now;
        const bool in_danger = maze_closes_in(&eye.state, eye.state.player) > 0;
        if (rng_below(hands, in_danger ? 40 : 400) == 0) {
            buy(&eye.state, in_danger ? ITEM_SHIELD : ITEM_CRYSTAL);
            compare(&eye, &before, 0);
        } else if (eye.state.step_cooldown == 0 && rng_below(hands, in_danger ? 6 : 12) == 0) {
            move(&eye, hands);
        } else {
            count(seen, maze_tick(&eye.state));
            compare(&eye, &before, level->step_clock.on ? 0 : 1);
        }
    }
}

enum { SCATTERED_ROUNDS = 8, ROUNDS = 11 };

static maze_level level_with(unsigned mechanics, int round, rng *random) {
    const blend_desc desc = {mechanics, WIDTH, HEIGHT, 8, round % 2 ? 0 : 16, 2, 60 + rng_below(random, 20),
                             3};
    maze_level level = blend_level(&desc, random);
    level.prices[ITEM_CRYSTAL] = level.prices[ITEM_SHIELD] = 0;
    return level;
}

static bool is_tried(unsigned mechanics) {
    return is_single_or_pair(mechanics) || mechanics == ALL ||
           mechanics == (ALL & ~(1U << MECHANIC_STEP_CLOCK));
}

TEST(no_cell_closes_unwarned_or_flashes_and_rising_walls_refuse) {
    rng random = rng_seeded(1, 0);
    tally all = {0};
    for (unsigned mechanics = 1; mechanics <= ALL; mechanics++) {
        const int closings = all.closings;
        for (int round = 0; round < ROUNDS && is_tried(mechanics); round++) {
            maze_level level = level_with(mechanics, round, &random);
            level.layout = round >= SCATTERED_ROUNDS ? LAYOUT_CORRIDORS : LAYOUT_SCATTER;
            play(&level, &random, &all);
        }
        assert_true(!is_tried(mechanics) || all.closings > closings + 20);
    }
    assert_true(all.refusals > 50 && all.saves > 10 && all.plates > 30 && all.undos > 50);
}

static uint64_t play_on(maze_state *state, rng hands) {
    for (int i = 0; i < 30; i++) {
        maze_act(state, (maze_action)rng_below(&hands, i % 4 ? DIRECTION_COUNT : MAZE_UNDO + 1));
        maze_act(state, MAZE_CLOSE_SHOP);
        pass_ticks(state, rng_below(&hands, 20));
    }
    return maze_state_hash(state);
}

// Every set of those, then each other mechanic alone and in pairs, and then all together. 0 follows.
static unsigned next_set(unsigned mechanics) {
    const unsigned everything = (1U << MECHANIC_COUNT) - 1;
    if (mechanics <= ALL || mechanics == everything) {
        return (mechanics + 1) & everything;
    }
    return next_single_or_pair(mechanics) ? next_single_or_pair(mechanics) : everything;
}

TEST(a_copy_branches_without_touching_the_original) {
    rng random = rng_seeded(2, 0);
    int parted = 0, sets = 0;
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_set(mechanics), sets++) {
        const maze_level level = level_with(mechanics, (int)mechanics / 2, &random);
        maze_state state = start_level(&level, mechanics);
        walk(&state, "rdlu");
        maze_state twin = state;
        maze_state other = state;
        const uint64_t elsewhere = play_on(&other, rng_seeded(mechanics, 1));
        const uint64_t hash = play_on(&state, rng_seeded(mechanics, 2));
        assert_int_equal(play_on(&twin, rng_seeded(mechanics, 2)), hash);
        parted += elsewhere != hash;
    }
    assert_true(parted > sets * 3 / 4);
}

TEST(every_set_of_mechanics_survives_the_codec) {
    rng random = rng_seeded(3, 0);
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_set(mechanics)) {
        const int width = mechanics % 3 ? WIDTH : 70;
        const maze_level level =
            blend_level(&(blend_desc){mechanics, width, HEIGHT, 8, 5, 2, 240, 3}, &random);
        buffer bytes = {0};
        arena memory = {0};
        maze_course course;
        maze_course_write(&bytes, (maze_course){&level, 1});
        assert_false(maze_course_read((byte_span){bytes.data, bytes.size - 1}, &memory, &course));
        assert_true(maze_course_read(buffer_span(&bytes), &memory, &course));
        assert_int_equal(maze_level_hash(course.levels), maze_level_hash(&level));
        maze_state first = start_level(&level, 1);
        maze_state second = start_level(course.levels, 1);
        assert_int_equal(play_on(&first, random), play_on(&second, random));
        buffer_free(&bytes);
        arena_free(&memory);
    }
}

// Replays and records depend on these. They hold for as long as MAZE_RULES_VERSION is 1.
TEST(mechanics_hash_and_play_as_they_always_have) {
    rng random = rng_seeded(4, 0);
    uint64_t levels = 0;
    uint64_t states = 0;
    for (unsigned mechanics = 1; mechanics < 2U << MECHANIC_RING; mechanics++) {
        const maze_level level = level_with(mechanics, (int)mechanics / 2, &random);
        maze_state state = start_level(&level, mechanics);
        levels ^= maze_level_hash(&level);
        states ^= play_on(&state, random);
    }
    assert_int_equal(levels, UINT64_C(0xbb09d2cf8fd2fb5e));
    assert_int_equal(states, UINT64_C(0xbef48453867941ad));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_cell_closes_unwarned_or_flashes_and_rising_walls_refuse),
        cmocka_unit_test(a_copy_branches_without_touching_the_original),
        cmocka_unit_test(every_set_of_mechanics_survives_the_codec),
        cmocka_unit_test(mechanics_hash_and_play_as_they_always_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
