#include "tools/bots/bot.h"

#include "tools/bots/target.h"

const bot_skill BOT_SKILLS[SKILL_COUNT] = {
    {"novice", 500, 30, 333, 150, 50, 2000, 4},
    {"average", 350, 18, 200, 90, 25, 3000, 7},
    {"expert", 250, 10, 143, 50, 10, 4000, 11},
};

enum {
    MOST_DOUBLINGS = 3,                  // of a reaction
    MOST_THOUGHTS = 4,                   // each doubles the horizon
    MARGIN_TICKS = TICKS_PER_SECOND / 2, // that it likes to have on leaving a cell
    THOUGHTS_A_STEP = 3, // moves looked ahead in the time of one step, where there is time to think
    PATIENT_TICKS = 3 * TICKS_PER_SECOND, // of the walls' time without headway, before it thinks harder
    QUIT_TICKS = 60 * TICKS_PER_SECOND,   // without picking anything up, before it starts again
    PUZZLE_QUIT_TICKS = 4 * QUIT_TICKS,   // the same where there is undo
    DETOUR_STEPS = 3,
    WHIM_STEPS = 2,
};

typedef struct {
    const bot_desc *desc;
    const bot_skill *skill;
    rng *random;
    maze_state state;
    bool untimed;
    int undos;

    sight view;
    int lag, lag_shifts; // how late it notices the warning of this shift
    bool saw_key;

    cell aim;
    bool has_aim;
    int items;      // that it held when it chose the aim
    int nearest;    // that any plan has come to the aim
    int idle_ticks; // since then, in the walls' time
    int puzzled;    // how often it has run out of patience since it picked something up
    int last_item_tick;

    bot_plan plan;
    int done, fresh_for; // its actions that are taken, and that it trusts
    uint64_t planned_on;
    int beat_tick; // when it means to act next
} bot;

static int ticks_of(int ms) {
    return (ms * TICKS_PER_SECOND + 500) / 1000;
}

static bool chance(bot *self, int permille) {
    return rng_below(self->random, 1000) < permille;
}

static int reaction(bot *self) {
    int ticks = ticks_of(self->skill->reaction_ms);
    for (int i = 0; i < MOST_DOUBLINGS && chance(self, self->skill->slow_percent * 10); i++) {
        ticks *= 2;
    }
    return ticks;
}

static void wait_until(bot *self, int tick) {
    while (self->state.tick < tick && maze_clock_runs(&self->state)) {
        maze_tick(&self->state);
    }
}

// It stands still, and then looks afresh.
static void falter(bot *self, int ticks) {
    self->beat_tick = self->state.tick + ticks;
    self->fresh_for = 0;
    self->plan.count = 0;
    wait_until(self, self->beat_tick);
}

static int beat_ticks(const bot *self) {
    return self->untimed ? MOVE_TICKS : ticks_of(self->skill->step_ms);
}

// It grows as the bot comes to know the level, and when it stops to think.
static int horizon(const bot *self) {
    const bot_skill *skill = self->skill;
    const int usual = self->untimed ? skill->horizon_moves : skill->horizon_ms / skill->step_ms;
    const int practised = usual + usual * min_int(self->desc->earlier_tries, 4) / 4;
    return min_int(practised << min_int(self->puzzled, MOST_THOUGHTS), PLAN_MOST_BEATS);
}

static void look(bot *self) {
    const maze_state *state = &self->state;
    if (self->lag_shifts != state->shifts) {
        self->lag_shifts = state->shifts;
        self->lag = self->untimed ? 0 : reaction(self);
    }
    sight_read(&self->view, state, maze_current_level(state)->warning_ticks - self->lag);
    if (!self->saw_key && maze_key_shows(state)) {
        self->saw_key = true;
        self->has_aim &= !cell_equal(self->aim, state->key);
    }
}

static void take_aim(bot *self, cell aim) {
    self->aim = aim;
    self->has_aim = true;
    self->nearest = LORE_FAR;
    self->idle_ticks = self->fresh_for = self->plan.count = 0;
}

static void review_aim(bot *self) {
    const maze_state *state = &self->state;
    const level_lore *lore = self->desc->lore;
    const int items = state->coins_taken + state->has_key;
    if (items > self->items) {
        self->items = items;
        self->last_item_tick = state->tick;
        self->puzzled = self->plan.sees_door ? self->puzzled : 0;
        self->has_aim = false;
    }
    const bool buried = grid_has(&lore->doomed, self->aim) && grid_has(&state->walls.now, self->aim);
    if (!self->has_aim || buried || cell_equal(self->aim, state->player)) {
        // After a loss or a puzzle it leaves spare coins alone, and tries things in other orders.
        const int setbacks = self->desc->earlier_tries + self->puzzled;
        const aim_desc wish = {state,
                               lore,
                               &self->view,
                               beat_ticks(self),
                               setbacks == 0 ? DETOUR_STEPS : 0,
                               WHIM_STEPS * (1 + setbacks)};
        take_aim(self, aim_choose(&wish, self->random));
    }
}

// A key that has not shown yet is only a glow to walk toward.
static grid goals_of(const bot *self) {
    const maze_level *level = self->view.level;
    const bool glow = cell_equal(self->aim, self->state.key) && !self->saw_key && !self->state.has_key;
    const int reach = glow ? level->key_reveal_cells : 0;
    grid goals = grid_empty(level->shifting.width, level->shifting.height);
    const grid floor = maze_level_floor(level, &self->desc->lore->solid);
    for (cell at = {0, 0}; reach > 0 && grid_find(&floor, &at); at.x++) {
        grid_put(&goals, at, cell_distance(at, self->aim) <= reach);
    }
    grid_put(&goals, self->aim, true);
    return goals;
}

// After a setback it asks whether the way that it takes to the key leaves a way out.
static bool looks_past_key(const bot *self) {
    const maze_state *state = &self->state;
    return self->desc->earlier_tries + self->puzzled > 0 && self->saw_key && !state->has_key &&
           cell_equal(self->aim, state->key) && state->coins_taken >= self->view.level->coins_required;
}

static void make_plan(bot *self) {
    const grid goals = goals_of(self);
    const plan_desc desc = {
        &self->state,         self->desc->lore, &self->view,      &goals,
        looks_past_key(self), horizon(self),    beat_ticks(self), self->untimed ? 0 : MARGIN_TICKS};
    self->plan = plan_make(self->desc->room, &desc);
    self->planned_on = sight_hash(&self->view);
    self->done = 0;
    // The far end of a plan that does not arrive is a guess.
    self->fresh_for = self->plan.remaining == 0 ? self->plan.count : (self->plan.count + 2) / 3;
    if (self->plan.remaining < self->nearest || self->plan.remaining == 0) {
        self->nearest = self->plan.remaining;
        self->idle_ticks = 0;
    }
    self->beat_tick = self->state.tick +
                      (self->untimed ? desc.beats * ticks_of(self->skill->step_ms) / THOUGHTS_A_STEP : 0);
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
        falter(self, ticks_of(self->skill->step_ms));
    }
}

// Some of the way, or as often all of it.
static void go_back(bot *self) {
    undo(self, 1 + rng_below(self->random, 2 * self->state.moves + 1));
    self->has_aim = false;
}

// It thinks harder; and when that is no use it tries something else, or takes moves back.
static void lose_patience(bot *self) {
    self->puzzled++;
    self->idle_ticks = self->fresh_for = 0;
    if (self->puzzled <= MOST_THOUGHTS) {
        return;
    }
    go_back(self);
    if (!self->untimed && chance(self, 500)) {
        take_aim(self, aim_wander(self->desc->lore, self->random));
    }
}

static void take_step(bot *self, maze_action meant) {
    const bool slips = chance(self, self->skill->slip_permille);
    const maze_action action =
        slips ? (meant + 1 + (unsigned)rng_below(self->random, DIRECTION_COUNT - 1)) % DIRECTION_COUNT
              : meant;
    const cell from = self->state.player;
    press(self, action);
    const bool bumped = cell_equal(from, self->state.player);
    if (slips || bumped || chance(self, self->skill->slip_permille)) {
        falter(self, reaction(self));
    }
    if (slips && !bumped) {
        undo(self, 1);
    }
}

static void act(bot *self) {
    const int jitter = ticks_of(self->skill->jitter_ms);
    const int early = rng_below(self->random, jitter + 1);
    const int late = rng_below(self->random, jitter + 1);
    const maze_action action = self->plan.actions[self->done++];
    wait_until(self, self->beat_tick - early + late);
    self->beat_tick += ticks_of(self->skill->step_ms);
    self->idle_ticks += self->plan.remaining > 0 ? beat_ticks(self) : 0;
    if (action != MAZE_WAIT) {
        take_step(self, action);
    } else if (self->untimed) {
        press(self, action);
    }
}

// Returns whether the plan's next action stands. Changing one's mind takes a moment.
static bool review_plan(bot *self) {
    const bool has_news = sight_hash(&self->view) != self->planned_on;
    if (self->done < self->fresh_for && !has_news) {
        return true;
    }
    wait_until(self, self->beat_tick);
    const bool had_plan = self->done < self->plan.count;
    const maze_action meant = had_plan ? self->plan.actions[self->done] : MAZE_WAIT;
    look(self);
    make_plan(self);
    if (self->plan.count == 0) {
        undo(self, 1 + rng_below(self->random, 2 + self->undos));
        self->idle_ticks += beat_ticks(self);
        falter(self, ticks_of(self->skill->step_ms));
    } else if (has_news && had_plan && meant != self->plan.actions[0]) {
        falter(self, ticks_of(self->skill->reaction_ms) / 2);
    }
    return self->plan.count > 0;
}

static bool gives_up(const bot *self) {
    return self->state.tick - self->last_item_tick > (self->untimed ? PUZZLE_QUIT_TICKS : QUIT_TICKS) ||
           (!maze_can_undo(&self->state) && aim_is_lost(&self->state, self->desc->lore));
}

bot_outcome bot_play(const bot_desc *desc, rng *random) {
    bot self = {desc, desc->skill, random, .untimed = level_is_untimed(desc->lore->level), .lag_shifts = -1};
    maze_start(&self.state, (maze_course){desc->lore->level, 1}, desc->seed);
    falter(&self, reaction(&self));
    while (self.state.phase == MAZE_PLAYING && !gives_up(&self)) {
        if (maze_can_undo(&self.state) && aim_is_lost(&self.state, desc->lore)) {
            go_back(&self);
            self.puzzled++;
        } else if (self.idle_ticks > PATIENT_TICKS && self.done >= self.fresh_for) {
            lose_patience(&self);
        }
        look(&self);
        review_aim(&self);
        if (review_plan(&self)) {
            act(&self);
        }
    }
    wait_until(&self, self.state.tick + self.state.opening_left);
    return (bot_outcome){self.state.phase == MAZE_WON, self.state.tick, self.undos};
}
