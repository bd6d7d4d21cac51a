#include "game/maze/level/sections/level_tiles.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "game/maze/level/level_assets.h"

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

// Returns 0 for a mark that is missing or refused.
static uint32_t read_mark(const ini_file *file, const ini_section *section, diag_list *problems) {
    const ini_entry *entry = section_require_entry(file, section, &KEYS[MARK], problems);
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

static tile_draft read_tile(const ini_file *file, const ini_section *section, pack_images *images,
                            diag_list *problems) {
    tile_draft tile = {read_mark(file, section, problems)};
    const mechanic_id kind =
        section_read_kind(file, section, &KEYS[KIND], mechanic_is_tile, "tile_error.unknown_kind", problems);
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
                            key_is_given(&origins[COLOUR]), values.colour, values.glow_percent};
    if (MECHANIC_SECTIONS[kind]->shape) {
        tile.look.shape = (tile_shape)MECHANIC_SECTIONS[kind]->shape(tile.section.values);
    }
    tile.option = MECHANIC_SECTIONS[kind]->option ? MECHANIC_SECTIONS[kind]->option(tile.section.values) : 0;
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

bool tile_palette_refuse(const tile_palette *palette, uint32_t character, cell at, diag_place place,
                         diag_list *problems) {
    for (const tile_draft *tile = palette->tiles; tile < palette->tiles + palette->count; tile++) {
        if (text_fold(tile->mark) == text_fold(character)) {
            return DIAG_FAIL(problems, place, "map_error.other_case", ini_row_cell_name(character).text,
                             NUMERAL(at.x), NUMERAL(at.y), ini_row_cell_name(tile->mark).text);
        }
    }
    return DIAG_FAIL(problems, place, "map_error.unknown_character", ini_row_cell_name(character).text,
                     NUMERAL(at.x), NUMERAL(at.y));
}

static bool has_mark(const maze_tiles *tiles, uint32_t mark) {
    bool found = false;
    for (int tile = 0; tile < tiles->count; tile++) {
        found |= tiles->defs[tile].mark == mark;
    }
    return found;
}

// In the order of their marks, so that the order of their sections does not matter.
void tile_palette_add_unused(const tile_palette *palette, maze_tiles *tiles) {
    for (;;) {
        const tile_draft *next = NULL;
        for (const tile_draft *draft = palette->tiles; draft < palette->tiles + palette->count; draft++) {
            if (draft->section.id != MECHANIC_COUNT && !has_mark(tiles, draft->mark) &&
                (!next || draft->mark < next->mark)) {
                next = draft;
            }
        }
        if (!next) {
            return;
        }
        tiles->defs[tiles->count++] = (tile_def){next->mark, next->section.id};
    }
}

// The value of its `link_key`, or NULL where that is the colour.
static const char *group_name(const tile_draft *draft) {
    const mechanic_section *kind = MECHANIC_SECTIONS[draft->section.id];
    for (const key_desc *key = kind->keys.keys; key && key < kind->keys.keys + kind->keys.count; key++) {
        if (strcmp(key->name, kind->link_key) == 0) {
            const char *name = NULL;
            memcpy(&name, (const char *)draft->section.values + key->offset, sizeof name);
            return name ? name : key->preset;
        }
    }
    return NULL;
}

static bool is_same_name(const char *a, const char *b) {
    int64_t first = 0, second = 0;
    return value_whole(a, &first) && value_whole(b, &second) && first != VALUE_HUGE ? first == second
                                                                                    : text_same(a, b);
}

static bool are_linked(const tile_draft *a, const tile_draft *b) {
    const char *key = MECHANIC_SECTIONS[a->section.id]->link_key;
    const char *other_key = MECHANIC_SECTIONS[b->section.id]->link_key;
    if (!key || !other_key || strcmp(key, other_key) != 0) {
        return false;
    }
    const char *name = group_name(a), *other_name = group_name(b);
    return name && other_name ? is_same_name(name, other_name)
                              : a->look.has_colour == b->look.has_colour && a->look.colour == b->look.colour;
}

// Groups are numbered in the order of their marks, so that they keep their shapes as cells are moved about.
void tile_palette_define(const tile_palette *palette, maze_tiles *tiles) {
    const tile_draft *drafts[TILES_MOST];
    for (int tile = 0; tile < tiles->count; tile++) {
        drafts[tile] = tile_palette_find(palette, tiles->defs[tile].mark);
        tiles->defs[tile].option = drafts[tile]->option;
        tiles->defs[tile].group = 0;
    }
    for (int group = 1;; group++) {
        const tile_draft *first = NULL;
        for (int tile = 0; tile < tiles->count; tile++) {
            const bool waits =
                tiles->defs[tile].group == 0 && MECHANIC_SECTIONS[drafts[tile]->section.id]->link_key;
            first = waits && (!first || drafts[tile]->mark < first->mark) ? drafts[tile] : first;
        }
        if (!first) {
            return;
        }
        for (int tile = 0; tile < tiles->count; tile++) {
            tiles->defs[tile].group = are_linked(first, drafts[tile]) ? group : tiles->defs[tile].group;
        }
    }
}

void tile_palette_apply(const tile_palette *palette, const maze_tiles *tiles, maze_theme *theme) {
    theme->tile_count = tiles->count;
    for (int tile = 0; tile < tiles->count; tile++) {
        theme->tiles[tile] = tile_palette_find(palette, tiles->defs[tile].mark)->look;
    }
}

static bool has_partner(const maze_tiles *tiles, const tile_def *own) {
    bool found = false;
    for (const tile_def *other = tiles->defs; other < tiles->defs + tiles->count; other++) {
        found |= other->group == own->group && other->kind != own->kind;
    }
    return found;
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
    const ini_section *map = ini_find_section(file, "map");
    const diag_place row =
        map && cells > 0 ? ini_place(file, map->entries[last.y].line) : draft->section.header;
    if (kind->unlinked && cells > 0 && !has_partner(tiles, &tiles->defs[tile])) {
        DIAG_WARN(problems, row, kind->unlinked, ini_row_cell_name(draft->mark).text);
    }
    if (tiles_record_of(tiles, tile) >= most) {
        return DIAG_FAIL(problems, row, "tile_error.too_many_of_kind", kind->name, NUMERAL(most));
    }
    return kind->cells_per_mark == 0 || cells == 0 || cells == kind->cells_per_mark ||
           DIAG_FAIL(problems, row,
                     cells < kind->cells_per_mark ? "tile_error.too_few_cells" : "tile_error.too_many_cells",
                     ini_row_cell_name(draft->mark).text, kind->name, NUMERAL(kind->cells_per_mark),
                     NUMERAL(cells), NUMERAL(last.x), NUMERAL(last.y));
}
