// The input is a tower pack, as zipped.h takes it.
#include "tests/fuzz/zipped.h"

#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

enum { STEPS = 400, MOST_ACTIONS = 6 };

static void expect_recordable(const tower_course *course, const tower_scenery *scenery) {
    static tower_course read;
    tower_scenery seen;
    buffer bytes = {0};
    tower_course_write(&bytes, course);
    expect(tower_course_read(buffer_span(&bytes), &read), "a replay can hold a map that loads");
    buffer_clear(&bytes);
    tower_scenery_write(&bytes, course, scenery);
    expect(tower_scenery_read(buffer_span(&bytes), course, &seen), "and its scenery");
    buffer_free(&bytes);
}

static void play_a_little(const tower_course *course) {
    static tower_state state;
    tower_start(&state, course, 1);
    tower_action action;
    for (int i = 0; i < MOST_ACTIONS && tower_autopilot(&state, NULL, &action); i++) {
        expect(tower_act(&state, action, NULL) == TOWER_ALLOWED, "the autopilot keeps the rules");
    }
    tower_act(&state, (tower_action){TOWER_START_WAVE}, NULL);
    for (int i = 0; i < STEPS; i++) {
        tower_tick(&state, NULL);
    }
}

static void load(const char *path) {
    diag_list problems = {0};
    tower_pack pack;
    const bool loaded = tower_pack_load(&pack, &(tower_pack_desc){path, .keep_good_maps = true}, &problems);
    expect_explained(loaded, &problems);
    expect(!loaded || pack.count > 0, "a pack that loads has a map");
    for (int i = 0; i < pack.count; i++) {
        expect_recordable(&pack.courses[i], &pack.scenery[i]);
        play_a_little(&pack.courses[i]);
    }
    tower_pack_free(&pack);
    diag_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    load_as_zip((byte_span){data, size}, load);
    return 0;
}
