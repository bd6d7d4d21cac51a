// Keeps the tables of docs/levels.md in step with the code.
#include "tests/support/test.h"

#include "engine/assets/pack_references.h"
#include "game/maze/level/board/level_paint.h"
#include "game/maze/level/check/check.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/level/sections/mechanic_section.h"
#include "tests/support/reference.h"

#include <string.h>

static const char PAGE[] = SOURCE_DIR "/docs/levels.md";

static void write_kinds(buffer *out, bool (*is_kind)(mechanic_id id)) {
    buffer_append_text(out, "| `kind` | Does |\n|---|---|\n");
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (is_kind(id)) {
            buffer_printf(out, "| `%s` | %s |\n", MECHANIC_SECTIONS[id]->name,
                          phrase_text(test_phrases(LANG_ENGLISH), MECHANIC_SECTIONS[id]->description));
        }
    }
}

static bool write_other(buffer *out, const char *name) {
    if (strcmp(name, "kinds") == 0 || strcmp(name, "actor_kinds") == 0) {
        write_kinds(out, strcmp(name, "kinds") == 0 ? mechanic_is_tile : mechanic_is_actor);
        return true;
    }
    if (strcmp(name, "palette") != 0) {
        return false;
    }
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
    return true;
}

TEST(the_reference_has_every_key_as_the_tables_declare_it) {
    key_table tables[6 + MECHANIC_COUNT] = {PACK_KEYS,  MAZE_KEYS, TILE_KEYS,
                                            ACTOR_KEYS, ITEM_KEYS, RELIC_KEYS};
    for (int i = 0; i < MECHANIC_COUNT; i++) {
        tables[6 + i] = MECHANIC_SECTIONS[i]->keys;
    }
    assert_reference_is_fresh(&(reference_page){PAGE, tables, COUNT_OF(tables), write_other});
}

// Otherwise `labirent pack` would leave the key's file out of the zip.
TEST(a_key_that_takes_a_file_is_named_as_one) {
    const key_table tables[] = {MAZE_KEYS, TILE_KEYS, ACTOR_KEYS, ITEM_KEYS, RELIC_KEYS};
    for (const key_table *table = tables; table < tables + COUNT_OF(tables); table++) {
        for (const key_desc *key = table->keys; key < table->keys + table->count; key++) {
            assert_int_equal(pack_key_names_file(key->name),
                             key->type == KEY_FILE || key->type == KEY_FIGURE);
        }
    }
}

TEST(every_mechanics_keys_fit_the_room_that_a_section_has) {
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const key_table *table = &MECHANIC_SECTIONS[id]->keys;
        assert_in_range(table->count, 0, SECTION_MOST_KEYS);
        for (int i = 0; i < table->count; i++) {
            const size_t size = table->keys[i].type == KEY_PATH ? sizeof(value_path) : sizeof(value_pair);
            assert_in_range(table->keys[i].offset + size, 0, SECTION_MOST_INTS * sizeof(int));
        }
    }
}

static void assert_passes(const char *file) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack pack;
    maze_pack_load(&pack, file, &problems);
    check_pack(&pack, &(check_desc){0}, &problems);
    assert_no_problems(&problems);
    maze_pack_free(&pack);
}

TEST(the_pages_examples_pass_the_check_without_a_warning) {
    reference_check_examples(SOURCE_DIR "/docs/mechanics.md", assert_passes);
    reference_check_examples(SOURCE_DIR "/docs/tiles.md", assert_passes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_has_every_key_as_the_tables_declare_it),
        cmocka_unit_test(a_key_that_takes_a_file_is_named_as_one),
        cmocka_unit_test(every_mechanics_keys_fit_the_room_that_a_section_has),
        cmocka_unit_test(the_pages_examples_pass_the_check_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
