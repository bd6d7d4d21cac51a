#include "game/maze/rules/level.h"

#include "game/maze/rules/mechanic.h"
#include "game/maze/rules/motion.h"

static bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

void maze_level_open_board(maze_level *level, int width, int height) {
    level->fixed_walls = level->shifting = level->drawn_coins = grid_empty(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const cell at = {x, y};
            const bool inner = within(x, 1, width - 2) && within(y, 1, height - 2);
            const bool by_door = within(level->door.x, x - 1, x + 1) && within(level->door.y, y - 1, y + 1);
            grid_put(&level->fixed_walls, at, !inner);
            grid_put(&level->shifting, at, inner && !by_door && !cell_equal(at, level->start));
        }
    }
}

bool maze_level_is_generated(const maze_level *level) {
    return !grid_is_empty(&level->shifting);
}

bool maze_level_can_change(const maze_level *level) {
    const maze_motion motion = motion_begin(level);
    return !motion_is_still(level, &motion);
}

grid maze_level_lasting_walls(const maze_level *level) {
    grid walls = level->fixed_walls;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->loosen) {
            mechanics_first(rest)->loosen(level, &walls);
        }
    }
    return walls;
}

int maze_level_shortest_shift(const maze_level *level) {
    int ticks = level->shift_ticks;
    for (int i = 0; i < level->frames.count; i++) {
        ticks = min_int(ticks, level->frames.ticks[i]);
    }
    return ticks;
}

static void leave_out(grid *set, cell at) {
    if (grid_inside(set, at)) {
        grid_put(set, at, false);
    }
}

grid maze_level_floor(const maze_level *level, const grid *walls) {
    grid open = grid_complement(walls);
    leave_out(&open, level->door);
    return open;
}

grid maze_level_free_cells(const maze_level *level) {
    const grid lasting = maze_level_lasting_walls(level);
    const grid open = maze_level_floor(level, &lasting);
    const grid switches = motion_switches(level);
    grid cells = grid_flood(level->start, &open);
    cells = grid_minus(&cells, &level->fixed_walls);
    cells = grid_minus(&cells, &level->drawn_coins);
    cells = grid_minus(&cells, &switches);
    leave_out(&cells, level->start);
    if (level->key_drawn) {
        leave_out(&cells, level->key);
    }
    return cells;
}

// Negative when even the key has no place.
static int room_after_key(const maze_level *level) {
    const grid cells = maze_level_free_cells(level);
    return grid_count(&cells) - (level->key_drawn ? 0 : 1);
}

int maze_level_coin_room(const maze_level *level) {
    return max_int(room_after_key(level), 0);
}

static bool fits_board(const grid *set, const grid *board) {
    return set->width == board->width && set->height == board->height && grid_is_tidy(set);
}

static bool grids_are_valid(const maze_level *level) {
    const grid *board = &level->fixed_walls;
    return within(board->width, GRID_MIN_SIDE, GRID_MAX_SIDE) &&
           within(board->height, GRID_MIN_SIDE, GRID_MAX_SIDE) && fits_board(board, board) &&
           fits_board(&level->shifting, board) && fits_board(&level->drawn_coins, board);
}

static bool cells_are_distinct(const maze_level *level) {
    grid taken = grid_union(&level->fixed_walls, &level->shifting);
    taken = grid_union(&taken, &level->drawn_coins);
    const int apart =
        grid_count(&level->fixed_walls) + grid_count(&level->shifting) + grid_count(&level->drawn_coins);
    return grid_count(&taken) == apart && grid_claim(&taken, level->start) &&
           grid_claim(&taken, level->door) && (!level->key_drawn || grid_claim(&taken, level->key));
}

static bool numbers_are_valid(const maze_level *level) {
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (!within(level->prices[item], PRICE_NOT_SOLD, LEVEL_MAX_AMOUNT)) {
            return false;
        }
    }
    return within(level->shift_ticks, 1, LEVEL_MAX_TICKS) &&
           within(level->warning_ticks, 0, LEVEL_MAX_TICKS) &&
           within(level->crystal_ticks, 0, LEVEL_MAX_TICKS) && within(level->par_ticks, 0, LEVEL_MAX_TICKS) &&
           within(level->density_percent, 0, 100) && within(level->key_reveal_cells, 0, LEVEL_MAX_AMOUNT) &&
           within(level->coins_required, 0, LEVEL_MAX_AMOUNT) &&
           within(level->starting_wallet, 0, LEVEL_MAX_AMOUNT);
}

static bool mechanics_are_valid(const maze_level *level) {
    const unsigned used = mechanics_of(level);
    bool sound = used == 0 || (level->warning_ticks <= level->shift_ticks &&
                               mechanic_time_is_valid(level, level->shift_ticks, LEAST_PERIOD_TICKS));
    for (unsigned rest = used; rest != 0 && sound; rest &= rest - 1) {
        sound = mechanics_first(rest)->is_valid(level);
    }
    return sound;
}

bool maze_level_is_valid(const maze_level *level) {
    return grids_are_valid(level) && cells_are_distinct(level) && numbers_are_valid(level) &&
           mechanics_are_valid(level) && within(level->random_coins, 0, room_after_key(level));
}

bool maze_level_sells(const maze_level *level) {
    bool any = false;
    for (int item = 0; item < ITEM_COUNT; item++) {
        any |= level->prices[item] != PRICE_NOT_SOLD;
    }
    return any;
}

const char *maze_item_name(maze_item item) {
    static const char *const names[ITEM_COUNT] = {"compass", "crystal", "shield"};
    return names[item];
}
