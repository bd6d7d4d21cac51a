#include "game/maze/editor/links.h"

#include "game/maze/editor/tile_sections.h"

static bool begins_a_run(const char_map *map, cell at) {
    const map_mark mark = char_map_at(map, at);
    return char_map_is_single(map, mark) || (char_map_at(map, cell_step(at, DIRECTION_LEFT)) != mark &&
                                             char_map_at(map, cell_step(at, DIRECTION_UP)) != mark);
}

void links_find(const tile_set *tiles, const char_map *map, link_list *out) {
    cell ends[LINKS_MOST];
    int count = 0;
    for (cell at = {0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width && count < LINKS_MOST; at.x++) {
            const int tile = tile_of_mark(char_map_at(map, at));
            if (tile != NO_TILE && tiles->tiles[tile].group != NO_GROUP && begins_a_run(map, at)) {
                ends[count++] = at;
            }
        }
    }
    out->count = 0;
    for (int i = 0; i < count; i++) {
        const int tile = tile_of_mark(char_map_at(map, ends[i]));
        const editor_tile *from = &tiles->tiles[tile];
        const bool is_pair = tile_kind_partner(from->kind) == from->kind;
        for (int j = is_pair ? i + 1 : 0; j < count && out->count < LINKS_MOST; j++) {
            const editor_tile *to = &tiles->tiles[tile_of_mark(char_map_at(map, ends[j]))];
            if (to->group == from->group &&
                (is_pair || (to->kind != from->kind && MECHANIC_SECTIONS[from->kind]->links_to))) {
                out->items[out->count++] = (tile_link){ends[i], ends[j], tile, is_pair};
            }
        }
    }
}

// The two ends that this leaves alone become a pair too.
static void make_pair(const tile_set *tiles, char_map *map, cell from, cell to) {
    const map_mark mark = char_map_at(map, from);
    const bool is_end = tile_set_kind_at(tiles, map, to) == tile_set_kind_at(tiles, map, from);
    const map_mark left_behind = is_end ? char_map_at(map, to) : MARK_FLOOR;
    grid others = char_map_cells(map, mark);
    grid_put(&others, from, false);
    char_map_put(map, to, mark);
    cell other;
    if (char_map_at(map, to) == mark && grid_first(&others, &other)) {
        char_map_put(map, other, left_behind);
    }
}

static bool join_group(document *doc, char_map *map, cell from, cell to) {
    const editor_tile *source = &doc->tiles.tiles[tile_of_mark(char_map_at(map, from))];
    const mechanic_id partner = tile_kind_partner(source->kind),
                      there = tile_set_kind_at(&doc->tiles, map, to);
    const bool joins = there == partner || there == source->kind;
    const mechanic_id kind = joins ? there : partner;
    const int tile = tile_sections_find_or_add(
        doc,
        &(tile_desired){kind, joins ? tile_of_mark(char_map_at(map, to)) : NO_TILE, tile_kind_link_key(kind),
                        tile_value_in(source->section, tile_kind_link_key(source->kind))});
    if (tile != NO_TILE) {
        (joins ? char_map_fill : char_map_put)(map, to, mark_of_tile(tile));
    }
    return tile != NO_TILE;
}

bool links_make(document *doc, char_map *map, cell from, cell to) {
    const mechanic_id kind = tile_set_kind_at(&doc->tiles, map, from);
    if (char_map_at(map, from) == char_map_at(map, to)) {
        return true;
    }
    if (tile_kind_partner(kind) == kind) {
        make_pair(&doc->tiles, map, from, to);
        return true;
    }
    return join_group(doc, map, from, to);
}
