#include "game/tower/ranking/catalog.h"

#include "engine/os/files/path.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/codec.h"
#include "game/tower/ruleset/ruleset.h"

#include <stdlib.h>
#include <string.h>

static const char DEFAULT_PACK[] = "kule"; // a pack of maps alone gets its towers and enemies from this one

static const board_kind MAP_KIND = {"map", "waves", "tower_board.map", "tower_board.waves"};

void *tower_catalog_open(const lang_set *languages) {
    tower_catalog *catalog = calloc(1, sizeof *catalog);
    if (catalog) {
        catalog->languages = languages;
    }
    return catalog;
}

static bool name_maps(tower_catalog *catalog, tower_catalog_map *maps, int count, const tower_pack_desc *desc,
                      const lang_set *languages) {
    bool named = true;
    for (int language = 0; named && language < LANG_COUNT; language++) {
        diag_list ignored = {.phrases = &languages->books[language]};
        tower_pack pack;
        if (tower_pack_load(&pack, desc, &ignored)) {
            const char *pack_name = arena_copy_text(&catalog->memory, pack.name);
            for (int i = 0; i < min_int(count, pack.count); i++) {
                maps[i].board.pack[language] = pack_name;
                maps[i].board.level[language] = arena_copy_text(&catalog->memory, pack.scenery[i].name);
            }
            tower_pack_free(&pack);
        }
        for (int i = 0; i < count; i++) {
            named &= maps[i].board.pack[language] && maps[i].board.level[language];
        }
        diag_free(&ignored);
    }
    return named;
}

bool tower_catalog_add(void *own, const char *path, diag_list *problems) {
    tower_catalog *catalog = own;
    const os_path lender = path_join(path_folder(path).text, DEFAULT_PACK);
    const tower_pack_desc desc = {path, lender.text};
    tower_pack pack;
    if (!tower_pack_load(&pack, &desc, problems)) {
        return false;
    }
    tower_catalog_map **last = &catalog->first;
    while (*last) {
        last = &(*last)->next;
    }
    tower_catalog_map *maps = ARENA_NEW(&catalog->memory, tower_catalog_map, pack.count);
    bool added = maps && name_maps(catalog, maps, pack.count, &desc, catalog->languages);
    for (int i = 0; added && i < pack.count; i++) {
        tower_catalog_map *map = *last = &maps[i];
        last = &map->next;
        map->course = pack.courses[i];
        tower_course_write(&map->bytes, &map->course);
        map->board.kind = &MAP_KIND;
        map->board.rules = &TOWER_RULESET;
        map->board.number = i + 1;
        board_name_level(&map->board, board_pack_id(path).text, pack.files[i], buffer_span(&map->bytes));
        added = !map->bytes.failed;
    }
    tower_pack_free(&pack);
    return added || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

void tower_catalog_list_boards(const void *own, buffer *boards) {
    const tower_catalog *catalog = own;
    for (const tower_catalog_map *map = catalog->first; map; map = map->next) {
        buffer_append(boards, &map->board, sizeof map->board);
    }
}

void tower_catalog_close(void *own) {
    tower_catalog *catalog = own;
    for (tower_catalog_map *map = catalog->first; map; map = map->next) {
        buffer_free(&map->bytes);
    }
    arena_free(&catalog->memory);
    free(catalog);
}

const tower_catalog_map *tower_catalog_find(const tower_catalog *catalog, byte_span course) {
    const tower_catalog_map *map = catalog->first;
    while (map &&
           (map->bytes.size != course.size || memcmp(map->bytes.data, course.data, course.size) != 0)) {
        map = map->next;
    }
    return map;
}
