#include "tools/bots/hunt_bot.h"

#include "game/maze/rules/board/marks.h"

#include <stdlib.h>

enum {
    SNAPSHOT_TICKS = 15,
    SNAPSHOTS = TICKS_PER_SECOND / SNAPSHOT_TICKS, // so the oldest is at most a second old
    ESCAPE_TICKS = TICKS_PER_SECOND / 2,           // past the death, that an escape has to last
    MOST_ESCAPE_TRIES = 20000,
    MOST_TICKS = 10 * 60 * TICKS_PER_SECOND,
    CAMP_CELLS = 2,
};

struct hunt_scratch {
    hunt_maps maps;
    maze_state state;
    maze_state snapshots[SNAPSHOTS];
};

hunt_scratch *hunt_scratch_create(void) {
    return calloc(1, sizeof(hunt_scratch));
}

typedef struct {
    const hunt_game *game;
    hunt_scratch *scratch;
    rng random;
    hunt_plan plan;
    int look_tick;  // when it next plans
    int marks_tick; // from when it has taken in the warning
    int lateness;   // of the next press
    int slam_tick;  // of a slam that is not planned; 0 for none
    bool gives_up;
} hunt_bot;

static int step_ticks(const hunt_game *game) {
    return max_int(bot_ticks(game->skill->step_ms), maze_level_step_ticks(game->level));
}

// The choices are a step or a dash in each direction, a slam, and standing still.
enum { FIRST_DASH = DIRECTION_COUNT, CHOOSE_SLAM = 2 * DIRECTION_COUNT, CHOOSE_STAY, CHOICES };

static bool is_possible(const maze_state *state, int choice) {
    if (choice >= CHOOSE_SLAM) {
        return choice == CHOOSE_STAY || maze_can_slam(state);
    }
    return maze_can_step(state, (direction)(choice % DIRECTION_COUNT)) &&
           (choice < FIRST_DASH || maze_can_dash(state));
}

// Through the real rules, at the bot's pace. When it runs out of tries, it counts as no escape.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the steps of a second and a half
static bool can_escape(const hunt_game *game, const maze_state *from, int until, int *tries) {
    if (from->tick >= until || from->phase != MAZE_PLAYING) {
        return from->phase != MAZE_LOST;
    }
    for (int choice = 0; choice < CHOICES; choice++) {
        if (!is_possible(from, choice) || (*tries)++ >= MOST_ESCAPE_TRIES) {
            continue;
        }
        maze_state next = *from;
        if (choice >= FIRST_DASH && choice <= CHOOSE_SLAM) {
            maze_act(&next, choice == CHOOSE_SLAM ? MAZE_SLAM : MAZE_DASH);
        }
        if (choice < CHOOSE_SLAM) {
            maze_act(&next, (maze_action)(choice % DIRECTION_COUNT));
        }
        for (int tick = 0; tick < step_ticks(game) && next.knocked_out == 0; tick++) {
            maze_tick(&next);
        }
        if (next.knocked_out == 0 && can_escape(game, &next, until, tries)) {
            return true;
        }
    }
    return false;
}

static void note_death(hunt_bot *bot, hunt_tally *tally) {
    const maze_state *state = &bot->scratch->state;
    const maze_state *earlier = &bot->scratch->snapshots[(state->tick / SNAPSHOT_TICKS + 1) % SNAPSHOTS];
    int tries = 0;
    tally->deaths++;
    if (bot->game->tactic == TACTIC_LURE) {
        tally->unfair_deaths += !can_escape(bot->game, earlier, state->tick + ESCAPE_TICKS, &tries);
    }
    bot->plan.count = 0;
    bot->gives_up = false;
    bot->look_tick = state->tick + state->knocked_out;
}

static void observe(hunt_bot *bot, const maze_events *events, hunt_tally *tally) {
    const int tick = bot->scratch->state.tick;
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_WARNING) {
            bot->marks_tick = tick + bot_reaction(bot->game->skill, &bot->random) / 2;
        } else if (event->kind == EVENT_SHIFT) {
            bot->plan.count = bot->slam_tick = 0;
            bot->look_tick = tick;
            bot->gives_up = bot->game->tactic == TACTIC_DIE;
        } else if (event->kind == EVENT_ACTORS_CRUSHED) {
            tally->crushes++;
            tally->crushed += event->detail;
            bot->gives_up = false;
        } else if (event->kind == EVENT_KNOCKED_OUT || event->kind == EVENT_CRUSH) {
            note_death(bot, tally);
        }
    }
}

// What it sees takes a reaction to reach its fingers, and it looks again twice in that time.
static void look(hunt_bot *bot) {
    const hunt_game *game = bot->game;
    const maze_state *state = &bot->scratch->state;
    const bool lures = game->tactic == TACTIC_LURE || game->tactic >= TACTIC_CAMP;
    const hunt_style style = {.delay = bot_ticks(game->skill->reaction_ms),
                              .step_ticks = step_ticks(game),
                              .reach = game->skill->horizon_moves,
                              .margin = bot_ticks(game->skill->jitter_ms),
                              .knows_marks = state->tick >= bot->marks_tick,
                              .lures = lures,
                              .slams = lures,
                              .likes_dashing = game->tactic == TACTIC_DASH,
                              .leash = game->tactic == TACTIC_CAMP ? CAMP_CELLS : 0};
    hunt_replan(&bot->scratch->maps, state, &style, &bot->plan);
    bot->look_tick = state->tick + bot_reaction(game->skill, &bot->random) / 2;
}

static bool wants_blind_slam(const hunt_bot *bot) {
    const maze_state *state = &bot->scratch->state;
    const hunt_tactic tactic = bot->game->tactic;
    bool wants = tactic == TACTIC_SPAM;
    if ((tactic != TACTIC_SPAM && tactic != TACTIC_CIRCLE) || state->tick % 8 != 0 || !maze_can_slam(state)) {
        return false;
    }
    for (int i = 0; i < state->actors.count && !wants; i++) {
        wants = maze_closes_in(state, state->actors.items[i].at) > 0;
    }
    return wants;
}

static void press(hunt_bot *bot, maze_action action, hunt_tally *tally) {
    const maze_events events = maze_act(&bot->scratch->state, action);
    observe(bot, &events, tally);
}

static void press_planned(hunt_bot *bot, hunt_tally *tally) {
    const bot_skill *skill = bot->game->skill;
    const int jitter = bot_ticks(skill->jitter_ms);
    maze_action action = MAZE_WAIT;
    while (hunt_plan_take(&bot->plan, bot->scratch->state.tick - bot->lateness, &action)) {
        const bool slips = action <= MAZE_STEP_RIGHT && rng_below(&bot->random, 1000) < skill->slip_permille;
        press(bot, slips ? bot_wrong_step(action, &bot->random) : action, tally);
        if (action != MAZE_DASH) { // which goes with its direction
            bot->lateness = rng_below(&bot->random, jitter + 1);
            bot->lateness -= rng_below(&bot->random, jitter + 1); // so that small errors are the likeliest
        }
    }
}

static void act(hunt_bot *bot, hunt_tally *tally) {
    const maze_state *state = &bot->scratch->state;
    if (bot->game->tactic == TACTIC_IDLE || bot->gives_up || state->knocked_out > 0) {
        return;
    }
    if (state->tick >= bot->look_tick) {
        look(bot);
    }
    press_planned(bot, tally);
    if (bot->slam_tick == 0 && wants_blind_slam(bot)) {
        const bool looks = bot->game->tactic != TACTIC_SPAM;
        bot->slam_tick = state->tick + 1 + (looks ? bot_ticks(bot->game->skill->reaction_ms) : 0);
    } else if (bot->slam_tick > 0 && state->tick >= bot->slam_tick) {
        bot->slam_tick = 0;
        press(bot, MAZE_SLAM, tally);
    }
}

int hunt_bot_play(const hunt_game *game, hunt_scratch *scratch, hunt_tally *tally) {
    maze_state *state = &scratch->state;
    hunt_bot bot = {game, scratch, rng_seeded(game->seed, game->tactic)};
    maze_start(state, (maze_course){game->level, 1}, game->seed);
    for (int i = 0; i < SNAPSHOTS; i++) {
        scratch->snapshots[i] = *state;
    }
    while (state->phase == MAZE_PLAYING && state->tick < MOST_TICKS) {
        act(&bot, tally);
        if (state->tick % SNAPSHOT_TICKS == 0 && game->tactic == TACTIC_LURE) {
            scratch->snapshots[state->tick / SNAPSHOT_TICKS % SNAPSHOTS] = *state;
        }
        const maze_events events = maze_tick(state);
        observe(&bot, &events, tally);
    }
    tally->games++;
    tally->score += state->score;
    tally->ticks += state->tick;
    return state->score;
}
