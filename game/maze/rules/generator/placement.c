#include "game/maze/rules/generator/placement.h"

#include "game/maze/rules/generator/corridors.h"
#include "game/maze/rules/reach/item_room.h"

// `wanted` members of `pool`, each choice of them as likely as any other.
static grid sample(const grid *pool, int wanted, rng *random) {
    grid chosen = grid_empty(pool->width, pool->height);
    int left = grid_count(pool);
    for (int y = 0; y < pool->height; y++) {
        for (int x = 0; x < pool->width && wanted > 0; x++) {
            if (grid_has(pool, (cell){x, y}) && rng_below(random, left--) < wanted) {
                grid_put(&chosen, (cell){x, y}, true);
                wanted--;
            }
        }
    }
    return chosen;
}

// An item keeps its cell open, which among corridors is the least harm in a room, and the most on a pillar.
static grid choose_cells(const maze_level *level, const grid *pool, int wanted, rng *random) {
    if (level->layout != LAYOUT_CORRIDORS) {
        return sample(pool, wanted, random);
    }
    grid chosen = grid_empty(pool->width, pool->height);
    for (corridor_part part = CORRIDOR_ROOM; part <= CORRIDOR_PILLAR; part++) {
        grid cells = *pool;
        for (cell at = {0, 0}; grid_find(pool, &at); at.x++) {
            grid_put(&cells, at, corridor_part_at(at) == part);
        }
        const grid more = sample(&cells, wanted - grid_count(&chosen), random);
        chosen = grid_union(&chosen, &more);
    }
    return chosen;
}

static grid at_least_as_far(const grid *pool, cell from, int distance) {
    grid distant = *pool;
    for (int y = 0; y < pool->height; y++) {
        for (int x = 0; x < pool->width; x++) {
            if (cell_distance((cell){x, y}, from) < distance) {
                grid_put(&distant, (cell){x, y}, false);
            }
        }
    }
    return distant;
}

cell placement_key(const maze_level *level, rng *random) {
    cell key = level->key;
    if (level->key_drawn || level->keyless) {
        return level->keyless ? NO_CELL : key;
    }
    const item_room room = item_room_of(level);
    grid cells = room.grades[0];
    for (int grade = 1; grade < ITEM_ROOM_GRADES && grid_is_empty(&cells); grade++) {
        cells = room.grades[grade];
    }
    for (int distance = PLACEMENT_KEY_DISTANCE; distance > 0; distance--) {
        const grid pool = at_least_as_far(&cells, level->start, distance);
        const grid apart = at_least_as_far(&pool, level->door, PLACEMENT_KEY_DISTANCE);
        const bool keeps_apart = level->layout == LAYOUT_CORRIDORS && !grid_is_empty(&apart);
        const grid chosen = choose_cells(level, keeps_apart ? &apart : &pool, 1, random);
        if (grid_first(&chosen, &key)) {
            break;
        }
    }
    return key;
}

grid placement_coins(const maze_level *level, cell key, rng *random) {
    if (level->random_coins == 0) {
        return level->drawn_coins;
    }
    const item_room room = item_room_of(level);
    grid chosen = grid_empty(level->drawn_coins.width, level->drawn_coins.height);
    for (int grade = 0; grade < ITEM_ROOM_GRADES && grid_count(&chosen) < level->random_coins; grade++) {
        grid pool = grid_minus(&room.grades[grade], &chosen);
        grid_put(&pool, key, false);
        const grid more = choose_cells(level, &pool, level->random_coins - grid_count(&chosen), random);
        chosen = grid_union(&chosen, &more);
    }
    return grid_union(&chosen, &level->drawn_coins);
}
