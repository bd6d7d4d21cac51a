#include "tools/bots/route_bot.h"

#include "game/maze/solver/solver.h"

enum { MOST_PLANS = 20 }; // in one try

#define PLAN_BUDGET (200 * WORK_MILLION)

typedef struct {
    const bot_skill *skill;
    rng *random;
    maze_state state;
    int undos;
} route_bot;

static void wait_until(route_bot *self, int tick) {
    while ((self->state.tick < tick || self->state.step_cooldown > 0) && self->state.phase == MAZE_PLAYING) {
        maze_tick(&self->state);
    }
}

static void react(route_bot *self) {
    wait_until(self, self->state.tick + bot_reaction(self->skill, self->random));
}

// Returns false after a slip that it cannot take back.
static bool press(route_bot *self, maze_action meant) {
    if (meant > MAZE_STEP_RIGHT || rng_below(self->random, 1000) >= self->skill->slip_permille) {
        maze_act(&self->state, meant);
        return true;
    }
    const cell from = self->state.player;
    maze_act(&self->state, bot_wrong_step(meant, self->random));
    react(self);
    if (!cell_equal(from, self->state.player) && maze_can_undo(&self->state)) {
        maze_act(&self->state, MAZE_UNDO);
        self->undos++;
    }
    const bool is_back = cell_equal(from, self->state.player);
    if (is_back) {
        wait_until(self, 0);
        maze_act(&self->state, meant);
    }
    return is_back;
}

// Whether the moves from `first` on still win, with the route's tick 0 at the run's tick `began`.
static bool rest_wins(const route_bot *self, const maze_route *route, int first, int began) {
    maze_route rest = {0};
    for (int i = first; i < route_length(route); i++) {
        route_move move = route_at(route, i);
        move.tick = max_int(began + move.tick - self->state.tick, 0);
        route_add(&rest, move);
    }
    const bool wins = route_wins(&rest, &(route_task){&self->state}, &(work_budget){0});
    route_free(&rest);
    return wins;
}

static void follow(route_bot *self, const maze_route *route) {
    const int jitter = bot_ticks(self->skill->jitter_ms);
    int began = self->state.tick;
    for (int i = 0; i < route_length(route) && maze_is_undecided(&self->state); i++) {
        const route_move move = route_at(route, i);
        const int early = rng_below(self->random, jitter + 1);
        const int late = rng_below(self->random, jitter + 1);
        if (self->state.phase == MAZE_PLAYING) {
            wait_until(self, began + move.tick + (move.action == MAZE_CLOSE_SHOP ? late : late - early));
        }
        const int tick = self->state.tick;
        if (!press(self, move.action)) {
            return;
        }
        began += self->state.tick - tick;
        if (self->state.phase == MAZE_PLAYING && !rest_wins(self, route, i + 1, began)) {
            return;
        }
    }
}

bot_outcome route_bot_play(const bot_desc *desc, rng *random) {
    route_bot self = {desc->skill, random};
    maze_start(&self.state, (maze_course){desc->map->level, 1}, desc->seed);
    react(&self);
    for (int plans = 0; plans < MOST_PLANS && self.state.phase == MAZE_PLAYING; plans++) {
        wait_until(&self, 0);
        maze_route route = solver_find_human_route(&self.state, PLAN_BUDGET);
        const bool has_route = route_length(&route) > 0;
        follow(&self, &route);
        route_free(&route);
        if (!has_route) {
            break;
        }
    }
    while (self.state.phase == MAZE_OPENING) {
        maze_tick(&self.state);
    }
    return (bot_outcome){self.state.phase == MAZE_WON, self.state.tick, self.undos};
}
