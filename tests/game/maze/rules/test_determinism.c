#include "engine/base/hash.h"
#include "tests/game/maze/rules/fixture.h"

static uint64_t hash_grid(uint64_t hash, const grid *set) {
    for (int y = 0; y < set->height; y++) {
        hash = hash_number(hash_number(hash, set->rows[y][0]), set->rows[y][1]);
    }
    return hash;
}

static uint64_t hash_state(uint64_t hash, const maze_state *state) {
    const int numbers[] = {(int)state->phase, state->tick,     state->shift_in, state->moves,
                           state->wallet,     state->player.x, state->player.y, state->key.x,
                           state->key.y,      state->has_key,  state->shield};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_number(hash, (uint64_t)numbers[i]);
    }
    return hash_grid(hash_grid(hash_grid(hash, &state->coins), &state->walls.now), &state->walls.next);
}

enum { ACTIONS = MAZE_CONTINUE + 1 }; // those that a level without mechanics knows

// Presses buttons at random through 40 short runs.
static uint64_t hash_of_play(maze_level level) {
    level.shift_ticks = 60;
    level.starting_wallet = 15;
    uint64_t hash = HASH_START;
    rng hands = rng_seeded(1, 1);
    for (uint32_t seed = 0; seed < 40; seed++) {
        maze_state state = start_level(&level, seed);
        for (int press = 0; press < 300; press++) {
            const int choices = press % 4 ? DIRECTION_COUNT : ACTIONS;
            maze_act(&state, (maze_action)rng_below(&hands, state.phase == MAZE_SHOP ? ACTIONS : choices));
            pass_ticks(&state, rng_below(&hands, 12));
            hash = hash_state(hash, &state);
        }
    }
    return hash;
}

static uint64_t hash_of_deal(const maze_level *level, uint32_t seed, int index) {
    maze_deal deal = maze_deal_level(level, seed, index);
    maze_sequence_advance(&deal.sequence, level);
    return hash_grid(hash_grid(HASH_START, &deal.sequence.keep_open), &deal.sequence.walls);
}

// If one of these values changes, every saved replay and shared seed has lost its meaning.
TEST(the_rules_never_change) {
    maze_level wide = klasik_level(2);
    wide.door = (cell){64, 9};
    maze_level_open_board(&wide, 70, 20);
    const maze_level drawn = DRAWN_LEVEL("S???#??", "?#??#??", "??o????", "???#???", "??????D");
    assert_int_equal(hash_of_play(klasik_level(0)), UINT64_C(0x505b918eb0767c7f));
    assert_int_equal(hash_of_play(drawn), UINT64_C(0x4feb472ead1fd589));
    assert_int_equal(hash_of_deal(&wide, 7, 2), UINT64_C(0xb64e9bf6a928c6dc));
}

TEST(each_seed_and_each_level_of_a_run_has_its_own_board) {
    const maze_level level = klasik_level(0);
    assert_int_not_equal(hash_of_deal(&level, 1, 0), hash_of_deal(&level, 2, 0));
    assert_int_not_equal(hash_of_deal(&level, 1, 0), hash_of_deal(&level, 1, 1));
    assert_int_not_equal(hash_of_deal(&level, 1, 1), hash_of_deal(&level, 2, 0));
}

TEST(a_fixed_seed_gives_the_same_board_in_any_run) {
    maze_level level = klasik_level(0);
    level.seed_fixed = true;
    const uint64_t first = hash_of_deal(&level, 1, 0);
    assert_int_equal(hash_of_deal(&level, 2, 5), first);
    level.seed++;
    assert_int_not_equal(hash_of_deal(&level, 1, 0), first);
}

TEST(a_copy_of_the_state_is_a_branch) {
    const maze_level level = klasik_level(0);
    maze_state state = start_level(&level, 5);
    maze_state copy = state;
    pass_ticks(&state, 2000);
    assert_int_equal(copy.shifts, 0);
    pass_ticks(&copy, 2000);
    assert_int_equal(hash_state(HASH_START, &copy), hash_state(HASH_START, &state));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_never_change),
        cmocka_unit_test(each_seed_and_each_level_of_a_run_has_its_own_board),
        cmocka_unit_test(a_fixed_seed_gives_the_same_board_in_any_run),
        cmocka_unit_test(a_copy_of_the_state_is_a_branch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
