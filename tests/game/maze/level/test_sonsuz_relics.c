// Each of Sonsuz's relics does what its card says, on a small board that is played with it and without.
#include "tests/support/test.h"

#include "engine/os/files/file.h"
#include "game/maze/level/maze_pack.h"
#include "tests/game/maze/rules/fixture.h"

#include <string.h>

typedef enum {
    WALLET,
    COINS_LEFT,
    KEY,
    WALLS,
    CHARGES,
    ACTORS,
    STUNNED,
    ALIVE,
    SHIELD,
    HELD,
    X,
    FORESIGHT
} measure;

typedef struct {
    const char *relics; // with blanks between them
    const char *row;    // the top row of a room two rows high; at the first shift, each % becomes a wall
    const char *more;   // sections
    const char *moves;  // r, l, d, u; D dashes, S slams, w waits half a second, and W until the warning
    measure measured;
    int without, with;
} trial;

#define STILL(cell) "[actor]\nkind = custom\ncell = " cell "\n"
#define HUNTER(cell) "[actor]\nkind = hunter\nsteps_per_second = 0.1\ncell = " cell "\n"
#define THIEF(cell) "[actor]\nkind = thief\ncell = " cell "\n"
#define CHASER(cell) "[actor]\nkind = hunter\nsteps_per_second = 3\ncell = " cell "\n"

static const trial TRIALS[] = {
    {"orb", "S........K", "", "", FORESIGHT, 0, 2},
    {"thread", "SK%.......", "", "rrrWwwwww", WALLS, 1, 0},
    {"pickaxe", "So#......K", "", "r", WALLS, 1, 0},
    {"hourglass", "SK........", "", "r", HELD, 0, 6},
    {"anchor", "S%.......K", "", "rWwwwww", ALIVE, 0, 1},
    {"ram", "SK##......", "", "r", WALLS, 2, 0},
    {"ghost", "S#.......K", "", "rD", X, 4, 6},
    {"lance", "S........K", HUNTER("3,1"), "D", STUNNED, 0, 1},
    {"trowel", "S........K", "", "Dww", WALLS, 0, 1},
    {"trowel", "S........K", "", "Dwwwwww", WALLS, 0, 0},
    {"spring", "S.......%K", STILL("9,1"), "DWwwwww", CHARGES, 1, 2},
    {"wave", "S.......%K", "", "DWwwwww", CHARGES, 1, 2},
    {"feather", "Sooo.....K", "", "rrr", CHARGES, 2, 3},
    {"comet", "S......ooK", "", "D", WALLET, 8, 10},
    {"pin", "S.%..%...K", "", "WS", WALLS, 2, 1},
    {"drum", "S.......%K", HUNTER("5,1"), "WS", STUNNED, 0, 1},
    {"quake", "S.......%K", STILL("3,1") STILL("5,1"), "WSww", ACTORS, 2, 1},
    {"bell", "S..o.o..%K", "", "WS", COINS_LEFT, 2, 1},
    {"echo", "S.......%K", "", "WS", HELD, 0, 3},
    {"echo", "S.......%K", HUNTER("7,1"), "WS", HELD, 0, 0},
    {"echo", "S.......%K", HUNTER("9,1"), "WS", HELD, 0, 3},
    {"bounty", "S....%...K", STILL("6,1"), "WS", COINS_LEFT, 0, 3},
    {"trap", ".So......K", CHASER("1,1"), "rrrrrrwww", ACTORS, 1, 0},
    {"skull", "S.%%%%...K", STILL("3,1") STILL("4,1") STILL("5,1") STILL("6,1"), "WS", SHIELD, 0, 1},
    {"chain", "S.%......K", STILL("3,1") STILL("6,1") STILL("9,1"), "WSwwww", ACTORS, 2, 0},
    {"bribe", "S........K", HUNTER("2,1"), "r", WALLET, 8, 4},
    {"bribe", "S........K", HUNTER("2,1") HUNTER("3,1"), "rr", X, 2, 3},
    {"bribe", "S........K", THIEF("2,1"), "r", WALLET, 8, 8},
    {"frost", "So.......K", HUNTER("5,1"), "r", STUNNED, 0, 1},
    {"magnet", "S.o......K", "", "r", WALLET, 8, 9},
    {"piggy", "S........K", "", "", WALLET, 8, 10},
    {"crown", "So.......K", "", "r", SHIELD, 0, 1},
    {"lockpick", "Soooo....K", "", "rrrr", KEY, 0, 1},
    {"seed", "S.......%K", "", "WS", COINS_LEFT, 0, 1},
    {"ember", "S%%......K", "", "Wrrr", WALLET, 8, 10},
    // What one does, the others hear.
    {"magnet pickaxe", "S.o#.....K", "", "r", WALLS, 1, 0},
    {"frost bribe", "So.......K", HUNTER("3,1"), "rr", WALLET, 9, 9},
    {"lockpick hourglass", "Soooo....K", "", "rrrr", HELD, 0, 6},
    {"quake chain spring", "S.......%K", STILL("6,1") STILL("8,2"), "DWSwwww", ACTORS, 2, 0},
};

static int measure_of(const maze_state *state, measure measured) {
    const int width = state->coins.width, border = 2 * width + 2 * (state->coins.height - 2);
    const int values[] = {
        [WALLET] = state->wallet,
        [COINS_LEFT] = state->coins_left,
        [KEY] = state->has_key,
        [WALLS] = grid_count(&state->walls.now) - border - (width - 2),
        [CHARGES] = state->motion.powers.charges,
        [ACTORS] = state->actors.count,
        [STUNNED] = state->actors.items[0].stunned > 0,
        [ALIVE] = state->phase != MAZE_LOST,
        [SHIELD] = state->shield,
        [HELD] = (state->motion.held + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND,
        [X] = state->player.x,
        [FORESIGHT] = state->script_notes.foresight,
    };
    return values[measured];
}

static void make_move(maze_state *state, char move) {
    static const char STEPS[] = "udlr";
    while (move == 'W' && !maze_is_warning(state) && state->phase == MAZE_PLAYING) {
        maze_tick(state);
    }
    if (move != 'w' && move != 'W') {
        maze_act(state, move == 'D'   ? MAZE_DASH
                        : move == 'S' ? MAZE_SLAM
                                      : (maze_action)(strchr(STEPS, move) - STEPS));
    }
    pass_ticks(state, move == 'W' ? 1 : move == 'w' || move == 'D' ? 60 : 18);
}

// The level is played four times, as the crown needs, and each time with eight coins.
static int play(const maze_pack *pack, const trial *one, const char *relics) {
    maze_state state;
    static maze_level levels[5];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        levels[i] = pack->levels[0];
    }
    maze_start(&state, (maze_course){levels, COUNT_OF(levels)}, 1);
    for (int relic = 0; relic < pack->levels->relics.count; relic++) {
        if (strstr(relics, pack->levels->relics.ids[relic])) {
            state.relics.items[state.relics.count++] = (uint8_t)relic;
        }
    }
    for (int round = 0; round < 4; round++) {
        state.phase = MAZE_LEVEL_DONE;
        state.wallet = 8;
        maze_act(&state, MAZE_CONTINUE);
        for (const char *move = one->moves; *move; move++) {
            make_move(&state, *move);
        }
        assert_null(maze_script_fault(&state));
    }
    return measure_of(&state, one->measured);
}

static void write_board(buffer *out, const char *row, char closing) {
    buffer_append_text(out, "############\n#");
    for (const char *mark = row; *mark; mark++) {
        buffer_printf(out, "%c", *mark == '%' ? closing : *mark);
    }
    buffer_append_text(out, "#\n#.........D#\n############\n############\n");
}

static maze_pack load(const char *folder, const trial *one) {
    buffer level = {0};
    buffer_printf(&level, "[level]\nshift_seconds = 4\nwarning_seconds = 2\n%s[powers]\n%s[map]\n",
                  strchr(one->row, 'o') ? "" : "coins = 0\n", one->more);
    write_board(&level, one->row, '.');
    if (strchr(one->row, '%')) {
        buffer_append_text(&level, "[frame]\n");
        write_board(&level, one->row, '#');
    }
    test_write_file(folder, "01.ini", buffer_text(&level));
    buffer_free(&level);
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    maze_pack_load(&pack, folder, &problems);
    assert_no_problems(&problems);
    return pack;
}

static os_path copy_sonsuz_without_recipes(void) {
    static const char *const FILES[] = {"pack.ini",         "descent.glsl",      "relics/relic.lua",
                                        "relics/walls.lua", "relics/powers.lua", "relics/hunters.lua",
                                        "relics/coins.lua"};
    const os_path folder = test_scratch_folder();
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    folder_make(path_join(folder.text, "relics").text, &problems);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        buffer text = {0};
        file_read(path_join(SOURCE_DIR "/levels/sonsuz", FILES[i]).text, 1 << 20, &text, &problems);
        test_write_file(folder.text, FILES[i], buffer_text(&text));
        buffer_free(&text);
    }
    assert_no_problems(&problems);
    return folder;
}

TEST(every_relic_does_what_it_says) {
    const os_path folder = copy_sonsuz_without_recipes();
    uint64_t tried = 0;
    int count = 0, failures = 0;
    for (const trial *one = TRIALS; one < TRIALS + COUNT_OF(TRIALS); one++) {
        maze_pack pack = load(folder.text, one);
        const int without = play(&pack, one, ""), with = play(&pack, one, one->relics);
        if (without != one->without || with != one->with) {
            print_error("%s: %d without and %d with\n", one->relics, without, with);
            failures++;
        }
        const int relic = relic_find(&pack.levels->relics, one->relics);
        tried |= relic == NO_RELIC ? 0 : UINT64_C(1) << relic;
        count = pack.levels->relics.count;
        maze_pack_free(&pack);
    }
    assert_int_equal(failures, 0);
    assert_true(count >= 24);
    assert_int_equal(__builtin_popcountll(tried), count);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_relic_does_what_it_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
