// The input is a tower course as a span, and then a snapshot of a run on it.
#include "tests/fuzz/fuzz.h"

#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

enum { STEPS = 300 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static tower_course course;
    static tower_state state;
    static tower_state again;
    wire_reader in = {{data, size}};
    const byte_span course_bytes = wire_get_span(&in);
    if (!tower_course_read(course_bytes, &course) || !tower_snapshot_read(in.rest, &course, &state)) {
        return 0;
    }
    for (int i = 0; i < STEPS; i++) {
        tower_tick(&state, NULL);
    }
    buffer bytes = {0};
    tower_snapshot_write(&bytes, &state);
    expect(tower_snapshot_read(buffer_span(&bytes), &course, &again),
           "a run that resumed can be saved again");
    expect(tower_state_hash(&again) == tower_state_hash(&state), "and comes back the same");
    buffer_free(&bytes);
    tower_action action;
    if (tower_autopilot(&state, NULL, &action)) {
        tower_act(&state, action, NULL);
    }
    return 0;
}
