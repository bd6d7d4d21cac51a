#include "game/maze/editor/live_check.h"

#include "game/maze/editor/values.h"
#include "game/maze/level/check/report.h"
#include "game/maze/level/check/survey.h"

// A unit of work is about a nanosecond. A costlier try waits until nobody seems to be painting.
static const int64_t BUDGETS[] = {4 * WORK_MILLION, 40 * WORK_MILLION, SOLVER_BUDGET};
static const float FIRST_WAIT = 0.1f;

enum { FULL_EFFORT = COUNT_OF(BUDGETS) - 1 };

void live_check_free(live_check *check) {
    route_free(&check->best.route);
}

void live_check_sync(live_check *check, const document *doc) {
    if (check->revision != doc->revision) {
        live_check_free(check);
        const live_check_status unbroken = doc->is_pack ? LIVE_CHECK_PACK_LOADS : LIVE_CHECK_THINKING;
        *check = (live_check){doc->revision, doc->valid ? unbroken : LIVE_CHECK_BROKEN,
                              .finished = !doc->valid || doc->is_pack};
    }
}

void live_check_use_full_budget(live_check *check) {
    if (check->verdict == LIVE_CHECK_UNDECIDED && !check->full_budget) {
        check->verdict = LIVE_CHECK_THINKING;
        check->effort = FULL_EFFORT;
        check->full_budget = true;
        check->finished = false;
    }
}

static void show(live_check *check, const maze_state *start, const maze_solution *solution,
                 live_check_status verdict) {
    live_check_free(check);
    check->start = *start;
    check->best = *solution;
    check->verdict = verdict;
    check->lost_coins = solver_coins_out_of_reach(start);
}

static bool show_proof(live_check *check, const document *doc) {
    const field key = field_of(MAZE_KEY_PROOF);
    const phrase name = value_now(doc, &key).text;
    if (!name.text[0] || value_is_word(name.text, "none")) {
        return false;
    }
    arena scratch = {0};
    diag_list faults = {doc->problems.phrases};
    const proof_file_desc named = {
        &doc->home.pack, name.text,
        IN_FILE(field_entry(doc, &key) ? doc->path.text : doc->home.pack.manifest.path)};
    const proof_file file = proof_file_read(&named, &scratch, faults.phrases);
    level_proof proof;
    check->by_proof = proof_verify(&file, &doc->level, &proof, &faults);
    if (check->by_proof) {
        maze_state start;
        survey_begin(&start, (maze_course){&doc->level, 1}, 0, proof.seed);
        show(check, &start, &(maze_solution){.route = proof.route}, LIVE_CHECK_WINNABLE);
    } else if (faults.count > 0) {
        check->proof_fault = phrase_of(faults.items[0].message);
    }
    diag_free(&faults);
    arena_free(&scratch);
    return check->by_proof;
}

bool live_check_step(live_check *check, const document *doc, float still_seconds) {
    live_check_sync(check, doc);
    if (check->finished || still_seconds < (check->effort > 0 ? LIVE_CHECK_LONGEST_WAIT : FIRST_WAIT)) {
        return false;
    }
    maze_state start;
    survey_begin(&start, (maze_course){&doc->level, 1}, 0, (uint32_t)check->seeds + 1);
    // What a pack's earlier levels leave is unknown, so a proof assumes plenty.
    const bool in_pack = doc->home.pack.manifest.count > 0;
    const solver_desc desc = {GOAL_DOOR, {in_pack ? LEVEL_MAX_AMOUNT : 0, in_pack}, BUDGETS[check->effort]};
    maze_solution solution = solver_solve(&start, &desc);
    if (solution.verdict == VERDICT_NOT_WINNABLE || solution.has_fault) {
        show(check, &start, &solution, LIVE_CHECK_NOT_WINNABLE);
        check->finished = true;
    } else if (solution.verdict == VERDICT_WINNABLE) {
        if (check->seeds++ == 0) {
            show(check, &start, &solution, LIVE_CHECK_WINNABLE);
        } else {
            route_free(&solution.route);
        }
        check->finished = check->effort > 0 || check->seeds == SURVEY_MOST_SEEDS ||
                          !(solver_seed_matters(&doc->level) || solution.reads_seed);
    } else {
        check->finished = ++check->effort >= FULL_EFFORT;
        if (check->finished && check->seeds == 0 && !show_proof(check, doc)) {
            show(check, &start, &solution, LIVE_CHECK_UNDECIDED);
        }
    }
    return true;
}

static phrase winnable_detail(const live_check *check, const document *doc) {
    const phrasebook *phrases = doc->problems.phrases;
    cell lost;
    if (maze_level_ends_by_itself(&doc->level)) {
        return PHRASE(phrases, "editor.for_points_detail", NULL);
    }
    if (check->by_proof) {
        return PHRASE(phrases, "editor.by_proof", NUMERAL(route_steps(&check->best.route)));
    }
    if (grid_first(&check->lost_coins, &lost)) {
        return PHRASE(phrases, "check.coin_out_of_reach", NUMERAL(lost.x), NUMERAL(lost.y));
    }
    if (check->best.hurried) {
        return PHRASE(phrases, "check.hurried", "");
    }
    return PHRASE(phrases,
                  solver_seed_matters(&doc->level) || check->best.reads_seed ? "editor.route_seeds"
                                                                             : "editor.route",
                  NUMERAL(route_steps(&check->best.route)), NUMERAL(check->seeds));
}

live_check_text live_check_describe(const live_check *check, const document *doc) {
    const phrasebook *phrases = doc->problems.phrases;
    const diag *error = diag_first_error(&doc->problems);
    switch (check->verdict) {
    case LIVE_CHECK_BROKEN:
        return (live_check_text){PHRASE(phrases, "editor.broken", NUMERAL(doc->problems.errors)),
                                 phrase_of(error ? error->message : "")};
    case LIVE_CHECK_PACK_LOADS:
        return (live_check_text){PHRASE(phrases, "editor.pack_loads", NULL),
                                 PHRASE(phrases, "editor.pack_levels", NUMERAL(doc->levels_in_pack))};
    case LIVE_CHECK_WINNABLE:
        return (live_check_text){
            PHRASE(phrases, maze_level_ends_by_itself(&doc->level) ? "editor.for_points" : "editor.winnable",
                   numeral_local(phrases, check_seconds(route_ticks(&check->best.route))).text),
            winnable_detail(check, doc)};
    case LIVE_CHECK_NOT_WINNABLE:
        if (check->best.has_fault) {
            return (live_check_text){PHRASE(phrases, "editor.script_fails", NULL),
                                     script_fault_line(&check->best.fault, phrases)};
        }
        return (live_check_text){PHRASE(phrases,
                                        check->seeds > 0 ? "editor.not_winnable_seed" : "editor.not_winnable",
                                        NUMERAL(check->start.seed)),
                                 solver_explain(&check->best.obstacle, phrases)};
    case LIVE_CHECK_UNDECIDED:
        return (live_check_text){PHRASE(phrases, "editor.undecided", NULL),
                                 PHRASE(phrases,
                                        check->proof_fault.text[0] ? "diag.as_is"
                                        : check->full_budget       ? "editor.undecided_still"
                                                                   : "editor.undecided_yet",
                                        check->proof_fault.text)};
    default:
        return (live_check_text){PHRASE(phrases, "editor.thinking", NULL)};
    }
}
