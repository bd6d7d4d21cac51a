#include "game/tower/level/tower_pack.h"

#include "engine/assets/pack_shaders.h"
#include "game/tower/level/map_read.h"
#include "game/tower/level/roster.h"
#include "game/tower/level/tower_keys.h"

#include <string.h>

static const char GAME[] = "tower";

// A pack.ini, read.
typedef struct {
    asset_pack source;
    tower_map_draft defaults;
    tower_roster roster;
    bool sound;
} manifest;

typedef struct {
    tower_pack *pack;
    const char *lender_path; // NULL once it has been read
    const char *(*guess_game)(const ini_file *level);
    manifest own, lender;
    tower_roster map_roster;
    pack_shaders shaders;
    diag_list *problems;
} pack_reader;

static bool is_map(const char *section) {
    return strcmp(section, "map") == 0;
}

static bool repeats(const char *section) {
    return tower_entry_of(section) != ENTRY_COUNT;
}

// The sections that repeat are listed only so that a misspelt header or a stray key can be pointed to them.
static key_schema schema_of(tower_map_draft *draft, key_binding bindings[1 + ENTRY_COUNT]) {
    bindings[0] = (key_binding){&TOWER_MAP_KEYS, draft, draft->origins};
    for (int i = 0; i < ENTRY_COUNT; i++) {
        bindings[1 + i] = (key_binding){&TOWER_ENTRY_KEYS[i]};
    }
    return (key_schema){bindings, 1 + ENTRY_COUNT, .row_section = "map", .is_read_apart = repeats};
}

// Reads the emoji that `path` itself set, so that one from pack.ini is not blamed again for every map.
static void read_theme_emoji(tower_map_draft *draft, const char *path, diag_list *problems) {
    const char *const texts[] = {draft->entrance, draft->exit, draft->decor};
    uint32_t *const targets[] = {&draft->theme.entrance, &draft->theme.exit, draft->theme.decor};
    for (int key = TOWER_KEY_ENTRANCE; key <= TOWER_KEY_DECOR; key++) {
        const diag_place place = draft->origins[key].place;
        if (place.file == path) {
            const bool list = key == TOWER_KEY_DECOR;
            const int count =
                tower_read_emoji(texts[key], targets[key], list ? TOWER_MAX_DECOR : 1, place, problems);
            draft->theme.decor_count = list ? count : draft->theme.decor_count;
        }
    }
}

// Likewise. Packs were shared while this key was ignored, and must keep loading: a bad file is only a
// warning.
static void read_shader(pack_reader *reader, tower_map_draft *draft, const char *path) {
    const diag_place place = draft->origins[TOWER_KEY_SHADER].place;
    if (place.line == 0 || place.file != path) {
        return;
    }
    diag_list trial = {.phrases = reader->problems->phrases};
    const char *name = draft->background_shader;
    const shader_text *shader = name ? pack_shaders_load(&reader->shaders, name, place, &trial) : NULL;
    if (diag_first_error(&trial)) {
        DIAG_WARN(reader->problems, place, "key.ignored", diag_first_error(&trial)->message);
    } else {
        draft->theme.background_shader = shader;
    }
    diag_free(&trial);
}

static void read_manifest(manifest *out, const char *path, arena *memory, diag_list *problems) {
    const int errors_before = problems->errors;
    key_binding bindings[1 + ENTRY_COUNT];
    key_table_preset(&TOWER_MAP_KEYS, &out->defaults);
    read_theme_emoji(&out->defaults, NULL, problems);
    pack_open(&out->source, &(pack_desc){path, GAME, schema_of(&out->defaults, bindings), is_map}, memory,
              problems);

    const ini_file *file = &out->source.manifest;
    if (file->count > 0 && out->source.levels) { // without `levels`, it is newer or another game's
        const ini_section *map = ini_find_section(file, "map");
        if (map) {
            DIAG_FAIL(problems, ini_place(file, map->line), "map_error.in_pack");
        }
        read_theme_emoji(&out->defaults, file->path, problems);
        tower_roster_read(file, memory, &out->roster, problems);
    }
    out->sound = problems->errors == errors_before;
}

// The nearest wins, towers and ages apart: the map's own, its pack's, the lender's.
static void apply_rosters(pack_reader *reader, const ini_file *file, tower_course *course,
                          tower_scenery *scenery) {
    arena *memory = &reader->pack->memory;
    tower_roster_read(file, memory, &reader->map_roster, reader->problems);
    tower_roster_fill_in(&reader->map_roster, course, scenery);
    tower_roster_fill_in(&reader->own.roster, course, scenery);
    if ((course->kind_count == 0 || course->age_count == 0) && reader->lender_path) {
        read_manifest(&reader->lender, reader->lender_path, memory, reader->problems);
        reader->lender_path = NULL;
    }
    if (reader->lender.sound) {
        tower_roster_fill_in(&reader->lender.roster, course, scenery);
    }
    if (course->kind_count == 0) {
        DIAG_FAIL(reader->problems, IN_FILE(file->path), "tower_error.pack_lacks", "tower");
    }
    if (course->age_count == 0) {
        DIAG_FAIL(reader->problems, IN_FILE(file->path), "tower_error.pack_lacks", "age");
    }
}

// Whether a row of the map has one of `wanted`, and nothing but `allowed`.
static bool has_row(const ini_file *file, const char *wanted, const char *allowed) {
    const ini_section *map = ini_find_section(file, "map");
    for (int i = 0; map && i < map->count; i++) {
        const char *row = map->entries[i].value;
        if (strpbrk(row, wanted) && row[strspn(row, allowed)] == 0) {
            return true;
        }
    }
    return false;
}

// A [tile] belongs to a maze, even if its author has tried to give it the mark of a road.
static bool defines_marks(const ini_file *file) {
    return ini_find_section(file, "tile") != NULL;
}

// No other game's map has a road.
static bool draws_road(const ini_file *file) {
    static const char MARKS[] = ".*^!=#~+SE";
    return !defines_marks(file) && has_row(file, "=", MARKS) && has_row(file, "SE", MARKS);
}

static void read_map(pack_reader *reader, const ini_file *file, tower_course *course,
                     tower_scenery *scenery) {
    diag_list *problems = reader->problems;
    tower_map_draft draft = reader->own.defaults;
    key_binding bindings[1 + ENTRY_COUNT];
    const key_schema schema = schema_of(&draft, bindings);
    const char *other = reader->guess_game && !draws_road(file) ? reader->guess_game(file) : NULL;
    if (other && !key_table_is_newer(&schema, file)) {
        DIAG_FAIL(problems, IN_FILE(file->path), "pack.wrong_game", path_name(file->path).text, other, GAME);
        return;
    }
    key_table_read(&schema, file, problems);
    if (key_table_is_newer(&schema, file)) {
        return;
    }
    if (draft.game && !value_is_word(draft.game, GAME)) {
        DIAG_FAIL(problems, draft.origins[TOWER_KEY_GAME].place, "pack.other_game", draft.game, GAME);
        return;
    }
    read_theme_emoji(&draft, file->path, problems);
    read_shader(reader, &draft, file->path);
    *course = (tower_course){.balance = draft.balance};
    *scenery = (tower_scenery){draft.name ? draft.name : pack_title_of(file->path, &reader->pack->memory),
                               draft.hint, draft.theme};
    if (!scenery->name) {
        DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
    }
    tower_map_read(file, &course->map, problems);
    apply_rosters(reader, file, course, scenery);
}

static void read_maps(pack_reader *reader) {
    tower_pack *pack = reader->pack;
    const asset_pack *source = &reader->own.source;
    for (int i = 0; i < source->level_count; i++) {
        const int errors_before = reader->problems->errors;
        ini_file file;
        if (pack_read_ini(source, &source->levels[i], &pack->memory, &file, reader->problems)) {
            read_map(reader, &file, &pack->courses[pack->count], &pack->scenery[pack->count]);
            pack->files[pack->count] = file.path;
            pack->count += reader->own.sound && reader->problems->errors == errors_before;
        }
    }
}

static bool read_pack(tower_pack *pack, const tower_pack_desc *desc, arena *scratch, diag_list *problems) {
    pack_reader *reader = ARENA_NEW(scratch, pack_reader, 1);
    if (!reader) {
        return false;
    }
    reader->pack = pack;
    reader->lender_path = desc->lender;
    reader->guess_game = desc->guess_game;
    reader->problems = problems;
    read_manifest(&reader->own, desc->path, &pack->memory, problems);
    const asset_pack *source = &reader->own.source;
    reader->shaders = (pack_shaders){source, &pack->memory};
    read_shader(reader, &reader->own.defaults, source->manifest.path);
    pack->name = source->header.name;
    pack->description = source->header.description;
    pack->author = source->header.author;
    pack->courses = ARENA_NEW(&pack->memory, tower_course, source->level_count);
    pack->scenery = ARENA_NEW(&pack->memory, tower_scenery, source->level_count);
    pack->files = ARENA_NEW(&pack->memory, const char *, source->level_count);
    if (!pack->courses || !pack->scenery || !pack->files) {
        return false;
    }
    read_maps(reader);
    return true;
}

bool tower_pack_load(tower_pack *pack, const tower_pack_desc *desc, diag_list *problems) {
    const int errors_before = problems->errors;
    *pack = (tower_pack){0};
    arena scratch = {0};
    if (!read_pack(pack, desc, &scratch, problems)) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "diag.no_memory");
    }
    arena_free(&scratch);
    const bool loaded = problems->errors == errors_before;
    if (!loaded && !desc->keep_good_maps) {
        tower_pack_free(pack);
    }
    return loaded;
}

void tower_pack_free(tower_pack *pack) {
    arena_free(&pack->memory);
    *pack = (tower_pack){0};
}

static bool has_road(const pack_file *level) {
    arena memory = {0};
    buffer bytes = {0};
    diag_list ignored = {0};
    ini_file file = {0};
    if (pack_file_read(level, PACK_MAX_FILE_BYTES, &bytes, &ignored)) {
        ini_parse(&(ini_desc){level->path, buffer_span(&bytes), is_map}, &memory, &file, &ignored);
    }
    const bool found = draws_road(&file);
    diag_free(&ignored);
    buffer_free(&bytes);
    arena_free(&memory);
    return found;
}

const pack_file *tower_pack_find_road(const asset_pack *pack) {
    for (int i = 0; i < pack->level_count && !defines_marks(&pack->manifest); i++) {
        if (has_road(&pack->levels[i])) {
            return &pack->levels[i];
        }
    }
    return NULL;
}

bool tower_pack_is_meant(const char *path) {
    arena memory = {0};
    diag_list ignored = {0};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){path}, &memory, &ignored);
    const bool meant =
        pack.header.game ? value_is_word(pack.header.game, GAME) : tower_pack_find_road(&pack) != NULL;
    diag_free(&ignored);
    arena_free(&memory);
    return meant;
}
