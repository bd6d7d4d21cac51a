// record_run PACK FILE: writes a replay of the autopilot's first seconds, for the fuzzer to start from.
#include "engine/os/files/file.h"
#include "game/core/replay/input_log.h"
#include "game/core/replay/verify.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"
#include "game/maze/ruleset/ruleset.h"
#include "game/maze/solver/autopilot/autopilot.h"

enum { SEED = 1, MOST_TICKS = 7 * TICKS_PER_SECOND, STEP_TICKS = 12 };

static void act(maze_state *state, maze_action action, input_log *log) {
    maze_act(state, action);
    input_log_add_action(log, action);
}

static void play(maze_state *state, input_log *log) {
    act(state, MAZE_OPEN_SHOP, log);
    act(state, MAZE_BUY_COMPASS, log);
    act(state, MAZE_CLOSE_SHOP, log);
    while (maze_clock_runs(state) && state->tick < MOST_TICKS) {
        direction way;
        if (state->tick % STEP_TICKS == 0 && maze_autopilot(state, &way)) {
            act(state, (maze_action)(MAZE_STEP_UP + way), log);
        }
        maze_tick(state);
        if (input_log_add_tick(log)) {
            input_log_add_check(log, maze_state_hash(state));
        }
        if (state->phase == MAZE_LEVEL_DONE) {
            act(state, MAZE_CONTINUE, log);
        }
    }
}

static bool record(const maze_pack *pack, const char *path, diag_list *problems) {
    maze_state state;
    input_log log = {0};
    maze_start(&state, maze_pack_course(pack), SEED);
    play(&state, &log);
    buffer course = {0};
    buffer scenery = {0};
    maze_course_write(&course, state.course);
    maze_scenery_write(&scenery, pack->scenery, pack->count);
    const replay run = {
        MAZE_RULESET.game,
        MAZE_RULES_VERSION,
        SEED,
        pack->name,
        .speed_percent = 100,
        .result = maze_summarise(&state),
        .final_hash = maze_state_hash(&state),
        .course = buffer_span(&course),
        .scenery = buffer_span(&scenery),
        .inputs = buffer_span(&log.inputs),
        .checks = buffer_span(&log.checks),
    };
    arena memory = {0};
    buffer bytes = {0};
    replay_encode(&run, &bytes);
    const bool written = replay_verify(&MAZE_RULESET, &run, path, &memory, problems) &&
                         file_write(path, buffer_span(&bytes), FILE_QUICK, problems);
    arena_free(&memory);
    buffer_free(&bytes);
    buffer_free(&scenery);
    buffer_free(&course);
    input_log_free(&log);
    return written;
}

int main(int count, char **arguments) {
    diag_list problems = {0};
    maze_pack pack = {0};
    const bool written = count == 3 && maze_pack_load(&pack, arguments[1], &problems) &&
                         record(&pack, arguments[2], &problems);
    maze_pack_free(&pack);
    diag_free(&problems);
    return !written;
}
