// The files in files/tiled were written by Tiled 1.8.2, with `tiled --export-map`. Each holds the same room:
// flipped tiles from two tilesets, a group over a ground layer, and a hidden layer of walls over both.
#include "tests/support/test.h"

#include "engine/assets/maps/tiled_map.h"
#include "engine/os/files/file.h"
#include "game/maze/level/check/check.h"

#include <string.h>

#define PORTALS "[tile]\nmark = a\nkind = portal\n"
#define ROOM "#######\n#S.a#K#\n#.?##a#\n#o..#.#\n#..D..#\n#######\n"

typedef struct {
    os_path folder;
    diag_list problems;
    maze_pack pack;
} fixture;

static void put(const fixture *test, const char *name, const char *text) {
    test_write_file(test->folder.text, name, text);
}

static void put_bytes(fixture *test, const char *name, const buffer *bytes) {
    assert_true(
        file_write(path_join(test->folder.text, name).text, buffer_span(bytes), FILE_QUICK, &test->problems));
}

// Copies a sample, with the first `old` in it replaced.
static void copy_sample(fixture *test, const char *sample, const char *name, const char *old,
                        const char *changed_to) {
    buffer bytes = {0};
    buffer changed = {0};
    const os_path path = path_join(SOURCE_DIR "/tests/game/maze/level/files/tiled", sample);
    assert_true(file_read(path.text, PACK_MAX_FILE_BYTES, &bytes, &test->problems));
    const char *text = buffer_text(&bytes);
    const char *found = strstr(text, old);
    assert_non_null(found);
    buffer_printf(&changed, "%.*s%s%s", (int)(found - text), text, changed_to, found + strlen(old));
    put(test, name, buffer_text(&changed));
    buffer_free(&bytes);
    buffer_free(&changed);
}

static void name_map(const fixture *test, const char *name) {
    buffer level = {0};
    buffer_printf(&level, "[level]\nmap_file = %s\n" PORTALS, name);
    put(test, "1.ini", buffer_text(&level));
    buffer_free(&level);
}

// The pack's second level is the room, typed.
static fixture begin(const char *map_name) {
    fixture test = {test_scratch_folder(), {.phrases = test_phrases(LANG_ENGLISH)}};
    name_map(&test, map_name);
    put(&test, "2.ini", PORTALS "[map]\n" ROOM);
    copy_sample(&test, "ground.tsx", "ground.tsx", "", "");
    return test;
}

static void finish(fixture *test) {
    maze_pack_free(&test->pack);
    diag_free(&test->problems);
}

static bool load(fixture *test) {
    finish(test);
    return maze_pack_load(&test->pack, test->folder.text, &test->problems);
}

static void assert_is_the_room(fixture *test) {
    load(test);
    assert_no_problems(&test->problems);
    assert_memory_equal(&test->pack.levels[0], &test->pack.levels[1], sizeof(maze_level));
}

static void assert_reported(const fixture *test, const char *key, const char *file, int line,
                            const char *words) {
    const diag *found = assert_problem(&test->problems, key);
    assert_string_equal(path_name(found->place.file).text, file);
    assert_int_equal(found->place.line, line);
    if (!strstr(found->message, words) || test->problems.errors != 1) {
        fail_msg("wanted one error with \"%s\", and got %d: %s", words, test->problems.errors,
                 found->message);
    }
}

static void assert_refused(fixture *test, const char *key, const char *file, int line, const char *words) {
    assert_false(load(test));
    assert_reported(test, key, file, line, words);
}

TEST(every_encoding_that_tiled_writes_gives_the_room) {
    static const char *const SAMPLES[] = {"csv.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "xml.tmx"};
    fixture test = begin("room.tmx");
    for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
        copy_sample(&test, SAMPLES[i], "room.tmx", "", "");
        assert_is_the_room(&test);
    }
    finish(&test);
}

TEST(other_versions_of_tiled_and_other_editors_give_the_room) {
    static const char *const CHANGES[][2] = {
        {"<?xml", "\xef\xbb\xbf\r\n<?xml"},
        {"<map ", "<!DOCTYPE map SYSTEM \"http://mapeditor.org/dtd/1.0/map.dtd\">\n<map "},
        {"\"Ground\"", "\"Ye\xfeil\" offsetx=\"0.0\""},        // in Windows-1254
        {"<tile id=\"3\">", "<tile id=\"3\" class=\"wall\">"}, // the mark wins
        {"value=\"a\"/>", ">a\n</property>"},
        {"\n1,536870913", "\n268435457,536870913"}, // the bit that turns a hexagon
        {"name=\"Empty\"/>", "visible=\"0\"><object id=\"1\"/></objectgroup>"},
        {"</map>", "<group visible=\"0\"><layer/></group></map>"},
    };
    fixture test = begin("room.tmx");
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        copy_sample(&test, "csv.tmx", "room.tmx", CHANGES[i][0], CHANGES[i][1]);
        assert_is_the_room(&test);
    }
    copy_sample(&test, "ground.tsx", "ground.tsx", "type=\"wall\"", "class=\"Wall\"");
    assert_is_the_room(&test);
    finish(&test);
}

TEST(what_is_not_supported_is_refused_by_name_at_its_line) {
    static const struct {
        const char *sample, *old, *changed_to, *key;
        int line;
        const char *words;
    } CASES[] = {
        {"infinite.tmx", "", "", "tiled.infinite", 2, "infinite"},
        {"isometric.tmx", "", "", "tiled.orientation", 2, "isometric"},
        {"zlib.tmx", "\"zlib\"", "\"zstd\"", "tiled.format", 15, "zstd"},
        {"csv.tmx", "\"csv\"", "\"hex\"", "tiled.format", 15, "hex"},
        {"csv.tmx", "name=\"Empty\"/>", "name=\"Foes\"><object/></objectgroup>", "tiled.objects", 46, "Foes"},
        {"csv.tmx", "</map>", "<imagelayer name=\"Sky\"><image/></imagelayer></map>", "tiled.image_layer", 47,
         "Sky"},
        {"csv.tmx", "name=\"Upper\"", "name=\"Upper\" offsety=\"16\"", "tiled.offset", 24, "Upper"},
        {"csv.tmx", "<?xml", "{", "tiled.json", 1, "JSON"},
        {"csv.tmx", "width=\"7\"", "width=\"128\"", "tiled.size", 2, "128×6"},
        {"csv.tmx", "width=\"7\"", "width=\"-7\"", "xml.not_number", 2, "-7"},
        {"csv.tmx", "</layer>", "</layr>", "xml.malformed", 23, "mismatched"},
        {"csv.tmx", "<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map ", "xml.declarations", 2, "entities"},
        {"csv.tmx", "0,0,0,0,0,0,0,\n", "", "tiled.cell_count", 26, "35 cells"},
        {"csv.tmx", "0,4,0", "0,x,0", "tiled.damaged_layer", 28, "Things"},
        {"gzip.tmx", "H4sI", "H4s!", "tiled.damaged_layer", 15, "Ground"},
        {"csv.tmx", "firstgid=\"1\"", "firstgid=\"2\"", "tiled.no_tileset", 16, "0,0"},
        {"csv.tmx", "ground.tsx", "../ground.tsx", "pack.path_outside", 3, "../ground.tsx"},
        {"csv.tmx", "ground.tsx", "C:/ground.tsx", "pack.path_outside", 3, "C:/ground.tsx"},
        {"csv.tmx", "ground.tsx", "lost.tsx", "pack.no_such_file", 3, "lost.tsx"},
        {"csv.tmx", "ground.tsx", "room.tmx", "tiled.other_file", 2, "<tileset>"},
    };
    fixture test = begin("room.tmx");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        copy_sample(&test, CASES[i].sample, "room.tmx", CASES[i].old, CASES[i].changed_to);
        assert_refused(&test, CASES[i].key, "room.tmx", CASES[i].line, CASES[i].words);
    }
    copy_sample(&test, "zstd.tmx", "room.tmx", "name=\"Upper\"", "visible=\"0\"");
    assert_refused(&test, "tiled.format", "room.tmx", 15, "zstd");
    finish(&test);
}

TEST(a_fault_in_a_cell_is_placed_at_its_row_in_its_layer) {
    static const struct {
        const char *old, *changed_to, *key;
        int line;
        const char *words;
    } CASES[] = {
        {"0,4,0", "0,4,9", "map_file.no_class", 28, "2,1 has tile 1 of the tileset \"things\""},
        {"0,4,0", "0,4,4", "map_file.doubled", 28, "start, at 1,1 and 2,1"},
        {"0,4,0", "0,0,0", "map_file.no_start", 2, "class is start"},
        {"value=\"a\"", "value=\"ab\"", "map_file.long_property", 28, "\"ab\""},
        {"value=\"a\"", "value=\"z\"", "map_error.unknown_character", 28, "\"z\" at 3,1"},
        {"1610612747", "0", "tile_error.too_few_cells", 28, "3,1"},
    };
    fixture test = begin("room.tmx");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        copy_sample(&test, "csv.tmx", "room.tmx", CASES[i].old, CASES[i].changed_to);
        assert_refused(&test, CASES[i].key, "room.tmx", CASES[i].line, CASES[i].words);
    }
    copy_sample(&test, "csv.tmx", "room.tmx", "", "");
    copy_sample(&test, "ground.tsx", "ground.tsx", "\"shifting\"", "\"lava\"");
    assert_refused(&test, "map_file.unknown_class", "room.tmx", 18, "\"lava\"");
    finish(&test);
}

TEST(the_checker_places_its_findings_in_the_map) {
    fixture test = begin("room.csv");
    put(&test, "room.csv", "\n#####\n#S#K#\n#.###\n#..D#\n#####\n");
    assert_true(load(&test));
    assert_false(check_pack(&test.pack, &(check_desc){0}, &test.problems));
    assert_reported(&test, "check.not_winnable", "room.csv", 2, "(3,1)");
    finish(&test);
}

TEST(a_tileset_is_found_from_the_folder_of_its_map) {
    fixture test = begin("maps\\ROOM.tmx");
    copy_sample(&test, "csv.tmx", "maps/room.tmx", "ground.tsx", "../art/set.tsx");
    copy_sample(&test, "ground.tsx", "art/set.tsx", "", "");
    assert_is_the_room(&test);
    finish(&test);
    maze_pack_load(&test.pack, path_join(test.folder.text, "1.ini").text, &test.problems);
    assert_no_problems(&test.problems);
    finish(&test);
}

static void put_repeated(fixture *test, const char *piece, int count) {
    buffer text = {0};
    for (int i = 0; i < count; i++) {
        buffer_append_text(&text, piece);
    }
    buffer_append_text(&text, "</map>");
    copy_sample(test, "csv.tmx", "room.tmx", "</map>", buffer_text(&text));
    buffer_free(&text);
}

TEST(limits_are_kept) {
    static const char LAYER[] = "<layer><data encoding=\"csv\">0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,"
                                "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>";
    fixture test = begin("room.tmx");
    put_repeated(&test, LAYER, TILED_MAX_LAYERS - 2);
    assert_is_the_room(&test);
    put_repeated(&test, LAYER, TILED_MAX_LAYERS);
    assert_refused(&test, "tiled.too_many_layers", "room.tmx", 47, "100");
    put_repeated(&test, "<tileset firstgid=\"99\"/>", TILED_MAX_TILESETS - 1);
    assert_refused(&test, "tiled.too_many_tilesets", "room.tmx", 47, "100");
    copy_sample(&test, "zlib.tmx", "room.tmx", "height=\"6\"", "height=\"5\""); // unpacks to too much
    assert_false(load(&test));
    assert_problem(&test.problems, "tiled.damaged_layer");
    put_repeated(&test, "<group>", XML_MAX_DEPTH);
    assert_refused(&test, "xml.too_deep", "room.tmx", 47, "32");
    put_repeated(&test, "                ", TILED_MAX_BYTES / 16);
    assert_refused(&test, "tiled.too_big", "room.tmx", 0, "4 MiB");
    finish(&test);
}

TEST(a_spreadsheet_gives_the_room_however_it_was_saved) {
    static const char *const SHEETS[] = {
        "#,#,#,#,#,#,#\n#,S,.,a,#,K,#\n#,.,?,#,#,a,#\n#,o,.,.,#,.,#\n#,.,.,D,.,.,#\n#,#,#,#,#,#,#",
        "\xef\xbb\xbf#;#;#;#;#;#;#\r\n#;s;;a;#;k;#\r\n#;;?;#;#;a;#\r\n#;O;;;#;;#\r\n#;;;d;;;#\r\n#;#;#;#;#;#;"
        "#\r\n",
        "sep=;\n;;;;;;;;\n;#;#;#;#;#;#;#;\n;#;S;;a;#;K;#\n;#;;?;#;#;a;#;;;\n\n;#;o;;;#;;#\n;#;;;D;;;#\n"
        ";#;#;#;#;#;#;#\n;;;;\n",
        "\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\"\r#, S , \"\" ,a,#,K,#\r#,\" "
        "\",?,#,#,a,#\r#,o,,,#,,#\r#,,,D,,,#\r"
        "#,#,#,#,#,#,#\r",
        ROOM,
    };
    fixture test = begin("room.csv");
    for (int i = 0; i < COUNT_OF(SHEETS); i++) {
        put(&test, "room.csv", SHEETS[i]);
        assert_is_the_room(&test);
    }
    buffer wide = {0}; // Excel's "Unicode Text"
    buffer_append(&wide, "\xff\xfe", 2);
    for (const char *text = SHEETS[0]; *text; text++) {
        buffer_append(&wide, *text == ',' ? "\t" : (char[]){*text, 0}, 2);
    }
    put_bytes(&test, "room.csv", &wide);
    assert_is_the_room(&test);
    buffer_free(&wide);
    finish(&test);
}

TEST(a_short_row_ends_in_floor) {
    fixture test = begin("room.csv");
    put(&test, "room.csv", "S,,,,#\n,,,,\n#,#\n,K\n,,,D\n");
    put(&test, "2.ini", "[map]\nS...#\n.....\n##...\n.K...\n...D.\n");
    assert_is_the_room(&test);
    finish(&test);
}

TEST(a_wrong_spreadsheet_is_refused_with_its_cell) {
    fixture test = begin("room.csv");
    put(&test, "room.csv", ",,,\n,#,#,\"wall, red\"\n");
    assert_refused(&test, "map_file.long_cell", "room.csv", 2, "D2 holds \"wall, red\"");
    put(&test, "room.csv", "#,#\n#,z\n#,z\n");
    assert_refused(&test, "map_error.unknown_character", "room.csv", 2, "\"z\" at 1,1");
    put(&test, "room.csv", "#,#\n#,S\n");
    assert_refused(&test, "map_error.size", "room.csv", 1, "2×2");
    put(&test, "room.csv", ";;\n");
    assert_refused(&test, "sheet.empty", "room.csv", 0, "empty");
    put(&test, "room.csv", "PK\3\4");
    assert_refused(&test, "sheet.not_text", "room.csv", 0, "CSV");
    copy_sample(&test, "exported.csv", "room.csv", "", "");
    assert_refused(&test, "map_file.numbers", "room.csv", 1, ".tmx");
    buffer tall = {0};
    for (int y = 0; y <= GRID_MAX_SIDE; y++) {
        buffer_append_text(&tall, "#,#\n");
    }
    put_bytes(&test, "room.csv", &tall);
    assert_refused(&test, "sheet.too_large", "room.csv", GRID_MAX_SIDE + 1, "127");
    buffer_free(&tall);
    finish(&test);
}

TEST(other_kinds_of_file_are_named) {
    static const char *const FILES[][2] = {{"a.tmj", "map_file.json"},
                                           {"ground.tsx", "map_file.tileset"},
                                           {"a.xlsx", "map_file.workbook"},
                                           {"a.png", "map_file.picture"},
                                           {"a.txt", "map_file.other"}};
    fixture test = begin("");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        put(&test, FILES[i][0], "x");
        name_map(&test, FILES[i][0]);
        assert_refused(&test, FILES[i][1], "1.ini", 2, FILES[i][0]);
    }
    name_map(&test, "../room.tmx");
    assert_refused(&test, "pack.path_outside", "1.ini", 2, "../room.tmx");
    finish(&test);
}

TEST(a_level_has_one_map_of_its_own) {
    fixture test = begin("room.csv");
    put(&test, "room.csv", ROOM);
    put(&test, "1.ini", "[level]\nmap_file = room.csv\n[map]\n");
    assert_refused(&test, "map_file.drawn_too", "1.ini", 2, "line 3");
    put(&test, "1.ini", "[level]\nmap_file = room.csv\nmap_image = a.png\n");
    assert_refused(&test, "map_file.painted_too", "1.ini", 2, "map_image");
    put(&test, "1.ini", "[level]\n");
    put(&test, "pack.ini", "[level]\nmap_file = room.csv\n");
    assert_refused(&test, "map_file.in_pack", "pack.ini", 2, "move");
    finish(&test);
}

TEST(a_map_that_is_opened_alone_says_what_to_do) {
    fixture test = begin("room.tmx");
    copy_sample(&test, "csv.tmx", "maps/room.tmx", "", "");
    static const char *const PATHS[] = {"maps/room.tmx", "maps"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        assert_false(maze_pack_load(&test.pack, path_join(test.folder.text, PATHS[i]).text, &test.problems));
        assert_reported(&test, "pack.bare_map", "room.tmx", 0, "map_file = room.tmx");
        finish(&test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_that_tiled_writes_gives_the_room),
        cmocka_unit_test(other_versions_of_tiled_and_other_editors_give_the_room),
        cmocka_unit_test(what_is_not_supported_is_refused_by_name_at_its_line),
        cmocka_unit_test(a_fault_in_a_cell_is_placed_at_its_row_in_its_layer),
        cmocka_unit_test(the_checker_places_its_findings_in_the_map),
        cmocka_unit_test(a_tileset_is_found_from_the_folder_of_its_map),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(a_spreadsheet_gives_the_room_however_it_was_saved),
        cmocka_unit_test(a_short_row_ends_in_floor),
        cmocka_unit_test(a_wrong_spreadsheet_is_refused_with_its_cell),
        cmocka_unit_test(other_kinds_of_file_are_named),
        cmocka_unit_test(a_level_has_one_map_of_its_own),
        cmocka_unit_test(a_map_that_is_opened_alone_says_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
