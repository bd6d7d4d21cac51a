// A level as the rules see it: integers only, with every default already resolved.
#pragma once

#include "game/maze/rules/actors/data.h"
#include "game/maze/rules/board/tiles.h"
#include "game/maze/rules/items.h"
#include "game/maze/rules/relics/relics.h"
#include "game/maze/rules/script/program.h"

// The most that a valid level holds, so that no sum in a run of 1,000 levels overflows.
enum { LEVEL_MAX_AMOUNT = 1000000, LEVEL_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

// Version 2 added `layout` and `steps_per_second`. Under version 1 they have their defaults.
enum { MAZE_RULES_VERSION = 2 };

// Which generator lays the walls. Replays store these numbers.
typedef enum { LAYOUT_SCATTER, LAYOUT_CORRIDORS, LAYOUT_COUNT } maze_layout;

// The least is the pace of the solver's routes, on which its proofs and every par rest.
enum { LEAST_STEPS_PER_SECOND = 3, DEFAULT_STEPS_PER_SECOND = 20 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): 8 bytes in 27 KB; the fields go by meaning
struct maze_level {
    grid fixed_walls; // as drawn, for only a mechanic to move; its size is the board's, and beyond it is wall
    grid shifting;    // the cells that the generator owns; never the start, the door or a drawn item
    grid drawn_coins;
    cell start;
    cell door; // NO_CELL on a level that only a script ends
    bool key_drawn;
    bool keyless;     // the door needs only its coins
    cell key;         // if drawn
    int random_coins; // placed in addition to the drawn ones

    int shift_ticks, warning_ticks;
    int density_percent; // share of the generator's cells that it aims to fill with walls
    maze_layout layout;
    int steps_per_second; // the fastest that the player can move; 0 for the default

    int key_reveal_cells; // the key shows from this far (Manhattan)
    int coins_required;   // of this level's coins, before the door opens
    int starting_wallet;  // added to the wallet as the level begins
    int prices[BUILT_IN_ITEMS];
    int amounts[BUILT_IN_ITEMS]; // of their effects
    custom_items custom;         // for sale after those
    int par_ticks;               // 0 for none
    relic_params relics;
    int depth; // from 1, of a level that was dealt; 0 for any other

    int time_limit_ticks; // of the walls' time, so a second is a move on a turn-based level; 0 for none
    int light_radius;     // in cells, beyond which the player sees nothing; 0 for no darkness

    uint32_t seed;
    bool seed_fixed; // the level looks the same whatever the run's seed

    const script_program *program; // NULL without a script; whoever made the level keeps it alive
    maze_tiles tiles;
    actor_defs actors;
    EACH_MECHANIC(MECHANIC_PARAMS_MEMBER)
};

// The levels of one run, in order. Whoever starts the run keeps them alive.
typedef struct {
    const maze_level *levels;
    int count;
    int first;         // the index of the level at which the run begins,
    int wallet;        // and the coins that the player brings to it
    int rules_version; // 0 for the current one; a replay keeps it beside the course, not in it
} maze_course;

// Sets the three grids for a board that nobody drew: a solid border, and inside it only the
// generator's cells, apart from the start, the door and the inner cells that touch the door (corners
// included), which stay open. `start` and `door` are already set.
void maze_level_open_board(maze_level *level, int width, int height);

// The least time between two steps.
static inline int maze_level_step_ticks(const maze_level *level) {
    const int rate = level->steps_per_second ? level->steps_per_second : DEFAULT_STEPS_PER_SECOND;
    return (TICKS_PER_SECOND + rate - 1) / rate;
}

static inline bool maze_level_limits_pace(const maze_level *level) { // to less than the default
    return level->steps_per_second != 0 && level->steps_per_second != DEFAULT_STEPS_PER_SECOND;
}

// The first version of the rules that plays the level as it is written. Later ones play it the same.
int maze_level_rules_version(const maze_level *level);

// The level as that version plays it; 0 is the current one.
maze_level maze_level_under_rules(const maze_level *level, int rules_version);

bool maze_level_is_generated(const maze_level *level); // the generator owns a cell
bool maze_level_can_change(const maze_level *level);   // that, or a mechanic moves walls

// The drawn walls that no mechanic ever opens.
grid maze_level_lasting_walls(const maze_level *level);

int maze_level_shortest_shift(const maze_level *level); // `shift_ticks`, or less under a mechanic

// The least time from a switch to the shift that it triggers: the warning, and at least LEAST_PERIOD_TICKS.
int maze_level_least_fuse(const maze_level *level);

// Whether the walls' time passes by the player's moves, and not by the clock.
static inline bool maze_level_is_turn_based(const maze_level *level) {
    return maze_level_traits(level) & TRAIT_TURN_BASED;
}

bool maze_level_allows_wait(const maze_level *level); // a move on the spot, on a turn-based level

// The ticks that the walls' time passes in.
static inline int maze_level_time_unit(const maze_level *level) {
    return maze_level_is_turn_based(level) ? MOVE_TICKS : 1;
}

static inline int round_up_to_moves(int ticks) {
    return (ticks + MOVE_TICKS - 1) / MOVE_TICKS * MOVE_TICKS;
}

// To a whole number of those.
static inline int maze_level_round_up(const maze_level *level, int ticks) {
    return maze_level_is_turn_based(level) ? round_up_to_moves(ticks) : ticks;
}

static inline grid maze_level_tile_cells(const maze_level *level) {
    return tiles_cells(&level->tiles, level->fixed_walls.width, level->fixed_walls.height);
}

// Where a step onto `entered` usually leaves the player, if that is another cell. It is only a hint.
bool maze_level_link(const maze_level *level, cell entered, cell *exit);

// The cells that a route may cross among these walls. The door is a dead end, so it is left out.
grid maze_level_floor(const maze_level *level, const grid *walls);

// The cells of `open` that steps lead to from `from`, where a step onto a linked cell ends at its exit.
grid maze_level_reach(const maze_level *level, cell from, const grid *open);

// Where a random item may lie: within reach of the start, and not on it, the door, a drawn wall, a
// drawn item, a switch or a tile.
grid maze_level_free_cells(const maze_level *level);

// How many coins can be placed at random, after the key.
int maze_level_coin_room(const maze_level *level);

// Whether the rules can run this level without harm: sizes agree, cells are on the board and on
// floor, numbers are in range, the items have room. It says nothing about winning.
bool maze_level_is_valid(const maze_level *level);

// It is played for points, and is a whole run by itself.
static inline bool maze_level_is_scored(const maze_level *level) {
    return maze_level_uses(level, MECHANIC_SCORE);
}

// Being caught does not lose it, and it is won when its time is up.
static inline bool maze_level_ends_by_itself(const maze_level *level) {
    return level->score.respawn_ticks > 0 && level->time_limit_ticks > 0;
}

static inline bool maze_level_has_door(const maze_level *level) {
    return !cell_equal(level->door, NO_CELL);
}

// Whether it has darkness, a time limit or custom items, or lacks the key or the door. The first release had
// none of these.
bool maze_level_has_options(const maze_level *level);

// The shop: for (maze_item item = 0; item < maze_level_item_count(level); item++).
static inline int maze_level_item_count(const maze_level *level) {
    return BUILT_IN_ITEMS + level->custom.count;
}

const char *maze_level_item_id(const maze_level *level, maze_item item);
int maze_level_item_price(const maze_level *level, maze_item item); // PRICE_NOT_SOLD for one that it lacks
int maze_level_item_stock(const maze_level *level, maze_item item);
