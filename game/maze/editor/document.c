#include "game/maze/editor/document.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/maze/level/board/level_map.h"
#include "game/maze/level/level_keys.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/level/sections/mechanic_section.h"

#include <string.h>

static const char FIRST_LEVEL[] = "[level]\n"
                                  "format = 1\n"
                                  "steps_per_second = 8\n"
                                  "\n"
                                  "[map]\n"
                                  "#############\n"
                                  "#S..?????..K#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#...?????...#\n"
                                  "#o..?????..D#\n"
                                  "#############\n";

static const char FIRST_MANIFEST[] = "[pack]\n"
                                     "format = 1\n";

static void copy_bytes(buffer *to, const buffer *from) {
    buffer_clear(to);
    buffer_append(to, from->data, from->size);
}

static void read_keys_among_rows(ini_section *section, arena *memory) {
    ini_entry *entries = ARENA_NEW(memory, ini_entry, section->count + 1);
    for (int i = 0; entries && i < section->count; i++) {
        const ini_entry *row = &section->entries[i];
        diag_list ignored = {0};
        ini_file line = {0};
        if (maze_map_row_is_key(row)) {
            ini_parse(&(ini_desc){"", {(const uint8_t *)row->raw, strlen(row->raw)}}, memory, &line,
                      &ignored);
        }
        entries[i] = line.count == 1 && line.sections[0].count == 1 ? line.sections[0].entries[0] : *row;
        entries[i].line = row->line;
        diag_free(&ignored);
    }
    section->entries = entries ? entries : section->entries;
}

// Their errors are reported when the level is read.
static void read_tiles_and_actors(document *doc) {
    tile_palette palette = doc->home.defaults.tiles;
    diag_list ignored = {doc->problems.phrases};
    tile_palette_read(&palette, &doc->file, &doc->home.files.images, &ignored);
    tile_set_read(&doc->tiles, &palette, &doc->file, &doc->home.pack.manifest);
    doc->actors = doc->home.defaults.actors;
    actor_roster_read(&doc->actors, &doc->file, &doc->home.files.images, &ignored);
    diag_free(&ignored);
}

// Returns the file as the level's reader wants it.
static ini_file parse(document *doc) {
    arena_free(&doc->memory);
    diag_free(&doc->problems);
    const ini_desc desc = {doc->path.text, buffer_span(&doc->bytes), maze_map_has_rows};
    ini_file plain;
    if (ini_parse(&desc, &doc->memory, &plain, &doc->problems) && plain.count == 0) {
        DIAG_FAIL(&doc->problems, IN_FILE(doc->path.text), "pack.empty_file");
    }
    ini_section *sections = ARENA_NEW(&doc->memory, ini_section, plain.count + 1);
    for (int i = 0; sections && i < plain.count; i++) {
        sections[i] = plain.sections[i];
        const mechanic_id id = mechanic_of_section(sections[i].name);
        sections[i].name = id == MECHANIC_COUNT ? sections[i].name : MECHANIC_SECTIONS[id]->name;
        sections[i].name = section_is_tile(sections[i].name)    ? "tile"
                           : section_is_actor(sections[i].name) ? "actor"
                           : section_is_item(sections[i].name)  ? "item"
                                                                : sections[i].name;
        if (id != MECHANIC_COUNT && sections[i].has_rows) {
            read_keys_among_rows(&sections[i], &doc->memory);
        }
    }
    doc->bytes.failed |= !sections;
    doc->file = (ini_file){plain.path, sections, sections ? plain.count : 0};
    read_tiles_and_actors(doc);
    return plain;
}

void document_parse(document *doc) {
    parse(doc);
}

static void read_pack(document *doc, const ini_file *plain) {
    diag_list ignored = {doc->problems.phrases};
    level_home_read(&doc->home, plain, &doc->level, &doc->scenery, &ignored);
    pack_header header = {0};
    key_table_read(&(key_schema){&(key_binding){&PACK_KEYS, &header}, 1, .skip_other_sections = true}, plain,
                   &ignored);
    diag_free(&ignored);
    const os_path folder = path_folder(doc->path.text);
    doc->scenery.name =
        header.name ? header.name : pack_title_of(path_resolved(folder.text).text, &doc->memory);
    diag_free(&doc->problems); // the pack's reader finds them again
    maze_pack pack;
    doc->valid = maze_pack_load_as(
        &pack, &(maze_pack_desc){folder.text, .without_pictures = true, .manifest = &doc->bytes},
        &doc->problems);
    doc->levels_in_pack = pack.count;
    maze_pack_free(&pack);
}

void document_preview(document *doc) {
    const ini_file plain = parse(doc);
    if (doc->is_pack) {
        read_pack(doc, &plain);
    } else {
        doc->valid = level_home_read(&doc->home, &plain, &doc->level, &doc->scenery, &doc->problems) &&
                     doc->problems.errors == 0;
    }
    if (!doc->scenery.name) {
        const char *title = pack_title_of(doc->path.text, &doc->memory);
        doc->scenery.name = title ? title : "";
    }
}

void document_revert(document *doc) {
    copy_bytes(&doc->bytes, &doc->settled);
    parse(doc);
}

static void read_level(document *doc) {
    document_preview(doc);
    copy_bytes(&doc->settled, &doc->bytes);
    doc->revision++;
}

void document_refresh(document *doc) {
    level_home_close(&doc->home);
    level_home_open(&doc->home, doc->path.text, doc->problems.phrases);
    read_level(doc);
}

// UTF-8 stays as it is, with its line ends; any other encoding is converted.
static bool as_utf8(byte_span bytes, buffer *out) {
    buffer raw = {0};
    buffer_append(&raw, bytes.data, bytes.size);
    buffer_clear(out);
    const bool is_text = text_decode(bytes, out);
    if (strlen(buffer_text(&raw)) == bytes.size && text_is_utf8(buffer_text(&raw))) {
        copy_bytes(out, &raw);
    }
    buffer_free(&raw);
    return is_text;
}

static bool read_text(const char *path, buffer *out, uint64_t *hash, diag_list *problems) {
    buffer bytes = {0};
    const bool fine =
        file_read(path, PACK_MAX_FILE_BYTES, &bytes, problems) &&
        (as_utf8(buffer_span(&bytes), out) || DIAG_FAIL(problems, IN_FILE(path), "ini.not_text"));
    *hash = hash_bytes(HASH_START, buffer_span(&bytes));
    buffer_free(&bytes);
    return fine;
}

static bool is_of_a_level(const ini_section *section) {
    bool known = maze_map_has_rows(section->name) || section_may_repeat(section->name);
    for (const key_desc *key = MAZE_KEYS.keys; key < MAZE_KEYS.keys + MAZE_KEYS.count; key++) {
        known |= text_edit_distance(key->section, section->name) <= 1;
        for (int i = 0; !section->name[0] && i < section->count; i++) {
            known |= section->entries[i].key && strcmp(section->entries[i].key, key->name) == 0;
        }
    }
    return known;
}

// A level has a [level] or [map] section, however broken the rest is. An .ini file needs less: any section or
// key of a level's, or nothing but comments yet. Under other names that would let scripts and notes pass.
static bool is_level(const char *path, const buffer *bytes) {
    const bool is_ini = PATH_ENDS_IN(path, ".ini");
    arena memory = {0};
    diag_list findings = {0};
    ini_file file = {0};
    bool level =
        ini_parse(&(ini_desc){"", buffer_span(bytes), maze_map_has_rows}, &memory, &file, &findings) &&
        file.count == 0 && (is_ini || bytes->size == 0);
    for (int i = 0; i < file.count; i++) {
        const char *name = file.sections[i].name;
        level |= is_ini ? is_of_a_level(&file.sections[i])
                        : strcmp(name, "level") == 0 || strcmp(name, "map") == 0;
    }
    diag_free(&findings);
    arena_free(&memory);
    return level;
}

bool document_open(document *doc, const char *path, diag_list *problems) {
    *doc = (document){path_of(path), pack_name_is_manifest(path), .on_disk = !file_is_absent(path),
                      .problems = {problems->phrases, .glyphs = problems->glyphs}};
    if (!doc->on_disk) {
        buffer_append_text(&doc->bytes, doc->is_pack ? FIRST_MANIFEST : FIRST_LEVEL);
    } else if (!read_text(path, &doc->bytes, &doc->disk_hash, problems)) {
        return false;
    } else if (!doc->is_pack && !is_level(path, &doc->bytes)) {
        return DIAG_FAIL(problems, IN_FILE(path), "editor.not_a_level");
    }
    copy_bytes(&doc->saved, &doc->bytes);
    document_refresh(doc);
    return !(doc->bytes.failed || doc->saved.failed || doc->settled.failed) ||
           DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
}

void document_close(document *doc) {
    buffer_free(&doc->bytes);
    buffer_free(&doc->settled);
    buffer_free(&doc->saved);
    history_free(&doc->past);
    level_home_close(&doc->home);
    arena_free(&doc->memory);
    diag_free(&doc->problems);
}

void document_move(document *doc, const char *path) {
    doc->path = path_of(path);
    doc->on_disk = false;
    copy_bytes(&doc->saved, &doc->bytes);
    history_free(&doc->past);
    document_refresh(doc);
}

bool document_commit(document *doc, diag_list *problems) {
    if (!doc->bytes.failed && buffer_equal(&doc->bytes, &doc->settled)) { // so the verdict still stands
        document_preview(doc);
        return true;
    }
    const diag_place place = IN_FILE(doc->path.text);
    bool kept = doc->bytes.size <= PACK_MAX_FILE_BYTES ||
                DIAG_FAIL(problems, place, "file.too_big", NUMERAL(PACK_MAX_FILE_BYTES >> 20));
    if (kept && (doc->bytes.failed ||
                 !history_record(&doc->past, buffer_span(&doc->settled), buffer_span(&doc->bytes)))) {
        kept = DIAG_FAIL(problems, place, "diag.no_memory");
    }
    if (!kept) {
        copy_bytes(&doc->bytes, &doc->settled);
    }
    read_level(doc);
    return kept;
}

static bool step_history(document *doc, bool (*step)(history *past, buffer *bytes)) {
    const bool moved = step(&doc->past, &doc->bytes);
    if (moved) {
        read_level(doc);
    }
    return moved;
}

bool document_undo(document *doc) {
    return step_history(doc, history_undo);
}

bool document_redo(document *doc) {
    return step_history(doc, history_redo);
}

bool document_has_changes(const document *doc) {
    return !buffer_equal(&doc->bytes, &doc->saved);
}

bool document_save(document *doc, diag_list *problems) {
    const os_path real = path_resolved(doc->path.text); // a link stays a link
    if (!folder_make(path_folder(doc->path.text).text, problems) ||
        !file_write(real.text[0] ? real.text : doc->path.text, buffer_span(&doc->bytes), FILE_DURABLE,
                    problems)) {
        return false;
    }
    copy_bytes(&doc->saved, &doc->bytes);
    doc->on_disk = true;
    doc->disk_hash = hash_bytes(HASH_START, buffer_span(&doc->bytes));
    return true;
}

bool document_is_stale(const document *doc) {
    if (file_inspect(doc->path.text).kind != FILE_REGULAR) {
        return false;
    }
    buffer theirs = {0};
    diag_list ignored = {0};
    const bool stale = !doc->on_disk || !file_read(doc->path.text, PACK_MAX_FILE_BYTES, &theirs, &ignored) ||
                       hash_bytes(HASH_START, buffer_span(&theirs)) != doc->disk_hash;
    diag_free(&ignored);
    buffer_free(&theirs);
    return stale;
}

bool document_replace(document *doc, byte_span bytes, diag_list *problems) {
    if (!as_utf8(bytes, &doc->bytes)) {
        copy_bytes(&doc->bytes, &doc->settled);
        return DIAG_FAIL(problems, IN_FILE(doc->path.text), "ini.not_text");
    }
    return document_commit(doc, problems);
}

bool document_reload(document *doc, diag_list *problems) {
    buffer theirs = {0};
    uint64_t hash = 0;
    const bool taken = read_text(doc->path.text, &theirs, &hash, problems) &&
                       document_replace(doc, buffer_span(&theirs), problems);
    if (taken) {
        doc->disk_hash = hash;
        copy_bytes(&doc->saved, &theirs);
        doc->on_disk = true;
    }
    buffer_free(&theirs);
    return taken;
}
