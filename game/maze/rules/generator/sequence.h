// What the seed alone decides about a level: where its items lie, and its base sequence of layouts.
//
// In play the walls are always a subset of the base layout, so a solver can plan on this sequence with
// no maze_state. One caution: a cell that closes here may stay open in play, and a step from it onto a
// rising wall is then refused. A route holds for certain if, in the last MAZE_RISE_TICKS before a
// shift, it steps onto no cell that is a wall in the next base layout.
#pragma once

#include "game/maze/rules/generator/corridors.h"

typedef struct {
    grid walls;     // the base layout that the sequence has reached
    grid keep_open; // the items' first cells, and a way to the door
    rng random;
    int shifts; // before `walls`
    cell key;   // only corridors use these two
    room_ages ages;
} maze_sequence;

typedef struct {
    cell key;
    grid coins;
    maze_sequence sequence; // at the level's first layout
} maze_deal;

// `level` is valid, and is number `level_index` (from 0) of a run with this seed.
maze_deal maze_deal_level(const maze_level *level, uint32_t run_seed, int level_index);

// Goes on to the layout after the next shift.
void maze_sequence_advance(maze_sequence *sequence, const maze_level *level);
