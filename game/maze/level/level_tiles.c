#include "game/maze/level/level_tiles.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/utf8.h"
#include "game/maze/level/level_theme.h"

#include <string.h>

typedef struct {
    const char *mark, *kind;
    key_figure image;
    uint32_t colour;
    int glow_percent;
} tile_values;

enum { MARK, KIND, IMAGE, COLOUR, GLOW, TILE_KEY_COUNT };

#define AT(field) offsetof(tile_values, field)

static const key_desc KEYS[TILE_KEY_COUNT] = {
    [MARK] = {"tile", "mark", KEY_TEXT, AT(mark), "tile_key.mark"},
    [KIND] = {"tile", "kind", KEY_TEXT, AT(kind), "tile_key.kind"},
    [IMAGE] = {"tile", "image", KEY_FIGURE, AT(image), "tile_key.image"},
    [COLOUR] = {"tile", "colour", KEY_COLOUR, AT(colour), "tile_key.colour"},
    [GLOW] = {"tile", "glow", KEY_RATIO, AT(glow_percent), "tile_key.glow", "1.0", "0", "3"},
};

const key_table TILE_KEYS = {KEYS, COUNT_OF(KEYS)};

static const ini_entry *entry_of(const ini_section *section, int key) {
    for (int i = 0; i < section->count; i++) {
        if (strcmp(section->entries[i].key, KEYS[key].name) == 0) {
            return &section->entries[i];
        }
    }
    return NULL;
}

static const ini_entry *require(const ini_file *file, const ini_section *section, int key,
                                diag_list *problems) {
    const ini_entry *entry = entry_of(section, key);
    if (!entry || !entry->raw[0]) {
        DIAG_FAIL(problems, ini_place(file, entry ? entry->line : section->line), "mechanic.missing_key",
                  "tile", KEYS[key].name);
        return NULL;
    }
    return entry;
}

// Returns 0 for a mark that is missing or refused.
static uint32_t read_mark(const ini_file *file, const ini_section *section, diag_list *problems) {
    const ini_entry *entry = require(file, section, MARK, problems);
    if (!entry) {
        return 0;
    }
    const char *text = entry->value[0] ? entry->value : entry->raw; // a # or a ; reads as a comment
    const char *rest = text;
    const uint32_t mark = utf8_next(&rest);
    if (*rest && entry->value[0]) {
        return DIAG_FAIL(problems, ini_place(file, entry->line), "tile_error.long_mark", text);
    }
    if (!tile_mark_is_allowed(mark)) {
        return DIAG_FAIL(problems, ini_place(file, entry->line), "tile_error.reserved_mark",
                         ini_row_cell_name(mark).text);
    }
    return mark;
}

// Returns MECHANIC_COUNT for a kind that is missing or refused.
static mechanic_id read_kind(const ini_file *file, const ini_section *section, diag_list *problems) {
    const ini_entry *entry = require(file, section, KIND, problems);
    buffer kinds = {0};
    mechanic_id found = MECHANIC_COUNT;
    for (mechanic_id id = 0; entry && id < MECHANIC_COUNT; id++) {
        if (mechanic_is_tile(id)) {
            found = value_is_word(entry->value, MECHANIC_SECTIONS[id]->name) ? id : found;
            buffer_printf(&kinds, "%s%s", kinds.size > 0 ? ", " : "", MECHANIC_SECTIONS[id]->name);
        }
    }
    if (entry && found == MECHANIC_COUNT) {
        DIAG_FAIL(problems, ini_place(file, entry->line), "tile_error.unknown_kind", entry->value,
                  buffer_text(&kinds));
    }
    buffer_free(&kinds);
    return found;
}

static tile_draft read_tile(const ini_file *file, const ini_section *section, pack_images *images,
                            diag_list *problems) {
    tile_draft tile = {read_mark(file, section, problems)};
    const mechanic_id kind = read_kind(file, section, problems);
    if (kind == MECHANIC_COUNT) {
        tile.section = (section_draft){kind, .refused = true, .header = ini_place(file, section->line)};
        return tile;
    }
    tile_values values = {0};
    key_origin origins[TILE_KEY_COUNT] = {0};
    key_table_preset(&TILE_KEYS, &values);
    section_draft_read(&tile.section, kind, file, section, &(key_binding){&TILE_KEYS, &values, origins},
                       problems);
    tile.look = (tile_look){maze_figure_load(&values.image, &origins[IMAGE], images, problems),
                            origins[COLOUR].place.line > 0 && !origins[COLOUR].refused, values.colour,
                            values.glow_percent};
    tile.section.refused |= origins[IMAGE].refused;
    return tile;
}

// Returns false once the palette is full.
static bool add_tile(tile_palette *palette, const tile_draft *tile, diag_list *problems) {
    const diag_place place = tile->section.header;
    const tile_draft *earlier = tile_palette_find(palette, tile->mark);
    if (!earlier && palette->count == TILES_MOST) {
        return DIAG_FAIL(problems, place, "tile_error.too_many", NUMERAL(TILES_MOST));
    }
    if (earlier && strcmp(earlier->section.header.file, place.file) == 0) {
        DIAG_FAIL(problems, place, "tile_error.repeated_mark", ini_row_cell_name(tile->mark).text,
                  NUMERAL(earlier->section.header.line));
    } else {
        palette->tiles[earlier ? earlier - palette->tiles : palette->count++] = *tile;
    }
    return true;
}

void tile_palette_read(tile_palette *palette, const ini_file *file, pack_images *images,
                       diag_list *problems) {
    bool has_room = true;
    for (int i = 0; i < file->count && has_room; i++) {
        if (section_is_tile(file->sections[i].name)) {
            const tile_draft tile = read_tile(file, &file->sections[i], images, problems);
            has_room = tile.mark == 0 || add_tile(palette, &tile, problems);
        }
    }
}

const tile_draft *tile_palette_find(const tile_palette *palette, uint32_t mark) {
    for (const tile_draft *tile = palette->tiles; tile < palette->tiles + palette->count; tile++) {
        if (tile->mark == mark) {
            return tile;
        }
    }
    return NULL;
}

void tile_palette_apply(const tile_palette *palette, const maze_tiles *tiles, maze_theme *theme) {
    theme->tile_count = tiles->count;
    for (int tile = 0; tile < tiles->count; tile++) {
        theme->tiles[tile] = tile_palette_find(palette, tiles->defs[tile].mark)->look;
    }
}

bool tile_check_use(const tile_draft *draft, const maze_tiles *tiles, int tile, const ini_file *file,
                    diag_list *problems) {
    const mechanic_section *kind = MECHANIC_SECTIONS[draft->section.id];
    const int most = mechanic_most_sections(draft->section.id);
    const int cells = tiles_count_cells(tiles, tile);
    // The blame goes to the first cell too many, or else to the last that there is.
    cell last = {0, 0};
    int seen = 0;
    for (cell at = last; seen <= kind->cells_per_mark && tiles_find(tiles, tile, &at); at.x++, seen++) {
        last = at;
    }
    const diag_place row = ini_place(file, ini_find_section(file, "map")->entries[last.y].line);
    if (tiles_record_of(tiles, tile) >= most) {
        return DIAG_FAIL(problems, row, "tile_error.too_many_of_kind", kind->name, NUMERAL(most));
    }
    return kind->cells_per_mark == 0 || cells == kind->cells_per_mark ||
           DIAG_FAIL(problems, row,
                     cells < kind->cells_per_mark ? "tile_error.too_few_cells" : "tile_error.too_many_cells",
                     ini_row_cell_name(draft->mark).text, kind->name, NUMERAL(kind->cells_per_mark),
                     NUMERAL(cells), NUMERAL(last.x), NUMERAL(last.y));
}
