#include "game/maze/level/check/survey.h"

#include "game/maze/solver/escape.h"

enum { DEAL_COST = 200 }; // a cell, to lay out a level and see what is in reach

void survey_begin(maze_state *state, maze_course course, int index, uint32_t seed) {
    *state = (maze_state){.course = course, .seed = seed, .phase = MAZE_LEVEL_DONE, .level_index = index - 1};
    maze_act(state, MAZE_CONTINUE);
}

static void count_coins(const maze_state *start, level_survey *found) {
    const grid lost = solver_coins_out_of_reach(start);
    found->coins = start->coins_left;
    found->coins_out_of_reach = grid_count(&lost);
    grid_first(&lost, &found->first_out_of_reach);
}

static bool is_harder(const maze_solution *solution, const level_survey *found) {
    return solution->hurried != found->hurried ? solution->hurried
                                               : route_ticks(&solution->route) > found->ticks;
}

static void note_script(const maze_solution *solution, level_survey *found) {
    found->foresees_random |= solution->reads_seed;
    found->random |= solution->reads_seed;
    if (solution->has_fault && !found->has_fault) {
        found->has_fault = true;
        found->fault = solution->fault;
    }
}

static void ask_door(const survey_desc *desc, const maze_state *start, work_budget *work,
                     level_survey *found) {
    maze_solution solution = solver_solve(start, &(solver_desc){GOAL_DOOR, desc->savings, desc->budget});
    work_spend(work, solution.work);
    found->verdict = solution.verdict;
    note_script(&solution, found);
    if (solution.verdict != VERDICT_WINNABLE) {
        found->seed = start->seed;
        found->obstacle = solution.obstacle;
        found->needs_savings = solution.needs_savings;
    } else if (is_harder(&solution, found)) {
        found->seed = start->seed;
        found->ticks = route_ticks(&solution.route);
        found->steps = route_steps(&solution.route);
        found->hurried = solution.hurried;
        found->is_shortest = solution.is_shortest;
    }
    route_free(&solution.route);
}

static void ask_all_coins(const survey_desc *desc, const maze_state *start, work_budget *work,
                          level_survey *found) {
    const maze_level *level = maze_current_level(start);
    const bool needs_all =
        !(maze_level_traits(level) & TRAIT_ENDS_LEVEL) && start->coins_left <= level->coins_required;
    if (start->coins_left == 0 || needs_all) {
        found->all_coins_ticks = max_int(found->all_coins_ticks, found->ticks);
        return;
    }
    // A level with one seed has none to give up, so a long pack must not take this answer from it.
    const int64_t budget = found->random || desc->budget > 0 ? work->limit : SURVEY_ALLOWANCE;
    maze_solution solution = solver_solve(start, &(solver_desc){GOAL_EVERY_COIN, desc->savings, budget});
    work_spend(work, solution.work);
    note_script(&solution, found);
    found->all_coins = solution.verdict;
    found->all_coins_seed = start->seed;
    if (solution.verdict == VERDICT_WINNABLE) {
        found->all_coins_ticks = max_int(found->all_coins_ticks, route_ticks(&solution.route));
    }
    route_free(&solution.route);
}

static bool par_is_too_short(const survey_desc *desc, const level_survey *found, int64_t budget) {
    const maze_level *level = &desc->course.levels[desc->index];
    // On a turn-based level the game counts moves, and the door's opening is none.
    const int moves = maze_par_moves(level);
    const int par = moves > 0 ? (moves - 1) * ROUTE_HUMAN_PACE + MAZE_OPENING_TICKS : level->par_ticks;
    if (par == 0 || par >= found->ticks || found->hurried) {
        return false;
    }
    maze_state start;
    survey_begin(&start, desc->course, desc->index, found->seed);
    return solver_proves_longer(&start, &(solver_desc){GOAL_DOOR, desc->savings, budget}, par);
}

level_survey survey_level(const survey_desc *desc) {
    level_survey found = {.random = solver_seed_matters(&desc->course.levels[desc->index]),
                          .all_coins = VERDICT_WINNABLE};
    work_budget work = {.limit = desc->allowance > 0 ? desc->allowance : SURVEY_ALLOWANCE};
    for (bool more = true; more;) {
        maze_state start;
        survey_begin(&start, desc->course, desc->index, (uint32_t)++found.seeds);
        count_coins(&start, &found);
        ask_door(desc, &start, &work, &found);
        if (found.verdict != VERDICT_WINNABLE) {
            found.all_coins = found.verdict;
            return found;
        }
        if (found.all_coins == VERDICT_WINNABLE) {
            ask_all_coins(desc, &start, &work, &found);
        }
        found.escape_steps = max_int(found.escape_steps, escape_longest_steps(&start, &work));
        more = work_spend(&work, DEAL_COST * start.coins.width * start.coins.height) && found.random &&
               !found.has_fault && found.seeds < SURVEY_MOST_SEEDS;
    }
    found.par_too_short = par_is_too_short(desc, &found, work.limit);
    return found;
}

// The short search may have found a route that is far slower than the author's. Only a proof at a person's
// pace on the level's one board can stand in for it.
static void take_quicker_times(level_survey *found, const level_proof *proof) {
    const int ticks = route_ticks(&proof->route);
    if (found->verdict != VERDICT_WINNABLE || found->random || proof->hurried) {
        return;
    }
    if (ticks < found->ticks || found->hurried) {
        found->ticks = ticks;
        found->steps = proof->steps;
        found->hurried = found->is_shortest = false;
    }
    if (proof->all_coins && (found->all_coins != VERDICT_WINNABLE || ticks < found->all_coins_ticks)) {
        found->all_coins = VERDICT_WINNABLE;
        found->all_coins_ticks = ticks;
    }
}

void survey_take_proof(level_survey *found, const level_proof *proof) {
    found->has_proof = true;
    if (found->verdict != VERDICT_UNDECIDED) {
        take_quicker_times(found, proof);
        return;
    }
    found->by_proof = true;
    found->verdict = VERDICT_WINNABLE;
    found->seeds = 1;
    found->seed = proof->seed;
    found->ticks = found->all_coins_ticks = route_ticks(&proof->route);
    found->steps = proof->steps;
    found->hurried = proof->hurried;
    found->is_shortest = false;
    found->all_coins = proof->all_coins ? VERDICT_WINNABLE : VERDICT_UNDECIDED;
}
