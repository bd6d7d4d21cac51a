#include "game/maze/editor/tile_set.h"

#include <string.h>

// For new tiles: every letter that is no built-in mark, but those that look like one another.
static const char NEW_CHARACTERS[] = "abcefghijmnpqrtuvwxyzABCEFGHJLMNPQRTUVWXYZ23456789";

void tile_set_read(tile_set *set, const tile_palette *palette, const char *path) {
    set->count = palette->count;
    for (int tile = 0; tile < palette->count; tile++) {
        const tile_draft *draft = &palette->tiles[tile];
        const diag_place header = draft->section.header;
        set->tiles[tile] = (editor_tile){draft->mark, draft->section.id, draft->look, header.line,
                                         strcmp(header.file, path) != 0};
    }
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

int tile_set_cells_needed(const tile_set *set, int tile) {
    const mechanic_id kind = set->tiles[tile].kind;
    return kind == MECHANIC_COUNT ? 0 : MECHANIC_SECTIONS[kind]->cells_per_mark;
}

uint32_t tile_set_counted(const tile_set *set) {
    uint32_t counted = 0;
    for (int tile = 0; tile < set->count; tile++) {
        counted |= (uint32_t)(tile_set_cells_needed(set, tile) > 0) << tile;
    }
    return counted;
}

bool tile_set_is_incomplete(const tile_set *set, const char_map *map, int tile) {
    const int needed = tile_set_cells_needed(set, tile);
    const int cells = needed > 0 ? char_map_count(map, mark_of_tile(tile)) : 0;
    return cells > 0 && cells != needed;
}

static int add_tile(tile_set *set, mechanic_id kind, const char *taken) {
    for (const char *character = NEW_CHARACTERS; *character && set->count < TILES_MOST; character++) {
        if (!strchr(taken, *character) && tile_set_find(set, (uint32_t)*character) == NO_TILE) {
            set->tiles[set->count] = (editor_tile){(uint32_t)*character, kind, {.glow_percent = 100}};
            return set->count++;
        }
    }
    return NO_TILE;
}

int tile_set_choose(tile_set *set, const char_map *map, mechanic_id kind, const char *taken) {
    const int needed = MECHANIC_SECTIONS[kind]->cells_per_mark;
    int unused = NO_TILE, in_use = 0;
    for (int tile = 0; tile < set->count; tile++) {
        if (set->tiles[tile].kind != kind) {
            continue;
        }
        const int cells = char_map_count(map, mark_of_tile(tile));
        if (cells > 0 && (needed == 0 || cells < needed)) {
            return tile;
        }
        in_use += cells > 0;
        unused = unused == NO_TILE && cells == 0 ? tile : unused;
    }
    if (in_use >= mechanic_most_sections(kind)) {
        return NO_TILE;
    }
    return unused != NO_TILE ? unused : add_tile(set, kind, taken);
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
                tiles->defs[tiles->count] = (tile_def){set->tiles[tile].character, set->tiles[tile].kind};
                theme->tiles[tiles->count] = set->tiles[tile].look;
                numbers[tile] = (uint8_t)++tiles->count;
            }
            tiles_put(tiles, at, numbers[tile] - 1);
        }
    }
    theme->tile_count = tiles->count;
}
