#include "tools/bots/cost_map.h"

#include "game/maze/rules/board/motion.h"

enum {
    WATCHED_SECONDS = 240,
    OFTEN_SHUT_COST = 3 * COST_OF_STEP, // for a cell that is shut nearly all the time
    SHUT_COST = 12 * COST_OF_STEP,      // for one that was never seen open, or a wall of the generator's
};

void cost_map_build(cost_map *map, const maze_level *level) {
    const grid *bare = &level->fixed_walls;
    const known_walls known = {level, {*bare, *bare, *bare}};
    *map = (cost_map){level, step_graph_of(level), maze_level_lasting_walls(level), motion_switches(level),
                      grid_empty(bare->width, bare->height)};
    wall_moment when = {motion_begin(level), level->shift_ticks, 0, *bare};
    grid walled = *bare;
    for (int second = 1; second <= WATCHED_SECONDS; second++) {
        const grid open = grid_complement(&when.walls);
        for (cell at = {0, 0}; grid_find(&open, &at); at.x++) {
            map->closes_at[cell_index(bare, at)] = second * TICKS_PER_SECOND;
            map->cost[cell_index(bare, at)]++;
        }
        known_walls_pass(&known, &when, TICKS_PER_SECOND, &walled);
    }
    for (int i = 0; i < bare->width * bare->height; i++) {
        const int open = map->cost[i];
        const bool closing = open > 0 && map->closes_at[i] < WATCHED_SECONDS / 2 * TICKS_PER_SECOND;
        const int cost = open == 0 ? SHUT_COST : OFTEN_SHUT_COST * (WATCHED_SECONDS - open) / WATCHED_SECONDS;
        grid_put(&map->closing, (cell){i % bare->width, i / bare->width}, closing);
        map->cost[i] = COST_OF_STEP + (closing ? 0 : cost);
    }
}

// The cells whose neighbours are to be looked at again; each is in it at most once.
typedef struct {
    cell items[MOST_CELLS];
    int first, count;
    grid members;
} cell_queue;

static void enqueue(cell_queue *queue, cell at) {
    if (grid_claim(&queue->members, at)) {
        queue->items[(queue->first + queue->count++) % MOST_CELLS] = at;
    }
}

static cell dequeue(cell_queue *queue) {
    const cell at = queue->items[queue->first];
    queue->first = (queue->first + 1) % MOST_CELLS;
    queue->count--;
    grid_put(&queue->members, at, false);
    return at;
}

void cost_map_measure(const cost_map *map, const grid *layout, const grid *goals, path_costs *out) {
    const grid floor = maze_level_floor(map->level, &map->solid);
    const grid shut = grid_intersection(layout, &map->level->shifting);
    cell_queue queue;
    queue.first = queue.count = 0;
    queue.members = grid_empty(floor.width, floor.height);
    for (int i = 0; i < floor.width * floor.height; i++) {
        out->to[i] = COST_NO_WAY;
    }
    for (cell at = {0, 0}; grid_find(goals, &at); at.x++) {
        out->to[cell_index(&floor, at)] = 0;
        enqueue(&queue, at);
    }
    while (queue.count > 0) {
        const cell at = dequeue(&queue);
        const int here = cell_index(&floor, at);
        const int onward = out->to[here] + map->cost[here] + (grid_has(&shut, at) ? SHUT_COST : 0);
        cell entrances[STEP_GRAPH_MOST_LINKS + 1];
        const int ways_in = step_graph_entrances(&map->graph, at, entrances);
        for (int i = 0; i < ways_in * DIRECTION_COUNT; i++) {
            const cell from = cell_step(entrances[i / DIRECTION_COUNT], (direction)(i % DIRECTION_COUNT));
            if (grid_has(&floor, from) && onward < out->to[cell_index(&floor, from)]) {
                out->to[cell_index(&floor, from)] = onward;
                enqueue(&queue, from);
            }
        }
    }
}
