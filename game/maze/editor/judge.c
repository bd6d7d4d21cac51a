#include "game/maze/editor/judge.h"

#include "game/maze/level/check_report.h"
#include "game/maze/level/survey.h"
#include "game/maze/solver/wall_forecast.h"

// A unit of work is about a nanosecond. A dearer try waits until nobody seems to be painting.
static const int64_t BUDGETS[] = {4 * WORK_MILLION, 40 * WORK_MILLION, SOLVER_BUDGET};
static const float FIRST_WAIT = 0.1f;

enum { FULL_EFFORT = COUNT_OF(BUDGETS) - 1 };

void judge_free(judge *court) {
    route_free(&court->best.route);
}

void judge_follow(judge *court, const document *doc) {
    if (court->revision != doc->revision) {
        judge_free(court);
        *court =
            (judge){doc->revision, doc->sound ? RULING_THINKING : RULING_BROKEN, .finished = !doc->sound};
    }
}

void judge_insist(judge *court) {
    if (court->verdict == RULING_UNDECIDED && !court->insists) {
        court->verdict = RULING_THINKING;
        court->effort = FULL_EFFORT;
        court->insists = true;
        court->finished = false;
    }
}

static void show(judge *court, const maze_state *start, const maze_solution *solution, ruling verdict) {
    judge_free(court);
    court->start = *start;
    court->best = *solution;
    court->verdict = verdict;
    court->lost_coins = solver_coins_out_of_reach(start);
}

bool judge_work(judge *court, const document *doc, float still_seconds) {
    judge_follow(court, doc);
    if (court->finished || still_seconds < (court->effort > 0 ? JUDGE_LONGEST_WAIT : FIRST_WAIT)) {
        return false;
    }
    maze_state start;
    survey_begin(&start, (maze_course){&doc->level, 1}, 0, (uint32_t)court->seeds + 1);
    // What a pack's earlier levels leave is unknown, so a proof assumes plenty.
    const bool in_pack = doc->home.pack.manifest.count > 0;
    const solver_desc desc = {GOAL_DOOR, {in_pack ? LEVEL_MAX_AMOUNT : 0, in_pack}, BUDGETS[court->effort]};
    maze_solution solution = solver_solve(&start, &desc);
    if (solution.verdict == VERDICT_NOT_WINNABLE) {
        show(court, &start, &solution, RULING_NOT_WINNABLE);
        court->finished = true;
    } else if (solution.verdict == VERDICT_WINNABLE) {
        if (court->seeds++ == 0) {
            show(court, &start, &solution, RULING_WINNABLE);
        } else {
            route_free(&solution.route);
        }
        court->finished =
            court->effort > 0 || court->seeds == SURVEY_MOST_SEEDS || !wall_forecast_is_random(&doc->level);
    } else {
        court->finished = ++court->effort >= FULL_EFFORT;
        if (court->finished && court->seeds == 0) {
            show(court, &start, &solution, RULING_UNDECIDED);
        }
    }
    return true;
}

static phrase winnable_detail(const judge *court, const document *doc) {
    const phrasebook *phrases = doc->problems.phrases;
    cell lost;
    if (grid_first(&court->lost_coins, &lost)) {
        return PHRASE(phrases, "check.coin_out_of_reach", NUMERAL(lost.x), NUMERAL(lost.y));
    }
    if (court->best.hurried) {
        return PHRASE(phrases, "check.hurried", "");
    }
    return PHRASE(phrases, wall_forecast_is_random(&doc->level) ? "editor.route_seeds" : "editor.route",
                  NUMERAL(route_steps(&court->best.route)), NUMERAL(court->seeds));
}

judge_words judge_say(const judge *court, const document *doc) {
    const phrasebook *phrases = doc->problems.phrases;
    const diag *error = diag_first_error(&doc->problems);
    switch (court->verdict) {
    case RULING_BROKEN:
        return (judge_words){PHRASE(phrases, "editor.broken", NUMERAL(doc->problems.errors)),
                             PHRASE(phrases, "diag.as_is", error ? error->message : "")};
    case RULING_WINNABLE:
        return (judge_words){
            PHRASE(phrases, "editor.winnable",
                   numeral_local(phrases, check_seconds(route_ticks(&court->best.route))).text),
            winnable_detail(court, doc)};
    case RULING_NOT_WINNABLE:
        return (judge_words){PHRASE(phrases,
                                    court->seeds > 0 ? "editor.not_winnable_seed" : "editor.not_winnable",
                                    NUMERAL(court->start.seed)),
                             solver_explain(&court->best.obstacle, phrases)};
    case RULING_UNDECIDED:
        return (judge_words){
            PHRASE(phrases, "editor.undecided", NULL),
            PHRASE(phrases, court->insists ? "check.undecided" : "editor.undecided_yet", "")};
    default:
        return (judge_words){PHRASE(phrases, "editor.thinking", NULL)};
    }
}
