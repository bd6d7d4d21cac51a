// record_tower PACK FILE: writes the autopilot's first waves as fuzz_tower_save takes them, stopping
// mid-wave.
#include "engine/os/files/file.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

enum { WAVE = 8 };

static bool record(const tower_course *course, const char *path, diag_list *problems) {
    static tower_state state;
    tower_start(&state, course, 1);
    tower_autoplay(&state, NULL, WAVE);
    tower_act(&state, (tower_action){TOWER_START_WAVE}, NULL);
    while (state.shot_count < 2 && tower_tick(&state, NULL)) {
    }
    buffer part = {0};
    buffer bytes = {0};
    tower_course_write(&part, course);
    wire_put_span(&bytes, buffer_span(&part));
    tower_snapshot_write(&bytes, &state);
    const bool written = file_write(path, buffer_span(&bytes), FILE_QUICK, problems);
    buffer_free(&bytes);
    buffer_free(&part);
    return written;
}

int main(int count, char **arguments) {
    diag_list problems = {0};
    tower_pack pack = {0};
    const bool written = count == 3 && tower_pack_load(&pack, &(tower_pack_desc){arguments[1]}, &problems) &&
                         record(pack.courses, arguments[2], &problems);
    tower_pack_free(&pack);
    diag_free(&problems);
    return !written;
}
