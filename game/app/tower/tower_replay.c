// A tower run's map into a replay, and back out of one.
#include "game/app/tower/tower_session.h"

#include "game/tower/rules/codec.h"

void tower_session_record(const game_session *session, replay *run, buffer *course, buffer *scenery) {
    const tower_session *tower = tower_session_seen(session);
    tower_course_write(course, &tower->course);
    tower_scenery_write(scenery, &tower->course, tower_session_scenery(tower));
    run->rules_version = TOWER_RULES_VERSION;
    run->final_hash = tower_state_hash(&tower->state);
}

// The replay has been verified, so only memory can run out. Its pictures are emoji, and need no pack.
game_session *tower_session_open_replay(const replay *source, const char *art_path, diag_list *problems) {
    (void)art_path;
    tower_pack pack = {.count = 1};
    const char *bytes =
        arena_copy_span(&pack.memory, (const char *)source->scenery.data, source->scenery.size);
    pack.name = arena_copy_text(&pack.memory, source->title);
    pack.courses = ARENA_NEW(&pack.memory, tower_course, 1);
    pack.scenery = ARENA_NEW(&pack.memory, tower_scenery, 1);
    if (!bytes || !pack.name || !pack.courses || !pack.scenery ||
        !tower_course_read(source->course, pack.courses) ||
        !tower_scenery_read((byte_span){(const uint8_t *)bytes, source->scenery.size}, pack.courses,
                            pack.scenery)) {
        tower_pack_free(&pack);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    return tower_session_create(&pack, (run_desc){source->seed}, problems);
}
