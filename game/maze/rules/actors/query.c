#include "game/maze/rules/actors/query.h"

#include "game/maze/rules/board/marks.h"

#include <string.h>

void query_begin(board_query *query, const maze_state *state) {
    const grid blocked = grid_union(&state->walls.now, &state->cells.solid);
    query->state = state;
    query->floor = maze_level_floor(maze_current_level(state), &blocked);
    query->has_marks = query->has_trail = query->has_lasting_floor = query->has_player_map = false;
    query->search = SEARCH_NOTHING;
}

static const grid *marks_of(board_query *query) {
    if (!query->has_marks) {
        maze_marks marks;
        maze_marks_read(&marks, query->state);
        query->marks = marks.closing;
        query->has_marks = true;
    }
    return &query->marks;
}

bool query_is_marked(board_query *query, cell at) {
    return grid_has(marks_of(query), at);
}

static int trail_at(const board_query *query, cell at) {
    return grid_has(&query->floor, at) ? query->trail[at.y][at.x] : 0;
}

static void lay_trail(board_query *query) {
    const maze_actors *all = &query->state->actors;
    memset(query->trail, 0, sizeof query->trail[0] * (size_t)query->floor.height);
    for (int i = 0; i < all->footprint_count; i++) {
        const cell at = footprint_cell(all->footprints[i]);
        bool leads_on = i == 0;
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            leads_on |= trail_at(query, cell_step(at, way)) != 0;
        }
        query->trail[at.y][at.x] = (uint8_t)(leads_on ? i + 1 : 0);
    }
}

int query_footprint(board_query *query, cell at) {
    if (!query->has_trail) {
        lay_trail(query);
        query->has_trail = true;
    }
    return trail_at(query, at);
}

const grid *query_lasting_floor(board_query *query) {
    if (!query->has_lasting_floor) {
        const maze_level *level = maze_current_level(query->state);
        const grid drawn = maze_level_lasting_walls(level);
        const grid opened = grid_minus(&drawn, &query->state->walls.now); // by a script
        const grid walls = grid_minus(&drawn, &opened);
        query->lasting_floor = maze_level_floor(level, &walls);
        query->has_lasting_floor = true;
    }
    return &query->lasting_floor;
}

distance_map *query_to_player(board_query *query) {
    if (!query->has_player_map) {
        distances_begin(&query->player_map, &query->floor);
        distances_add_goal(&query->player_map, query->state->player);
        query->has_player_map = true;
    }
    return &query->player_map;
}

distance_map *query_to_player_safely(board_query *query) {
    if (query->search == SEARCH_PLAYER_SAFELY) {
        return &query->other_map;
    }
    if (grid_is_empty(marks_of(query))) {
        return query_to_player(query);
    }
    const grid safe = grid_minus(&query->floor, marks_of(query));
    distances_begin(&query->other_map, &safe);
    distances_add_goal(&query->other_map, query->state->player);
    query->search = SEARCH_PLAYER_SAFELY;
    return &query->other_map;
}

distance_map *query_to_coins(board_query *query) {
    if (query->search != SEARCH_COINS) {
        const grid coins = grid_intersection(&query->state->coins, &query->floor);
        distances_begin(&query->other_map, &query->floor);
        for (cell at = {0, 0}; grid_find(&coins, &at); at.x++) {
            distances_add_goal(&query->other_map, at);
        }
        query->search = SEARCH_COINS;
    }
    return &query->other_map;
}

distance_map *query_to_cell(board_query *query, const grid *floor, cell goal) {
    distances_begin(&query->other_map, floor);
    distances_add_goal(&query->other_map, goal);
    query->search = SEARCH_CELL;
    return &query->other_map;
}
