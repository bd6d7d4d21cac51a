#include "tools/bots/relic_trials.h"

#include "game/maze/level/endless/endless.h"
#include "game/maze/rules/relics/rest.h"
#include "tools/bots/run_bot.h"

#include <stdlib.h>
#include <time.h>

enum {
    DEALS = 20,       // runs share so many dealings, since to deal a level costs more than to play it
    DEEPEST = 200,    // a run that gets there counts as endless
    PAIR_DEPTH = 37,  // at which the runs of pairs begin
    TRIAL_DEPTH = 28, // to which each relic is tried
    TRIAL_SHARE = 10, // each relic gets this part of the runs
    AVERAGE = 1,      // in BOT_SKILLS
    EXPERT = 2,
};

typedef struct {
    const maze_pack *recipes;
    maze_level *levels; // DEEPEST + 1 for each dealing; one that has no depth is not dealt yet
    int dealt, eased;
    clock_t deal_time, slowest_deal;
} trials;

typedef struct {
    int number; // gives its seed, its dealing and its luck
    const bot_skill *skill;
    int first_depth; // 2 or more if it is given relics
    held_relics given;
    bool rests, saves_up; // one that saves up buys no shield until it can afford a relic too
} run_plan;

// The wallet as a run left a rest, and the most that was asked there or in the shop.
typedef struct {
    int wallet, dearest;
} purse;

static maze_course course_to(trials *all, int number, int index) {
    maze_level *levels = all->levels + (size_t)(number % DEALS) * (DEEPEST + 1);
    if (levels[index].depth == 0) {
        const clock_t began = clock();
        const dealt_level dealt = endless_deal(all->recipes, (uint32_t)(number % DEALS), index);
        const clock_t taken = clock() - began;
        levels[index] = dealt.level;
        all->dealt++;
        all->eased += dealt.eased;
        all->deal_time += taken;
        all->slowest_deal = taken > all->slowest_deal ? taken : all->slowest_deal;
    }
    return (maze_course){levels, DEEPEST + 1, index};
}

static void shop(maze_state *state, const run_plan *plan) {
    const maze_level *level = maze_current_level(state);
    if (state->wallet >= level->prices[ITEM_SHIELD] + (plan->saves_up ? level->relics.relic_price : 0)) {
        maze_act(state, MAZE_OPEN_SHOP);
        maze_act(state, MAZE_BUY_SHIELD);
        maze_act(state, MAZE_CLOSE_SHOP);
    }
}

// It has no taste: one time in four it dislikes the draw, and it buys whatever else it can afford.
static void rest(maze_state *state, rng *random, buffer *purses) {
    maze_act(state, MAZE_REST);
    if (rng_below(random, 4) == 0) {
        maze_act(state, MAZE_REDRAW);
    }
    for (int offer = 0; offer < REST_OFFERS; offer++) {
        maze_act(state, (maze_action)(MAZE_TAKE_RELIC + offer));
    }
    const maze_level *level = maze_current_level(state);
    const purse left = {state->wallet, max_int(level->relics.relic_price, level->prices[ITEM_SHIELD])};
    if (purses) {
        buffer_append(purses, &left, sizeof left);
    }
}

// With relics it begins at the end of the level before, so that they hear of its first level's start.
static void begin_run(trials *all, const run_plan *plan, maze_state *state) {
    maze_start(state, course_to(all, plan->number, max_int(plan->first_depth - 2, 0)),
               (uint32_t)plan->number);
    state->relics = plan->given;
    state->phase = plan->first_depth > 1 ? MAZE_LEVEL_DONE : MAZE_PLAYING;
}

// Returns the bot's luck for that level.
static rng begin_level(trials *all, const run_plan *plan, maze_state *state, int depth, run_tally *tally) {
    const int wallet = state->wallet;
    course_to(all, plan->number, depth - 1);
    maze_act(state, MAZE_CONTINUE);
    tally->coins += state->wallet - wallet;
    return rng_seeded((uint64_t)plan->number, (uint64_t)depth);
}

// Returns the depth at which the run ended.
static int play_run(trials *all, const run_plan *plan, run_tally *tally, buffer *purses) {
    maze_state state;
    begin_run(all, plan, &state);
    for (int depth = plan->first_depth; depth < DEEPEST; depth++) {
        rng random = begin_level(all, plan, &state, depth, tally);
        state.relics = plan->rests ? state.relics : plan->given; // no script can take a pair away
        shop(&state, plan);
        if (!run_bot_play(&state, plan->skill, &random, tally)) {
            return depth;
        }
        if (plan->rests && maze_rest_is_due(&state)) {
            rest(&state, &random, purses);
        }
    }
    return DEEPEST;
}

static int compare_ints(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

// Of ints that lie `stride` bytes apart in `list`, from `offset`. 0 for none.
static int percentile(const buffer *list, size_t offset, size_t stride, int percent) {
    const size_t count = list->size / stride;
    int *sorted = calloc(count + 1, sizeof *sorted);
    for (size_t i = 0; sorted && i < count; i++) {
        sorted[i] = *(const int *)(list->data + i * stride + offset);
    }
    if (sorted) {
        qsort(sorted, count, sizeof *sorted, compare_ints);
    }
    const int found = sorted && count > 0 ? sorted[(count - 1) * (size_t)percent / 100] : 0;
    free(sorted);
    return found;
}

static int depth_percentile(const buffer *depths, int percent) {
    return percentile(depths, 0, sizeof(int), percent);
}

static void report_whole_runs(trials *all, int runs, buffer *out) {
    buffer_printf(out,
                  "%d runs       | depth: median  9 in 10  deepest | leaving a rest: wallet  dearest  richer "
                  "| gave up\n",
                  runs);
    for (const bot_skill *skill = BOT_SKILLS; skill < BOT_SKILLS + SKILL_COUNT; skill++) {
        buffer depths = {0}, purses = {0};
        run_tally tally = {0};
        for (int number = 0; number < runs; number++) {
            const run_plan plan = {number, skill, 1, .rests = true, .saves_up = number / DEALS % 2 == 1};
            const int depth = play_run(all, &plan, &tally, &purses);
            buffer_append(&depths, &depth, sizeof depth);
        }
        const int rests = (int)(purses.size / sizeof(purse));
        int richer = 0;
        for (int i = 0; i < rests; i++) {
            richer += ((const purse *)purses.data)[i].wallet >= ((const purse *)purses.data)[i].dearest;
        }
        buffer_printf(out, "%-14s | %13d %8d %8d | %22d %8d %6d%% | %7d\n", skill->name,
                      depth_percentile(&depths, 50), depth_percentile(&depths, 90),
                      depth_percentile(&depths, 100),
                      percentile(&purses, offsetof(purse, wallet), sizeof(purse), 50),
                      percentile(&purses, offsetof(purse, dearest), sizeof(purse), 50),
                      100 * richer / max_int(rests, 1), tally.stalls);
        buffer_free(&depths);
        buffer_free(&purses);
    }
}

// Every relic meets the same levels with the same luck, so a run goes on after a loss, and never shops.
static void report_held(trials *all, const char *name, held_relics given, int runs, buffer *out) {
    run_tally tally = {0};
    int losses = 0;
    for (int number = 0; number < runs; number++) {
        const run_plan plan = {number, &BOT_SKILLS[AVERAGE], 2, given};
        maze_state state;
        begin_run(all, &plan, &state);
        for (int depth = plan.first_depth; depth <= TRIAL_DEPTH; depth++) {
            rng random = begin_level(all, &plan, &state, depth, &tally);
            losses += !run_bot_play(&state, plan.skill, &random, &tally);
            state.phase = MAZE_LEVEL_DONE;
        }
    }
    const double levels = tally.levels;
    buffer_printf(out, "%-14s | %5.1f%% | %7.1f %6.1f %6.1f %8.2f %7.2f %8.2f | %7d\n", name,
                  100 * losses / levels, tally.ticks / levels / TICKS_PER_SECOND, tally.steps / levels,
                  tally.coins / levels, tally.crushed / levels, tally.dashes / levels,
                  tally.shields_spent / levels, tally.stalls);
}

static void report_each_relic(trials *all, const relic_params *relics, int runs, buffer *out) {
    buffer_printf(
        out, "\n%4d runs with |   lost | seconds  steps  coins  crushed  dashes  shields | gave up\n", runs);
    report_held(all, "no relic", (held_relics){0}, runs, out);
    for (int relic = 0; relic < relics->count; relic++) {
        report_held(all, relics->ids[relic], (held_relics){1, {(uint8_t)relic}}, runs, out);
    }
}

static void report_pairs(trials *all, const relic_params *relics, int runs, buffer *out) {
    run_tally tally = {0};
    held_relics best = {0}, every = {0};
    int pairs = 0, endless = 0, deepest = 0;
    for (int first = 0; first < relics->count; first++) {
        every.items[every.count++] = (uint8_t)first;
        for (int second = 0; second < first; second++) {
            const held_relics pair = {2, {(uint8_t)first, (uint8_t)second}};
            const int depth =
                play_run(all, &(run_plan){pairs++, &BOT_SKILLS[EXPERT], PAIR_DEPTH, pair}, &tally, NULL);
            endless += depth == DEEPEST;
            best = depth > deepest ? pair : best;
            deepest = max_int(deepest, depth);
        }
    }
    buffer_printf(
        out,
        "\nFrom depth %d, the expert took %d of %d pairs to depth %d. The deepest, %s and %s, ended at %d.\n",
        PAIR_DEPTH, endless, pairs, DEEPEST, relics->ids[best.items[0]], relics->ids[best.items[1]], deepest);
    buffer depths = {0};
    for (int number = 0; number < runs; number++) {
        const int depth = play_run(
            all, &(run_plan){number, &BOT_SKILLS[EXPERT], PAIR_DEPTH, every, .rests = true}, &tally, NULL);
        buffer_append(&depths, &depth, sizeof depth);
    }
    buffer_printf(out, "With every relic at once, its median run ended at depth %d, and its deepest at %d.\n",
                  depth_percentile(&depths, 50), depth_percentile(&depths, 100));
    buffer_free(&depths);
}

bool relic_trials_play(const maze_pack *recipes, int runs, buffer *out) {
    trials all = {recipes, calloc((size_t)DEALS * (DEEPEST + 1), sizeof(maze_level))};
    if (!all.levels) {
        return false;
    }
    const relic_params *relics = &recipes->levels->relics;
    const int few = max_int(runs / TRIAL_SHARE, 1);
    report_whole_runs(&all, runs, out);
    report_each_relic(&all, relics, few, out);
    if (relics->count > 1) {
        report_pairs(&all, relics, few, out);
    }
    const double millisecond = CLOCKS_PER_SEC / 1000.0;
    buffer_printf(out, "Of %d deals, %d were eased. One took %.1f ms, and the slowest %.1f ms.\n", all.dealt,
                  all.eased, (double)all.deal_time / millisecond / all.dealt,
                  (double)all.slowest_deal / millisecond);
    free(all.levels);
    return !out->failed;
}
