// The rules of design that docs/campaign.md promises. tests/e2e/test_campaign_levels.py proves the levels.
#include "tests/support/test.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"
#include "game/maze/level/check/survey.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"
#include "game/maze/rules/mechanic/mechanics.h"
#include "game/maze/solver/planner.h"

#include <stdlib.h>
#include <string.h>

// The first worlds have three levels. The rest have a boss as well.
enum { LEVELS = 40, FIRST_LEVELS = 24, IDLE_SECONDS = 12, READING_SECONDS = 4 };

enum {
    FRAMES = 1 << MECHANIC_FRAMES,
    SWEEP = 1 << MECHANIC_SWEEP,
    STEPS = 1 << MECHANIC_STEP_CLOCK,
    PLATES = 1 << MECHANIC_PLATES,
    BELTS = 1 << MECHANIC_CONVEYORS,
    RING = 1 << MECHANIC_RING,
    ICE = 1 << MECHANIC_ICE,
    PORTALS = 1 << MECHANIC_PORTAL,
    SPIKES = 1 << MECHANIC_SPIKES,
    LOCKS = 1 << MECHANIC_COLOUR_KEY | 1 << MECHANIC_LOCK,
    GATES = 1 << MECHANIC_FLOOR_SWITCH | 1 << MECHANIC_GATE,
    PATROLS = 1 << MECHANIC_PATROL,
    POWERS = 1 << MECHANIC_POWERS,
    SCRIPT = 1 << MECHANIC_SCRIPT,
    HUNT = SCRIPT | 1 << MECHANIC_HUNTER | 1 << MECHANIC_CUSTOM_TILE,
    BEAST = SCRIPT | 1 << MECHANIC_CUSTOM_ACTOR | 1 << MECHANIC_CUSTOM_TILE,
};

static const unsigned MECHANICS[][4] = {
    {FRAMES, FRAMES, FRAMES},
    {PLATES | FRAMES, PLATES | FRAMES, PLATES | FRAMES},
    {SWEEP | FRAMES, SWEEP | FRAMES, SWEEP | FRAMES},
    {BELTS, BELTS, BELTS},
    {STEPS | FRAMES, STEPS | FRAMES | PLATES, STEPS | FRAMES | PLATES},
    {RING | FRAMES, RING, RING | FRAMES},
    {STEPS | BELTS, BELTS | PLATES, SWEEP | PLATES | FRAMES},
    {BELTS | SWEEP, STEPS | RING | PLATES, FRAMES | SWEEP | PLATES | BELTS | RING},
    {ICE | FRAMES, ICE | PORTALS | BELTS, ICE | PORTALS | STEPS | FRAMES, BEAST | ICE | PORTALS},
    {LOCKS | FRAMES, GATES | FRAMES, LOCKS | GATES | SPIKES | BELTS, SCRIPT | PATROLS | LOCKS | GATES},
    {FRAMES, SWEEP | FRAMES, PATROLS, BEAST},
    {HUNT | POWERS | FRAMES, HUNT | STEPS | FRAMES, HUNT | POWERS, HUNT | POWERS | FRAMES},
};

static int world_of(int index) {
    return index < FIRST_LEVELS ? index / 3 : FIRST_LEVELS / 3 + (index - FIRST_LEVELS) / 4;
}

static int place_in_world(int index) {
    return index < FIRST_LEVELS ? index % 3 : (index - FIRST_LEVELS) % 4;
}

static bool is_boss(int index) {
    return place_in_world(index) == 3;
}

static maze_pack packs[LANG_COUNT];
static const maze_pack *const pack = &packs[LANG_TURKISH];

static int load(void **unused) {
    (void)unused;
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        diag_list problems = {.phrases = test_phrases(language)};
        maze_pack_load(&packs[language], SOURCE_DIR "/levels/seruven", &problems);
        assert_no_problems(&problems);
        assert_int_equal(packs[language].count, LEVELS);
    }
    return 0;
}

static int unload(void **unused) {
    (void)unused;
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        maze_pack_free(&packs[language]);
    }
    return 0;
}

static void expect(bool holds, int index, const char *claim) {
    if (!holds) {
        fail_msg("level %d should %s", index + 1, claim);
    }
}

static maze_state begin(int index, uint32_t seed) {
    maze_state state;
    survey_begin(&state, maze_pack_course(pack), index, seed);
    return state;
}

static void idle(maze_state *state, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        maze_tick(state);
    }
}

TEST(each_file_states_its_idea_first_and_plays_alone) {
    assert_int_equal(pack->mode, PACK_CAMPAIGN);
    for (int i = 0; i < LEVELS; i++) {
        diag_list problems = {.phrases = test_phrases(LANG_TURKISH)};
        buffer text = {0};
        maze_pack alone;
        assert_true(file_read(pack->files[i], 1 << 20, &text, &problems));
        const uint8_t *end = memchr(text.data, '\n', text.size);
        expect(end && text.data[0] == ';' && end - text.data > 60, i, "begin with its idea");
        maze_pack_load(&alone, pack->files[i], &problems);
        assert_no_problems(&problems);
        assert_memory_equal(alone.levels->prices, pack->levels[i].prices, sizeof alone.levels->prices);
        assert_memory_equal(alone.scenery->theme.colours, pack->scenery[i].theme.colours,
                            sizeof alone.scenery->theme.colours);
        maze_pack_free(&alone);
        buffer_free(&text);
    }
}

TEST(each_level_speaks_both_languages) {
    for (int i = 0; i < LEVELS; i++) {
        const maze_scenery *tr = &packs[LANG_TURKISH].scenery[i];
        const maze_scenery *en = &packs[LANG_ENGLISH].scenery[i];
        expect(tr->hint && en->hint && tr->world && en->world, i, "have a hint and a world");
        assert_string_not_equal(tr->name, en->name);
        assert_string_not_equal(tr->hint, en->hint);
        assert_string_not_equal(tr->world, en->world);
    }
}

TEST(each_world_has_its_levels_and_its_own_look) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        const maze_scenery *all = packs[language].scenery;
        for (int i = 0; i < LEVELS; i++) {
            for (int j = 0; j < i; j++) {
                const bool together = world_of(i) == world_of(j);
                const bool same_look =
                    memcmp(all[i].theme.colours, all[j].theme.colours, sizeof all->theme.colours) == 0;
                expect((strcmp(all[i].world, all[j].world) == 0) == together, i, "be in its own world");
                expect(same_look == together, i, "wear its world's colours");
                assert_string_not_equal(all[i].name, all[j].name);
            }
        }
    }
}

// The largest difference in any one of red, green and blue.
static int colour_distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        most = max_int(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    }
    return most;
}

TEST(what_matters_stands_out_from_the_walls) {
    static const theme_colour SIGNS[] = {THEME_WARNING, THEME_PLAYER,      THEME_COIN,
                                         THEME_KEY,     THEME_DOOR_LOCKED, THEME_DOOR_OPEN};
    for (int i = 0; i < LEVELS; i++) {
        const uint32_t *colours = pack->scenery[i].theme.colours;
        for (int sign = 0; sign < COUNT_OF(SIGNS); sign++) {
            expect(colour_distance(colours[SIGNS[sign]], colours[THEME_WALL]) >= 112, i,
                   "keep its signs apart from its walls");
        }
    }
}

TEST(each_level_has_its_mechanics_and_no_others) {
    for (int i = 0; i < LEVELS; i++) {
        unsigned used = 0;
        for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
            used |= (unsigned)maze_level_uses(&pack->levels[i], id) << id;
        }
        expect(used == MECHANICS[world_of(i)][place_in_world(i)], i, "use the mechanics listed for it");
    }
}

TEST(each_level_fits_the_screen_and_is_the_same_in_every_run) {
    for (int i = 0; i < LEVELS; i++) {
        const maze_level *level = &pack->levels[i];
        const maze_state state = begin(i, 1);
        expect(level->fixed_walls.width <= 21 && level->fixed_walls.height <= 15, i, "fit 21x15");
        expect(state.coins_left >= 3 && state.coins_left <= 8, i, "have 3 to 8 coins");
        expect(level->coins_required < grid_count(&level->drawn_coins), i, "leave a coin optional");
        expect((level->key_drawn || is_boss(i)) && level->random_coins == 0, i, "draw its items");
        expect(level->seed_fixed || grid_is_empty(&level->shifting), i, "fix its seed");
    }
}

TEST(the_shop_sells_nothing_that_is_useless_or_that_skips_a_puzzle) {
    for (int i = 0; i < LEVELS; i++) {
        const maze_level *level = &pack->levels[i];
        const maze_state state = begin(i, 1);
        expect((level->prices[ITEM_COMPASS] == PRICE_NOT_SOLD) == (maze_key_shows(&state) || is_boss(i)), i,
               "sell a compass exactly if its key is hidden");
        for (maze_item item = 0; item < BUILT_IN_ITEMS && level->step_clock.on; item++) {
            expect(level->prices[item] == PRICE_NOT_SOLD, i, "sell nothing");
        }
    }
}

// Of the cells that the two boards share when laid centre on centre.
static int percent_alike(const grid *a, const grid *b) {
    const cell size = {min_int(a->width, b->width), min_int(a->height, b->height)};
    int same = 0;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            same += grid_has(a, (cell){x + (a->width - size.x) / 2, y + (a->height - size.y) / 2}) ==
                    grid_has(b, (cell){x + (b->width - size.x) / 2, y + (b->height - size.y) / 2});
        }
    }
    return 100 * same / (size.x * size.y);
}

TEST(no_two_maps_are_alike) {
    for (int i = 0; i < LEVELS; i++) {
        for (int j = 0; j < i; j++) {
            const int alike = percent_alike(&pack->levels[i].fixed_walls, &pack->levels[j].fixed_walls);
            if (alike > 75) {
                fail_msg("levels %d and %d agree in %d%% of their cells", j + 1, i + 1, alike);
            }
        }
    }
}

TEST(reading_the_hint_is_safe) {
    for (int i = 0; i < LEVELS; i++) {
        maze_state state = begin(i, 1);
        idle(&state, READING_SECONDS);
        if (!pack->proofs[i].name) { // where the solver cannot tell, all sleep until the first step
            maze_solution late = solver_solve(&state, &(solver_desc){.goal = GOAL_DOOR});
            expect(late.verdict == VERDICT_WINNABLE && !late.hurried, i, "be winnable after a late start");
            route_free(&late.route);
        }
        idle(&state, IDLE_SECONDS - READING_SECONDS);
        expect(state.phase == MAZE_PLAYING, i, "spare a player who stands still");
    }
}

static bool wins_at_pace(const maze_route *route, const route_task *task, int pace) {
    maze_route paced = {0};
    for (int i = 0; i < route_length(route); i++) {
        route_move move = route_at(route, i);
        move.tick = i * pace;
        route_add(&paced, move);
    }
    const bool wins = route_wins(&paced, task, &(work_budget){.limit = SOLVER_BUDGET});
    route_free(&paced);
    return wins;
}

// From 1.5 to 10 steps a second, as if the first walls stayed, or as if no moving wall were there.
static bool walking_straight_wins(int index) {
    const maze_state state = begin(index, 1);
    const route_task task = {&state};
    const grid walls[] = {state.walls.now, maze_level_lasting_walls(&pack->levels[index])};
    bool wins = false;
    int routes = 0;
    for (int i = 0; i < COUNT_OF(walls); i++) {
        maze_route route = {0};
        const bool found = planner_plan(&task, &walls[i], &(work_budget){.limit = SOLVER_BUDGET}, &route);
        for (int pace = 12; found && pace <= 80; pace += 4) {
            wins |= wins_at_pace(&route, &task, pace);
        }
        routes += found;
        route_free(&route);
    }
    assert_true(routes > 0 || maze_level_uses(&pack->levels[index], MECHANIC_PORTAL));
    return wins;
}

TEST(no_level_is_won_by_ignoring_its_walls) {
    for (int i = 0; i < LEVELS; i++) {
        expect(is_boss(i) || !walking_straight_wins(i), i, "stop a straight walk");
    }
}

TEST(the_knight_speaks_once_in_each_world_and_the_last_level_has_the_ending) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        int lines[COUNT_OF(MECHANICS)] = {0};
        for (int i = 0; i < LEVELS; i++) {
            lines[world_of(i)] += packs[language].scenery[i].intro != NULL;
            expect((packs[language].scenery[i].outro != NULL) == (i == LEVELS - 1), i,
                   "end the story only if it is last");
        }
        for (int world = 0; world < COUNT_OF(lines); world++) {
            assert_int_equal(lines[world], 1);
        }
    }
}

// Stars go by a file's name, best times by its rules, and the server's boards by both and by its place.
TEST(the_released_levels_keep_their_names_their_places_and_their_rules) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < FIRST_LEVELS; i++) {
        const maze_level released = maze_level_under_rules(&pack->levels[i], 1);
        hash = hash_number(hash_text(hash, path_name(pack->files[i]).text), maze_level_hash(&released));
    }
    assert_int_equal(hash, UINT64_C(0x155d44f69f14f7b5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_states_its_idea_first_and_plays_alone),
        cmocka_unit_test(each_level_speaks_both_languages),
        cmocka_unit_test(each_world_has_its_levels_and_its_own_look),
        cmocka_unit_test(what_matters_stands_out_from_the_walls),
        cmocka_unit_test(each_level_has_its_mechanics_and_no_others),
        cmocka_unit_test(each_level_fits_the_screen_and_is_the_same_in_every_run),
        cmocka_unit_test(the_shop_sells_nothing_that_is_useless_or_that_skips_a_puzzle),
        cmocka_unit_test(no_two_maps_are_alike),
        cmocka_unit_test(reading_the_hint_is_safe),
        cmocka_unit_test(no_level_is_won_by_ignoring_its_walls),
        cmocka_unit_test(the_knight_speaks_once_in_each_world_and_the_last_level_has_the_ending),
        cmocka_unit_test(the_released_levels_keep_their_names_their_places_and_their_rules),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
