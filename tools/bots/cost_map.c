#include "tools/bots/cost_map.h"

#include "game/maze/rules/motion.h"

enum {
    WATCHED_SECONDS = 240,
    OFTEN_SHUT_TOLL = 3 * LORE_STEP, // for a cell that is shut nearly all the time
    SHUT_TOLL = 12 * LORE_STEP,      // for one that was never seen open, or a wall of the generator's
};

void lore_learn(level_lore *lore, const maze_level *level) {
    const grid *bare = &level->fixed_walls;
    const sight view = {level, {*bare, *bare, *bare}};
    *lore = (level_lore){level, maze_level_lasting_walls(level), motion_switches(level),
                         grid_empty(bare->width, bare->height)};
    moment when = {motion_begin(level), level->shift_ticks, 0, *bare};
    grid struck = *bare;
    for (int second = 1; second <= WATCHED_SECONDS; second++) {
        const grid open = grid_complement(&when.walls);
        for (cell at = {0, 0}; grid_find(&open, &at); at.x++) {
            lore->doom[cell_index(bare, at)] = second * TICKS_PER_SECOND;
            lore->toll[cell_index(bare, at)]++;
        }
        sight_pass(&view, &when, TICKS_PER_SECOND, &struck);
    }
    for (int i = 0; i < bare->width * bare->height; i++) {
        const int open = lore->toll[i];
        const bool doomed = open > 0 && lore->doom[i] < WATCHED_SECONDS / 2 * TICKS_PER_SECOND;
        const int toll = open == 0 ? SHUT_TOLL : OFTEN_SHUT_TOLL * (WATCHED_SECONDS - open) / WATCHED_SECONDS;
        grid_put(&lore->doomed, (cell){i % bare->width, i / bare->width}, doomed);
        lore->toll[i] = LORE_STEP + (doomed ? 0 : toll);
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

void lore_measure(const level_lore *lore, const grid *layout, const grid *sources, lore_distances *out) {
    const grid floor = maze_level_floor(lore->level, &lore->solid);
    const grid shut = grid_intersection(layout, &lore->level->shifting);
    cell_queue queue;
    queue.first = queue.count = 0;
    queue.members = grid_empty(floor.width, floor.height);
    for (int i = 0; i < floor.width * floor.height; i++) {
        out->to[i] = LORE_FAR;
    }
    for (cell at = {0, 0}; grid_find(sources, &at); at.x++) {
        out->to[cell_index(&floor, at)] = 0;
        enqueue(&queue, at);
    }
    while (queue.count > 0) {
        const cell at = dequeue(&queue);
        const int here = cell_index(&floor, at);
        const int onward = out->to[here] + lore->toll[here] + (grid_has(&shut, at) ? SHUT_TOLL : 0);
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = cell_step(at, way);
            if (grid_has(&floor, to) && onward < out->to[cell_index(&floor, to)]) {
                out->to[cell_index(&floor, to)] = onward;
                enqueue(&queue, to);
            }
        }
    }
}
