#include "game/maze/solver/escape.h"

#include "engine/base/buffer.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/wall_forecast.h"

enum {
    SAMPLED_SHIFTS = 6,    // of the generator's, where nothing else moves
    SAMPLED_CHANGES = 400, // under mechanics,
    SAMPLED_LAYOUTS = 24,  // among which at most so many are the generator's
    SAMPLED_TURNS = 64,    // of a wave, after each change
};

// The open cells from which a player outlasts the shift that is under way, if one is.
static grid safe_cells(const wall_forecast *from, work_budget *work) {
    wall_forecast forecast = *from;
    buffer floors = {0};
    for (int turn = 0; turn < SAMPLED_TURNS && !motion_shift_is_over(forecast.level, &forecast.moment.motion);
         turn++) {
        const grid walls = wall_forecast_turn(&forecast, NULL, work);
        const grid floor = grid_complement(&walls);
        buffer_append(&floors, &floor, sizeof floor);
    }
    grid alive = grid_complement(&forecast.walls.now);
    const grid anywhere = grid_complement(&(grid){alive.width, alive.height});
    for (size_t turn = floors.size / sizeof(grid); turn > 0; turn--) {
        grid_set_intersection(&alive, &alive, (const grid *)floors.data + turn - 1);
        alive = grid_spread(&alive, &anywhere);
    }
    buffer_free(&floors);
    return grid_minus(&alive, &from->walls.now);
}

// How many steps over `floor` it takes to bring every closing cell that can be saved to a safe one.
static int steps_to_safety(const grid *floor, const grid *closing, const grid *safe) {
    grid saved = grid_intersection(floor, safe);
    for (int steps = 1, most = 0;; steps++) {
        const grid wider = grid_spread(&saved, floor);
        grid fresh = grid_minus(&wider, &saved);
        if (grid_is_empty(&fresh)) {
            return most;
        }
        grid_set_intersection(&fresh, &fresh, closing);
        most = grid_is_empty(&fresh) ? most : steps;
        saved = wider;
    }
}

int escape_longest_steps(const maze_state *state, work_budget *work) {
    const maze_level *level = maze_current_level(state);
    // Actors only ever make an escape longer.
    const bool is_among_walls =
        level_only_moves_walls(level) || (level->tiles.count == 0 && level_keeps_to_passages(level));
    if (!is_among_walls || maze_is_turn_based(state)) {
        return 0;
    }
    wall_forecast forecast;
    wall_forecast_begin(&forecast, state);
    const bool plain = wall_forecast_is_plain(level);
    const grid lasting = wall_forecast_lasting_walls(state);
    const grid ever_open = maze_level_floor(level, &lasting);
    const grid in_reach = grid_flood(state->player, &ever_open);
    int most = 0;
    for (int i = 0;
         i < (plain ? SAMPLED_SHIFTS : SAMPLED_CHANGES) && forecast.moment.layout < SAMPLED_LAYOUTS &&
         !motion_is_still(level, &forecast.moment.motion);
         i++) {
        const grid floor = grid_minus(&in_reach, &forecast.walls.now);
        wall_forecast_next_change(&forecast, work);
        const grid safe = safe_cells(&forecast, work);
        most = max_int(most, steps_to_safety(&floor, &forecast.walls.now, &safe));
    }
    return most;
}
