#include "game/maze/solver/forecast_cache.h"

#include <stdlib.h>

enum {
    MOST_MOMENTS = 1 << 16,
    SLOTS = 2 * MOST_MOMENTS,
    MOST_LAYOUTS = 1 << 10,
    NOT_KNOWN = -2,
    MOMENT_COST = 1500,
    MOMENT_ROW_COST = 25,
};

typedef struct {
    wall_forecast_moment moment;
    uint64_t identity;
    int shifts_done;
    int next, floor; // after a turn on which no switch is entered
} cached_moment;

static cached_moment *moment_at(const forecast_cache *cache, int index) {
    return (cached_moment *)cache->moments.data + index;
}

// The number of the scratch forecast's moment, which is added if it is new.
static int find_moment(forecast_cache *cache) {
    const wall_forecast *forecast = &cache->forecast;
    const uint64_t identity = wall_forecast_moment_identity(forecast);
    size_t slot = (size_t)(identity % SLOTS);
    for (; cache->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (moment_at(cache, cache->slots[slot] - 1)->identity == identity) {
            return cache->slots[slot] - 1;
        }
    }
    const int count = (int)(cache->moments.size / sizeof(cached_moment));
    if (count == MOST_MOMENTS || forecast->moment.layout == MOST_LAYOUTS) {
        return FORECAST_CACHE_FULL;
    }
    if ((size_t)forecast->moment.layout == cache->layouts.size / sizeof(maze_walls)) {
        buffer_append(&cache->layouts, &forecast->walls, sizeof forecast->walls);
    }
    const cached_moment number = {forecast->moment, identity,
                                  wall_forecast_shifts_done(forecast->level, &forecast->moment), NOT_KNOWN};
    buffer_append(&cache->moments, &number, sizeof number);
    if (cache->layouts.failed || cache->moments.failed) {
        return FORECAST_CACHE_FULL;
    }
    cache->slots[slot] = count + 1;
    return count;
}

bool forecast_cache_open(forecast_cache *cache, const maze_state *from) {
    *cache = (forecast_cache){.slots = calloc(SLOTS, sizeof *cache->slots)};
    wall_forecast_begin(&cache->forecast, from);
    return cache->slots && find_moment(cache) == FORECAST_CACHE_START;
}

void forecast_cache_close(forecast_cache *cache) {
    buffer_free(&cache->moments);
    buffer_free(&cache->layouts);
    grid_pool_free(&cache->floors);
    free(cache->slots);
}

int forecast_cache_next(forecast_cache *cache, int number, const cell *entered, grid *floor,
                        work_budget *work) {
    const cached_moment *from = moment_at(cache, number);
    if (!entered && from->next != NOT_KNOWN) {
        grid_pool_get(&cache->floors, from->floor, floor);
        return from->next;
    }
    wall_forecast_resume(&cache->forecast, &from->moment,
                         (const maze_walls *)cache->layouts.data + from->moment.layout);
    const grid walls = wall_forecast_turn(&cache->forecast, entered, work);
    *floor = grid_complement(&walls);
    work_spend(work, MOMENT_COST + MOMENT_ROW_COST * walls.height);
    const int next = find_moment(cache);
    if (entered) {
        return next;
    }
    const int kept = grid_pool_add(&cache->floors, floor);
    if (kept == GRID_POOL_FULL) {
        return FORECAST_CACHE_FULL;
    }
    moment_at(cache, number)->floor = kept;
    moment_at(cache, number)->next = next;
    return next;
}

int forecast_cache_shifts_done(const forecast_cache *cache, int number) {
    return moment_at(cache, number)->shifts_done;
}
