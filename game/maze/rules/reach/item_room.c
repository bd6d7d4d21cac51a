#include "game/maze/rules/reach/item_room.h"

#include "game/maze/rules/reach/passages.h"

#include <string.h>

enum { MOST_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE, IN_AREA = UINT16_MAX };

// Adds the cells of a shortest way from `*from` to within `distance` of the goal, and moves `*from` to its
// end. False if there is none.
static bool add_way(const passage_map *map, cell *from, cell goal, int distance, grid *way_cells) {
    uint16_t queue[MOST_CELLS], parents[MOST_CELLS];
    grid seen = grid_of_cell(&map->floor, *from);
    queue[0] = parents[0] = (uint16_t)cell_number(*from);
    for (int next = 0, count = 1; next < count; next++) {
        const cell at = cell_numbered(queue[next]);
        if (cell_distance(at, goal) <= distance) {
            for (int step = next; step > 0; step = parents[step]) {
                grid_put(way_cells, cell_numbered(queue[step]), true);
            }
            *from = at;
            return true;
        }
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = passage_map_step(map, at, way);
            if (grid_claim(&seen, to)) {
                parents[count] = (uint16_t)next;
                queue[count++] = (uint16_t)cell_number(to);
            }
        }
    }
    return false;
}

// Tarjan's search for strongly connected components, which are the areas.
typedef struct {
    const passage_map *map;
    const grid *wanted; // the areas that hold one of these cells are kept
    grid kept;
    int visited, open_count, depth;
    uint16_t low[MOST_CELLS];  // by cell: 0 before its visit, then the earliest visit that it leads back to
    uint16_t open[MOST_CELLS]; // the visited cells that are in no area yet
    struct {
        uint16_t index, visit;
        uint8_t next_way;
    } path[MOST_CELLS];
} area_search;

static void enter(area_search *search, int index) {
    search->low[index] = search->path[search->depth].visit = (uint16_t)++search->visited;
    search->open[search->open_count++] = search->path[search->depth].index = (uint16_t)index;
    search->path[search->depth++].next_way = 0;
}

static void close_area(area_search *search, int root) {
    const int end = search->open_count;
    bool is_wanted = false;
    do {
        is_wanted |= grid_has(search->wanted, cell_numbered(search->open[--search->open_count]));
    } while (search->open[search->open_count] != root);
    for (int i = search->open_count; i < end; i++) {
        search->low[search->open[i]] = IN_AREA;
        grid_put(&search->kept, cell_numbered(search->open[i]), is_wanted);
    }
}

static void find_areas(area_search *search, int first) {
    for (enter(search, first); search->depth > 0;) {
        const int index = search->path[search->depth - 1].index;
        uint8_t *way = &search->path[search->depth - 1].next_way;
        if (*way == DIRECTION_COUNT) {
            if (search->low[index] == search->path[--search->depth].visit) {
                close_area(search, index);
            }
            continue;
        }
        const cell to = passage_map_step(search->map, cell_numbered(index), (direction)*way);
        if (passage_map_is_fragile(search->map, to)) {
            (*way)++;
        } else if (search->low[cell_number(to)] == 0) {
            enter(search, cell_number(to)); // this step is looked at again afterwards
        } else {
            search->low[index] = (uint16_t)min_int(search->low[index], search->low[cell_number(to)]);
            (*way)++;
        }
    }
}

static grid areas_of(const passage_map *map, const grid *cells) {
    area_search search;
    search.map = map;
    search.wanted = cells;
    search.kept = grid_empty(cells->width, cells->height);
    search.visited = search.open_count = search.depth = 0;
    memset(search.low, 0, sizeof search.low);
    for (cell at = {0, 0}; grid_find(cells, &at); at.x++) {
        if (search.low[cell_number(at)] == 0) {
            find_areas(&search, cell_number(at));
        }
    }
    return search.kept;
}

// Without a way to the door, it is the start's own area.
static grid on_the_way(const maze_level *level, const passage_map *map) {
    grid start = grid_of_cell(&map->floor, level->start);
    grid way = start;
    cell at = level->start;
    const bool has_way = (!level->key_drawn || add_way(map, &at, level->key, 0, &way)) &&
                         add_way(map, &at, level->door, 1, &way);
    return areas_of(map, has_way ? &way : &start);
}

item_room item_room_of(const maze_level *level) {
    const grid all = maze_level_free_cells(level);
    grid vacant = all;
    for (const actor_def *def = level->actors.items; def < level->actors.items + level->actors.count; def++) {
        grid_put(&vacant, def->at, grid_has(&vacant, def->at) && !def->placed);
    }
    item_room room = {{vacant, vacant, all}};
    if (level->tiles.count > 0) {
        const grid walls = maze_level_lasting_walls(level);
        passage_map map = passage_map_of(level, &level->tiles, &walls, WALK_CAREFUL);
        const grid reached = passage_map_explore(&map, level->start);
        const grid areas = on_the_way(level, &map);
        room.grades[0] = grid_intersection(&vacant, &areas);
        room.grades[1] = grid_intersection(&vacant, &reached);
        room.grades[1] = grid_union(&room.grades[1], &room.grades[0]);
    }
    return room;
}
