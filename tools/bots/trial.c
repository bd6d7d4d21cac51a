#include "tools/bots/trial.h"

#include "game/maze/solver/autopilot/by_play.h"
#include "tools/bots/route_bot.h"

#include <math.h>

// In seconds of effort.
enum { LOSS_EFFORT = 20, UNDO_EFFORT = 1, SLIGHT_EFFORT = 5 };

static void run_bot(trial_tally *tally, const trial_context *context, int skill, int run) {
    rng seeds = rng_seeded((uint64_t)run, SKILL_COUNT); // every bot meets the same boards
    rng random = rng_seeded((uint64_t)run, (uint64_t)skill);
    bool won = false;
    for (int tries = 0; tries < TRIAL_MOST_TRIES && !won; tries++) {
        const bot_desc desc = {&BOT_SKILLS[skill], &context->map, context->scratch, rng_next(&seeds), tries};
        const bot_outcome outcome = autopilot_needs_play(context->map.level) ? route_bot_play(&desc, &random)
                                                                             : bot_play(&desc, &random);
        won = outcome.won;
        tally->first_wins += won && tries == 0;
        tally->tries++;
        tally->ticks += outcome.ticks;
        tally->undos += outcome.undos;
    }
    tally->wins += won;
    tally->runs++;
}

void trial_run(level_trial *trial, const trial_context *context, int run) {
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        run_bot(&trial->bots[skill], context, skill, run);
    }
}

int trial_difficulty(const level_trial *trial) {
    double sum = 0;
    for (const trial_tally *tally = trial->bots; tally < trial->bots + SKILL_COUNT; tally++) {
        const double effort = (double)tally->ticks / TICKS_PER_SECOND +
                              (double)(tally->tries - tally->wins) * LOSS_EFFORT + tally->undos * UNDO_EFFORT;
        sum += 2 * log2(1 + effort / tally->runs / SLIGHT_EFFORT);
    }
    return (int)lround(sum * 100 / SKILL_COUNT);
}
