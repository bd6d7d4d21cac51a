#include "tools/bots/bot.h"

#include "tools/bots/target.h"

const bot_skill BOT_SKILLS[SKILL_COUNT] = {
    {"novice", 500, 30, 333, 150, 50, 2000, 4},
    {"average", 350, 18, 200, 90, 25, 3000, 7},
    {"expert", 250, 10, 143, 50, 10, 4000, 11},
};

enum {
    MOST_DOUBLINGS = 3,                  // of a reaction
    MOST_HORIZON_DOUBLINGS = 4,          // one for each time that it is stuck
    MARGIN_TICKS = TICKS_PER_SECOND / 2, // that it likes to have on leaving a cell
    LOOKAHEAD_PER_STEP = 3, // moves looked ahead in the time of one step, where there is time to think
    PATIENT_TICKS = 3 * TICKS_PER_SECOND, // of the walls' time without headway, before it thinks harder
    QUIT_TICKS = 60 * TICKS_PER_SECOND,   // without picking anything up, before it starts again
    PUZZLE_QUIT_TICKS = 4 * QUIT_TICKS,   // the same where there is undo
    DETOUR_STEPS = 3,
    NOISE_STEPS = 2,
};

typedef struct {
    const bot_desc *desc;
    const bot_skill *skill;
    rng *random;
    maze_state state;
    bool turn_based;
    int undos;

    known_walls known;
    int lag, lag_shifts; // how late it notices the warning of this shift
    bool saw_key;

    cell target;
    bool has_target;
    int items;       // that it held when it chose the target
    int nearest;     // that any plan has come to the target
    int idle_ticks;  // since then, in the walls' time
    int times_stuck; // how often it has run out of patience since it picked something up
    int last_item_tick;

    bot_plan plan;
    int done, fresh_for; // its actions that are taken, and that it trusts
    uint64_t planned_on;
    int next_turn_tick; // when it means to act next
} bot;

int bot_ticks(int ms) {
    return (ms * TICKS_PER_SECOND + 500) / 1000;
}

int bot_reaction(const bot_skill *skill, rng *random) {
    int ticks = bot_ticks(skill->reaction_ms);
    for (int i = 0; i < MOST_DOUBLINGS && rng_below(random, 1000) < skill->slow_percent * 10; i++) {
        ticks *= 2;
    }
    return ticks;
}

maze_action bot_wrong_step(maze_action meant, rng *random) {
    return (meant + 1 + (unsigned)rng_below(random, DIRECTION_COUNT - 1)) % DIRECTION_COUNT;
}

// Its own pace, or the level's limit if that is slower.
static int step_ticks(const bot *self) {
    return max_int(bot_ticks(self->skill->step_ms), maze_level_step_ticks(self->desc->map->level));
}

static bool chance(bot *self, int permille) {
    return rng_below(self->random, 1000) < permille;
}

static int reaction(bot *self) {
    return bot_reaction(self->skill, self->random);
}

static void wait_until(bot *self, int tick) {
    while (self->state.tick < tick && maze_clock_runs(&self->state)) {
        maze_tick(&self->state);
    }
}

// It stands still, and then looks afresh.
static void pause_for(bot *self, int ticks) {
    self->next_turn_tick = self->state.tick + ticks;
    self->fresh_for = 0;
    self->plan.count = 0;
    wait_until(self, self->next_turn_tick);
}

static int turn_ticks(const bot *self) {
    return self->turn_based ? MOVE_TICKS : step_ticks(self);
}

// It grows as the bot comes to know the level, and when it stops to think.
static int horizon(const bot *self) {
    const bot_skill *skill = self->skill;
    const int usual = self->turn_based ? skill->horizon_moves : skill->horizon_ms / skill->step_ms;
    const int practised = usual + usual * min_int(self->desc->earlier_tries, 4) / 4;
    return min_int(practised << min_int(self->times_stuck, MOST_HORIZON_DOUBLINGS), PLAN_MOST_TURNS);
}

static void look(bot *self) {
    const maze_state *state = &self->state;
    if (self->lag_shifts != state->shifts) {
        self->lag_shifts = state->shifts;
        self->lag = self->turn_based ? 0 : reaction(self);
    }
    known_walls_read(&self->known, state, maze_current_level(state)->warning_ticks - self->lag);
    if (!self->saw_key && maze_key_shows(state)) {
        self->saw_key = true;
        self->has_target &= !cell_equal(self->target, state->key);
    }
}

static void set_target(bot *self, cell target) {
    self->target = target;
    self->has_target = true;
    self->nearest = COST_NO_WAY;
    self->idle_ticks = self->fresh_for = self->plan.count = 0;
}

static void review_target(bot *self) {
    const maze_state *state = &self->state;
    const cost_map *map = self->desc->map;
    const int items = state->coins_taken + state->has_key;
    if (items > self->items) {
        self->items = items;
        self->last_item_tick = state->tick;
        self->times_stuck = self->plan.sees_door ? self->times_stuck : 0;
        self->has_target = false;
    }
    const bool buried = grid_has(&map->closing, self->target) && grid_has(&state->walls.now, self->target);
    if (!self->has_target || buried || cell_equal(self->target, state->player)) {
        // After a loss, or once stuck, it leaves spare coins alone, and tries things in other orders.
        const int setbacks = self->desc->earlier_tries + self->times_stuck;
        const target_desc choice = {state,
                                    map,
                                    &self->known,
                                    turn_ticks(self),
                                    setbacks == 0 ? DETOUR_STEPS : 0,
                                    NOISE_STEPS * (1 + setbacks)};
        set_target(self, target_choose(&choice, self->random));
    }
}

// A key that has not shown yet is only a glow to walk toward.
static grid goals_of(const bot *self) {
    const maze_level *level = self->known.level;
    const bool glow = cell_equal(self->target, self->state.key) && !self->saw_key && !self->state.has_key;
    const int reach = glow ? level->key_reveal_cells : 0;
    grid goals = grid_empty(level->shifting.width, level->shifting.height);
    const grid floor = maze_level_floor(level, &self->desc->map->solid);
    for (cell at = {0, 0}; reach > 0 && grid_find(&floor, &at); at.x++) {
        grid_put(&goals, at, cell_distance(at, self->target) <= reach);
    }
    grid_put(&goals, self->target, true);
    return goals;
}

// After a setback it asks whether the way that it takes to the key leaves a way out.
static bool looks_past_key(const bot *self) {
    const maze_state *state = &self->state;
    return self->desc->earlier_tries + self->times_stuck > 0 && self->saw_key && !state->has_key &&
           cell_equal(self->target, state->key) && state->coins_taken >= self->known.level->coins_required;
}

static void make_plan(bot *self) {
    const grid goals = goals_of(self);
    const plan_desc desc = {
        &self->state,         self->desc->map, &self->known,     &goals,
        looks_past_key(self), horizon(self),   turn_ticks(self), self->turn_based ? 0 : MARGIN_TICKS};
    self->plan = plan_make(self->desc->scratch, &desc);
    self->planned_on = known_walls_hash(&self->known);
    self->done = 0;
    // The far end of a plan that does not arrive is a guess.
    self->fresh_for = self->plan.remaining == 0 ? self->plan.count : (self->plan.count + 2) / 3;
    if (self->plan.remaining < self->nearest || self->plan.remaining == 0) {
        self->nearest = self->plan.remaining;
        self->idle_ticks = 0;
    }
    self->next_turn_tick =
        self->state.tick +
        (self->turn_based ? desc.turns * bot_ticks(self->skill->step_ms) / LOOKAHEAD_PER_STEP : 0);
}

static maze_events press(bot *self, maze_action action) {
    while (self->state.step_cooldown > 0 && maze_clock_runs(&self->state)) {
        maze_tick(&self->state);
    }
    return maze_act(&self->state, action);
}

static void undo(bot *self, int moves) {
    for (int i = 0; i < moves && maze_can_undo(&self->state); i++) {
        press(self, MAZE_UNDO);
        self->undos++;
        pause_for(self, bot_ticks(self->skill->step_ms));
    }
}

// Some of the way, or as often all of it.
static void go_back(bot *self) {
    undo(self, 1 + rng_below(self->random, 2 * self->state.moves + 1));
    self->has_target = false;
}

// It thinks harder; and when that is no use it tries something else, or takes moves back.
static void get_unstuck(bot *self) {
    self->times_stuck++;
    self->idle_ticks = self->fresh_for = 0;
    if (self->times_stuck <= MOST_HORIZON_DOUBLINGS) {
        return;
    }
    go_back(self);
    if (!self->turn_based && chance(self, 500)) {
        set_target(self, target_at_random(self->desc->map, self->random));
    }
}

static void take_step(bot *self, maze_action meant) {
    const bool slips = chance(self, self->skill->slip_permille);
    const maze_action action = slips ? bot_wrong_step(meant, self->random) : meant;
    const cell from = self->state.player;
    press(self, action);
    const bool bumped = cell_equal(from, self->state.player);
    if (slips || bumped || chance(self, self->skill->slip_permille)) {
        pause_for(self, reaction(self));
    }
    if (slips && !bumped) {
        undo(self, 1);
    }
}

static void act(bot *self) {
    const int jitter = bot_ticks(self->skill->jitter_ms);
    const int early = rng_below(self->random, jitter + 1);
    const int late = rng_below(self->random, jitter + 1);
    const maze_action action = self->plan.actions[self->done++];
    wait_until(self, self->next_turn_tick - early + late);
    self->next_turn_tick += step_ticks(self);
    self->idle_ticks += self->plan.remaining > 0 ? turn_ticks(self) : 0;
    if (action != MAZE_WAIT) {
        take_step(self, action);
    } else if (self->turn_based) {
        press(self, action);
    }
}

// Returns whether the plan's next action stands. Changing one's mind takes a moment.
static bool review_plan(bot *self) {
    const bool walls_changed = known_walls_hash(&self->known) != self->planned_on;
    if (self->done < self->fresh_for && !walls_changed) {
        return true;
    }
    wait_until(self, self->next_turn_tick);
    const bool had_plan = self->done < self->plan.count;
    const maze_action meant = had_plan ? self->plan.actions[self->done] : MAZE_WAIT;
    look(self);
    make_plan(self);
    if (self->plan.count == 0) {
        undo(self, 1 + rng_below(self->random, 2 + self->undos));
        self->idle_ticks += turn_ticks(self);
        pause_for(self, bot_ticks(self->skill->step_ms));
    } else if (walls_changed && had_plan && meant != self->plan.actions[0]) {
        pause_for(self, bot_ticks(self->skill->reaction_ms) / 2);
    }
    return self->plan.count > 0;
}

static bool gives_up(const bot *self) {
    return self->state.tick - self->last_item_tick > (self->turn_based ? PUZZLE_QUIT_TICKS : QUIT_TICKS) ||
           (!maze_can_undo(&self->state) && targets_are_lost(&self->state, self->desc->map));
}

bot_outcome bot_play(const bot_desc *desc, rng *random) {
    bot self = {desc, desc->skill, random, .turn_based = maze_level_is_turn_based(desc->map->level),
                .lag_shifts = -1};
    maze_start(&self.state, (maze_course){desc->map->level, 1}, desc->seed);
    pause_for(&self, reaction(&self));
    while (self.state.phase == MAZE_PLAYING && !gives_up(&self)) {
        if (maze_can_undo(&self.state) && targets_are_lost(&self.state, desc->map)) {
            go_back(&self);
            self.times_stuck++;
        } else if (self.idle_ticks > PATIENT_TICKS && self.done >= self.fresh_for) {
            get_unstuck(&self);
        }
        look(&self);
        review_target(&self);
        if (review_plan(&self)) {
            act(&self);
        }
    }
    wait_until(&self, self.state.tick + self.state.opening_left);
    return (bot_outcome){self.state.phase == MAZE_WON, self.state.tick, self.undos};
}
