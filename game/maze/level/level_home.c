#include "game/maze/level/level_home.h"

#include "game/maze/level/board/level_map.h"
#include "game/maze/level/level_assets.h"
#include "game/maze/level/level_read.h"

static void read_manifest(level_home *home) {
    asset_pack *pack = &home->pack;
    const pack_file *file = pack_source_nearby(&pack->source, PACK_MANIFEST, &home->memory, &home->problems);
    if (file && pack_read_ini(pack, file, &home->memory, &pack->manifest, &home->problems)) {
        key_binding bindings[1 + MANIFEST_BINDINGS] = {{&PACK_KEYS, &pack->header}};
        maze_manifest_bind(&home->defaults, bindings + 1);
        key_table_read(&(key_schema){bindings, COUNT_OF(bindings), .is_read_apart = section_may_repeat},
                       &pack->manifest, &home->problems);
        level_assets_load(&home->defaults, &pack->manifest, &home->files, &home->problems);
        home->defaults.map_image = home->defaults.map_file = NULL; // a map belongs to one level
    }
}

void level_home_open(level_home *home, const char *level_path, const phrasebook *phrases) {
    *home = (level_home){.pack = {.has_rows = maze_map_has_rows, .memory = &home->memory},
                         .files = level_assets_of(&home->pack, &home->memory, false),
                         .problems = {phrases}};
    maze_draft_preset(&home->defaults);
    if (pack_source_lone_file(level_path, &home->memory, &home->pack.source, &home->problems) &&
        !pack_name_is_manifest(level_path)) {
        read_manifest(home);
    }
}

void level_home_close(level_home *home) {
    diag_free(&home->problems);
    arena_free(&home->memory);
}

// A bad image is reported only when it is first named.
static void forget_refused_images(pack_images *images) {
    for (pack_image **link = &images->named; *link;) {
        if ((*link)->refused) {
            *link = (*link)->next;
        } else {
            link = &(*link)->next;
        }
    }
}

bool level_home_read(level_home *home, const ini_file *file, maze_level *level, maze_scenery *scenery,
                     diag_list *problems) {
    *level = home->defaults.level;
    *scenery = home->defaults.scenery;
    forget_refused_images(&home->files.images);
    maze_places places;
    const bool valid = maze_level_read(&(maze_level_desc){file, &home->defaults, &home->files}, level,
                                       scenery, &places, problems);
    for (int i = 0; i < home->problems.count; i++) {
        const diag *item = &home->problems.items[i];
        if (item->severity == DIAG_ERROR) {
            DIAG_FAIL(problems, item->place, "diag.as_is", item->message);
        }
    }
    return valid && home->problems.errors == 0;
}
