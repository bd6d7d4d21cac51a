#include "game/maze/session/medals.h"

#include "game/maze/solver/solver.h"

// Of the time that the solver's routes take at a human pace.
enum { GOLD_PERCENT = 75, SILVER_PERCENT = 110 };

// 0 if a route is not found.
static int solved_ticks(const maze_pack *pack) {
    int total = 0;
    for (int i = 0; i < pack->count; i++) {
        maze_state start;
        maze_start(&start, (maze_course){&pack->levels[i], 1}, 0);
        maze_route route = solver_find_human_route(&start, SOLVER_BUDGET / 20);
        const int ticks = route_length(&route) > 0 ? route_ticks(&route) : 0;
        route_free(&route);
        if (ticks == 0) {
            return 0;
        }
        total += ticks;
    }
    return total;
}

static int in_whole_seconds(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}

void maze_medal_ticks(const maze_pack *pack, bool is_daily, int ticks[MEDAL_COUNT]) {
    const int solved = is_daily ? solved_ticks(pack) : 0;
    ticks[MEDAL_GOLD] =
        is_daily ? in_whole_seconds(solved * GOLD_PERCENT / 100) : pack->gold_seconds * TICKS_PER_SECOND;
    ticks[MEDAL_SILVER] =
        is_daily ? in_whole_seconds(solved * SILVER_PERCENT / 100) : pack->silver_seconds * TICKS_PER_SECOND;
}
