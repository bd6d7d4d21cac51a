#include "game/maze/solver/forecast_cache.h"

#include <stdlib.h>

enum {
    MOST_PAGES = 1 << 16,
    SLOTS = 2 * MOST_PAGES,
    MOST_LAYOUTS = 1 << 10,
    NOT_TURNED = -2,
    PAGE_COST = 1500,
    PAGE_ROW_COST = 25,
};

typedef struct {
    wall_forecast_moment moment;
    uint64_t identity;
    int shifts_done;
    int next, floor; // after a beat on which no switch is entered
} atlas_page;

static atlas_page *page_at(const wall_atlas *atlas, int index) {
    return (atlas_page *)atlas->pages.data + index;
}

// The page for where the scratch forecast stands.
static int find_page(wall_atlas *atlas) {
    const wall_forecast *outlook = &atlas->outlook;
    const uint64_t identity = wall_forecast_moment_identity(outlook);
    size_t slot = (size_t)(identity % SLOTS);
    for (; atlas->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (page_at(atlas, atlas->slots[slot] - 1)->identity == identity) {
            return atlas->slots[slot] - 1;
        }
    }
    const int count = (int)(atlas->pages.size / sizeof(atlas_page));
    if (count == MOST_PAGES || outlook->moment.layout == MOST_LAYOUTS) {
        return ATLAS_FULL;
    }
    if ((size_t)outlook->moment.layout == atlas->layouts.size / sizeof(maze_walls)) {
        buffer_append(&atlas->layouts, &outlook->walls, sizeof outlook->walls);
    }
    const atlas_page page = {outlook->moment, identity,
                             wall_forecast_shifts_done(outlook->level, &outlook->moment), NOT_TURNED};
    buffer_append(&atlas->pages, &page, sizeof page);
    if (atlas->layouts.failed || atlas->pages.failed) {
        return ATLAS_FULL;
    }
    atlas->slots[slot] = count + 1;
    return count;
}

bool atlas_open(wall_atlas *atlas, const maze_state *from) {
    *atlas = (wall_atlas){.slots = calloc(SLOTS, sizeof *atlas->slots)};
    wall_forecast_begin(&atlas->outlook, from);
    return atlas->slots && find_page(atlas) == ATLAS_FIRST_PAGE;
}

void atlas_close(wall_atlas *atlas) {
    buffer_free(&atlas->pages);
    buffer_free(&atlas->layouts);
    grid_pool_free(&atlas->floors);
    free(atlas->slots);
}

int atlas_turn(wall_atlas *atlas, int page, const cell *entered, grid *floor, work_budget *work) {
    const atlas_page *from = page_at(atlas, page);
    if (!entered && from->next != NOT_TURNED) {
        grid_pool_get(&atlas->floors, from->floor, floor);
        return from->next;
    }
    wall_forecast_resume(&atlas->outlook, &from->moment,
                         (const maze_walls *)atlas->layouts.data + from->moment.layout);
    const grid walls = wall_forecast_beat(&atlas->outlook, entered, work);
    *floor = grid_complement(&walls);
    work_spend(work, PAGE_COST + PAGE_ROW_COST * walls.height);
    const int next = find_page(atlas);
    if (entered) {
        return next;
    }
    const int kept = grid_pool_add(&atlas->floors, floor);
    if (kept == GRID_POOL_FULL) {
        return ATLAS_FULL;
    }
    page_at(atlas, page)->floor = kept;
    page_at(atlas, page)->next = next;
    return next;
}

int atlas_shifts_done(const wall_atlas *atlas, int page) {
    return page_at(atlas, page)->shifts_done;
}
