#include "game/maze/editor/values.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/maze/editor/layers.h"
#include "game/maze/editor/tile_sections.h"

#include <stdio.h>
#include <string.h>

static bool is_key(const field *which, maze_key key) {
    return which->key == &MAZE_KEYS.keys[key];
}

static map_mark mark_named_by(const field *which) {
    return is_key(which, MAZE_KEY_START)  ? MARK_START
           : is_key(which, MAZE_KEY_DOOR) ? MARK_DOOR
                                          : MARK_UNKNOWN;
}

static bool is_side(const field *which) {
    return is_key(which, MAZE_KEY_WIDTH) || is_key(which, MAZE_KEY_HEIGHT);
}

static bool has_map(const document *doc) {
    const field png = field_of(MAZE_KEY_MAP_IMAGE);
    return !doc->is_pack &&
           (layers_section(doc, 0) || ((field_entry(doc, &png) || layers_map_file(doc)) && doc->valid));
}

field_value value_default(const document *doc, const field *which) {
    if ((is_side(which) || mark_named_by(which) != MARK_UNKNOWN) && has_map(doc)) {
        char_map map;
        layers_read(doc, 0, &map);
        cell at;
        if (is_side(which)) {
            return (field_value){phrase_of(NUMERAL(is_key(which, MAZE_KEY_WIDTH) ? map.width : map.height)),
                                 FROM_MAP};
        }
        if (char_map_find(&map, mark_named_by(which), &at)) {
            return (field_value){phrase_of(field_spell_cell(at).text), FROM_MAP};
        }
    }
    if (is_key(which, MAZE_KEY_COINS) && grid_count(&doc->level.drawn_coins) > 0) {
        return (field_value){phrase_of(NUMERAL(grid_count(&doc->level.drawn_coins))), FROM_MAP};
    }
    const ini_entry *shared = which->in.copy == 0 ? field_entry_in(&doc->home.pack.manifest, which) : NULL;
    if (shared) {
        return (field_value){phrase_of(shared->value), FROM_PACK};
    }
    return which->key->preset ? (field_value){phrase_of(which->key->preset), FROM_PRESET}
                              : (field_value){{""}};
}

field_value value_now(const document *doc, const field *which) {
    const ini_entry *own = field_entry(doc, which);
    return own ? (field_value){phrase_of(own->value), FROM_FILE} : value_default(doc, which);
}

phrase value_range(const key_desc *key, const phrasebook *phrases) {
    static const char *const KINDS[] = {
        [KEY_INTEGER] = "editor_range.whole",   [KEY_LARGE] = "editor_range.whole",
        [KEY_FORMAT] = "editor_range.whole",    [KEY_SECONDS] = "editor_range.seconds",
        [KEY_RATIO] = "editor_range.number",    [KEY_SWITCH] = "editor_range.choice",
        [KEY_CHOICE] = "editor_range.choice",   [KEY_COLOUR] = "editor_range.colour",
        [KEY_CELL] = "editor_range.cell",       [KEY_TEXT] = "editor_range.text",
        [KEY_LOCAL_TEXT] = "editor_range.text", [KEY_FILE] = "editor_range.file",
        [KEY_FIGURE] = "editor_range.figure",   [KEY_PATH] = "editor_range.path"};
    static const char *const FILES[MAZE_KEY_COUNT] = {[MAZE_KEY_BACKGROUND_SHADER] = "editor_range.shader",
                                                      [MAZE_KEY_MUSIC] = "editor_range.music",
                                                      [MAZE_KEY_MAP_FILE] = "editor_range.map",
                                                      [MAZE_KEY_PROOF] = "editor_range.replay"};
    const char *kind = key->type == KEY_TEXT && !key->most ? "editor_range.any_text" : KINDS[key->type];
    for (maze_key each = 0; each < MAZE_KEY_COUNT; each++) {
        kind = key == &MAZE_KEYS.keys[each] && FILES[each] ? FILES[each] : kind;
    }
    const phrase range = PHRASE(phrases, kind, key->least ? key->least : "", key->most ? key->most : "∞");
    return key->may_be_off ? PHRASE(phrases, "editor_range.or_off", range.text) : range;
}

// A tile that is on the map can take only a free mark, or its cells would be left with no meaning.
static bool mark_fits(const document *doc, const field *which, const char *text, diag_list *problems) {
    const int tile = section_tile(doc, which->in);
    if (tile == NO_TILE || strcmp(which->key->name, "mark") != 0 || !layers_section(doc, 0)) {
        return true;
    }
    const char *rest = text;
    const uint32_t character = utf8_next(&rest);
    if (*rest || !tile_mark_is_allowed(character)) {
        return DIAG_FAIL(problems, NOWHERE, *rest ? "tile_error.long_mark" : "tile_error.reserved_mark",
                         text);
    }
    char_map map;
    layers_read(doc, 0, &map);
    const int owner = tile_set_find(&doc->tiles, character);
    return owner == NO_TILE || owner == tile || char_map_count(&map, mark_of_tile(tile)) == 0 ||
           DIAG_FAIL(problems, NOWHERE, "editor.mark_taken", text);
}

bool value_fits(const document *doc, const field *which, const char *text, diag_list *problems) {
    key_desc alone = *which->key;
    alone.offset = 0;
    union {
        int64_t number;
        key_figure figure;
        value_path path;
    } stored;
    const field_label name = field_name(which);
    return key_store(&alone, &(ini_entry){name.text, text, text}, &stored, NOWHERE, problems) &&
           (ini_edit_can_hold(text) || DIAG_FAIL(problems, NOWHERE, "editor.too_many_quotes")) &&
           mark_fits(doc, which, text, problems);
}

static phrase spell_number(int64_t millionths) {
    return phrase_of(numeral_trimmed(millionths / (VALUE_ONE / 100), 2).text);
}

static phrase step_number(const key_desc *key, const char *text, int step) {
    int64_t least = 0;
    int64_t most = 0;
    int64_t now = 0;
    value_ratio(key->least, &least);
    value_ratio(key->most, &most);
    if (!key_read_number(key, text, &now) && !value_ratio(text, &now)) {
        return phrase_of(step < 0 && key->may_be_off ? "off" : key->least);
    }
    if (now <= least && step < 0 && key->may_be_off) {
        return phrase_of("off");
    }
    const int64_t stride = key->type == KEY_SECONDS ? VALUE_ONE / 2
                           : key->type != KEY_RATIO ? VALUE_ONE
                           : most > 5 * VALUE_ONE   ? VALUE_ONE / 4
                                                    : VALUE_ONE / 50;
    const int64_t next = ((step > 0 ? now : now + stride - 1) / stride + step) * stride;
    return spell_number(next < least ? least : next > most ? most : next);
}

bool value_step(const key_desc *key, phrase *text, int step) {
    if (key->type == KEY_SWITCH) {
        bool on = strcmp(text->text, "1") == 0;
        value_switch(text->text, &on);
        *text = phrase_of(on ? "off" : "on");
    } else if (key->type == KEY_CHOICE) {
        int count = 0;
        int now = -1;
        for (; key->choices[count]; count++) {
            now = text_same(key->choices[count], text->text) ? count : now;
        }
        *text = phrase_of(key->choices[now < 0 ? 0 : (now + step + count) % max_int(count, 1)]);
    } else if (key->least) {
        *text = step_number(key, text->text, step);
    }
    return key->type == KEY_SWITCH || key->type == KEY_CHOICE || key->least;
}

static bool change_map(document *doc, const field *which, const char *text) {
    char_map map;
    layers_read(doc, 0, &map);
    int64_t millionths = 0;
    value_pair at;
    if (is_side(which) && value_whole(text, &millionths)) {
        const int side = (int)(millionths / VALUE_ONE);
        const bool across = is_key(which, MAZE_KEY_WIDTH);
        layers_resize(doc, across ? side : map.width, across ? map.height : side);
        return true;
    }
    if (mark_named_by(which) != MARK_UNKNOWN && value_cell(text, &at) &&
        char_map_inside(&map, (cell){at.x, at.y})) {
        char_map_put(&map, (cell){at.x, at.y}, mark_named_by(which));
        layers_write(doc, 0, &map);
        return char_map_at(&map, (cell){at.x, at.y}) == mark_named_by(which);
    }
    return false;
}

// Gives a tile another mark, in its section and on the map. False if the text is no free mark, or the old
// one still means a tile of the pack.
static bool rename_tile(document *doc, const field *which, const char *text) {
    const int tile = section_tile(doc, which->in);
    const char *rest = text;
    const uint32_t character = utf8_next(&rest);
    if (tile == NO_TILE || strcmp(which->key->name, "mark") != 0 || *rest ||
        !tile_mark_is_allowed(character) || tile_set_find(&doc->tiles, character) != NO_TILE ||
        tile_palette_find(&doc->home.defaults.tiles, doc->tiles.tiles[tile].character) ||
        !layers_section(doc, 0)) {
        return false;
    }
    char_map map;
    layers_read(doc, 0, &map);
    layers_take_out_of_frames(doc, mark_of_tile(tile));
    field_write(doc, which, text);
    layers_write(doc, 0, &map);
    return true;
}

// Turning the door or the key off takes it from the map.
static void erase_if_off(document *doc, const field *which, const char *text) {
    const map_mark mark = is_key(which, MAZE_KEY_DOOR) ? MARK_DOOR : MARK_KEY;
    bool on = true;
    if ((mark == MARK_DOOR || is_key(which, MAZE_KEY_KEY)) && value_switch(text, &on) && !on) {
        char_map map;
        layers_read(doc, 0, &map);
        if (char_map_count(&map, mark) > 0) {
            char_map_erase(&map, mark);
            layers_write(doc, 0, &map);
        }
    }
}

bool value_is_required(const document *doc, const field *which) {
    return section_mechanic(doc, which->in) != MECHANIC_COUNT &&
           (strcmp(which->key->name, "mark") == 0 || strcmp(which->key->name, "kind") == 0);
}

void value_set(document *doc, const field *which, const char *text) {
    if (!text && value_is_required(doc, which)) {
        return;
    }
    if (text && has_map(doc) && layers_are_editable(doc)) {
        if (change_map(doc, which, text) || rename_tile(doc, which, text)) {
            return;
        }
        erase_if_off(doc, which, text);
    }
    field_write(doc, which, text);
}

static bool is_named(const ini_file *file, field place, const char *name) {
    for (place.in.copy = 1; place.in.copy <= file->count; place.in.copy++) {
        const ini_entry *entry = field_entry_in(file, &place);
        if (entry && text_same(entry->value, name)) {
            return true;
        }
    }
    return false;
}

void value_set_free_name(document *doc, section_ref which, const char *key, const char *stem) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(doc, which, fields);
    for (const field *place = fields; place < fields + count; place++) {
        if (strcmp(field_name(place).text, key) == 0) {
            field_label name;
            utf8_copy(name.text, sizeof name.text, stem);
            for (int number = 2; is_named(&doc->file, *place, name.text) ||
                                 is_named(&doc->home.pack.manifest, *place, name.text);
                 number++) {
                snprintf(name.text, sizeof name.text, "%s%d", stem, number);
            }
            field_write(doc, place, name.text);
        }
    }
}

static void make_section_own(document *doc, section_ref which) {
    field fields[SECTION_MOST_FIELDS];
    const int count = fields_of(doc, which, fields);
    for (int i = 0; i < count; i++) {
        if (value_now(doc, &fields[i]).source == FROM_PACK) {
            field_write(doc, &fields[i], field_entry_in(&doc->home.pack.manifest, &fields[i])->value);
        }
    }
}

static const ini_section *find_named(const ini_file *file, bool (*is_of_kind)(const char *name),
                                     const char *key, const char *name, const ini_section *after) {
    for (const ini_section *section = after ? after + 1 : file->sections;
         section && section < file->sections + file->count; section++) {
        if (is_of_kind(section->name) && (!name || strcmp(ini_raw_value(section, key), name) == 0)) {
            return section;
        }
    }
    return NULL;
}

// A level's own actor replaces the pack's of the same name, and its own item changes only the keys that it
// sets.
static void copy_shared(document *doc, const char *name, bool (*is_of_kind)(const char *name),
                        const char *key) {
    const ini_file *pack = &doc->home.pack.manifest;
    for (const ini_section *shared = NULL;
         pack->count > 0 && (shared = find_named(pack, is_of_kind, key, NULL, shared));) {
        const char *id = ini_raw_value(shared, key);
        const ini_section *own = id[0] ? find_named(&doc->file, is_of_kind, key, id, NULL) : NULL;
        if (!own) {
            section_add_copy(doc, name, shared);
        } else if (section_is_item(name)) {
            for (int i = shared->count - 1; i >= 0; i--) {
                if (!ini_raw_value(own, shared->entries[i].key)[0]) {
                    ini_edit_add(&doc->bytes, ini_last_line(own), shared->entries[i].key,
                                 shared->entries[i].value);
                }
            }
            document_parse(doc);
        }
    }
}

void values_make_own(document *doc) {
    char_map map;
    layers_read(doc, 0, &map);
    for (int tile = 0; tile < doc->tiles.count; tile++) {
        if (doc->tiles.tiles[tile].from_pack && char_map_count(&map, mark_of_tile(tile)) > 0) {
            tile_sections_copy_from_pack(doc, tile);
        }
    }
    copy_shared(doc, "actor", section_is_actor, "name");
    copy_shared(doc, "item", section_is_item, "id");
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        const int copies = kind.most > 0 ? section_count(doc, (section_ref){kind.name}) : 0;
        for (int copy = kind.most > 0; copy <= copies && kind.in_level; copy++) {
            make_section_own(doc, (section_ref){kind.name, copy});
        }
    }
}
