#include "game/maze/rules/outlook.h"

#include "engine/base/hash.h"

enum { SAMPLED_SHIFTS = 6 };

enum {
    TICK_COST = 12,
    LAYOUT_COST = 2000,
    CELL_COST = 10,
    CANDIDATE_COST = 90, // from a density of about a third; a sparser layout stops trying sooner
    RETRIES_COST = 3,    // times as much, when the generator keeps finding the same layout
};

grid outlook_lasting_walls(const maze_state *state) {
    return maze_current_level(state)->fixed_walls;
}

bool outlook_is_steady(const maze_state *state) {
    return !maze_level_can_change(maze_current_level(state));
}

bool outlook_is_random(const maze_level *level) {
    return !level->seed_fixed &&
           (maze_level_can_change(level) || !level->key_drawn || level->random_coins > 0);
}

// A word at a time, with SplitMix64's mixing: hash_number would be most of a search's time.
static uint64_t mix(uint64_t hash, uint64_t word) {
    hash += word + UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 31;
}

static uint64_t mix_grid(uint64_t hash, const grid *set) {
    for (int y = 0; y < set->height; y++) {
        hash = mix(hash, set->rows[y][0]);
        hash = set->width > 64 ? mix(hash, set->rows[y][1]) : hash;
    }
    return hash;
}

uint64_t outlook_identity(const maze_state *state) {
    const int numbers[] = {state->player.x, state->player.y,           state->has_key,          state->wallet,
                           state->shield,   state->sold[ITEM_CRYSTAL], state->sold[ITEM_SHIELD]};
    uint64_t hash = mix_grid(HASH_START, &state->coins);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = mix(hash, (uint64_t)numbers[i]);
    }
    if (outlook_is_steady(state)) {
        return hash;
    }
    hash = mix(mix(hash, (uint64_t)state->shift_in), state->walls.base.random.state);
    hash = mix_grid(hash, &state->walls.base.walls);
    return mix_grid(mix_grid(hash, &state->walls.now), &state->walls.next);
}

// Of the shift that has just planned `walls->next`.
static int64_t shift_cost(const maze_level *level, const maze_walls *walls) {
    const grid candidates = grid_minus(&level->shifting, &walls->base.keep_open);
    const int once = LAYOUT_COST + CELL_COST * candidates.width * candidates.height +
                     min_int(3 * level->density_percent + 5, CANDIDATE_COST) * grid_count(&candidates);
    return grid_differences(&walls->now, &walls->next) == 0 ? once * RETRIES_COST : once;
}

void outlook_begin(maze_outlook *outlook, const maze_state *state) {
    *outlook = (maze_outlook){maze_current_level(state), state->walls, state->shift_in};
}

static void shift(maze_outlook *outlook, work_budget *work) {
    maze_walls *walls = &outlook->walls;
    walls->now = walls->next;
    maze_sequence_advance(&walls->base, outlook->level);
    walls->next = walls->base.walls;
    work_spend(work, shift_cost(outlook->level, walls));
}

grid outlook_pass(maze_outlook *outlook, int ticks, work_budget *work) {
    grid walls = outlook->walls.now;
    for (outlook->shift_in -= ticks; outlook->shift_in <= 0;
         outlook->shift_in += outlook->level->shift_ticks) {
        shift(outlook, work);
        walls = grid_union(&walls, &outlook->walls.now);
    }
    return walls;
}

void outlook_tick(maze_state *state, work_budget *work) {
    const int shifts = state->shifts;
    maze_tick(state);
    const bool moved = state->shifts != shifts && !outlook_is_steady(state);
    work_spend(work, moved ? shift_cost(maze_current_level(state), &state->walls) : TICK_COST);
}

// How many steps it takes to bring every cell of `floor` that can be saved to one that stays open.
static int steps_to_refuge(const grid *floor, const grid *next_walls) {
    grid saved = grid_minus(floor, next_walls);
    for (int steps = 0;; steps++) {
        const grid wider = grid_spread(&saved, floor);
        if (grid_differences(&wider, &saved) == 0) {
            return steps;
        }
        saved = wider;
    }
}

int outlook_escape_steps(const maze_state *state, work_budget *work) {
    maze_outlook outlook;
    outlook_begin(&outlook, state);
    int most = 0;
    for (int i = 0; i < SAMPLED_SHIFTS && !outlook_is_steady(state); i++) {
        const grid open = maze_level_floor(outlook.level, &outlook.walls.now);
        const grid reached = grid_flood(state->player, &open);
        most = max_int(most, steps_to_refuge(&reached, &outlook.walls.next));
        shift(&outlook, work);
    }
    return most;
}
