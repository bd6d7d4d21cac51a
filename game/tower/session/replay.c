// Writes a run's map into a replay, and opens a session on the map that a replay holds.
#include "game/tower/session/session.h"

#include "game/core/session/replay_title.h"
#include "game/tower/rules/codec.h"

void tower_session_record(const game_session *session, replay *run, buffer *course, buffer *scenery) {
    const tower_session *tower = tower_session_of_const(session);
    tower_course_write(course, &tower->course);
    tower_scenery_write(scenery, &tower->course, tower_session_scenery(tower));
    run->final_hash = tower_state_hash(&tower->state);
}

// Swaps the replay's map for the same one of the pack at `path`, whose names are in the viewer's language.
static void take_map_from(tower_pack *own, const char *path, const phrasebook *phrases) {
    diag_list ignored = {.phrases = phrases};
    const os_path shipped = game_shipped_pack(TOWER_GAME.packs->default_pack);
    tower_pack pack;
    const bool loaded = tower_pack_load(&pack, &(tower_pack_desc){path, shipped.text}, &ignored);
    diag_free(&ignored);
    for (int i = 0; loaded && i < pack.count; i++) {
        if (tower_course_hash(&pack.courses[i]) == tower_course_hash(own->courses)) {
            tower_pack_free(own);
            *own = (tower_pack){pack.name,        pack.author,      1,
                                &pack.courses[i], &pack.scenery[i], .memory = pack.memory};
            return;
        }
    }
    if (loaded) {
        tower_pack_free(&pack);
    }
}

// The replay has been verified, so only memory can run out.
game_session *tower_session_open_replay(const replay *source, const char *art_path, diag_list *problems) {
    tower_pack pack = {.count = 1};
    const char *bytes =
        arena_copy_span(&pack.memory, (const char *)source->scenery.data, source->scenery.size);
    pack.name = arena_copy_text(&pack.memory, replay_title(&TOWER_GAME, source, problems->phrases).text);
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
    if (art_path && art_path[0]) {
        take_map_from(&pack, art_path, problems->phrases);
    }
    return tower_session_create(&pack, (run_desc){source->seed, .rules = replay_rules(source)}, problems);
}
