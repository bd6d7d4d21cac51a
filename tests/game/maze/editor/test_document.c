// The document is the file's text: nothing that was not edited may change.
#include "tests/game/maze/editor/bench.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/rng.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/maze/editor/level_copy.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"

#include <string.h>

static const section_ref LEVEL = {"level"};

static void for_each_level(const char *folder, void (*check)(const char *path)) {
    arena memory = {0};
    diag_list problems = {0};
    pack_source source;
    assert_true(pack_source_folder(folder, &memory, &source, &problems));
    int checked = 0;
    for (int i = 0; i < source.count; i++) {
        const char *path = source.files[i].path;
        const os_path manifest = path_join(pack_surroundings(path).text, PACK_MANIFEST);
        asset_pack pack = {0};
        if (file_inspect(manifest.text).kind == FILE_REGULAR) {
            pack_open(&pack, &(pack_desc){manifest.text}, &memory, &problems);
        }
        if (strstr(path, ".ini") && !strstr(path, PACK_MANIFEST) &&
            (!pack.header.game || strcmp(pack.header.game, "maze") == 0)) {
            check(path);
            checked++;
        }
    }
    assert_true(checked >= 3);
    diag_free(&problems);
    arena_free(&memory);
}

static void assert_file_holds(const char *path, const buffer *bytes) {
    buffer read = {0};
    assert_true(file_read(path, PACK_MAX_FILE_BYTES, &read, &(diag_list){0}));
    assert_int_equal(read.size, bytes->size);
    assert_memory_equal(buffer_text(&read), buffer_text(bytes), read.size);
    buffer_free(&read);
}

static void check_round_trip(const char *path) {
    edit_state *edit = bench_open_path(path);
    document *doc = &edit->doc;
    for (int i = 0; i < layers_count(doc) && doc->valid && layers_section(doc, 0); i++) {
        edit_show_layer(edit, i);
        layers_write(doc, i, &edit->shown);
        edit_commit(edit);
    }
    assert_int_equal(doc->past.done, 0);
    bench_set(edit, LEVEL, "hint_tr", "Işığı izle; ğ");
    bench_drag(edit, MARK_COIN, (cell){1, 2}, (cell){3, 2});
    while (document_undo(doc)) {
    }
    document_move(doc, path_join(test_scratch_folder().text, "copy.ini").text);
    assert_true(document_save(doc, edit->problems));
    assert_file_holds(doc->path.text, &doc->bytes);

    buffer original = {0}, decoded = {0};
    assert_true(file_read(path, PACK_MAX_FILE_BYTES, &original, edit->problems));
    text_decode(buffer_span(&original), &decoded);
    const bool was_utf8 =
        strlen(buffer_text(&original)) == original.size && text_is_utf8(buffer_text(&original));
    assert_file_holds(doc->path.text, was_utf8 ? &original : &decoded);
    buffer_free(&original);
    buffer_free(&decoded);
}

TEST(opening_undoing_and_saving_changes_no_byte_of_utf8_and_converts_the_rest) {
    for_each_level(SOURCE_DIR "/levels", check_round_trip);
    for_each_level(SOURCE_DIR "/tests/game/maze/level/files", check_round_trip);
}

static void check_one_line_changes(const char *path) {
    edit_state *edit = bench_open_path(path);
    const document *doc = &edit->doc;
    const field coins = field_of(MAZE_KEY_COINS);
    const ini_entry *entry = field_entry(doc, &coins);
    assert_non_null(entry);
    const int line = entry->line;
    bench_set(edit, LEVEL, "coins", "11");
    assert_true(doc->valid);
    assert_int_equal(doc->level.random_coins, 11);
    buffer ours = {0}, theirs = {0};
    buffer_append(&ours, doc->bytes.data, doc->bytes.size);
    buffer_append(&theirs, doc->saved.data, doc->saved.size);
    ini_edit_remove_line(&ours, line);
    ini_edit_remove_line(&theirs, line);
    assert_int_equal(ours.size, theirs.size);
    assert_memory_equal(ours.data, theirs.data, ours.size);
    buffer_free(&ours);
    buffer_free(&theirs);
}

TEST(a_key_changes_only_its_line_in_every_encoding) {
    for_each_level(SOURCE_DIR "/tests/game/maze/level/files/same", check_one_line_changes);
}

// Returns the copy's folder.
static os_path check_pack_copy(const char *path, const char *parent) {
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    const os_path folder = pack_surroundings(level_copy_as_pack(path, parent, &problems).text);
    maze_pack original, copy;
    assert_true(maze_pack_load_as(&original, &(maze_pack_desc){path, .without_pictures = true}, &problems));
    assert_true(
        maze_pack_load_as(&copy, &(maze_pack_desc){folder.text, .without_pictures = true}, &problems));
    assert_no_problems(&problems); // a missing shader or track would be a warning
    assert_int_equal(copy.count, 1);
    assert_int_equal(maze_level_hash(copy.levels), maze_level_hash(original.levels));
    assert_int_equal(copy.proofs[0].bytes.size, original.proofs[0].bytes.size);
    assert_int_equal(!copy.scenery->theme.background_shader, !original.scenery->theme.background_shader);
    maze_pack_free(&original);
    maze_pack_free(&copy);
    return folder;
}

static void check_copy_plays_the_same(const char *path) {
    if (level_needs_files(path)) {
        check_pack_copy(path, test_scratch_folder().text);
        return;
    }
    edit_state *edit = bench_open_path(path);
    document *doc = &edit->doc;
    assert_true(doc->valid);
    const uint64_t hash = maze_level_hash(&doc->level);
    const maze_theme theme = doc->scenery.theme;
    values_make_own(doc);
    layers_draw_map(doc);
    document_move(doc, path_join(test_scratch_folder().text, "copy.ini").text);
    assert_no_problems(&doc->problems);
    assert_int_equal(maze_level_hash(&doc->level), hash);
    assert_memory_equal(doc->scenery.theme.colours, theme.colours, sizeof theme.colours);
    assert_int_equal(doc->scenery.theme.wall_style, theme.wall_style);
    assert_int_equal(doc->scenery.theme.music.tune, theme.music.tune);
}

TEST(a_shipped_level_plays_the_same_copied_out_of_its_pack_and_drawn) {
    for_each_level(SOURCE_DIR "/levels", check_copy_plays_the_same);
}

TEST(a_level_gets_its_packs_defaults) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini",
                    "[pack]\nname = P\n[level]\nshift_seconds = 9\n[theme]\nwall = #123456\n");
    edit_state *edit = bench_open_path(path_join(folder.text, "new.ini").text);
    const field shift = field_of(MAZE_KEY_SHIFT);
    assert_int_equal(edit->doc.level.shift_ticks, 9 * TICKS_PER_SECOND);
    assert_int_equal(edit->doc.scenery.theme.colours[THEME_WALL], 0x123456);
    assert_int_equal(value_now(&edit->doc, &shift).source, FROM_PACK);
}

TEST(a_bad_image_is_reported_after_every_change) {
    edit_state *edit = bench_open("[theme]\ncoin_image = level.ini\n");
    bench_set(edit, LEVEL, "coins", "2");
    assert_problem(&edit->doc.problems, "image.foreign");
}

TEST(a_file_that_someone_else_wrote_is_stale_and_undo_takes_a_reload_back) {
    edit_state *edit = bench_open("[level]\ncoins = 1\n");
    document *doc = &edit->doc;
    bench_set(edit, LEVEL, "coins", "2");
    assert_false(document_is_stale(doc));
    test_write_file(path_folder(doc->path.text).text, "level.ini", "[level]\ncoins = 5\n");
    assert_true(document_is_stale(doc));
    assert_true(document_reload(doc, edit->problems));
    assert_false(document_has_changes(doc) || document_is_stale(doc));
    document_undo(doc);
    assert_text(edit, "[level]\ncoins = 2\n");
    assert_true(document_has_changes(doc));
}

TEST(what_is_not_text_is_refused) {
    static document doc;
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    assert_false(document_open(&doc, test_write_file(test_scratch_folder().text, "a.png", "\x89PNG\x1a").text,
                               &problems));
    assert_problem(&problems, "ini.not_text");
    document_close(&doc);
    diag_free(&problems);
}

static void edit_at_random(edit_state *edit, rng *random) {
    const cell from = {rng_below(random, 12), rng_below(random, 12)},
               to = {rng_below(random, 12), rng_below(random, 12)};
    section_kind kind;
    field fields[SECTION_MOST_FIELDS];
    int kinds = 0;
    while (section_kind_at(kinds, &kind)) {
        kinds++;
    }
    section_kind_at(rng_below(random, kinds), &kind);
    const section_ref which = {kind.name,
                               kind.most > 0 ? section_count(&edit->doc, (section_ref){kind.name}) : 0};
    const field *picked = &fields[rng_below(random, fields_of(&edit->doc, which, fields))];
    phrase text = value_now(&edit->doc, picked).text;
    switch (rng_below(random, 6)) {
    case 0:
        edit_add_frame(edit);
        break;
    case 1:
        layers_resize(&edit->doc, GRID_MIN_SIDE + from.x, GRID_MIN_SIDE + from.y);
        break;
    case 2:
        if (kind.most > 0 && which.copy == 0) {
            section_add(&edit->doc, kind.name);
        } else if (kind.most > 0 && from.x < 4) {
            edit_remove_section(edit, which);
        } else {
            value_set(&edit->doc, picked, value_step(picked->key, &text, 1) ? text.text : NULL);
        }
        break;
    default:
        edit->tool = (editor_tool)rng_below(random, TOOL_SELECT);
        edit_show_layer(edit, rng_below(random, layers_count(&edit->doc)));
        bench_run(edit, DO_BRUSH, rng_below(random, rng_below(random, 2) ? BUILT_IN_BRUSHES : brush_count()));
        bench_stroke(edit, from, to);
    }
    edit_commit(edit);
}

TEST(no_run_of_edits_loses_a_comment_or_makes_a_malformed_board) {
    static const char START[] = "; c1\r\n[LEVEL] ; c2\r\nmine = 1 ; c3\r\nwidth = 6 ; c4\r\nstart = "
                                "1,1\r\n[map]\r\n###### ; c5\r\n#s..k#\r\n; c6\r\n"
                                "#.??.# ; c7\r\n#O..d#\r\n######\r\n[frame 2] ; c8\r\nseconds = 3 ; "
                                "c9\r\n######\r\n#....#\r\n#.#?.#\r\n#....#\r\n######";
    static const char *const KEPT[] = {"c1", "c2", "mine = 1 ; c3", "c4", "c5", "c6", "c7", "c8", "c9"};
    for (uint32_t seed = 1; seed <= 12; seed++) {
        edit_state *edit = bench_open(START);
        rng random = rng_seeded(seed, 0);
        for (int step = 0; step < 40; step++) {
            edit_at_random(edit, &random);
            for (int i = 0; i < edit->doc.problems.count; i++) {
                const diag *item = &edit->doc.problems.items[i];
                if (strstr(item->key, "map_error.") || strstr(item->key, "ini.") ||
                    strstr(item->key, "mechanic.frame_")) {
                    fail_msg("%s in\n%s", item->message, buffer_text(&edit->doc.bytes));
                }
            }
        }
        for (int i = 0; i < COUNT_OF(KEPT); i++) {
            assert_non_null(strstr(buffer_text(&edit->doc.bytes), KEPT[i]));
        }
        while (document_undo(&edit->doc)) {
        }
        assert_text(edit, START);
    }
}

TEST(a_copy_takes_the_files_that_it_needs_and_not_its_packs_identity) {
    const os_path pack = test_scratch_folder(), home = test_scratch_folder();
    test_write_file(pack.text, "pack.ini",
                    "[pack]\nid = abc\nlevels = world/1.ini, 2.ini\nscript = lua/all.lua\nmode = campaign\n");
    test_write_file(pack.text, "lua/all.lua", "function on_key() end\n");
    test_write_file(pack.text, "world/own.lua", "function on_step() end\n");
    test_write_file(pack.text, "room.csv", "#,#,#,#,#\n#,S,K,D,#\n#,o,.,.,#\n#,.,.,.,#\n#,#,#,#,#\n");
    test_write_file(pack.text, "2.ini", "[level]\n");
    const os_path level =
        test_write_file(pack.text, "world/1.ini", "[level]\nscript = own.lua\nmap_file = ../room.csv\n");
    const os_path first = check_pack_copy(level.text, home.text);
    const os_path second = check_pack_copy(level.text, home.text);
    assert_string_not_equal(first.text, second.text);
    assert_true(file_is_absent(path_join(first.text, "2.ini").text));
    buffer manifest = {0};
    buffer_append_text(&manifest, "[pack]\nscript = lua/all.lua\n");
    assert_file_holds(pack_manifest_path(first.text).text, &manifest);
    buffer_free(&manifest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_undoing_and_saving_changes_no_byte_of_utf8_and_converts_the_rest),
        cmocka_unit_test(a_key_changes_only_its_line_in_every_encoding),
        cmocka_unit_test(a_shipped_level_plays_the_same_copied_out_of_its_pack_and_drawn),
        cmocka_unit_test(a_level_gets_its_packs_defaults),
        cmocka_unit_test(a_bad_image_is_reported_after_every_change),
        cmocka_unit_test(a_file_that_someone_else_wrote_is_stale_and_undo_takes_a_reload_back),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(no_run_of_edits_loses_a_comment_or_makes_a_malformed_board),
        cmocka_unit_test(a_copy_takes_the_files_that_it_needs_and_not_its_packs_identity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
