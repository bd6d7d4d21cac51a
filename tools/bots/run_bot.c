#include "tools/bots/run_bot.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/reach/passages.h"
#include "game/maze/solver/solver.h"
#include "game/maze/solver/wall_forecast.h"

enum {
    STAY = DIRECTION_COUNT,
    QUIT_TICKS = 240 * TICKS_PER_SECOND,
    HURRY_STEPS = 4, // it keeps off a cell that closes within the time of so many
    LURE_STEPS = 3,  // from an actor, at which it stands its ground when it has nowhere to go
};

#define PUZZLE_BUDGET (50 * WORK_MILLION)

typedef struct {
    maze_state *state;
    const bot_skill *skill;
    rng *random;
    run_tally *tally;
    int step_ticks;
    int lag, lag_shifts; // how late it notices the warning of this shift
    grid marked;         // the marks that it has noticed,
    grid deadly;         // those of them that are about to close, and the spikes that are rising
} run_bot;

static void count(run_bot *self, int wallet_before, const maze_events *events) {
    self->tally->coins += max_int(self->state->wallet - wallet_before, 0);
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        self->tally->crushed += event->kind == EVENT_ACTORS_CRUSHED ? event->detail : 0;
        self->tally->shields_spent += event->kind == EVENT_SHIELD_SAVE;
    }
}

static void press(run_bot *self, maze_action action) {
    const int wallet = self->state->wallet;
    const maze_events events = maze_act(self->state, action);
    count(self, wallet, &events);
}

static void wait_for(run_bot *self, int ticks) {
    for (int i = 0; i < ticks && maze_clock_runs(self->state); i++) {
        const int wallet = self->state->wallet;
        const maze_events events = maze_tick(self->state);
        count(self, wallet, &events);
    }
}

static void notice_spikes(run_bot *self) {
    const maze_state *state = self->state;
    const maze_level *level = maze_current_level(state);
    const grid tiles = maze_level_uses(level, MECHANIC_SPIKES) ? maze_level_tile_cells(level) : (grid){0};
    for (cell at = {0, 0}; grid_find(&tiles, &at); at.x++) {
        const int record = maze_record_at(state, MECHANIC_SPIKES, at);
        if (record != NO_TILE && spikes_rise_in(&level->spikes.items[record],
                                                state->motion.spikes.ages[record]) <= TICKS_PER_SECOND / 2) {
            grid_put(&self->deadly, at, true);
        }
    }
}

// What has been foreseen comes as no surprise.
static void look(run_bot *self) {
    const maze_state *state = self->state;
    if (self->lag_shifts != state->shifts) {
        self->lag_shifts = state->shifts;
        self->lag = bot_reaction(self->skill, self->random);
    }
    const int noticed_at =
        maze_current_level(state)->warning_ticks - (state->script_notes.foresight > 0 ? 0 : self->lag);
    maze_marks marks;
    maze_marks_read(&marks, state);
    self->marked = self->deadly = grid_empty(state->coins.width, state->coins.height);
    for (cell at = {0, 0}; grid_find(&marks.closing, &at); at.x++) {
        const int left = maze_marks_at(&marks, at).closes_in;
        grid_put(&self->marked, at, left <= noticed_at);
        grid_put(&self->deadly, at, left <= noticed_at && left <= HURRY_STEPS * self->step_ticks);
    }
    notice_spikes(self);
}

static int steps_from_danger(const maze_state *state, cell at) {
    int least = GRID_MAX_SIDE;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        if (actor_is_deadly(state, one) && one->stunned < TICKS_PER_SECOND / 2) {
            least =
                min_int(least, min_int(cell_distance(at, one->at), cell_distance(at, actor_next_cell(one))));
        }
    }
    return least;
}

static passage_map map_without(const maze_state *state, const grid *walls, const grid *avoided) {
    passage_map map = passage_map_of(maze_current_level(state), &state->cells.tiles, walls, WALK_CAREFUL);
    const grid open = grid_complement(&state->cells.solid);
    passage_map_unlock(&map, &open);
    map.floor = grid_intersection(&map.floor, &open);
    map.floor = grid_minus(&map.floor, avoided);
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        if (steps_from_danger(state, one->at) == 0) {
            grid_put(&map.floor, one->at, false);
            grid_put(&map.floor, actor_next_cell(one), false);
        }
    }
    return map;
}

// It takes every coin, unless a wall may bury the way out for good. With a boss about, it has no goal.
static int step_to_goal(const maze_state *state, passage_map map) {
    const maze_level *level = maze_current_level(state);
    const bool wants_coins =
        state->coins_taken < level->coins_required || !maze_level_uses(level, MECHANIC_RING);
    grid goals = wants_coins ? state->coins : grid_empty(state->coins.width, state->coins.height);
    grid_put(&goals, state->key, !state->has_key);
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        grid_put(&goals, one->at, grid_has(&goals, one->at) || one->loot > 0);
    }
    int step = (int)passage_map_first_step(&map, state->player, &goals);
    if (step == STAY && maze_door_unlocked(state)) {
        grid_put(&goals, level->door, true);
        grid_put(&map.floor, level->door, true);
        step = (int)passage_map_first_step(&map, state->player, &goals);
    }
    if (step == STAY) {
        goals = passage_map_openers(&map, &state->cells.solid);
        step = (int)passage_map_first_step(&map, state->player, &goals);
    }
    return step;
}

static int step_to_safety(const run_bot *self) {
    const maze_state *state = self->state;
    const grid none = grid_empty(state->coins.width, state->coins.height);
    const grid unsafe = grid_union(&self->marked, &self->deadly);
    const grid safe = grid_complement(&unsafe);
    const passage_map map = map_without(state, &state->walls.now, &none);
    return (int)passage_map_first_step(&map, state->player, &safe);
}

// For a dash that passes through walls. It keeps off the drawn ones, unless they shut it in.
static int step_over_walls(const run_bot *self) {
    const maze_state *state = self->state;
    const grid none = grid_empty(state->coins.width, state->coins.height);
    const int way =
        step_to_goal(state, map_without(state, &maze_current_level(state)->fixed_walls, &self->deadly));
    return way != STAY ? way : step_to_goal(state, map_without(state, &none, &self->deadly));
}

static bool is_shut_in(const maze_state *state) {
    const grid none = grid_empty(state->coins.width, state->coins.height);
    return step_to_goal(state, map_without(state, &maze_current_level(state)->fixed_walls, &none)) == STAY;
}

// Where walls bar every way, it goes as far as it can and waits there.
static int step_onward(const run_bot *self) {
    const maze_state *state = self->state;
    int way = step_to_goal(state, map_without(state, &state->walls.now, &self->deadly));
    if (way == STAY && steps_from_danger(state, state->player) > LURE_STEPS) {
        const grid lasting = wall_forecast_lasting_walls(state);
        const grid generated = grid_intersection(&state->walls.now, &maze_current_level(state)->shifting);
        const grid walls = grid_union(&lasting, &generated);
        way = step_to_goal(state, map_without(state, &walls, &self->deadly));
    }
    if (way == STAY && state->motion.powers.now.through_walls && is_shut_in(state)) {
        way = step_over_walls(self);
    }
    if (way == STAY || !maze_can_step(state, (direction)way)) {
        return STAY;
    }
    maze_state after = *state; // it can see that a slide would end in a hunter
    maze_act(&after, (maze_action)way);
    return after.phase == MAZE_LOST || after.shield < state->shield ? STAY : way;
}

static int step_away(const run_bot *self) {
    const maze_state *state = self->state;
    int best = STAY, most = steps_from_danger(state, state->player);
    for (direction way = 0; way < DIRECTION_COUNT && most < LURE_STEPS; way++) {
        const cell to = cell_step(state->player, way);
        if (maze_can_step(state, way) && !grid_has(&self->deadly, to) &&
            steps_from_danger(state, to) > most) {
            best = (int)way;
            most = steps_from_danger(state, to);
        }
    }
    return best;
}

static bool would_crush(const run_bot *self) {
    const maze_actors *all = &self->state->actors;
    bool found = false;
    for (const maze_actor *one = all->items; one < all->items + all->count; one++) {
        found |= actor_def_of(self->state, one)->placed && grid_has(&self->marked, one->at);
    }
    return found;
}

// It turns that way first, with a step or against a wall.
static void dash(run_bot *self, int way) {
    if (way != STAY) {
        press(self, (maze_action)way);
    }
    self->tally->dashes += maze_can_dash(self->state);
    press(self, MAZE_DASH);
    while (powers_dash_moves(&self->state->motion.powers) && self->state->phase == MAZE_PLAYING) {
        wait_for(self, 1);
    }
}

// The way in which a dash would jump a wall toward the goal; STAY if there is none.
static int way_through_wall(const run_bot *self) {
    const maze_state *state = self->state;
    const int way = step_over_walls(self);
    const cell wall = cell_step(state->player, (direction)way);
    return way != STAY && grid_has(&state->walls.now, wall) &&
                   maze_can_enter(state, cell_step(wall, (direction)way))
               ? way
               : STAY;
}

static void step(run_bot *self, int way) {
    if (way != STAY && rng_below(self->random, 1000) < self->skill->slip_permille) {
        press(self, bot_wrong_step((maze_action)way, self->random));
        wait_for(self, bot_reaction(self->skill, self->random));
    } else if (way != STAY) {
        press(self, (maze_action)way);
    }
    const int jitter = bot_ticks(self->skill->jitter_ms);
    wait_for(self, max_int(self->step_ticks - jitter / 2 + rng_below(self->random, jitter + 1),
                           self->state->step_cooldown));
}

// It dashes through a hunter that bars its way, and to save time while every charge is ready.
static void take_turn(run_bot *self) {
    const maze_state *state = self->state;
    const powers_state *powers = &state->motion.powers;
    look(self);
    const bool is_in_danger = grid_has(&self->deadly, state->player);
    const int wanted = is_in_danger ? step_to_safety(self) : step_onward(self);
    const int way = wanted != STAY ? wanted : step_away(self);
    const bool has_spare_dash = maze_can_dash(state) && powers->charges > 1 && !maze_is_warning(state);
    const int jump = has_spare_dash && powers->now.through_walls ? way_through_wall(self) : STAY;
    if (maze_can_slam(state) && !grid_is_empty(&self->marked) &&
        (would_crush(self) || steps_from_danger(state, state->player) <= 2 ||
         (wanted == STAY && state->actors.count == 0))) {
        press(self, MAZE_SLAM);
        wait_for(self, self->step_ticks);
    } else if (way == STAY && maze_can_dash(state) &&
               (is_in_danger || steps_from_danger(state, state->player) <= 1)) {
        dash(self, STAY);
    } else if (jump != STAY) {
        dash(self, jump);
    } else if (has_spare_dash && wanted != STAY && rng_below(self->random, 8) == 0) {
        dash(self, wanted);
    } else {
        step(self, way);
    }
}

// Nobody is crushed under the step clock, and there is undo, so the solver stands in for patience.
static void solve_puzzle(run_bot *self) {
    maze_route route = solver_find_human_route(self->state, PUZZLE_BUDGET);
    const int began = self->state->tick;
    for (int i = 0; i < route_length(&route); i++) {
        wait_for(self, began + route_at(&route, i).tick - self->state->tick);
        press(self, route_at(&route, i).action);
    }
    route_free(&route);
}

bool run_bot_play(maze_state *state, const bot_skill *skill, rng *random, run_tally *tally) {
    const int step_ticks =
        max_int(bot_ticks(skill->step_ms), maze_level_step_ticks(maze_current_level(state)));
    const int moves = state->moves;
    run_bot self = {state, skill, random, tally, step_ticks, .lag_shifts = -1};
    wait_for(&self, bot_reaction(skill, random));
    if (maze_is_turn_based(state)) {
        solve_puzzle(&self);
    }
    while (state->phase == MAZE_PLAYING && !maze_is_turn_based(state) &&
           state->tick - state->level_began_tick < QUIT_TICKS) {
        take_turn(&self);
    }
    wait_for(&self, state->opening_left);
    tally->levels++;
    tally->ticks += state->tick - state->level_began_tick;
    tally->steps += state->moves - moves;
    tally->stalls += state->phase == MAZE_PLAYING;
    return state->phase == MAZE_LEVEL_DONE;
}
