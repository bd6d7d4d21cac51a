// The input is a pack's script, and then perhaps SEPARATOR and a level's. They play a small level.
#include "tests/fuzz/zipped.h"

#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"

enum { SEED = 1, TICKS_A_STEP = 6 };

static const char MANIFEST[] = "[pack]\nlevels = 1.ini\n[level]\nscript = pack.lua\n";
static const char LEVEL[] = "[level]\nscript = level.lua\nshift_seconds = 0.5\n"
                            "[tile]\nmark = a\nkind = custom\n"
                            "[tile]\nmark = b\nkind = custom\nsolid = on\n"
                            "[tile]\nmark = i\nkind = ice\n"
                            "[actor]\nname = cat\nkind = custom\ncell = 5,3\n"
                            "[actor]\nname = dog\nkind = hunter\n"
                            "[map]\n#######\n#Sao?.#\n#b?Ki.#\n#..?..#\n#D....#\n#######\n";

static void play(const maze_pack *pack, maze_state *state) {
    static const maze_action STEPS[] = {MAZE_STEP_DOWN,  MAZE_STEP_RIGHT, MAZE_STEP_RIGHT, MAZE_STEP_DOWN,
                                        MAZE_STEP_RIGHT, MAZE_STEP_DOWN,  MAZE_STEP_DOWN,  MAZE_STEP_LEFT,
                                        MAZE_STEP_LEFT,  MAZE_STEP_LEFT,  MAZE_STEP_LEFT};
    maze_start(state, maze_pack_course(pack), SEED);
    for (int i = 0; i < COUNT_OF(STEPS) * TICKS_A_STEP; i++) {
        if (i % TICKS_A_STEP == 0) {
            maze_act(state, STEPS[i / TICKS_A_STEP]);
        }
        maze_tick(state);
    }
    expect(strcmp(state->script_notes.fault.key, "lua.out_of_memory") != 0, "steps run out before memory");
}

static bool same_end(const maze_state *a, const maze_state *b) {
    return maze_state_hash(a) == maze_state_hash(b) && a->script_notes.steps == b->script_notes.steps &&
           memcmp(&a->script_notes.fault, &b->script_notes.fault, sizeof(script_fault)) == 0 &&
           strcmp(a->script_notes.printed, b->script_notes.printed) == 0;
}

static bool load(maze_pack *pack, const char *path) {
    diag_list problems = {0};
    const bool loaded = maze_pack_load(pack, path, &problems);
    expect_explained(loaded, &problems);
    diag_free(&problems);
    return loaded;
}

static void play_three_times(const char *path) {
    static maze_state first, again;
    maze_pack pack, twin;
    if (load(&pack, path)) {
        expect(pack.levels[0].program->count == 2, "both scripts are in use");
        play(&pack, &first);
        play(&pack, &again);
        expect(same_end(&first, &again), "a script keeps nothing from one run to the next");
        expect(load(&twin, path), "what loaded once loads again");
        play(&twin, &again);
        expect(same_end(&first, &again), "a script does the same at other addresses");
        maze_pack_free(&twin);
    }
    maze_pack_free(&pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    byte_span own = {data, size};
    const byte_span shared = take_until(&own, SEPARATOR);
    const zip_item files[] = {{"pack.ini", {(const uint8_t *)MANIFEST, strlen(MANIFEST)}},
                              {"1.ini", {(const uint8_t *)LEVEL, strlen(LEVEL)}},
                              {"pack.lua", shared},
                              {"level.lua", own}};
    buffer zip = {0};
    expect(zip_write(files, COUNT_OF(files), &zip), "the files can be zipped");
    load_as_zip(buffer_span(&zip), play_three_times);
    buffer_free(&zip);
    return 0;
}
