#include "game/maze/solver/wall_forecast.h"

#include "engine/base/hash.h"
#include "game/maze/rules/mechanic_set.h"
#include "game/maze/rules/motion.h"
#include "game/maze/solver/route.h"

enum {
    SAMPLED_SHIFTS = 6,    // of the generator's, where nothing else moves
    SAMPLED_CHANGES = 400, // under mechanics,
    SAMPLED_LAYOUTS = 24,  // among which at most so many are the generator's
    SAMPLED_TURNS = 64,    // of a wave, after each change
};

enum {
    TICK_COST = 12,
    MECHANIC_TICK_COST = 36,
    BOARD_COST = 400, // to shape the board by mechanics,
    BOARD_ROW_COST = 15,
    LAYOUT_COST = 2000,
    CELL_COST = 10,
    CANDIDATE_COST = 90, // from a density of about a third; a sparser layout stops trying sooner
    RETRIES_COST = 3,    // times as much, when the generator keeps finding the same layout
};

grid wall_forecast_lasting_walls(const maze_state *state) {
    return wall_forecast_is_steady(state) ? state->walls.now
                                          : maze_level_lasting_walls(maze_current_level(state));
}

bool wall_forecast_is_steady(const maze_state *state) {
    return motion_is_still(maze_current_level(state), &state->motion);
}

bool wall_forecast_is_random(const maze_level *level) {
    return !level->seed_fixed &&
           (maze_level_is_generated(level) || !level->key_drawn || level->random_coins > 0);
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

static uint64_t mix_clock(uint64_t hash, const maze_level *level, const maze_motion *motion, int shift_in) {
    return mix(motion_hash(level, motion, hash), motion_needs_shift(level, motion) ? (uint64_t)shift_in : 0);
}

uint64_t wall_forecast_identity(const maze_state *state) {
    const int numbers[] = {state->player.x, state->player.y,           state->has_key,          state->wallet,
                           state->shield,   state->sold[ITEM_CRYSTAL], state->sold[ITEM_SHIELD]};
    uint64_t hash = mix_grid(HASH_START, &state->coins);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = mix(hash, (uint64_t)numbers[i]);
    }
    hash = mix_clock(hash, maze_current_level(state), &state->motion, state->shift_in);
    if (!state->motion.generated) {
        return hash;
    }
    const maze_walls *walls = &state->walls;
    hash = mix_grid(mix(hash, walls->base.random.state), &walls->base.walls);
    hash = state->motion.active != 0 ? mix_grid(mix_grid(hash, &walls->old), &walls->laid) : hash;
    return mix_grid(mix_grid(hash, &walls->now), &walls->next);
}

// Of the shift that has just planned `walls->next`.
static int64_t shift_cost(const maze_level *level, const maze_walls *walls) {
    const grid candidates = grid_minus(&level->shifting, &walls->base.keep_open);
    const int once = LAYOUT_COST + CELL_COST * candidates.width * candidates.height +
                     min_int(3 * level->density_percent + 5, CANDIDATE_COST) * grid_count(&candidates);
    return grid_differences(&walls->laid, &walls->next) == 0 ? once * RETRIES_COST : once;
}

static int board_cost(const maze_level *level, const maze_motion *motion) {
    return motion->active != 0 ? BOARD_COST + BOARD_ROW_COST * level->fixed_walls.height : 0;
}

void wall_forecast_begin(wall_forecast *forecast, const maze_state *state) {
    *forecast = (wall_forecast){
        maze_current_level(state), state->walls, {state->motion, state->shift_in, state->shifts}};
}

static void shape_board(wall_forecast *forecast) {
    maze_walls *walls = &forecast->walls;
    walls->now = motion_board(forecast->level, &forecast->moment.motion, &walls->old, &walls->laid);
}

void wall_forecast_resume(wall_forecast *forecast, const wall_forecast_moment *moment,
                          const maze_walls *walls) {
    forecast->moment = *moment;
    forecast->walls = *walls;
    shape_board(forecast);
}

uint64_t wall_forecast_moment_identity(const wall_forecast *forecast) {
    const wall_forecast_moment *moment = &forecast->moment;
    return mix_clock(mix(HASH_START, (uint64_t)moment->layout), forecast->level, &moment->motion,
                     moment->shift_in);
}

static void lay_next(wall_forecast *forecast, work_budget *work) {
    maze_walls *walls = &forecast->walls;
    walls->old = walls->laid;
    walls->laid = walls->next;
    maze_sequence_advance(&walls->base, forecast->level);
    walls->next = walls->base.walls;
    forecast->moment.layout++;
    work_spend(work, shift_cost(forecast->level, walls));
}

static int ticks_to_change(const wall_forecast *forecast) {
    return motion_next_change(forecast->level, &forecast->moment.motion, forecast->moment.shift_in).left;
}

// `ticks` is at most ticks_to_change. Returns whether walls may have changed.
static bool pass(wall_forecast *forecast, int ticks, work_budget *work) {
    maze_motion *motion = &forecast->moment.motion;
    const motion_news news = motion_pass(forecast->level, motion, &forecast->moment.shift_in, ticks);
    forecast->moment.shifts += news.counted_down;
    if (news.shifted && motion->generated) {
        lay_next(forecast, work);
    }
    if (news.shifted || news.slid) {
        shape_board(forecast);
        work_spend(work, board_cost(forecast->level, motion));
    }
    return news.shifted || news.slid;
}

static void enter(wall_forecast *forecast, const cell *at) {
    if (at) {
        motion_step(forecast->level, &forecast->moment.motion, &forecast->moment.shift_in, *at);
    }
}

grid wall_forecast_turn(wall_forecast *forecast, const cell *entered, work_budget *work) {
    const bool by_moves = forecast->level->step_clock.on;
    grid walls = forecast->walls.now;
    enter(forecast, by_moves ? NULL : entered);
    for (int left = by_moves ? MOVE_TICKS : ROUTE_HUMAN_PACE; left > 0;) {
        const int ticks = min_int(left, ticks_to_change(forecast));
        left -= ticks;
        if (pass(forecast, ticks, work)) {
            walls = grid_union(&walls, &forecast->walls.now);
        }
    }
    enter(forecast, by_moves ? entered : NULL);
    return walls;
}

int wall_forecast_shifts_done(const maze_level *level, const wall_forecast_moment *moment) {
    return moment->shifts - !motion_shift_is_over(level, &moment->motion);
}

grid wall_forecast_lost_cells(const maze_level *level, int shifts) {
    return motion_lost_cells(level, shifts);
}

grid wall_forecast_switches(const maze_level *level) {
    return motion_switches(level);
}

idle_mode wall_forecast_idle_mode(const maze_level *level) {
    return !level->step_clock.on ? IDLE_BY_WAITING : level->step_clock.waiting ? IDLE_BY_ACTION : IDLE_NEVER;
}

bool wall_forecast_follows_player(const maze_level *level) {
    const grid switches = wall_forecast_switches(level);
    return level->step_clock.on || !grid_is_empty(&switches);
}

bool wall_forecast_is_plain(const maze_level *level) {
    return mechanics_of(level) == 0;
}

static void pay_for(const maze_state *state, int shifts_before, work_budget *work) {
    const maze_level *level = maze_current_level(state);
    if (state->shifts != shifts_before && state->motion.generated) {
        work_spend(work, shift_cost(level, &state->walls));
    }
    work_spend(work, board_cost(level, &state->motion));
}

void work_tick(maze_state *state, work_budget *work) {
    const int shifts = state->shifts;
    const maze_events events = maze_tick(state);
    if (events.count > 0) {
        pay_for(state, shifts, work);
    }
    work_spend(work, state->motion.active != 0 ? MECHANIC_TICK_COST : TICK_COST);
}

void work_act(maze_state *state, maze_action action, work_budget *work) {
    const int shifts = state->shifts;
    maze_act(state, action);
    pay_for(state, shifts, work);
}

// The open cells from which a player outlasts the shift that is under way, if one is.
static grid refuges(const wall_forecast *from, work_budget *work) {
    wall_forecast forecast = *from;
    buffer floors = {0};
    for (int turn = 0; turn < SAMPLED_TURNS && !motion_shift_is_over(forecast.level, &forecast.moment.motion);
         turn++) {
        const grid walls = wall_forecast_turn(&forecast, NULL, work);
        const grid floor = grid_complement(&walls);
        buffer_append(&floors, &floor, sizeof floor);
    }
    grid alive = grid_complement(&forecast.walls.now);
    for (size_t turn = floors.size / sizeof(grid); turn > 0; turn--) {
        const grid *floor = (const grid *)floors.data + turn - 1;
        const grid landings = grid_intersection(&alive, floor);
        const grid anywhere = grid_complement(&(grid){floor->width, floor->height});
        alive = grid_spread(&landings, &anywhere);
    }
    buffer_free(&floors);
    return grid_minus(&alive, &from->walls.now);
}

// How many steps over `floor` it takes to bring every closing cell that can be saved to a safe one.
static int steps_to_refuge(const grid *floor, const grid *closing, const grid *safe) {
    grid saved = grid_intersection(floor, safe);
    for (int steps = 1, most = 0;; steps++) {
        const grid wider = grid_spread(&saved, floor);
        const grid fresh = grid_minus(&wider, &saved);
        if (grid_is_empty(&fresh)) {
            return most;
        }
        const grid rescued = grid_intersection(&fresh, closing);
        most = grid_is_empty(&rescued) ? most : steps;
        saved = wider;
    }
}

int wall_forecast_escape_steps(const maze_state *state, work_budget *work) {
    wall_forecast forecast;
    wall_forecast_begin(&forecast, state);
    const maze_level *level = forecast.level;
    const bool fair = wall_forecast_is_plain(level);
    const grid lasting = wall_forecast_lasting_walls(state);
    const grid ever_open = maze_level_floor(level, &lasting);
    const grid in_reach = grid_flood(state->player, &ever_open);
    int most = 0;
    for (int i = 0;
         i < (fair ? SAMPLED_SHIFTS : SAMPLED_CHANGES) && forecast.moment.layout < SAMPLED_LAYOUTS &&
         !level->step_clock.on && !motion_is_still(level, &forecast.moment.motion);
         i++) {
        const grid floor = grid_minus(&in_reach, &forecast.walls.now);
        pass(&forecast, ticks_to_change(&forecast), work);
        const grid safe = refuges(&forecast, work);
        most = max_int(most, steps_to_refuge(&floor, &forecast.walls.now, &safe));
    }
    return most;
}
