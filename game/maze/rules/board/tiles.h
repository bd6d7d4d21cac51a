// Tiles: cells that a level's map marks with a character of the author's choice. A [tile] section gives the
// character its kind, which is a mechanic, and that mechanic does the rest.
//
// A tile's cells are floor that the generator does not own and that holds no item, though a mechanic's wall
// may cover them. A level keeps only the tiles that its map uses, unless it has a script, which may lay any.
//
// A group is the tiles that work together: the keys and locks of one colour, or switches and their gates.
#pragma once

#include "engine/base/json.h"
#include "engine/base/wire.h"
#include "game/maze/rules/mechanic/mechanics.h"

enum { TILES_MOST = 32, TILE_OPTIONS = DIRECTION_COUNT, NO_TILE = -1 };

typedef struct {
    uint32_t mark; // the character's code point
    mechanic_id kind;
    int option; // below TILE_OPTIONS; the kind's one choice that shows in its shape, such as a direction
    int group;  // from 1 to TILES_MOST, or 0 for none
} tile_def;

// For keeping a set of groups. It is 0 for a tile in none.
static inline unsigned tile_group_bit(const tile_def *def) {
    return def->group > 0 ? 1U << (def->group - 1) : 0;
}

// Zeroed, it has no tile.
typedef struct {
    int count;
    tile_def defs[TILES_MOST];
    uint8_t map[GRID_MAX_SIDE][GRID_MAX_SIDE]; // by row; one more than the tile's index, or 0
} maze_tiles;

// The index of the tile on a cell, or NO_TILE. The cell may be off the board.
static inline int tiles_at(const maze_tiles *tiles, cell at) {
    const bool inside = (unsigned)at.x < GRID_MAX_SIDE && (unsigned)at.y < GRID_MAX_SIDE;
    return inside ? tiles->map[at.y][at.x] - 1 : NO_TILE;
}

// The same, for a tile of this kind only.
static inline int tiles_of_kind_at(const maze_tiles *tiles, mechanic_id kind, cell at) {
    const int tile = tiles_at(tiles, at);
    return tile != NO_TILE && tiles->defs[tile].kind == kind ? tile : NO_TILE;
}

static inline void tiles_put(maze_tiles *tiles, cell at, int tile) {
    tiles->map[at.y][at.x] = (uint8_t)(tile + 1);
}

// Moves `at` on to the tile's next cell in reading order, from `at` itself. False if there is none:
//   for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++)
bool tiles_find(const maze_tiles *tiles, int tile, cell *at);

// The next cell in reading order, going round, that has the same tile as `at`. False if there is no other.
bool tiles_find_twin(const maze_tiles *tiles, cell at, cell *twin);

// The tile whose index in its mechanic's parameters is `record`. There must be one.
const tile_def *tiles_def_of_record(const maze_tiles *tiles, mechanic_id kind, int record);

// Writes the marks of the tiles of this kind that are in one of these groups, as one string.
void tiles_report_marks(json_writer *json, const char *name, const maze_tiles *tiles, mechanic_id kind,
                        unsigned groups);

int tiles_count_cells(const maze_tiles *tiles, int tile);
int tiles_count_of_kind(const maze_tiles *tiles, mechanic_id kind);
int tiles_record_of(const maze_tiles *tiles, int tile);           // its index in its mechanic's parameters
grid tiles_cells(const maze_tiles *tiles, int width, int height); // all that hold a tile

// Whether a map could use the character: it is no built-in mark in either case, and cannot be taken for the
// punctuation of a file or of a spreadsheet.
bool tile_mark_is_allowed(uint32_t mark);

// Each tile has a mark of its own and a kind, and lies only on `floor`.
bool tiles_are_valid(const maze_tiles *tiles, const grid *floor);

void tiles_write(buffer *out, const maze_tiles *tiles);
void tiles_read(wire_reader *in, maze_tiles *tiles); // into zeroed ones
