// What the actors that decide their steps on one tick know of the board. Each part is worked out when the
// first of them asks for it.
#pragma once

#include "game/maze/rules/actors/distances.h"
#include "game/maze/rules/maze.h"

typedef enum { SEARCH_NOTHING, SEARCH_PLAYER_SAFELY, SEARCH_COINS, SEARCH_CELL } query_search;

typedef struct {
    const maze_state *state;
    grid floor; // where an actor can stand

    bool has_marks, has_trail, has_lasting_floor, has_player_map;
    query_search search; // what `other_map` holds
    grid marks, lasting_floor;
    uint8_t trail[GRID_MAX_SIDE][GRID_MAX_SIDE];
    distance_map player_map, other_map;
} board_query;

void query_begin(board_query *query, const maze_state *state);

bool query_is_marked(board_query *query, cell at); // as closing

// One more than the index of the footprint on this cell, or 0 for none. A footprint counts only while fresher
// ones lead from it to the player, so a wall or a jump cuts off the older part of the trail.
int query_footprint(board_query *query, cell at);

const grid *query_lasting_floor(board_query *query); // as if no wall moved and no tile were solid

distance_map *query_to_player(board_query *query);

// Each of these lasts until another is asked for.
distance_map *query_to_player_safely(board_query *query); // around the marked cells
distance_map *query_to_coins(board_query *query);
distance_map *query_to_cell(board_query *query, const grid *floor, cell goal);
