// The maze's answers to `check` and `solve`.
#include "game/maze/session/session.h"

#include "game/maze/level/check/check.h"
#include "game/maze/rules/relics/rest.h"
#include "game/maze/solver/solver.h"

#include <string.h>

// It draws a door or shifting cells, or it has no map and asks for a generated board.
bool maze_resembles_level(const ini_file *level) {
    static const char *const BOARD_KEYS[] = {"width", "height",    "shift_seconds", "density",
                                             "coins", "map_image", "map_file"};
    const ini_section *map = ini_find_section(level, "map");
    bool found = false;
    for (int i = 0; map && i < map->count; i++) {
        const char *row = map->entries[i].value;
        found |= strpbrk(row, "D?") && row[strspn(row, "#.?SDKo")] == 0;
    }
    for (int i = 0; !map && i < COUNT_OF(BOARD_KEYS); i++) {
        found |= ini_find(level, "level", BOARD_KEYS[i]) != NULL;
    }
    return found;
}

bool maze_check(const char *path, game_findings out, diag_list *problems) {
    maze_pack pack;
    const bool loaded = maze_pack_load_as(&pack, &(maze_pack_desc){path, .keep_good_levels = true}, problems);
    const bool winnable = check_pack(&pack, &(check_desc){out.json, out.text}, problems);
    maze_pack_free(&pack);
    return loaded && winnable;
}

void maze_warn_of_obstacles(const maze_pack *pack, diag_list *problems) {
    enum { MOST_LEVELS = 50 };
    const solver_desc quick = {GOAL_DOOR, {LEVEL_MAX_AMOUNT, true}, .budget = 1};
    for (int i = 0; i < min_int(pack->count, MOST_LEVELS); i++) {
        maze_state state;
        maze_start(&state, (maze_course){pack->levels, pack->count, i}, 1);
        maze_solution solution = solver_solve(&state, &quick);
        if (solution.verdict == VERDICT_NOT_WINNABLE) {
            DIAG_WARN(problems, pack->places[i].map, "check.not_winnable",
                      solver_explain(&solution.obstacle, problems->phrases).text, "");
        }
        route_free(&solution.route);
    }
}

static void follow(maze_session *maze, const maze_route *route) {
    int tick = 0;
    for (int i = 0; i < route_length(route); i++) {
        const route_move move = route_at(route, i);
        for (; tick < move.tick; tick++) {
            maze_session_tick(maze);
        }
        maze_session_act(maze, move.action);
    }
    for (; tick < route_ticks(route); tick++) {
        maze_session_tick(maze);
    }
}

// The author's moves, if they win from this very state; on a random level that takes the author's seed.
static bool follow_proof(maze_session *maze, diag_list *problems) {
    const maze_state *state = &maze->state;
    const maze_level *level = maze_current_level(state);
    const proof_file *file = maze->pack.proofs ? &maze->pack.proofs[state->level_index] : NULL;
    level_proof proof;
    if (!file || !proof_verify(file, level, &proof, problems)) {
        return false;
    }
    const bool wins = route_wins(&proof.route, &(route_task){state}, &(work_budget){0});
    if (wins) {
        follow(maze, &proof.route);
    } else {
        DIAG_WARN(problems, file->place, "proof.other_run", file->name, NUMERAL(proof.seed));
    }
    route_free(&proof.route);
    return wins;
}

// Any play wins such a level, so the route that is worth having is one that scores.
static bool hunt_to_the_end(maze_session *maze) {
    const maze_level *level = maze_current_level(&maze->state);
    if (!hunt_pilot_suits(level) || !maze_level_ends_by_itself(level)) {
        return false;
    }
    while (maze_clock_runs(&maze->state)) {
        maze_session_autoplay(maze);
    }
    return true;
}

bool maze_solve_level(maze_session *maze, diag_list *problems) {
    if (hunt_to_the_end(maze)) {
        return maze->state.phase == MAZE_WON ||
               DIAG_FAIL(problems, maze->pack.places[maze->state.level_index].map, "check.no_route",
                         NUMERAL(maze->state.seed));
    }
    if (follow_proof(maze, problems)) {
        return true;
    }
    const maze_state *state = &maze->state;
    const diag_place place = maze->pack.places[state->level_index].map;
    maze_solution solution = solver_solve(state, &(solver_desc){GOAL_DOOR});
    if (solution.verdict == VERDICT_WINNABLE) {
        follow(maze, &solution.route);
    } else if (solution.has_fault) {
        program_report(maze_current_level(state)->program, &solution.fault, DIAG_ERROR, problems);
    } else if (solution.verdict == VERDICT_NOT_WINNABLE) {
        DIAG_FAIL(problems, place, "check.not_winnable",
                  solver_explain(&solution.obstacle, problems->phrases).text, "");
    } else {
        DIAG_FAIL(problems, place, "check.no_route", NUMERAL(state->seed));
    }
    route_free(&solution.route);
    return solution.verdict == VERDICT_WINNABLE;
}

bool maze_solve(game_session *session, diag_list *problems) {
    maze_session *maze = maze_session_of(session);
    maze_story_lose_reader(&maze->story);
    enum { ENDLESS_DEPTH = 20 };
    while (maze_solve_level(maze, problems) && maze->state.phase == MAZE_LEVEL_DONE) {
        if (session->style.record == RECORD_DEPTH && maze->state.level_index + 1 >= ENDLESS_DEPTH) {
            return true;
        }
        if (maze_rest_is_due(&maze->state)) {
            maze_session_act(maze, MAZE_REST);
            maze_session_act(maze, MAZE_TAKE_RELIC);
        }
        maze_session_act(maze, MAZE_CONTINUE);
    }
    return maze->state.phase == MAZE_WON;
}
