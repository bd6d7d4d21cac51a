// Where steps lead among a level's tiles, worked out without playing the rules. Each kind of tile describes
// itself as a passage. That is enough to place random items, to steer the autopilot, and to prove that a cell
// can never be reached. It knows nothing of time, actors or scripts.
//
//   passage_map map = passage_map_of(level, &level->tiles, &walls, WALK_CAREFUL);
//   const grid reached = passage_map_explore(&map, level->start);
#pragma once

#include "game/maze/rules/level.h"

enum { EVERY_WAY = (1 << DIRECTION_COUNT) - 1 };

// Zeroed, it is plain floor.
typedef struct {
    unsigned barred_ways; // a bit for each direction in which no step enters it
    mechanic_id opener;   // if it is locked: the kind of tile, in the same group, that opens it
    bool is_locked;       // it begins solid
    bool slides;          // the step goes on in the same direction
    bool leads_to_twin;   // the step ends on the tile's next cell
    bool is_deadly;       // at all times
    bool is_fragile;      // it can be crossed once
} tile_passage;

typedef enum {
    WALK_CAREFUL, // as a player would: around deadly tiles, and to the end of each slide
    WALK_LUCKY,   // as any play could: a shield may cross a deadly tile, and something may stop any slide
} walk_kind;

typedef struct {
    const maze_tiles *tiles;
    grid floor;  // the cells that a step can enter; never the door
    grid locked; // more of them, once their openers are reached
    tile_passage passages[TILES_MOST];
} passage_map;

// `tiles` is the level's or a run's, and must outlast the map.
passage_map passage_map_of(const maze_level *level, const maze_tiles *tiles, const grid *walls,
                           walk_kind kind);

void passage_map_unlock(passage_map *map, const grid *cells); // those of them that are locked

// Where a step ends; `from` if it is refused.
cell passage_map_step(const passage_map *map, cell from, direction way);

// The first step of a shortest way to another cell among `goals`; DIRECTION_COUNT if there is none.
direction passage_map_first_step(const passage_map *map, cell from, const grid *goals);

// The cells where steps from `from` can end. It unlocks the tiles whose openers it reaches.
grid passage_map_explore(passage_map *map, cell from);

// The cells whose tile opens a tile that lies on one of `shut`.
grid passage_map_openers(const passage_map *map, const grid *shut);

bool passage_map_is_fragile(const passage_map *map, cell at);
