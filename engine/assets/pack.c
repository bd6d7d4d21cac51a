#include "engine/assets/pack.h"

#include "engine/assets/pack_root.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"

#include <stdlib.h>
#include <string.h>

static const char EXTENSION[] = ".ini";

static const key_desc KEYS[] = {
    {"pack", "format", KEY_FORMAT, offsetof(pack_header, format), "pack_key.format", "1", "1", "1"},
    {"pack", "name", KEY_LOCAL_TEXT, offsetof(pack_header, name), "pack_key.name", .most = "80"},
    {"pack", "description", KEY_LOCAL_TEXT, offsetof(pack_header, description), "pack_key.description",
     .most = "120", .is_lenient = true},
    {"pack", "author", KEY_TEXT, offsetof(pack_header, author), "pack_key.author", .most = "120",
     .is_prose = true},
    {"pack", "id", KEY_TEXT, offsetof(pack_header, id), "pack_key.id", .most = "80", .is_lenient = true},
    {"pack", "version", KEY_TEXT, offsetof(pack_header, version), "pack_key.version", .most = "40",
     .is_lenient = true},
    {"pack", "game", KEY_TEXT, offsetof(pack_header, game), "pack_key.game", .most = "40"},
    {"pack", "levels", KEY_TEXT, offsetof(pack_header, order), "pack_key.levels"},
    {"pack", "mode", KEY_CHOICE, offsetof(pack_header, mode), "pack_key.mode", "run",
     .choices = (const char *const[]){"run", "campaign", "endless", "score", NULL}},
    {"pack", "all_open", KEY_SWITCH, offsetof(pack_header, all_open), "pack_key.all_open", "off"},
    {"pack", "gold_seconds", KEY_INTEGER, offsetof(pack_header, gold_seconds), "pack_key.gold_seconds", "0",
     "0", "86400"},
    {"pack", "silver_seconds", KEY_INTEGER, offsetof(pack_header, silver_seconds), "pack_key.silver_seconds",
     "0", "0", "86400"},
};

const key_table PACK_KEYS = {KEYS, COUNT_OF(KEYS)};

// Where the name's ".ini" begins, in whatever case; NULL if it has none.
static const char *extension_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && text_same(dot, EXTENSION) ? dot : NULL;
}

const char *pack_title_of(const char *path, arena *memory) {
    const os_path name = path_name(path);
    const char *extension = pack_name_is_zip(name.text) ? strrchr(name.text, '.') : extension_of(name.text);
    const size_t length =
        extension && extension > name.text ? (size_t)(extension - name.text) : strlen(name.text);
    buffer title = {0};
    const bool readable = text_decode((byte_span){(const uint8_t *)name.text, length}, &title);
    const char *copy = title.failed ? NULL : arena_copy_text(memory, readable ? buffer_text(&title) : "?");
    buffer_free(&title);
    return copy;
}

// Of names that differ only by case, the one that is spelt the same wins.
static const pack_file *look_up(const pack_source *source, const char *name) {
    for (int i = 0; i < source->count; i++) {
        if (strcmp(source->files[i].name, name) == 0) {
            return &source->files[i];
        }
    }
    for (int i = 0; i < source->count; i++) {
        if (text_same(source->files[i].name, name)) {
            return &source->files[i];
        }
    }
    return NULL;
}

static const pack_file *find_named(const asset_pack *pack, const char *name, const char *suffix,
                                   diag_list *problems) {
    if (pack->source.surroundings) {
        return pack_source_nearby(&pack->source, name, pack->memory, problems);
    }
    const pack_file *file = look_up(&pack->source, name);
    return file || !suffix ? file : look_up(&pack->source, path_with_suffix(name, suffix).text);
}

static const char *name_at(const asset_pack *pack, diag_place place) {
    for (int i = 0; i < pack->source.count && place.file; i++) {
        if (strcmp(pack->source.files[i].path, place.file) == 0) {
            return pack->source.files[i].name;
        }
    }
    return "";
}

// `suffix`, unless NULL, may have been left out of the reference.
static const pack_file *find_beside(const asset_pack *pack, const char *beside, const char *reference,
                                    const char *suffix, diag_place place, diag_list *problems) {
    const int errors_before = problems->errors;
    os_path name;
    if (!pack_name_resolve(beside, reference, &name)) {
        DIAG_FAIL(problems, place, "pack.path_outside", reference);
        return NULL;
    }
    const pack_file *file = find_named(pack, name.text, suffix, problems);
    // Without a pack.ini, any folder above the level may be the one that its author saw as the top.
    const char *part = beside;
    for (; strchr(part, '/') && !file && problems->errors == errors_before; part = strchr(part, '/') + 1) {
        os_path outer_folder = path_of(beside);
        outer_folder.text[part - beside] = 0;
        if (pack_name_resolve(outer_folder.text, reference, &name)) {
            file = find_named(pack, name.text, suffix, problems);
        }
    }
    if (!file && problems->errors == errors_before) {
        DIAG_FAIL(problems, place, "pack.no_such_file", reference);
    }
    return file;
}

const pack_file *pack_find(const asset_pack *pack, const char *reference, diag_place place,
                           diag_list *problems) {
    return find_beside(pack, name_at(pack, place), reference, NULL, place, problems);
}

const pack_file *pack_find_from(const asset_pack *pack, const pack_file *origin, const char *reference,
                                diag_place place, diag_list *problems) {
    return find_beside(pack, origin->name, reference, NULL, place, problems);
}

bool pack_read_ini(const asset_pack *pack, const pack_file *file, arena *memory, ini_file *out,
                   diag_list *problems) {
    *out = (ini_file){0};
    buffer bytes = {0};
    if (pack_file_read(file, PACK_MAX_FILE_BYTES, &bytes, problems) &&
        !pack_report_foreign_archive(file->path, buffer_span(&bytes), problems)) {
        const ini_desc desc = {file->path, buffer_span(&bytes), pack->has_rows};
        if (ini_parse(&desc, memory, out, problems) && out->count == 0) {
            DIAG_FAIL(problems, IN_FILE(file->path), "pack.empty_file");
        }
    }
    buffer_free(&bytes);
    return out->count > 0;
}

// Returns false when the levels are not for this program to judge: they are newer, or another game's.
static bool read_manifest(asset_pack *pack, const pack_desc *desc, diag_list *problems) {
    const pack_file *file = find_named(pack, PACK_MANIFEST, NULL, problems);
    pack_file given;
    if (desc->manifest) {
        given = (pack_file){PACK_MANIFEST,
                            file ? file->path
                                 : arena_copy_text(pack->memory, pack_manifest_path(desc->path).text),
                            desc->manifest->size, (const uint8_t *)buffer_text(desc->manifest)};
        file = given.path ? &given : NULL;
    }
    if (!file || !pack_read_ini(pack, file, pack->memory, &pack->manifest, problems)) {
        return true;
    }
    const ini_entry *game = ini_find(&pack->manifest, "pack", "game");
    pack->game_place = ini_place(&pack->manifest, game ? game->line : 0);
    if (desc->game && game && game->value[0] && !value_is_word(game->value, desc->game)) {
        return DIAG_FAIL(problems, pack->game_place, "pack.other_game", game->value, desc->game);
    }
    key_binding bindings[1 + PACK_MAX_BINDINGS] = {{&PACK_KEYS, &pack->header}};
    key_schema schema = {bindings, 1, .skip_other_sections = !desc->game,
                         .is_read_apart = desc->defaults.is_read_apart};
    for (int i = 0; i < min_int(desc->defaults.count, PACK_MAX_BINDINGS); i++) {
        bindings[schema.count++] = desc->defaults.bindings[i];
    }
    key_table_read(&schema, &pack->manifest, problems);
    return !key_table_is_newer(&schema, &pack->manifest);
}

static bool is_level(const pack_file *file) {
    return extension_of(file->name) && !pack_name_is_manifest(file->name);
}

static bool add_level(asset_pack *pack, const pack_file *file, diag_place place, diag_list *problems) {
    if (pack->level_count == PACK_MAX_LEVELS) {
        pack->level_count = 0;
        return DIAG_FAIL(problems, place, "pack.too_many_levels", NUMERAL(PACK_MAX_LEVELS));
    }
    pack->levels[pack->level_count++] = *file;
    return true;
}

// Extensions are left out, so that "1" comes before "1-bonus".
static int by_natural_name(const void *a, const void *b) {
    const char *names[] = {((const pack_file *)a)->name, ((const pack_file *)b)->name};
    os_path stems[] = {path_of(names[0]), path_of(names[1])};
    for (int i = 0; i < COUNT_OF(stems); i++) {
        stems[i].text[extension_of(names[i]) - names[i]] = 0;
    }
    const int order = text_natural_order(stems[0].text, stems[1].text);
    return order != 0 ? order : strcmp(names[0], names[1]);
}

static void order_by_name(asset_pack *pack, const char *root, diag_list *problems) {
    for (int i = 0; i < pack->source.count; i++) {
        const pack_file *file = &pack->source.files[i];
        if (strchr(file->name, '/') && pack_name_is_manifest(file->name)) {
            pack->level_count = 0;
            DIAG_FAIL(problems, IN_FILE(file->path), "pack.nested");
            return;
        }
        if (is_level(file) && !add_level(pack, file, IN_FILE(root), problems)) {
            return;
        }
    }
    qsort(pack->levels, (size_t)pack->level_count, sizeof *pack->levels, by_natural_name);
}

static void warn_of_unlisted(const asset_pack *pack, diag_place place, diag_list *problems) {
    for (int i = 0; i < pack->source.count; i++) {
        const pack_file *file = &pack->source.files[i];
        bool listed = !is_level(file);
        for (int j = 0; j < pack->level_count && !listed; j++) {
            listed = pack->levels[j].path == file->path;
        }
        if (!listed) {
            DIAG_WARN(problems, place, "pack.unlisted", file->name);
        }
    }
}

// Takes the next name of a list, without the blanks or quotes around it.
static os_path next_in_list(const char **cursor) {
    const char *start = text_skip_blanks(*cursor);
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    const char *end = closing ? closing : start + strcspn(start, ",");
    *cursor = end + (closing != NULL);
    *cursor = text_skip_blanks(*cursor);
    *cursor += **cursor == ',';
    start += closing != NULL;
    os_path name = {""};
    const size_t length = text_trimmed_length(start, (size_t)(end - start));
    memcpy(name.text, start, length < sizeof name.text ? length : sizeof name.text - 1);
    return name;
}

static void order_as_listed(asset_pack *pack, diag_list *problems) {
    const int errors_before = problems->errors;
    const ini_entry *entry = ini_find(&pack->manifest, "pack", "levels");
    const diag_place place = ini_place(&pack->manifest, entry ? entry->line : 0);
    for (const char *cursor = pack->header.order;
         *cursor && problems->errors - errors_before < DIAG_CAPACITY;) {
        const os_path name = next_in_list(&cursor);
        const pack_file *file =
            name.text[0] ? find_beside(pack, name_at(pack, place), name.text, EXTENSION, place, problems)
                         : NULL;
        if (file && !add_level(pack, file, place, problems)) {
            return;
        }
    }
    warn_of_unlisted(pack, place, problems);
}

// Notepad adds ".txt" unasked, and Explorer hides it.
static void warn_of_hidden_endings(const asset_pack *pack, diag_list *problems) {
    for (int i = 0; i < pack->source.count; i++) {
        os_path meant = path_name(pack->source.files[i].name);
        if (PATH_ENDS_IN(meant.text, ".txt")) {
            meant = path_without_ending(meant.text);
            if (extension_of(meant.text)) {
                DIAG_WARN(problems, IN_FILE(pack->source.files[i].path), "pack.hidden_ending", meant.text);
            }
        }
    }
}

static bool links_are_valid(const pack_source *source, diag_list *problems) {
    for (int i = 0; i < source->count; i++) {
        if (source->files[i].link_error) {
            return DIAG_FAIL(problems, IN_FILE(source->files[i].path), source->files[i].link_error);
        }
    }
    return true;
}

// A map is not a level: it lacks the file that names it.
static bool report_bare_map(const char *path, diag_list *problems) {
    const bool is_map = pack_name_is_tiled_map(path) || pack_name_is_sheet(path);
    if (is_map) {
        const os_path name = path_name(path);
        DIAG_FAIL(problems, IN_FILE(path), "pack.bare_map", name.text, path_without_ending(name.text).text);
    }
    return is_map;
}

// Download sites wrap an upload in a zip of their own.
static void report_no_levels(const pack_source *source, const char *root, diag_list *problems) {
    for (const pack_file *file = source->files; file < source->files + source->count; file++) {
        if (pack_name_is_zip(file->name)) {
            DIAG_FAIL(problems, IN_FILE(root), "pack.inner_zip", file->name);
            return;
        }
        if (pack_report_foreign_archive(file->path, (byte_span){0}, problems) ||
            report_bare_map(file->path, problems)) {
            return;
        }
    }
    DIAG_FAIL(problems, IN_FILE(root), "pack.no_levels");
}

static void find_levels(asset_pack *pack, const pack_desc *desc, const char *root, diag_list *problems) {
    const int errors_before = problems->errors;
    pack_source_narrow(&pack->source);
    warn_of_hidden_endings(pack, problems);
    if (!links_are_valid(&pack->source, problems) || !read_manifest(pack, desc, problems)) {
        return;
    }
    pack->levels = ARENA_NEW(pack->memory, pack_file, PACK_MAX_LEVELS);
    if (!pack->levels) {
        DIAG_FAIL(problems, IN_FILE(root), "diag.no_memory");
    } else if (pack->header.order) {
        order_as_listed(pack, problems);
    } else {
        order_by_name(pack, root, problems);
    }
    if (pack->level_count == 0 && problems->errors == errors_before) {
        report_no_levels(&pack->source, root, problems);
    }
}

// The level gets the defaults of the pack that it lies in. It keeps its own name, has no id, and is played
// once through, so that its progress is never taken for the whole pack's.
static void open_lone_level(asset_pack *pack, const pack_desc *desc, diag_list *problems) {
    if (pack_report_foreign_archive(desc->path, (byte_span){0}, problems) ||
        report_bare_map(desc->path, problems)) {
        return;
    }
    if (pack_source_lone_file(desc->path, pack->memory, &pack->source, problems) &&
        read_manifest(pack, desc, problems)) {
        pack->levels = pack->source.files;
        pack->level_count = 1;
    }
    pack->header = (pack_header){pack->header.format, .description = pack->header.description,
                                 .author = pack->header.author, .game = pack->header.game};
}

// What is wrong with the level is reported when its game reads it.
static void take_game_from_first_level(asset_pack *pack) {
    diag_list ignored = {0};
    ini_file level;
    pack_read_ini(pack, &pack->levels[0], pack->memory, &level, &ignored);
    const ini_entry *game = ini_find(&level, "level", "game");
    if (game && game->value[0]) {
        pack->header.game = game->value;
        pack->game_place = ini_place(&level, game->line);
    }
    diag_free(&ignored);
}

bool pack_open(asset_pack *pack, const pack_desc *desc, arena *memory, diag_list *problems) {
    const int errors_before = problems->errors;
    *pack = (asset_pack){.has_rows = desc->has_rows, .memory = memory};
    key_table_preset(&PACK_KEYS, &pack->header);
    const file_kind kind = file_inspect(desc->path).kind;
    const bool manifest = kind == FILE_REGULAR && pack_name_is_manifest(desc->path);
    os_path root = manifest ? path_folder(desc->path) : path_of(desc->path);
    if (kind == FILE_MISSING) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "file.missing");
    } else if (kind == FILE_FOLDER || manifest) {
        if (pack_source_folder(root.text, memory, &pack->source, problems)) {
            find_levels(pack, desc, root.text, problems);
        }
        root = path_resolved(root.text); // "." has a name too
    } else if (pack_name_is_zip(root.text)) {
        if (pack_source_zip(root.text, memory, &pack->source, problems)) {
            find_levels(pack, desc, root.text, problems);
        }
    } else {
        open_lone_level(pack, desc, problems);
    }
    if (!desc->game && !pack->header.game && pack->level_count > 0) {
        take_game_from_first_level(pack);
    }
    pack->header.name = pack->header.name ? pack->header.name : pack_title_of(root.text, memory);
    if (!pack->header.name) {
        DIAG_FAIL(problems, IN_FILE(desc->path), "diag.no_memory");
    }
    return problems->errors == errors_before;
}
