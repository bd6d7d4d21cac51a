#include "game/maze/level/maze_pack.h"

#include "engine/assets/pack.h"
#include "game/maze/level/board/level_map.h"
#include "game/maze/level/level_assets.h"
#include "game/maze/level/level_read.h"

#include <string.h>

// Copies text that may be NULL into the pack. Returns false when memory runs out.
static bool keep(maze_pack *pack, const char **text) {
    if (!*text) {
        return true;
    }
    *text = arena_copy_text(&pack->memory, *text);
    return *text != NULL;
}

static bool keep_texts(maze_pack *pack, maze_scenery *scenery) {
    bool kept = keep(pack, &scenery->name) && keep(pack, &scenery->hint) && keep(pack, &scenery->world) &&
                keep(pack, &scenery->intro) && keep(pack, &scenery->outro);
    for (int i = 0; i < scenery->item_count && kept; i++) {
        kept = keep(pack, &scenery->items[i].name) && keep(pack, &scenery->items[i].description);
    }
    return kept;
}

// A key's place is in the level's own file or in pack.ini, so two copied names serve them all.
static bool keep_places(maze_pack *pack, maze_places *places, const char *own_file) {
    const char *manifest = NULL;
    for (maze_key key = 0; key < MAZE_KEY_COUNT; key++) {
        const char **file = &places->keys[key].file;
        if (strcmp(*file, own_file) == 0) {
            *file = own_file;
        } else if (manifest) {
            *file = manifest;
        } else if (keep(pack, file)) {
            manifest = *file;
        } else {
            return false;
        }
    }
    return keep(pack, &places->map.file);
}

// In a score pack, a level needs a [score] section only for its medals. A lone level that has one is such a
// pack.
static void settle_scoring(maze_pack *pack, maze_level *level, const asset_pack *source, const char *path,
                           diag_list *problems) {
    if (maze_level_is_scored(level) && source->level_count == 1) {
        pack->mode = PACK_SCORE;
    } else if (maze_level_is_scored(level) && pack->mode != PACK_SCORE) {
        DIAG_FAIL(problems, IN_FILE(path), "score.wrong_mode");
    }
    level->score.on = pack->mode == PACK_SCORE;
}

// Adds the level to the pack if it reads.
static bool load_level(maze_pack *pack, const pack_file *origin, level_assets *files,
                       const maze_draft *defaults, diag_list *problems) {
    const int errors_before = problems->errors;
    const int index = pack->count;
    maze_scenery *scenery = &pack->scenery[index];
    arena scratch = {0};
    ini_file file;
    const char *proof = NULL;
    if (pack_read_ini(files->images.pack, origin, &scratch, &file, problems) &&
        maze_level_read(&(maze_level_desc){&file, defaults, files, &pack->ramps[index], &proof},
                        &pack->levels[index], scenery, &pack->places[index], problems)) {
        scenery->name = scenery->name ? scenery->name : pack_title_of(origin->path, &scratch);
        pack->files[index] = origin->path;
        settle_scoring(pack, &pack->levels[index], files->images.pack, origin->path, problems);
        if (!scenery->name || !keep_texts(pack, scenery) || !keep(pack, &pack->files[index]) ||
            !keep_places(pack, &pack->places[index], pack->files[index])) {
            DIAG_FAIL(problems, IN_FILE(origin->path), "diag.no_memory");
        }
        const proof_file_desc named = {files->images.pack, proof, pack->places[index].keys[MAZE_KEY_PROOF],
                                       pack->proofs, index};
        pack->proofs[index] = proof_file_read(&named, &pack->memory, problems->phrases);
        pack->count += problems->errors == errors_before;
    }
    arena_free(&scratch);
    return pack->count > index;
}

static bool make_room(maze_pack *pack, const asset_pack *source) {
    pack->name = source->header.name;
    pack->description = source->header.description;
    pack->author = source->header.author;
    pack->mode = (pack_mode)source->header.mode;
    pack->all_open = source->header.all_open;
    pack->gold_seconds = source->header.gold_seconds;
    pack->silver_seconds = source->header.silver_seconds;
    const int count = source->level_count;
    pack->levels = ARENA_NEW(&pack->memory, maze_level, count);
    pack->scenery = ARENA_NEW(&pack->memory, maze_scenery, count);
    pack->places = ARENA_NEW(&pack->memory, maze_places, count);
    pack->ramps = ARENA_NEW(&pack->memory, endless_ramp, count);
    pack->proofs = ARENA_NEW(&pack->memory, proof_file, count);
    pack->files = ARENA_NEW(&pack->memory, const char *, count);
    return pack->levels && pack->scenery && pack->places && pack->ramps && pack->proofs && pack->files &&
           keep(pack, &pack->name) && keep(pack, &pack->author) && keep(pack, &pack->description);
}

static void refuse_shared_map(const ini_file *manifest, maze_draft *defaults, diag_list *problems) {
    const ini_section *map = ini_find_section(manifest, "map");
    if (map) {
        DIAG_FAIL(problems, ini_place(manifest, map->line), "map_error.in_pack");
    }
    for (int i = 0; i < manifest->count; i++) {
        if (mechanic_of_section(manifest->sections[i].name) != MECHANIC_COUNT) {
            DIAG_FAIL(problems, ini_place(manifest, manifest->sections[i].line), "mechanic.in_pack",
                      manifest->sections[i].name);
        }
    }
    if (defaults->map_image) {
        DIAG_FAIL(problems, defaults->origins[MAZE_KEY_MAP_IMAGE].place, "paint.in_pack");
        defaults->map_image = NULL;
    }
    if (defaults->map_file) {
        DIAG_FAIL(problems, defaults->origins[MAZE_KEY_MAP_FILE].place, "map_file.in_pack");
        defaults->map_file = NULL;
    }
}

bool maze_pack_load_as(maze_pack *pack, const maze_pack_desc *desc, diag_list *problems) {
    const int errors_before = problems->errors;
    *pack = (maze_pack){0};
    maze_draft defaults;
    maze_draft_preset(&defaults);
    key_binding bindings[MANIFEST_BINDINGS];
    maze_manifest_bind(&defaults, bindings);
    const pack_desc wanted = {desc->path,
                              "maze",
                              {bindings, COUNT_OF(bindings), .is_read_apart = section_may_repeat},
                              maze_map_has_rows,
                              desc->manifest};
    arena scratch = {0};
    asset_pack source;
    pack_open(&source, &wanted, &scratch, problems);

    refuse_shared_map(&source.manifest, &defaults, problems);
    level_assets files = level_assets_of(&source, &pack->memory, desc->without_pictures);
    level_assets_load(&defaults, &source.manifest, &files, problems);
    const bool has_room = make_room(pack, &source);
    for (int i = 0; i < source.level_count && has_room; i++) {
        pack->left_out += !load_level(pack, &source.levels[i], &files, &defaults, problems);
    }
    if (!has_room) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "diag.no_memory");
    }
    pack->is_one_file = pack->count == 1 && strcmp(pack->files[0], desc->path) == 0;
    const bool loaded = problems->errors == errors_before;
    level_scripts_review(&files.scripts, problems);
    arena_free(&scratch);
    if (!loaded && !desc->keep_good_levels) {
        maze_pack_free(pack);
    }
    return loaded;
}

bool maze_pack_load(maze_pack *pack, const char *path, diag_list *problems) {
    return maze_pack_load_as(pack, &(maze_pack_desc){path}, problems);
}

void maze_pack_free(maze_pack *pack) {
    arena_free(&pack->memory);
    *pack = (maze_pack){0};
}
