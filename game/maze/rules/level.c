#include "game/maze/rules/level.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/reach/step_graph.h"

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

int maze_level_rules_version(const maze_level *level) {
    return level->layout != LAYOUT_SCATTER || maze_level_limits_pace(level) ? 2 : 1;
}

maze_level maze_level_under_rules(const maze_level *level, int rules_version) {
    maze_level played = *level;
    if (rules_version == 1) {
        played.layout = LAYOUT_SCATTER;
        played.steps_per_second = DEFAULT_STEPS_PER_SECOND;
    }
    return played;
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
        if (mechanics_first(rest)->remove_movable) {
            mechanics_first(rest)->remove_movable(level, &walls);
        }
    }
    return walls;
}

int maze_level_shortest_shift(const maze_level *level) {
    int ticks = level->shift_ticks;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        if (mechanics_first(rest)->shortest_shift) {
            ticks = min_int(ticks, mechanics_first(rest)->shortest_shift(level));
        }
    }
    return ticks;
}

int maze_level_least_fuse(const maze_level *level) {
    return max_int(level->warning_ticks, LEAST_PERIOD_TICKS);
}

bool maze_level_link(const maze_level *level, cell entered, cell *exit) {
    bool linked = false;
    for (unsigned rest = mechanics_of(level); rest != 0 && !linked; rest &= rest - 1) {
        linked = mechanics_first(rest)->link && mechanics_first(rest)->link(level, entered, exit);
    }
    return linked;
}

grid maze_level_floor(const maze_level *level, const grid *walls) {
    grid open = grid_complement(walls);
    grid_put(&open, level->door, false);
    return open;
}

grid maze_level_reach(const maze_level *level, cell from, const grid *open) {
    if (!(maze_level_traits(level) & TRAIT_MOVES_PLAYER)) {
        return grid_flood(from, open);
    }
    const step_graph graph = step_graph_of(level);
    grid reached = grid_of_cell(open, from);
    for (grid fresh = reached; !grid_is_empty(&fresh); reached = grid_union(&reached, &fresh)) {
        const grid ends = step_graph_next(&graph, &fresh, open);
        fresh = grid_minus(&ends, &reached);
    }
    return reached;
}

grid maze_level_free_cells(const maze_level *level) {
    const grid lasting = maze_level_lasting_walls(level);
    const grid open = maze_level_floor(level, &lasting);
    const grid switches = motion_switches(level);
    const grid tiles = maze_level_tile_cells(level);
    grid cells = maze_level_reach(level, level->start, &open);
    cells = grid_minus(&cells, &tiles);
    cells = grid_minus(&cells, &level->fixed_walls);
    cells = grid_minus(&cells, &level->drawn_coins);
    cells = grid_minus(&cells, &switches);
    grid_put(&cells, level->start, false);
    if (level->key_drawn) {
        grid_put(&cells, level->key, false);
    }
    return cells;
}

// Negative when even the key has no place.
static int room_after_key(const maze_level *level) {
    const grid cells = maze_level_free_cells(level);
    return grid_count(&cells) - (level->key_drawn || level->keyless ? 0 : 1);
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
    if (grid_count(&taken) != apart || !grid_claim(&taken, level->start) ||
        (maze_level_has_door(level) && !grid_claim(&taken, level->door)) ||
        (level->key_drawn && !grid_claim(&taken, level->key))) {
        return false;
    }
    const grid floor = grid_complement(&taken);
    return tiles_are_valid(&level->tiles, &floor);
}

static bool actors_are_valid(const maze_level *level) {
    const grid walls = grid_union(&level->fixed_walls, &level->shifting);
    const grid floor = maze_level_floor(level, &walls);
    return actor_defs_are_valid(&level->actors, &floor);
}

static bool numbers_are_valid(const maze_level *level) {
    for (int item = 0; item < BUILT_IN_ITEMS; item++) {
        if (!within(level->prices[item], PRICE_NOT_SOLD, LEVEL_MAX_AMOUNT) ||
            !within(level->amounts[item], 0, LEVEL_MAX_TICKS)) {
            return false;
        }
    }
    return within(level->shift_ticks, 1, LEVEL_MAX_TICKS) &&
           within(level->warning_ticks, 0, LEVEL_MAX_TICKS) && within(level->par_ticks, 0, LEVEL_MAX_TICKS) &&
           within(level->density_percent, 0, 100) && within(level->key_reveal_cells, 0, LEVEL_MAX_AMOUNT) &&
           within((int)level->layout, 0, LAYOUT_COUNT - 1) &&
           (level->steps_per_second == 0 ||
            within(level->steps_per_second, LEAST_STEPS_PER_SECOND, DEFAULT_STEPS_PER_SECOND)) &&
           within(level->coins_required, 0, LEVEL_MAX_AMOUNT) &&
           within(level->starting_wallet, 0, LEVEL_MAX_AMOUNT);
}

static bool options_are_valid(const maze_level *level) {
    return within(level->light_radius, 0, GRID_MAX_SIDE) &&
           within(level->time_limit_ticks, 0, LEVEL_MAX_TICKS) &&
           level->time_limit_ticks % maze_level_time_unit(level) == 0 &&
           !(level->keyless && level->key_drawn) && custom_items_are_valid(&level->custom) &&
           relic_params_are_valid(&level->relics);
}

bool maze_level_is_valid(const maze_level *level) {
    return grids_are_valid(level) && cells_are_distinct(level) && actors_are_valid(level) &&
           numbers_are_valid(level) && mechanics_are_valid(level) && options_are_valid(level) &&
           within(level->random_coins, 0, room_after_key(level));
}

bool maze_level_has_options(const maze_level *level) {
    return level->light_radius > 0 || level->time_limit_ticks > 0 || level->custom.count > 0 ||
           level->keyless || !maze_level_has_door(level);
}

const char *maze_level_item_id(const maze_level *level, maze_item item) {
    return item_is_custom(item) ? level->custom.items[item - BUILT_IN_ITEMS].id : MAZE_ITEMS[item].id;
}

int maze_level_item_price(const maze_level *level, maze_item item) {
    if (item >= maze_level_item_count(level)) {
        return PRICE_NOT_SOLD;
    }
    return item_is_custom(item) ? level->custom.items[item - BUILT_IN_ITEMS].price : level->prices[item];
}

int maze_level_item_stock(const maze_level *level, maze_item item) {
    return item_is_custom(item) ? level->custom.items[item - BUILT_IN_ITEMS].stock : 1;
}
