#include "game/maze/solver/stages.h"

#include "game/maze/solver/forecast_search.h"
#include "game/maze/solver/planner.h"
#include "game/maze/solver/playout.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/wall_forecast.h"

#define PLAYOUT_BUDGET (200 * WORK_MILLION)
#define SHORTENING_BUDGET (100 * WORK_MILLION) // and as much again as the first route took

static const search_desc COARSE_SEARCH = {ROUTE_HUMAN_PACE};

solver_job solver_job_of(const maze_state *from, const solver_desc *desc) {
    const maze_level *level = maze_current_level(from);
    // The planner has to be told of the door's coins. Elsewhere the rules judge, and a script may not ask for
    // them.
    const int required =
        level_only_moves_walls(level) ? max_int(level->coins_required - from->coins_taken, 0) : 0;
    return (solver_job){
        {from, desc->goal == GOAL_EVERY_COIN ? max_int(from->coins_left, required) : required},
        level,
        desc->savings,
        {.limit = desc->budget > 0 ? desc->budget : SOLVER_BUDGET},
        {reads_at_start(from)}};
}

static bool confirm(solver_job *job, maze_route *route) {
    if (!route_wins(route, &job->task, &job->work)) {
        route_free(route);
        return false;
    }
    return true;
}

static bool try_planner(solver_job *job, maze_route *route) {
    const bool search_follows =
        !wall_forecast_is_plain(job->level) && !wall_forecast_follows_player(job->level);
    work_budget share = work_share(&job->work, search_follows ? QUICK_PLANNER_SHARE : PLANNER_SHARE);
    const bool found = wall_forecast_idle_mode(job->level) == IDLE_BY_WAITING &&
                       planner_plan(&job->task, NULL, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

static bool try_forecast_search(solver_job *job, maze_route *route) {
    work_budget share = work_share(&job->work, FORECAST_SEARCH_SHARE);
    const bool found =
        !wall_forecast_is_plain(job->level) && forecast_search_route(&job->task, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

search_result try_search(solver_job *job, const search_desc *desc, int percent, maze_route *route) {
    work_budget share = work_share(&job->work, percent);
    const search_result result = maze_model_search(&job->task, desc, &job->findings, &share, route);
    work_spend(&job->work, share.spent);
    return result == SEARCH_FOUND && !confirm(job, route) ? SEARCH_GAVE_UP : result;
}

bool find_route_among_walls(solver_job *job, maze_route *route) {
    // The planner knows nothing of switches, but copes with a larger board, where it may well miss them all.
    const bool is_forecast = wall_forecast_follows_player(job->level)
                                 ? try_forecast_search(job, route) || try_planner(job, route)
                                 : try_planner(job, route) || try_forecast_search(job, route);
    return is_forecast || try_search(job, &COARSE_SEARCH, HUMAN_SEARCH_SHARE, route) == SEARCH_FOUND ||
           try_search(job, &FINE_SEARCH, HUMAN_SEARCH_SHARE, route) == SEARCH_FOUND;
}

// A script, or the powers, may well leave a route among the bare walls as it is, and those are quick to find.
static bool try_walls_alone(solver_job *job, maze_route *route) {
    const maze_state *from = job->task.from;
    const grid tiles = maze_level_tile_cells(job->level);
    if (from->actors.count > 0 || !grid_is_empty(&tiles) || !maze_level_has_door(job->level)) {
        return false;
    }
    const maze_level walls = level_of_walls_alone(job->level);
    maze_state bare = *from;
    bare.course = (maze_course){&walls, 1};
    bare.level_index = 0;
    bare.motion.active = mechanics_of(&walls);
    bare.motion.traits = maze_level_traits(&walls);
    solver_job simpler = solver_job_of(&bare, &(solver_desc){GOAL_DOOR});
    simpler.task.coins = max_int(simpler.task.coins, job->task.coins);
    simpler.work = work_share(&job->work, WALLS_ALONE_SHARE);
    const bool found = find_route_among_walls(&simpler, route);
    work_spend(&job->work, simpler.work.spent);
    return found && confirm(job, route);
}

static bool try_playout(solver_job *job, maze_route *route) {
    work_budget share = work_share(&job->work, PLAYOUT_SHARE);
    share.limit = share.limit < PLAYOUT_BUDGET ? share.limit : PLAYOUT_BUDGET;
    const bool found = !maze_level_is_turn_based(job->level) && playout_find_route(&job->task, &share, route);
    work_spend(&job->work, share.spent);
    return found && confirm(job, route);
}

bool try_quick_play(solver_job *job, maze_route *route) {
    return maze_level_is_generated(job->level) && (try_walls_alone(job, route) || try_playout(job, route));
}

search_result search_play(solver_job *job, maze_route *route) {
    const bool may_end = maze_level_traits(job->level) & TRAIT_ENDS_LEVEL;
    const bool has_powers = maze_level_traits(job->level) & TRAIT_ADDS_ACTIONS;
    const bool has_traces = maze_level_is_generated(job->level) || job->task.from->actors.footprint_ticks > 0;
    const unsigned traces = has_traces ? BLUR_TRACES : 0;
    const struct {
        bool is_useful;
        unsigned blur;
        search_order order;
        bool uses_powers;
    } stages[] = {
        {may_end, traces | BLUR_SCRIPT},
        {has_traces, traces},
        {!has_powers || !has_traces, 0},
        {has_powers, traces, .uses_powers = true},
        {may_end, traces, ORDER_LONGEST, has_powers},
    };
    for (int i = 0; i < COUNT_OF(stages); i++) {
        const search_desc desc = {ROUTE_HUMAN_PACE, .blur = stages[i].blur, .order = stages[i].order,
                                  .uses_powers = stages[i].uses_powers,
                                  .restless_cut =
                                      stages[i].blur & BLUR_TRACES ? RESTLESS_CUT / 2 : RESTLESS_CUT};
        const int share =
            desc.blur == 0 && desc.order == ORDER_GUIDED && !has_powers ? EXACT_PLAY_SHARE : ROUGH_PLAY_SHARE;
        const search_result result =
            stages[i].is_useful ? try_search(job, &desc, share, route) : SEARCH_GAVE_UP;
        if (result == SEARCH_FOUND ||
            (result == SEARCH_EXHAUSTED && search_proves_none(&desc, &job->findings.last))) {
            return result;
        }
    }
    return SEARCH_GAVE_UP;
}

bool shorten_route(solver_job *job, maze_route *route) {
    if (job->findings.last.is_restless) {
        return false;
    }
    const search_desc quickest = {ROUTE_HUMAN_PACE, .most_ticks = route_ticks(route) - 1,
                                  .order = ORDER_QUICKEST, .restless_cut = 100};
    const int64_t wanted = 2 * job->work.spent + SHORTENING_BUDGET;
    job->work.limit = wanted < job->work.limit ? wanted : job->work.limit;
    maze_route shorter = {0};
    const search_result result = try_search(job, &quickest, 100, &shorter);
    if (result == SEARCH_FOUND) {
        route_free(route);
        *route = shorter;
    }
    return result != SEARCH_GAVE_UP && !job->findings.last.is_restless &&
           !(maze_level_traits(job->level) & TRAIT_ADDS_ACTIONS);
}
