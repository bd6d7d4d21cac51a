#include "game/maze/editor/tile_set.h"

#include <string.h>

static const ini_section *section_at_line(const ini_file *file, int line) {
    const ini_section *section = file->sections;
    while (section->line != line) {
        section++;
    }
    return section;
}

static bool has_link_value(const editor_tile *tile, mechanic_id kind, const char *value) {
    const key_desc *key = tile_kind_link_key(tile->kind);
    return key && (tile->kind == kind || tile->kind == tile_kind_partner(kind)) &&
           tile_values_agree(key, tile_value_in(tile->section, key).text, value);
}

// Adds the tile as the level's reader would, but for its option and its group.
static void define_tile(const tile_set *set, int tile, maze_tiles *tiles, maze_theme *theme) {
    tiles->defs[tiles->count] = (tile_def){set->tiles[tile].character, set->tiles[tile].kind};
    theme->tiles[tiles->count] = set->palette.tiles[tile].look;
    theme->tile_count = ++tiles->count;
}

void tile_set_define(const tile_set *set, uint32_t chosen, maze_tiles *tiles, maze_theme *theme) {
    tiles->count = theme->tile_count = 0;
    for (int tile = 0; tile < set->count; tile++) {
        if (chosen >> tile & 1U && set->tiles[tile].kind != MECHANIC_COUNT) {
            define_tile(set, tile, tiles, theme);
        }
    }
    tile_palette_define(&set->palette, tiles);
}

// The reader numbers groups from 1. A pair's is past those.
static void find_groups(tile_set *set) {
    maze_tiles all;
    maze_theme looks;
    tile_set_define(set, UINT32_MAX, &all, &looks);
    for (const tile_def *def = all.defs; def < all.defs + all.count; def++) {
        const int tile = tile_set_find(set, def->mark);
        set->tiles[tile].group =
            tile_kind_partner(def->kind) == def->kind ? TILES_MOST + 1 + tile : def->group;
        set->tiles[tile].facing = tile_kind_facing_key(def->kind) ? (direction)def->option : DIRECTION_COUNT;
    }
}

void tile_set_read(tile_set *set, const tile_palette *palette, const ini_file *file,
                   const ini_file *manifest) {
    set->count = palette->count;
    for (int tile = 0; tile < palette->count; tile++) {
        const tile_draft *draft = &palette->tiles[tile];
        const diag_place header = draft->section.header;
        const bool from_pack = strcmp(header.file, file->path) != 0;
        set->tiles[tile] = (editor_tile){
            draft->mark, draft->section.id, section_at_line(from_pack ? manifest : file, header.line),
            from_pack,   NO_GROUP,          DIRECTION_COUNT};
    }
    set->palette = *palette;
    find_groups(set);
}

int tile_set_find(const tile_set *set, uint32_t character) {
    for (int tile = 0; tile < set->count; tile++) {
        if (set->tiles[tile].character == character) {
            return tile;
        }
    }
    return NO_TILE;
}

map_mark tile_set_mark_of(const tile_set *set, uint32_t character) {
    const int tile = tile_set_find(set, character);
    return tile == NO_TILE ? mark_of(character) : mark_of_tile(tile);
}

uint32_t tile_set_character_of(const tile_set *set, map_mark mark) {
    return tile_of_mark(mark) == NO_TILE ? (uint32_t)mark : set->tiles[tile_of_mark(mark)].character;
}

mechanic_id tile_set_kind_at(const tile_set *set, const char_map *map, cell at) {
    const int tile = tile_of_mark(char_map_at(map, at));
    return tile == NO_TILE ? MECHANIC_COUNT : set->tiles[tile].kind;
}

uint32_t tile_set_counted(const tile_set *set) {
    uint32_t counted = 0;
    for (int tile = 0; tile < set->count; tile++) {
        counted |= (uint32_t)(tile_kind_cells_needed(set->tiles[tile].kind) > 0) << tile;
    }
    return counted;
}

bool tile_set_is_incomplete(const tile_set *set, const char_map *map, int tile) {
    const int needed = tile_kind_cells_needed(set->tiles[tile].kind);
    const int cells = needed > 0 ? char_map_count(map, mark_of_tile(tile)) : 0;
    return cells > 0 && cells != needed;
}

int tile_set_choose(const tile_set *set, const char_map *map, mechanic_id kind, uint32_t wanted) {
    const int needed = tile_kind_cells_needed(kind);
    int best = NO_TILE, best_rank = 0;
    for (int tile = 0; tile < set->count && wanted != NEW_TILE_WANTED; tile++) {
        if (set->tiles[tile].kind != kind) {
            continue;
        }
        const int cells = char_map_count(map, mark_of_tile(tile));
        const int rank = needed > 0 && cells >= needed          ? 0
                         : set->tiles[tile].character == wanted ? 3
                         : cells > 0                            ? 2
                                                                : 1;
        best = rank > best_rank ? tile : best;
        best_rank = max_int(rank, best_rank);
    }
    return best;
}

uint32_t tile_set_used(const char_map *map) {
    uint32_t used = 0;
    for (cell at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const int tile = tile_of_mark(char_map_at(map, at));
            used |= tile == NO_TILE ? 0 : 1U << tile;
        }
    }
    return used;
}

bool tile_set_is_overused(const tile_set *set, const char_map *map) {
    const uint32_t used = tile_set_used(map);
    int in_use[MECHANIC_COUNT] = {0};
    for (int tile = 0; tile < set->count; tile++) {
        const mechanic_id kind = set->tiles[tile].kind;
        if (kind != MECHANIC_COUNT && used >> tile & 1U && ++in_use[kind] > mechanic_most_sections(kind)) {
            return true;
        }
    }
    return false;
}

static bool group_has_kind(const tile_set *set, int group, mechanic_id kind) {
    bool found = false;
    for (int tile = 0; tile < set->count; tile++) {
        found |= set->tiles[tile].group == group && set->tiles[tile].kind == kind;
    }
    return found;
}

tile_value tile_set_free_group(const tile_set *set, mechanic_id kind, bool completing) {
    for (const editor_tile *tile = set->tiles; completing && tile < set->tiles + set->count; tile++) {
        if (tile->kind == tile_kind_partner(kind) && !group_has_kind(set, tile->group, kind)) {
            return tile_value_in(tile->section, tile_kind_link_key(tile->kind));
        }
    }
    for (int index = 0;; index++) {
        const tile_value value = tile_link_value(tile_kind_link_key(kind), index);
        bool taken = false;
        for (int tile = 0; tile < set->count && value.text[0]; tile++) {
            taken |= has_link_value(&set->tiles[tile], kind, value.text);
        }
        if (!taken) {
            return value;
        }
    }
}

// Tiles are numbered as the map first uses them, which is how the level's reader does it.
void tile_set_export(const tile_set *set, const char_map *map, maze_tiles *tiles, maze_theme *theme) {
    uint8_t numbers[TILES_MOST] = {0}; // from 1
    memset(tiles, 0, sizeof *tiles);
    for (cell at = {0}; at.y < map->height && set->count > 0; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const int tile = tile_of_mark(char_map_at(map, at));
            if (tile == NO_TILE || set->tiles[tile].kind == MECHANIC_COUNT) {
                continue;
            }
            if (numbers[tile] == 0) {
                define_tile(set, tile, tiles, theme);
                numbers[tile] = (uint8_t)tiles->count;
            }
            tiles_put(tiles, at, numbers[tile] - 1);
        }
    }
    tile_palette_define(&set->palette, tiles);
}
