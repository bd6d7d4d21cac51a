// Times the maze's tick with as many actors as a level can have, on the largest board.
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"
#include "game/maze/level/maze_pack.h"
#include "tools/bench/allocations.h"
#include "tools/bench/bench.h"

#include <stdio.h>

enum { SIDE = 127, TIMED_TICKS = 7200, PLAYER_STEP_TICKS = 15 };

typedef struct {
    const char *name, *layout;
    bool is_mixed; // of all kinds and many speeds, so that one or another searches on most ticks
} crowd;

static void write_level(buffer *text, const crowd *wanted) {
    static const char *const KINDS[] = {"hunter", "thief", "hunter", "patrol"};
    buffer_printf(text, "[level]\nwidth = %d\nheight = %d\nlayout = %s\ncoins = 200\n", SIDE, SIDE,
                  wanted->layout);
    for (int i = 0; i < ACTORS_MOST; i++) {
        const int x = 67 + i % 8 * 8, y = 67 + i / 8 * 8, kind = wanted->is_mixed ? i % COUNT_OF(KINDS) : 0;
        buffer_printf(text, "[actor]\nkind = %s\ncell = %d,%d\n", KINDS[kind], x, y);
        if (wanted->is_mixed) {
            buffer_printf(text, "steps_per_second = %d.%02d\n", 2 + i / 32, i % 32 * 3);
        }
        if (kind == COUNT_OF(KINDS) - 1) {
            buffer_printf(text, "path = %d,%d %d,%d\n", x, y, x - 40, y - 20);
        }
    }
}

// The level begins again whenever an actor or the player is gone, so every timed tick has all of them.
static void time_ticks(maze_state *state, const maze_pack *pack, const char *name, json_writer *json) {
    const long allocated_before = allocations_so_far();
    rng random = rng_seeded(1, 0);
    double total = 0, worst[2] = {0}; // without a shift, and with one
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        if (tick == 0 || state->phase != MAZE_PLAYING || state->actors.count < ACTORS_MOST) {
            maze_start(state, (maze_course){pack->levels, 1}, (uint32_t)tick);
        }
        if (tick % PLAYER_STEP_TICKS == 0) {
            maze_act(state, (maze_action)rng_below(&random, DIRECTION_COUNT));
        }
        const int shifts = state->shifts;
        const double before = clock_cpu_seconds();
        maze_tick(state);
        const double taken = clock_cpu_seconds() - before;
        total += taken;
        double *most = &worst[state->shifts != shifts];
        *most = taken > *most ? taken : *most;
    }
    const long allocations = allocations_so_far() - allocated_before;
    json_open_object(json, name);
    json_ratio(json, "tick_us", (int64_t)(total / TIMED_TICKS * 1e9), 1000);
    json_ratio(json, "worst_tick_us", (int64_t)(worst[0] * 1e9), 1000);
    json_ratio(json, "worst_shift_us", (int64_t)(worst[1] * 1e9), 1000);
    json_int(json, "allocations", allocations);
    json_close_object(json);
}

static bool time_crowd(const crowd *wanted, const char *path, json_writer *json, diag_list *problems) {
    buffer text = {0};
    maze_pack pack = {0};
    write_level(&text, wanted);
    const bool loaded =
        file_write(path, buffer_span(&text), FILE_DURABLE, problems) && maze_pack_load(&pack, path, problems);
    maze_state *state = loaded ? ARENA_NEW(&pack.memory, maze_state, 1) : NULL;
    if (state) {
        time_ticks(state, &pack, wanted->name, json);
    }
    maze_pack_free(&pack);
    buffer_free(&text);
    return state != NULL;
}

bool bench_actors(app *program) {
    static const crowd CROWDS[] = {
        {"hunters", "corridors", false}, {"mixed", "corridors", true}, {"mixed_on_scatter", "scatter", true}};
    os_path folder;
    if (!bench_make_temporary_folder(&folder, &program->problems)) {
        return false;
    }
    const os_path file = path_join(folder.text, "actors.ini");
    buffer text = {0};
    json_writer json = {&text};
    bool ok = true;
    json_open_object(&json, NULL);
    for (int i = 0; i < COUNT_OF(CROWDS) && ok; i++) {
        ok = time_crowd(&CROWDS[i], file.text, &json, &program->problems);
    }
    json_close_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
    remove(file.text);
    remove(folder.text);
    return ok;
}
