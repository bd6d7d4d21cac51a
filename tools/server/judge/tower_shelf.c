#include "tools/server/judge/tower_shelf.h"

#include "engine/os/path.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/codec.h"

#include <string.h>

static const char LENDING_PACK[] = "kule";

static bool name_maps(tower_shelf *shelf, shelved_map *maps, int count, const tower_pack_desc *desc,
                      const lang_set *languages) {
    bool named = true;
    for (int language = 0; named && language < LANG_COUNT; language++) {
        diag_list unheard = {.phrases = &languages->books[language]};
        tower_pack pack;
        if (tower_pack_load(&pack, desc, &unheard)) {
            const char *pack_name = arena_copy_text(&shelf->memory, pack.name);
            for (int i = 0; i < min_int(count, pack.count); i++) {
                maps[i].board.pack[language] = pack_name;
                maps[i].board.level[language] = arena_copy_text(&shelf->memory, pack.scenery[i].name);
            }
            tower_pack_free(&pack);
        }
        for (int i = 0; i < count; i++) {
            named &= maps[i].board.pack[language] && maps[i].board.level[language];
        }
        diag_free(&unheard);
    }
    return named;
}

bool tower_shelf_add(tower_shelf *shelf, const char *path, const lang_set *languages, buffer *boards,
                     diag_list *problems) {
    const os_path lender = path_join(path_folder(path).text, LENDING_PACK);
    const tower_pack_desc desc = {path, lender.text};
    tower_pack pack;
    if (!tower_pack_load(&pack, &desc, problems)) {
        return false;
    }
    shelved_map **last = &shelf->first;
    while (*last) {
        last = &(*last)->next;
    }
    shelved_map *maps = ARENA_NEW(&shelf->memory, shelved_map, pack.count);
    bool added = maps && name_maps(shelf, maps, pack.count, &desc, languages);
    for (int i = 0; added && i < pack.count; i++) {
        shelved_map *map = *last = &maps[i];
        last = &map->next;
        map->course = pack.courses[i];
        tower_course_write(&map->bytes, &map->course);
        map->board.kind = BOARD_MAP;
        map->board.game = "tower";
        map->board.number = i + 1;
        board_name_level(&map->board, path_name(path).text, pack.files[i], buffer_span(&map->bytes));
        buffer_append(boards, &map->board, sizeof map->board);
        added = !map->bytes.failed;
    }
    tower_pack_free(&pack);
    return added || DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

void tower_shelf_close(tower_shelf *shelf) {
    for (shelved_map *map = shelf->first; map; map = map->next) {
        buffer_free(&map->bytes);
    }
    arena_free(&shelf->memory);
}

const shelved_map *tower_shelf_find(const tower_shelf *shelf, byte_span course) {
    const shelved_map *map = shelf->first;
    while (map &&
           (map->bytes.size != course.size || memcmp(map->bytes.data, course.data, course.size) != 0)) {
        map = map->next;
    }
    return map;
}
