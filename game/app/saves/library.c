#include "game/app/saves/library.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

const char *const LIBRARY_EXTENSIONS[] = {".zip", ".ini", NULL};

int library_count(const library *packs) {
    return (int)(packs->paths.size / sizeof(const char *));
}

const char *library_path(const library *packs, int index) {
    return ((const char *const *)packs->paths.data)[index];
}

static void add(library *packs, const char *path) {
    const os_path resolved = path_resolved(path);
    for (int i = 0; i < library_count(packs); i++) {
        if (strcmp(path_resolved(library_path(packs, i)).text, resolved.text) == 0) {
            return;
        }
    }
    const char *copy = arena_copy_text(&packs->memory, path);
    if (copy) {
        buffer_append(&packs->paths, &copy, sizeof copy);
    }
}

static bool is_pack(const char *path, const char *name) {
    return !pack_name_is_clutter(name) &&
           (file_inspect(path).kind == FILE_FOLDER || path_has_ending(name, LIBRARY_EXTENSIONS));
}

static int by_natural_order(const void *a, const void *b) {
    return text_natural_order(*(const char *const *)a, *(const char *const *)b);
}

static void add_folder(library *packs, const char *folder) {
    diag_list ignored = {0};
    folder_listing listing;
    if (folder_list(folder, &packs->memory, &listing, &ignored) && listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, by_natural_order);
    }
    diag_free(&ignored);
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (is_pack(path.text, listing.names[i])) {
            add(packs, path.text);
        }
    }
}

void library_scan(library *packs, const app *program, const char *extra) {
    library_free(packs);
    add(packs, extra);
    add_folder(packs, app_data_path(program, "levels").text);
    add_folder(packs, app_user_path(program, "levels").text);
}

void library_free(library *packs) {
    buffer_free(&packs->paths);
    arena_free(&packs->memory);
}

int library_find_level(const game_session *pack, uint64_t id, const phrasebook *phrases) {
    int index = pack->level_count - 1;
    while (index >= 0 && pack->kind->describe_level(pack, index, phrases).id != id) {
        index--;
    }
    return index;
}

static bool has_levels_of(const game_session *a, const game_session *b, const phrasebook *phrases) {
    if (a->kind == b->kind && b->mode == MODE_SURVIVAL) { // whose replays hold only the one that was played
        return library_find_level(a, b->kind->describe_level(b, 0, phrases).id, phrases) >= 0;
    }
    bool same = a->kind == b->kind && a->level_count == b->level_count;
    for (int i = 0; same && i < a->level_count; i++) {
        same = a->kind->describe_level(a, i, phrases).id == b->kind->describe_level(b, i, phrases).id;
    }
    return same;
}

// Packs that play the same may look different, so the title must agree too, unless the pack was asked for.
os_path library_find_art(const app *program, const replay *source, const char *first) {
    diag_list ignored = {.phrases = app_phrases(program)};
    const game_kind *game = games_find(source->game);
    game_session *played = game && !game_is_scene(game) ? game->open_replay(source, NULL, &ignored) : NULL;
    library packs = {0};
    library_scan(&packs, program, first);
    os_path found = path_of("");
    for (int i = 0; played && !found.text[0] && i < library_count(&packs); i++) {
        const char *path = library_path(&packs, i);
        game_session *pack = games_open_pack(&(pack_request){path, .glance = true}, &ignored);
        const bool asked_for = i == 0 && program->options.given[OPTION_ART];
        if (pack && (asked_for || strcmp(pack->title, source->title) == 0) &&
            has_levels_of(pack, played, ignored.phrases)) {
            found = path_of(path);
        }
        session_close(pack);
    }
    library_free(&packs);
    session_close(played);
    diag_free(&ignored);
    return found;
}

static bool has_bytes(const char *path, const buffer *bytes) {
    buffer there = {0};
    diag_list ignored = {0};
    const bool same = file_read(path, bytes->size, &there, &ignored) && there.size == bytes->size &&
                      memcmp(there.data, bytes->data, bytes->size) == 0;
    diag_free(&ignored);
    buffer_free(&there);
    return same;
}

os_path library_install(const app *program, const char *zip_path, diag_list *problems) {
    const os_path folder = app_user_path(program, "levels");
    os_path place = path_join(folder.text, path_name(zip_path).text);
    buffer bytes = {0};
    bool done = file_read(zip_path, 2 * (size_t)PACK_MAX_BYTES, &bytes, problems) &&
                folder_make(folder.text, problems);
    if (done && !has_bytes(place.text, &bytes)) {
        place = file_unused_name(path_without_ending(place.text).text, ".zip");
        done = file_write(place.text, buffer_span(&bytes), FILE_DURABLE, problems);
    }
    buffer_free(&bytes);
    return done ? place : path_of("");
}

bool library_is_own(const app *program, const char *path) {
    return strcmp(path_folder(path).text, app_user_path(program, "levels").text) == 0;
}
