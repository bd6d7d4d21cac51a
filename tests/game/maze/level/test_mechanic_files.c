// The mechanics' sections in level files.
#include "tests/support/test.h"

#include "game/maze/level/check/check.h"

#define ROWS "#######\n#S.#.K#\n#.....#\n#o...D#\n#######\n"
#define OTHER_ROWS "#######\n#S...K#\n#..#..#\n#....D#\n#######\n"
#define MAP "[map]\n" ROWS                // lines 1 to 6
#define FRAMES MAP "[frame]\n" OTHER_ROWS // lines 1 to 12

static bool load(const char *text, maze_pack *pack, diag_list *problems) {
    *problems = (diag_list){.phrases = test_phrases(LANG_ENGLISH)};
    return maze_pack_load(pack, test_write_file(test_scratch_folder().text, "a.ini", text).text, problems);
}

static maze_level level_of(const char *text) {
    maze_pack pack;
    diag_list problems;
    load(text, &pack, &problems);
    assert_no_problems(&problems);
    const maze_level level = pack.levels[0];
    maze_pack_free(&pack);
    return level;
}

static void assert_only(const char *text, diag_severity severity, const char *key, int line,
                        const char *mentions) {
    maze_pack pack;
    diag_list problems;
    assert_int_equal(load(text, &pack, &problems), severity == DIAG_WARNING);
    assert_only_problem(&problems, key, line, mentions);
    maze_pack_free(&pack);
    diag_free(&problems);
}

static void assert_refused(const char *text, const char *key, int line, const char *mentions) {
    assert_only(text, DIAG_ERROR, key, line, mentions);
}

TEST(every_key_reaches_the_rules) {
    const maze_level level =
        level_of(MAP "[FRAME 2]\nSECONDS = 4,5 sn # slow\n" OTHER_ROWS "[frame]\n" ROWS
                     "[sweep]\ndirection = Up\nspeed = 2.5\n"
                     "[plate 1]\ncell = 3,1\neffect = hold\nseconds = 1.5\nuses = 2\n[plate]\ncell = 1,2\n"
                     "[conveyor]\nline = 2\ndirection = left\nperiod = 0.5\nfirst = 0\nlast = "
                     "4\n[ring]\nshifts = 3\nleast_radius = 1\n");
    const grid second = frames_walls(&level, 1);
    assert_true(level.frames.count == 2 && level.frames.ticks[0] == 540 && level.frames.ticks[1] == 720);
    assert_true(grid_has(&second, (cell){3, 2}) && !grid_has(&second, (cell){3, 1}));
    assert_true(level.sweep.way == DIRECTION_UP && level.sweep.speed == 250);
    assert_memory_equal(&level.plates, (&(plates_params){2, {{{3, 1}, PLATE_HOLD, 180, 2}, {{1, 2}}}}),
                        sizeof level.plates);
    assert_memory_equal(&level.conveyors, (&(conveyors_params){1, {{DIRECTION_LEFT, 2, 0, 4, 60}}}),
                        sizeof level.conveyors);
    assert_true(level.ring.shifts == 3 && level.ring.least_radius == 1);
}

TEST(defaults_fit_the_level) {
    maze_level level =
        level_of("[sweep]\n[step_clock]\n[ring]\n[conveyor]\nline = 4\n[plate]\ncell = 2,2\neffect = hold\n");
    assert_true(level.shift_ticks == 3 * MOVE_TICKS && level.warning_ticks == 2 * MOVE_TICKS);
    assert_true(level.step_clock.waiting && level.sweep.speed == 400 && level.ring.least_radius == 2);
    assert_memory_equal(level.conveyors.items, (&(conveyor_desc){DIRECTION_RIGHT, 4, 1, 11, 120}),
                        sizeof(conveyor_desc));
    assert_true(level.plates.items[0].ticks == 360 && !grid_has(&level.shifting, (cell){2, 2}));

    level = level_of("[step_clock]\nwaiting = off\n" MAP "[frame]\nseconds = 1\n" OTHER_ROWS);
    assert_true(!level.step_clock.waiting && level.warning_ticks == MOVE_TICKS);
    assert_int_equal(level_of(MAP "[frame]\nseconds = 1\n" OTHER_ROWS).warning_ticks, 60);
}

TEST(frames_must_match_the_map) {
    assert_refused(MAP "[frame]\n" OTHER_ROWS "#######\n", "mechanic.frame_size", 7, "7×6");
    assert_refused(MAP "[frame]\n", "mechanic.frame_size", 7, "0×0");
    assert_refused(FRAMES "seconds = 3\n", "mechanic.late_key", 13, "above");
    assert_refused(MAP "[frame]\n= 3\n" ROWS, "ini.bad_line", 8, "");
    assert_refused(MAP "[frame]\n#######\n#.....#\n#.o...#\n#.....#\n#######\n", "mechanic.frame_item", 10,
                   "(2,2)");
    assert_refused(MAP "[frame]\n#######\n#.?...#\n#.....#\n#.....#\n#######\n", "mechanic.frame_shifting", 9,
                   "(2,1)");
    assert_refused(MAP "[frame]\n#######\n#.....#\n#.....#\n#....##\n#######\n", "mechanic.frame_on_door", 11,
                   "(5,3)");
    assert_refused(MAP "[frame]\n#######\n#..x..#\n#.....#\n#.....#\n#######\n",
                   "map_error.unknown_character", 9, "x");
}

TEST(times_must_leave_room_for_the_warning_and_never_flash) {
    assert_refused(MAP "[frame]\nseconds = 0.4\n" ROWS, "level_error.flashing", 8, "0.5");
    assert_refused("[conveyor]\nline = 3\nperiod = 0.1\n", "level_error.flashing", 3, "0.5");
    assert_refused(MAP "[frame]\nseconds = 1\n" ROWS "[level]\nwarning_seconds = 2\n", "mechanic.short_frame",
                   8, "warning_seconds");
    assert_refused("[plate]\ncell = 3,3\nseconds = 1\n", "mechanic.short_fuse", 3, "to 2 or more");
    assert_refused("[sweep]\nspeed = 1.9\n", "mechanic.slow_wave", 2, "speed to 2.00");
    assert_int_equal(level_of("[sweep]\nspeed = 2\n").sweep.speed, 200);
}

TEST(the_step_clock_counts_whole_moves) {
    assert_refused("[step_clock]\nmoves = 2\nwarning_moves = 3\n", "mechanic.warning_too_long", 3,
                   "moves = 2");
    assert_refused("[step_clock]\n[conveyor]\nline = 3\nperiod = 1.5\n", "mechanic.part_of_a_move", 4, "1.5");
    assert_refused("[step_clock]\n[sweep]\nspeed = 1\n", "mechanic.slow_wave_moves", 3, "12 moves");
    assert_only("[level]\nshift_seconds = 4\n[step_clock]\n", DIAG_WARNING, "mechanic.unused_time", 2,
                "moves");
}

TEST(plates_and_conveyors_need_a_place) {
    assert_refused("[plate]\neffect = hold\n", "mechanic.missing_key", 1, "cell");
    assert_refused("[plate]\ncell = 0,3\n", "mechanic.plate_in_wall", 2, "(0,3)");
    assert_refused("[plate]\ncell = 300,3\n", "mechanic.plate_in_wall", 2, "(300,3)");
    assert_refused("[plate]\ncell = 2,2\n[plate]\ncell = 2,2\n", "mechanic.plate_taken", 4, "(2,2)");
    assert_refused("[plate]\ncell = 2,2\neffect = push\n", "key.not_choice", 3, "trigger, hold");
    assert_refused("[conveyor]\n", "mechanic.missing_key", 1, "line");
    assert_refused("[conveyor]\nline = 13\n", "mechanic.off_the_board", 2, "0 to 12");
    assert_refused("[conveyor]\nline = 3\nlast = 13\n", "mechanic.off_the_board", 3, "last");
    assert_refused("[conveyor]\nline = 3\nfirst = 5\nlast = 2\n", "mechanic.short_belt", 4, "from 5 to 2");
    assert_refused("[conveyor]\nline = 11\n", "mechanic.belt_on_door", 2, "(11,11)");
    assert_refused("[conveyor]\nline = 3\n[conveyor]\nline = 3\nfirst = 9\n", "mechanic.belts_overlap", 4,
                   "3");
}

static void assert_frames_refused(int side, int frames, const char *key, const char *mentions) {
    buffer text = {0};
    for (int i = 0; i <= frames; i++) {
        buffer_append_text(&text, i == 0 ? "[map]\nSD" : "[frame]\n..");
        for (int at = 2; at < side * side; at++) {
            buffer_append_text(&text, at % side == side - 1 ? ".\n" : ".");
        }
    }
    assert_refused(buffer_text(&text), key, frames * (side + 1) + 1, mentions);
    buffer_free(&text);
}

TEST(limits_are_refused_by_name) {
    assert_refused("[ring]\n[ring]\n[ring]\n", "mechanic.repeated", 2, "line 1");
    assert_frames_refused(5, FRAMES_MOST + 1, "mechanic.too_many", "15");
    assert_frames_refused(GRID_MAX_SIDE, 3, "mechanic.no_frame_room", "room for 2");
}

TEST(slips_and_idle_mechanics_are_warned_of) {
    assert_only("[sweeep]\n", DIAG_WARNING, "key.misspelt_section", 1, "sweep");
    assert_only("[level]\nleast_radius = 2\n", DIAG_WARNING, "key.misplaced", 2, "ring");
    assert_only("[sweep]\nsped = 2\n", DIAG_WARNING, "key.misspelt", 2, "speed");
    assert_only(MAP "[step_clock]\n", DIAG_WARNING, "mechanic.idle", 7, "step_clock");
    assert_only(MAP "[sweep]\n[conveyor]\nline = 1\n", DIAG_WARNING, "mechanic.idle_sweep", 7, "sweep");
    assert_only("[ring]\nleast_radius = 10\n", DIAG_WARNING, "mechanic.idle_ring", 1, "below 10");
}

TEST(a_pack_cannot_set_a_mechanic_for_all_its_levels) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[pack]\n[sweep]\nspeed = 3\n");
    test_write_file(folder.text, "a.ini", MAP);
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    assert_false(maze_pack_load(&pack, folder.text, &problems));
    assert_int_equal(assert_problem(&problems, "mechanic.in_pack")->place.line, 2);
    assert_int_equal(problems.count, 1);
    diag_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reaches_the_rules),
        cmocka_unit_test(defaults_fit_the_level),
        cmocka_unit_test(frames_must_match_the_map),
        cmocka_unit_test(times_must_leave_room_for_the_warning_and_never_flash),
        cmocka_unit_test(the_step_clock_counts_whole_moves),
        cmocka_unit_test(plates_and_conveyors_need_a_place),
        cmocka_unit_test(limits_are_refused_by_name),
        cmocka_unit_test(slips_and_idle_mechanics_are_warned_of),
        cmocka_unit_test(a_pack_cannot_set_a_mechanic_for_all_its_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
