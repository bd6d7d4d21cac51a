#include "game/maze/level/maze_pack.h"

#include "engine/assets/pack.h"
#include "game/maze/level/level_map.h"
#include "game/maze/level/level_read.h"

// Copies text that may be NULL into the pack. Returns false when memory runs out.
static bool keep(maze_pack *pack, const char **text) {
    if (!*text) {
        return true;
    }
    *text = arena_copy_text(&pack->memory, *text);
    return *text != NULL;
}

static void load_level(maze_pack *pack, int index, const asset_pack *source, const maze_draft *defaults,
                       diag_list *problems) {
    const pack_file *origin = &source->levels[index];
    maze_scenery *scenery = &pack->scenery[index];
    arena scratch = {0};
    ini_file file;
    if (pack_read_ini(source, origin, &scratch, &file, problems) &&
        maze_level_read(&file, defaults, &pack->levels[index], scenery, problems)) {
        scenery->name = scenery->name ? scenery->name : pack_title_of(origin->path, &scratch);
        pack->files[index] = origin->path;
        if (!scenery->name || !keep(pack, &scenery->name) || !keep(pack, &scenery->hint) ||
            !keep(pack, &pack->files[index])) {
            DIAG_FAIL(problems, IN_FILE(origin->path), "diag.no_memory");
        }
    }
    arena_free(&scratch);
}

static bool make_room(maze_pack *pack, const asset_pack *source) {
    pack->name = source->header.name;
    pack->author = source->header.author;
    pack->count = source->level_count;
    pack->levels = ARENA_NEW(&pack->memory, maze_level, pack->count);
    pack->scenery = ARENA_NEW(&pack->memory, maze_scenery, pack->count);
    pack->files = ARENA_NEW(&pack->memory, const char *, pack->count);
    return pack->levels && pack->scenery && pack->files && keep(pack, &pack->name) &&
           keep(pack, &pack->author);
}

bool maze_pack_load(maze_pack *pack, const char *path, diag_list *problems) {
    const int errors_before = problems->errors;
    *pack = (maze_pack){0};
    maze_draft defaults;
    maze_draft_preset(&defaults);
    const key_binding binding = maze_draft_binding(&defaults);
    const pack_desc desc = {path, "maze", {&binding, 1}, maze_map_has_rows};
    arena scratch = {0};
    asset_pack source;
    pack_open(&source, &desc, &scratch, problems);

    const ini_section *map = ini_find_section(&source.manifest, "map");
    if (map) {
        DIAG_FAIL(problems, ini_place(&source.manifest, map->line), "map_error.in_pack");
    }
    if (make_room(pack, &source)) {
        for (int i = 0; i < pack->count; i++) {
            load_level(pack, i, &source, &defaults, problems);
        }
    } else {
        DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    }
    arena_free(&scratch);
    if (problems->errors > errors_before) {
        maze_pack_free(pack);
        return false;
    }
    return true;
}

void maze_pack_free(maze_pack *pack) {
    arena_free(&pack->memory);
    *pack = (maze_pack){0};
}
