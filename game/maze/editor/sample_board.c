#include "game/maze/editor/sample_board.h"

#include <string.h>

static const char *const TOP[] = {"###############", "#S..o.o..???.K#", "#.####.#.???..#", "#......#.???.D#",
                                  "#.#########.###"};

enum { PLACES_A_ROW = 6 };

static cell place_of(int index) {
    return (cell){2 + 2 * (index % PLACES_A_ROW), COUNT_OF(TOP) + 1 + 2 * (index / PLACES_A_ROW)};
}

bool sample_board_place_actor(const document *doc, int actor_index, cell *out) {
    const actor_def *def = &doc->actors.items[actor_index].def;
    *out = doc->is_pack ? place_of(doc->tiles.count + actor_index) : def->at;
    return doc->is_pack || def->placed;
}

void sample_board_make(const document *doc, char_map *out) {
    const tile_set *tiles = &doc->tiles;
    const int rows = max_int((tiles->count + doc->actors.count + PLACES_A_ROW - 1) / PLACES_A_ROW, 1);
    out->width = (int)strlen(TOP[0]);
    out->height = COUNT_OF(TOP) + 2 * rows + 2;
    out->counted_tiles = 0;
    for (int y = 0; y < out->height; y++) {
        const char *row = y < COUNT_OF(TOP) ? TOP[y] : y == out->height - 1 ? TOP[0] : "#.............#";
        memcpy(out->cells[y], row, (size_t)out->width);
    }
    for (int tile = 0; tile < tiles->count; tile++) {
        char_map_put(out, place_of(tile), mark_of_tile(tile));
    }
}
