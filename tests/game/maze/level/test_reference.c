// Keeps the tables of docs/modding.md in step with the code. LABIRENT_REWRITE_DOCS=1 rewrites them.
#include "tests/support/test.h"

#include "engine/os/file.h"
#include "game/maze/level/check.h"
#include "game/maze/level/level_paint.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/level/mechanic_keys.h"

#include <stdlib.h>
#include <string.h>

static const char PAGE[] = SOURCE_DIR "/docs/modding.md";
static const char BEGIN[] = "<!-- generated: ";
static const char END[] = "<!-- end -->";

enum { TABLE_COUNT = 2 + MECHANIC_COUNT };

static const key_table *table_at(int index) {
    return index == 0 ? &PACK_KEYS : index == 1 ? &MAZE_KEYS : &MECHANIC_SECTIONS[index - 2].keys;
}

static void write_values(buffer *out, const key_desc *key) {
    static const char *const KINDS[] = {
        [KEY_INTEGER] = "whole number",
        [KEY_LARGE] = "whole number",
        [KEY_FORMAT] = "version",
        [KEY_SECONDS] = "seconds",
        [KEY_RATIO] = "number",
        [KEY_SWITCH] = "`on` or `off`",
        [KEY_CHOICE] = "one of",
        [KEY_COLOUR] = "colour",
        [KEY_CELL] = "cell",
        [KEY_TEXT] = "text",
        [KEY_LOCAL_TEXT] = "text",
        [KEY_FILE] = "file",
        [KEY_FIGURE] = "emoji or file",
    };
    buffer_append_text(out, KINDS[key->type]);
    for (int i = 0; key->choices && key->choices[i]; i++) {
        buffer_printf(out, "%s `%s`", i > 0 ? "," : "", key->choices[i]);
    }
    if (key->least && strcmp(key->least, key->most) != 0) {
        buffer_printf(out, ", %s to %s%s", key->least, key->most, key->may_be_off ? ", or `off`" : "");
    } else if (key->most && !key->least) {
        buffer_printf(out, ", up to %s characters", key->most);
    }
}

static void write_keys(buffer *out, const char *section) {
    buffer_append_text(out, "| Key | Default | Values | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < TABLE_COUNT; i++) {
        for (const key_desc *key = table_at(i)->keys; key < table_at(i)->keys + table_at(i)->count; key++) {
            if (strcmp(key->section, section) == 0) {
                buffer_printf(out, key->preset ? "| `%s` | `%s` | " : "| `%s` |%s | ", key->name,
                              key->preset ? key->preset : "");
                write_values(out, key);
                buffer_printf(out, " | %s |\n", phrase_text(test_phrases(LANG_ENGLISH), key->description));
            }
        }
    }
}

static void write_palette(buffer *out) {
    buffer_printf(out, "| Colour | In a `[map]` | Shades, each give or take %d in red, green and blue |\n",
                  PAINT_TOLERANCE);
    buffer_append_text(out, "|---|---|---|\n");
    for (const paint_colour *colour = MAZE_PALETTE; colour < MAZE_PALETTE + PAINT_COLOUR_COUNT; colour++) {
        buffer_printf(out, "| %s | `%c` |", phrase_text(test_phrases(LANG_ENGLISH), colour->label),
                      colour->mark);
        for (int i = 0; i < colour->shade_count; i++) {
            buffer_printf(out, " `#%06x`", (unsigned)colour->shades[i]);
        }
        buffer_append_text(out, " |\n");
    }
}

static buffer regenerated(const char *page) {
    buffer out = {0};
    for (const char *begin = strstr(page, BEGIN); begin; begin = strstr(page, BEGIN)) {
        os_path name = {""};
        memcpy(name.text, begin + strlen(BEGIN), strcspn(begin + strlen(BEGIN), " \n"));
        buffer_append(&out, page, (size_t)(begin - page) + strcspn(begin, "\n") + 1);
        if (strcmp(name.text, "palette") == 0) {
            write_palette(&out);
        } else {
            write_keys(&out, name.text);
        }
        page = strstr(begin, END);
        assert_non_null(page);
    }
    buffer_append_text(&out, page);
    return out;
}

static buffer read_page(const char *path) {
    diag_list problems = {0};
    buffer page = {0};
    assert_true(file_read(path, PACK_MAX_FILE_BYTES, &page, &problems));
    return page;
}

TEST(the_reference_has_every_key_as_the_tables_declare_it) {
    buffer page = read_page(PAGE);
    buffer fresh = regenerated(buffer_text(&page));
    if (getenv("LABIRENT_REWRITE_DOCS")) {
        assert_true(file_write(PAGE, buffer_span(&fresh), FILE_QUICK, &(diag_list){0}));
    } else if (strcmp(buffer_text(&page), buffer_text(&fresh)) != 0) {
        fail_msg("docs/modding.md is stale; run: LABIRENT_REWRITE_DOCS=1 tools/test -R test_reference");
    }
    for (int i = 0; i < TABLE_COUNT; i++) {
        for (int j = 0; j < table_at(i)->count; j++) {
            const os_path marker = path_with_suffix(BEGIN, table_at(i)->keys[j].section);
            assert_non_null(strstr(buffer_text(&page), marker.text));
        }
    }
    buffer_free(&page);
    buffer_free(&fresh);
}

static void assert_examples_pass(const char *path) {
    static const char FENCE[] = "```ini\n";
    const os_path folder = test_scratch_folder();
    buffer page = read_page(path);
    int examples = 0;
    for (char *text = strstr((char *)page.data, FENCE); text; examples++) {
        char *end = strstr(text + strlen(FENCE), "```");
        assert_non_null(end);
        *end = 0;
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        maze_pack pack;
        maze_pack_load(&pack, test_write_file(folder.text, "example.ini", text + strlen(FENCE)).text,
                       &problems);
        check_pack(&pack, &(check_desc){0}, &problems);
        assert_no_problems(&problems);
        maze_pack_free(&pack);
        text = strstr(end + 1, FENCE);
    }
    assert_true(examples > 0);
    buffer_free(&page);
}

TEST(the_pages_examples_pass_the_check_without_a_warning) {
    assert_examples_pass(PAGE);
    assert_examples_pass(SOURCE_DIR "/docs/mechanics.md");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_has_every_key_as_the_tables_declare_it),
        cmocka_unit_test(the_pages_examples_pass_the_check_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
