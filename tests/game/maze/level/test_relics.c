#include "tests/support/test.h"

#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/relics/rest.h"
#include "tests/game/maze/level/sample_pack.h"

static const char LEVEL[] = "[level]\nkey = off\ncoins = 0\n[map]\n#####\n#SD.#\n#...#\n#...#\n#####\n";
static const char FIVE_RELICS[] =
    "[rest]\nevery = 2\nrelic = 10\nredraw = 3\n"
    "[relic]\nid = a\nname = Anvil\ndescription = Heavy.\nimage = 🔨\ncolour = red\n"
    "[relic]\nid = b\n[relic]\nid = c\n[relic]\nid = d\n[relic]\nid = e\n";

static os_path write_pack(const char *manifest, const char *level, int count) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", manifest);
    for (int i = 0; i < count; i++) {
        test_write_file(folder.text, path_with_suffix(NUMERAL(i), ".ini").text, level);
    }
    return folder;
}

static maze_pack load(const char *manifest) {
    return load_clean_pack(write_pack(manifest, LEVEL, 9).text, LANG_ENGLISH);
}

static void clear_level(maze_state *state) {
    maze_act(state, MAZE_CONTINUE);
    maze_act(state, MAZE_STEP_RIGHT);
    while (maze_clock_runs(state)) {
        maze_tick(state);
    }
}

static maze_state at_first_rest(const maze_pack *pack, uint32_t seed, int wallet) {
    maze_state state;
    maze_start(&state, (maze_course){pack->levels, pack->count, .wallet = wallet}, seed);
    clear_level(&state);
    assert_false(maze_rest_is_due(&state));
    assert_int_equal(maze_act(&state, MAZE_REST).count, 0);
    clear_level(&state);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC).count, 0);
    assert_int_equal(maze_act(&state, MAZE_REST).items[0].detail, REST_OPENED);
    return state;
}

static unsigned offered(const maze_state *state) {
    unsigned set = 0;
    for (int offer = 0; offer < REST_OFFERS; offer++) {
        set |= state->rest.offers[offer] == NO_RELIC ? 0 : 1U << state->rest.offers[offer];
    }
    return set;
}

TEST(the_first_relic_is_free_and_each_further_one_is_dearer) {
    maze_pack pack = load(FIVE_RELICS);
    maze_state state = at_first_rest(&pack, 1, 29);
    maze_act(&state, MAZE_TAKE_RELIC + 1);
    assert_int_equal(state.wallet, 29);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC + 1).items[0].sale, SALE_ALREADY_HELD);
    maze_act(&state, MAZE_TAKE_RELIC);
    assert_int_equal(state.wallet, 19);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC + 2).items[0].sale, SALE_TOO_FEW_COINS);
    assert_int_equal(state.wallet, 19);

    const held_relics held = {2, {(uint8_t)state.rest.offers[1], (uint8_t)state.rest.offers[0]}};
    maze_act(&state, MAZE_CONTINUE);
    assert_false(state.rest.is_open);
    assert_memory_equal(&state.relics, &held, sizeof held);
    maze_pack_free(&pack);
}

TEST(a_new_draw_brings_the_others_first_and_costs_more_each_time) {
    maze_pack pack = load(FIVE_RELICS);
    maze_state state = at_first_rest(&pack, 1, 17);
    const unsigned first = offered(&state);
    maze_act(&state, MAZE_REDRAW);
    assert_int_equal(offered(&state) | first, 31);
    assert_int_equal(__builtin_popcount(offered(&state)), REST_OFFERS);
    maze_act(&state, MAZE_REDRAW);
    assert_int_equal(state.wallet, 17 - 3 - 6);
    assert_int_equal(maze_act(&state, MAZE_REDRAW).items[0].sale, SALE_TOO_FEW_COINS);
    assert_int_equal(maze_rest_relic_price(&state), 0);
    maze_pack_free(&pack);
}

TEST(no_draw_is_sold_that_would_leave_too_little_for_a_relic) {
    maze_pack pack = load(FIVE_RELICS);
    for (int wallet = 12; wallet <= 13; wallet++) {
        maze_state state = at_first_rest(&pack, 1, wallet);
        maze_act(&state, MAZE_TAKE_RELIC);
        maze_act(&state, MAZE_REDRAW);
        assert_int_equal(state.wallet, wallet == 13 ? 10 : 12);
    }
    maze_pack_free(&pack);
}

TEST(the_seed_decides_the_offers) {
    maze_pack pack = load(FIVE_RELICS);
    uint32_t draws = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        const maze_state poor = at_first_rest(&pack, seed, 0), rich = at_first_rest(&pack, seed, 50);
        assert_memory_equal(poor.rest.offers, rich.rest.offers, sizeof poor.rest.offers);
        draws |= UINT32_C(1) << offered(&poor);
    }
    assert_int_equal(__builtin_popcount(draws), 10); // every three of five
    maze_pack_free(&pack);
}

TEST(no_relic_is_offered_twice_and_the_rests_end_with_the_last) {
    maze_pack pack = load(FIVE_RELICS);
    maze_state state = at_first_rest(&pack, 2, 100);
    const unsigned first = offered(&state);
    for (int rest = 0; rest < 2; rest++) {
        for (int offer = 0; offer < REST_OFFERS; offer++) {
            maze_act(&state, (maze_action)(MAZE_TAKE_RELIC + offer));
        }
        clear_level(&state);
        clear_level(&state);
        maze_act(&state, MAZE_REST);
        assert_true(rest == 1 ||
                    (offered(&state) == (31 & ~first) && maze_rest_redraw_sale(&state) == SALE_SOLD_OUT));
    }
    assert_int_equal(state.relics.count, 5);
    assert_false(state.rest.is_open);
    maze_pack_free(&pack);
}

TEST(a_fire_that_sells_nothing_still_gives_one) {
    maze_pack pack = load("[rest]\nevery = 2\nrelic = off\nredraw = off\n[relic]\nid = a\n[relic]\nid = b\n");
    maze_state state = at_first_rest(&pack, 1, 99);
    assert_int_equal(maze_act(&state, MAZE_REDRAW).items[0].detail, REST_REFUSED);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC + 2).items[0].sale, SALE_NOT_SOLD);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC).items[0].detail, REST_TOOK);
    assert_int_equal(maze_act(&state, MAZE_TAKE_RELIC + 1).items[0].sale, SALE_NOT_SOLD);
    assert_int_equal(state.wallet, 99);
    maze_pack_free(&pack);
}

TEST(a_script_takes_the_oldest_relic_once_however_often_the_player_undoes) {
    const os_path folder =
        write_pack("[level]\nscript = toll.lua\n[relic]\nid = a\n[relic]\nid = b\n",
                   "[level]\ncoins = 0\n[step_clock]\n[map]\n#####\n#S..#\n#...#\n#K.D#\n#####\n", 2);
    test_write_file(folder.text, "toll.lua",
                    "function on_start() state.b = game.drop_relic() == 'b' and 1 or 0 end");
    maze_pack pack;
    assert_true(maze_pack_load(&pack, folder.text, &(diag_list){.phrases = test_phrases(LANG_ENGLISH)}));
    maze_state state;
    maze_start(&state, maze_pack_course(&pack), 1);
    state.relics = (held_relics){2, {1, 0}};
    state.phase = MAZE_LEVEL_DONE;
    maze_act(&state, MAZE_CONTINUE);
    maze_act(&state, MAZE_STEP_RIGHT);
    maze_act(&state, MAZE_UNDO);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        maze_tick(&state);
    }
    assert_int_equal(state.player.x, 1);
    assert_memory_equal(&state.relics, (&(held_relics){1, {0}}), sizeof(held_relics));
    assert_int_equal(state.script.variables.count, 1);
    maze_pack_free(&pack);
}

TEST(the_hash_tells_choices_apart) {
    maze_pack pack = load(FIVE_RELICS);
    maze_state one = at_first_rest(&pack, 1, 0), other = one;
    maze_act(&one, MAZE_TAKE_RELIC);
    maze_act(&other, MAZE_TAKE_RELIC + 1);
    maze_act(&one, MAZE_CONTINUE);
    maze_act(&other, MAZE_CONTINUE);
    assert_int_not_equal(maze_state_hash(&one), maze_state_hash(&other));
    maze_pack_free(&pack);
}

TEST(a_replay_carries_the_relics_and_their_looks) {
    maze_pack pack = load(FIVE_RELICS);
    buffer course = {0}, looks = {0};
    arena memory = {0};
    maze_course_write(&course, maze_pack_course(&pack));
    maze_scenery_write(&looks, pack.scenery, pack.count);
    maze_course read;
    assert_true(maze_course_read(buffer_span(&course), &memory, &read));
    assert_memory_equal(&read.levels[8].relics, &pack.levels[8].relics, sizeof(relic_params));
    const relic_looks *relics = maze_scenery_read(buffer_span(&looks), pack.count, &memory)[8].relics;
    assert_string_equal(relics->items[0].name, "Anvil");
    assert_string_equal(relics->items[0].description, "Heavy.");
    assert_int_equal(relics->items[0].figure.emoji, U'🔨');
    assert_int_equal(relics->items[0].colour, 0xff0000);
    assert_string_equal(relics->items[4].name, "e");
    arena_free(&memory);
    buffer_free(&course);
    buffer_free(&looks);
    maze_pack_free(&pack);
}

static void assert_refused(const char *manifest, const char *level, const char *key, int line) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    assert_false(maze_pack_load(&pack, write_pack(manifest, level, 1).text, &problems));
    assert_int_equal(assert_problem(&problems, key)->place.line, line);
    diag_free(&problems);
}

TEST(a_bad_relic_is_refused_at_its_line) {
    assert_refused("[relic]\nid = a\n[relic]\nid = a\n", LEVEL, "relic_error.repeated_id", 4);
    assert_refused("[relic]\nid = two words\n", LEVEL, "relic_error.bad_id", 2);
    assert_refused("[pack]\n", "[level]\n[relic]\nid = a\n", "relic_error.in_level", 2);
    buffer many = {0};
    for (int i = 0; i <= RELICS_MOST; i++) {
        buffer_printf(&many, "[relic]\nid = r%d\n", i);
    }
    assert_refused(buffer_text(&many), LEVEL, "relic_error.too_many", 2 * RELICS_MOST + 1);
    buffer_free(&many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_relic_is_free_and_each_further_one_is_dearer),
        cmocka_unit_test(a_new_draw_brings_the_others_first_and_costs_more_each_time),
        cmocka_unit_test(no_draw_is_sold_that_would_leave_too_little_for_a_relic),
        cmocka_unit_test(the_seed_decides_the_offers),
        cmocka_unit_test(no_relic_is_offered_twice_and_the_rests_end_with_the_last),
        cmocka_unit_test(a_fire_that_sells_nothing_still_gives_one),
        cmocka_unit_test(a_script_takes_the_oldest_relic_once_however_often_the_player_undoes),
        cmocka_unit_test(the_hash_tells_choices_apart),
        cmocka_unit_test(a_replay_carries_the_relics_and_their_looks),
        cmocka_unit_test(a_bad_relic_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
