#include "game/maze/solver/stages.h"

static bool finds_none(solver_job *job, const route_task *task, const search_desc *desc, int percent) {
    maze_route route = {0};
    work_budget share = work_share(&job->work, percent);
    search_findings findings = job->findings;
    const search_result result = maze_model_search(task, desc, &findings, &share, &route);
    work_spend(&job->work, share.spent);
    route_free(&route);
    job->findings.reads = findings.reads;
    job->findings.last = findings.last;
    return result == SEARCH_EXHAUSTED && (desc->most_ticks > 0 || search_proves_none(desc, &findings.last));
}

static bool has_savings(solver_savings savings) {
    return savings.wallet > 0 || savings.shield;
}

// A shield never hurts, unless it is in the way of buying one, or lets a slide run on into a rising wall.
static bool shield_may_hurt(const solver_job *job) {
    const unsigned slides_by_turns = TRAIT_TURN_BASED | TRAIT_MOVES_PLAYER;
    return (job->findings.reads & READS_PURCHASES) ||
           (maze_level_traits(job->level) & slides_by_turns) == slides_by_turns;
}

bool fails_with_savings(solver_job *job, const route_task *task, const search_desc *desc, int percent) {
    const solver_savings savings = job->savings;
    maze_state richer = *task->from;
    richer.wallet += savings.wallet;
    richer.shield |= savings.shield;
    const route_task with_savings = {&richer, task->coins};
    const unsigned unsafe = has_savings(savings) ? READS_SAVINGS : 0;
    bool fails = !(job->findings.reads & unsafe) && finds_none(job, &with_savings, desc, percent);
    if (fails && richer.shield != task->from->shield && shield_may_hurt(job)) {
        richer.shield = false;
        fails = finds_none(job, &with_savings, desc, percent);
    }
    return fails && !(job->findings.reads & unsafe);
}

bool savings_are_useless(solver_job *job) {
    const search_notes notes = job->findings.last;
    const bool nothing_to_buy = !notes.met_loss && !notes.is_restless && job->level->custom.count == 0 &&
                                !maze_level_is_turn_based(job->level) &&
                                !(job->findings.reads & (READS_SAVINGS | READS_PURCHASES));
    const bool useless = !has_savings(job->savings) || nothing_to_buy ||
                         fails_with_savings(job, &job->task, &FULL_SEARCH, 100);
    job->findings.last.took_key |= notes.took_key;
    return useless;
}

bool fails_with_free_coins(solver_job *job, const grid *gifts, const search_desc *desc, int percent) {
    const maze_state *from = job->task.from;
    const bool moves_lock = job->level->coins_required > 0 || job->task.coins > 0;
    const unsigned unsafe = READS_COINS | READS_SAVINGS | (moves_lock ? READS_DOOR : 0);
    // The generator's walls never repeat, so a search among them would not end.
    if ((job->findings.reads & unsafe) || maze_level_is_generated(job->level)) {
        return false;
    }
    maze_state easier = *from;
    easier.coins = grid_minus(&easier.coins, gifts);
    easier.coins_left = grid_count(&easier.coins);
    const int given = from->coins_left - easier.coins_left;
    const int wanted = max_int(route_task_coins_wanted(&job->task, from) - given, 0);
    easier.wallet += given;
    easier.coins_taken = job->level->coins_required - wanted; // so the door opens only for a win
    const route_task task = {&easier, max_int(job->task.coins - given, 0)};
    const bool fails = fails_with_savings(job, &task, desc, percent);
    job->findings.last.most_coins_taken += from->coins_taken + given - easier.coins_taken;
    return fails && !(job->findings.reads & unsafe);
}
