// Rows that were pasted from a spreadsheet, and rows that lost their header.
#include "tests/support/test.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/ini/ini_rows.h"
#include "engine/base/rng.h"
#include "tests/engine/base/parse_ini.h"

#include <string.h>

#define ROOM "#######\n#S...K#\n#.....#\n#....D#\n#######\n"

static const ini_section *parse_map(const buffer *text, arena *memory) {
    diag_list problems = {0};
    const ini_file file = parse_ini(buffer_text(text), memory, &problems);
    assert_no_problems(&problems);
    return ini_find_section(&file, "map");
}

TEST(a_row_reads_the_same_however_it_was_pasted_and_keeps_its_form_when_painted) {
    static const char *const CASES[][2] = {
        {"#S.=# ; note", "#So=# ; note"},
        {"#S.=#;x", "#So=#;x"},
        {"#\tS\t.\t=\t#", "#\tS\to\t=\t#"},
        {"\t#\tS\t.\t=\t#\t\t; note, 1", "\t#\tS\to\t=\t#\t\t; note, 1"},
        {"#,S,.,=,#", "#,S,o,=,#"},
        {",,#, S, ., =, #,,,", "#,S,o,=,#"},
        {"#,S,.,=,# ;x", "#,S,o,=,# ;x"},
        {"#;S;.;=;#", "#;S;o;=;#"},
        {"#;S;.;=;#;; ; a note", "#;S;o;=;# ; a note"},
        {"\"#\",\"S\",\".\",\"=\",\"#\",\"\"", "\"#\",\"S\",\"o\",\"=\",\"#\""},
        {"\"#\";S;.;\"=\";#", "\"#\";\"S\";\"o\";\"=\";\"#\""},
        {"“#”\t“S”\t“.”\t“=”\t“#”", "“#”\t“S”\t“o”\t“=”\t“#”"},
        {"\"#S.=#\"", "\"#So=#\""},
        {"#S.=#,,,", "#So=#"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        arena memory = {0};
        buffer text = {0};
        buffer_printf(&text, "[map]\n%s", CASES[i][0]);
        const ini_section *map = parse_map(&text, &memory);
        assert_int_equal(map->count, 1);
        assert_string_equal(map->entries[0].value, "#S.=#");
        ini_edit_set(&text, &map->entries[0], "#So=#");
        assert_string_equal(buffer_text(&text) + strlen("[map]\n"), CASES[i][1]);
        buffer_free(&text);
        arena_free(&memory);
    }
}

TEST(a_sheet_may_hold_the_header_and_empty_rows_but_an_empty_cell_is_not_skipped) {
    arena memory = {0};
    buffer text = {0};
    buffer_append_text(&text, "\"[map]\",,,\r\n,,,\r\n#,,.,#\r\n\"\",\"\"\r\n;#;#;#\r\nseconds = 2,5\r\n");
    const ini_section *map = parse_map(&text, &memory);
    assert_int_equal(map->count, 2);
    assert_string_equal(map->entries[0].value, "# .#");
    assert_string_equal(map->entries[1].value, "seconds = 2,5");
    buffer_free(&text);
    arena_free(&memory);
}

TEST(any_row_in_any_form_reads_back) {
    rng random = rng_seeded(7, 0);
    for (int round = 0; round < 2000; round++) {
        char row[16] = "";
        for (int x = 4 + rng_below(&random, 10); x >= 0; x--) {
            row[x] = "#.?SDKo=+E~*^!"[rng_below(&random, 14)];
        }
        const int quotes = rng_below(&random, INI_QUOTE_KINDS + 1) - 1;
        const ini_row_form form = {"\t,;"[rng_below(&random, 4)], quotes < 0 ? NULL : INI_QUOTES[quotes][0],
                                   quotes < 0 ? NULL : INI_QUOTES[quotes][1]};
        buffer line = {0}, cells = {0};
        ini_row_write(form, row, &line);
        const size_t length = line.size;
        buffer_append_text(&line, round % 2 ? " ; a note, with; separators" : "");
        const ini_row_scan scan = ini_row_read(buffer_text(&line), &cells);
        assert_string_equal(buffer_text(&cells), row);
        assert_int_equal(scan.form.separator, form.separator);
        assert_ptr_equal(scan.end, buffer_text(&line) + length);
        buffer_free(&line);
        buffer_free(&cells);
    }
}

TEST(rows_without_a_header_are_found_and_ordinary_comments_are_not) {
    static const struct {
        const char *text;
        int line, errors;
    } CASES[] = {
        {"[level]\nname = A\n\n" ROOM, 4, 0},
        {"[level]\n# the board:\n" ROOM "[shop]", 3, 0},
        {ROOM "[level]", 1, 0},
        {"[level]\n#######\n\n#S   K#\n\n#.x1.#\n\n#ooooD#\n\n#######", 2, 0},
        {"[level]\n#,#,#,#,#\n#,S,.,K,#\n#,.,.,.,#\n#,.,.,D,#\n#,#,#,#,#", 2, 0},
        {"[level]\n#######\n#SoK..#\n#.....#\n#..oDo#\n#######", 2, 0},
        {ROOM, 1, 1},
        {"[level]\n.......\nS====..\n..*.=..\n....==E\n.......", 2, 1},
        {"[level]\n#########\n# Title #\n#########\n# by me #\n#########", 0, 0},
        {"[level]\n#######\n#     #\n# --- #\n#     #\n#######", 0, 0},
        {"[level]\n#coins = 1\n#width = 9\n#seed = 12\n#door = 1,\n#glow = 10", 0, 0},
        {"[level]\n;#######\n;#S...K#\n;#.....#\n;#....D#\n;#######", 0, 0},
        {"[map]\n" ROOM, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        arena memory = {0};
        diag_list problems = {0};
        assert_int_equal(parse_ini(CASES[i].text, &memory, &problems).stray_rows_line, CASES[i].line);
        assert_int_equal(problems.count, CASES[i].errors);
        if (CASES[i].errors > 0) {
            assert_int_equal(assert_problem(&problems, "ini.stray_rows")->place.line, CASES[i].line);
        }
        diag_free(&problems);
        arena_free(&memory);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_reads_the_same_however_it_was_pasted_and_keeps_its_form_when_painted),
        cmocka_unit_test(a_sheet_may_hold_the_header_and_empty_rows_but_an_empty_cell_is_not_skipped),
        cmocka_unit_test(any_row_in_any_form_reads_back),
        cmocka_unit_test(rows_without_a_header_are_found_and_ordinary_comments_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
