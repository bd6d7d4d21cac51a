// Makes small packs, drops them on the game and wins their levels.
#pragma once

#include "tests/game/cli/rig.h"

#include "engine/assets/zip_write.h"
#include "engine/os/files/file.h"
#include "game/storage/packs/pack_install.h"
#include "game/storage/progress/campaign.h"

static rig *const game = &shared_rig;
static os_path user_folder;

// A campaign of two levels, each won by two steps to the right.
typedef struct {
    const char *title; // NULL for none
    const char *id;    // NULL for none
    int shape;         // packs of different shapes have no level in common
    const char *top;   // the folder that it lies in inside a zip; NULL for none
    const char *mode;  // NULL for a campaign
} pack_spec;

static const pack_spec MINI = {"Mini"};
static const pack_spec MINI_2 = {"Mini", .shape = 1};
static const pack_spec OTHER = {"Other", .shape = 2};

static inline void write_manifest(buffer *out, pack_spec spec) {
    buffer_printf(out, "[pack]\nmode = %s\n", spec.mode ? spec.mode : "campaign");
    if (spec.title) {
        buffer_printf(out, "name = \"%s\"\n", spec.title);
    }
    if (spec.id) {
        buffer_printf(out, "id = %s\n", spec.id);
    }
}

static inline void write_level(buffer *out, int rows) {
    buffer_append_text(out, "[map]\n#####\n#SKD#\n");
    for (int i = 0; i < rows; i++) {
        buffer_append_text(out, "#...#\n");
    }
    buffer_append_text(out, "#####\n");
}

// A zip if `path` is named as one, and otherwise a folder.
static inline os_path write_pack(os_path path, pack_spec spec) {
    static const char *const NAMES[] = {PACK_MANIFEST, "01.ini", "02.ini"};
    buffer texts[COUNT_OF(NAMES)] = {0};
    os_path names[COUNT_OF(NAMES)];
    zip_item items[COUNT_OF(NAMES)];
    write_manifest(&texts[0], spec);
    write_level(&texts[1], 2 * spec.shape + 2);
    write_level(&texts[2], 2 * spec.shape + 3);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        names[i] = spec.top ? path_join(spec.top, NAMES[i]) : path_of(NAMES[i]);
        items[i] = (zip_item){names[i].text, buffer_span(&texts[i])};
        if (!pack_name_is_zip(path.text)) {
            test_write_file(path.text, names[i].text, buffer_text(&texts[i]));
        }
    }
    buffer zip = {0};
    if (pack_name_is_zip(path.text)) {
        assert_true(zip_write(items, COUNT_OF(items), &zip));
        assert_true(folder_make(path_folder(path.text).text, &game->program->problems));
        assert_true(file_write(path.text, buffer_span(&zip), FILE_QUICK, &game->program->problems));
    }
    buffer_free(&zip);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        buffer_free(&texts[i]);
    }
    return path;
}

static inline os_path own(const char *name) {
    return path_join(user_folder.text, name);
}

static inline os_path download(const char *name, pack_spec spec) {
    return write_pack(path_join(test_scratch_folder().text, name), spec);
}

static inline bool exists(const char *name) {
    return file_inspect(own(name).text).kind != FILE_MISSING;
}

static inline void assert_same_bytes(os_path a, os_path b) {
    buffer first = {0};
    buffer second = {0};
    assert_true(file_read(a.text, PACK_MAX_BYTES, &first, &game->program->problems));
    assert_true(file_read(b.text, PACK_MAX_BYTES, &second, &game->program->problems));
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    buffer_free(&first);
    buffer_free(&second);
}

static inline int start_afresh(void **unused) {
    (void)unused;
    shell_close(game->host);
    game->host = NULL;
    diag_free(&game->program->problems);
    user_folder = test_scratch_folder();
    game->program->storage.user = user_folder;
    rig_play(game, NULL);
    return 0;
}

static inline void drop(os_path path) {
    rig_drop(game, path.text);
}

static inline void drop_and_answer(os_path path, const char *answer) {
    drop(path);
    assert_string_equal(rig_card(game), "dialog");
    rig_press(game, answer);
    assert_string_equal(rig_card(game), "title");
}

static inline void win_level(int level) {
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL, .number = level});
    rig_walk(game, "rr");
    rig_run(game, 2);
    assert_true(campaign_progress(rig_context(game)->runs, rig_session(game), level).stars);
    shell_handle(game->host, (request){REQUEST_TITLE});
}

// A bit for each level of the open pack that has stars.
static inline int cleared(void) {
    return (campaign_progress(rig_context(game)->runs, rig_session(game), 0).stars ? 1 : 0) +
           (campaign_progress(rig_context(game)->runs, rig_session(game), 1).stars ? 2 : 0);
}

// Starts the game again, on that pack.
static inline void open_pack(os_path path) {
    static os_path level;
    level = path;
    rig_play(game, level.text);
}

static inline int cleared_in(os_path path) {
    open_pack(path);
    return cleared();
}

static inline void install_and_win(const char *name, pack_spec spec) {
    drop(download(name, spec));
    win_level(0);
}

static inline void remove_pack(const char *name) {
    assert_true(pack_remove(rig_context(game)->runs, own(name).text, &game->program->problems));
}

#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)
