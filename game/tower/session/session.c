// A tower session's pack and run: opening it, and every change to its state.
#include "game/tower/session/session.h"

#include "engine/base/hash.h"
#include "game/core/session/games.h"
#include "game/tower/level/tower_check.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"
#include "game/tower/view/hud/tutorial.h"

#include <stdlib.h>

enum {
    DEMO_FIRST_WAVE = 7,
    DEMO_WAVES = 12,
    DEMO_LEAD_TICKS = 7 * TICKS_PER_SECOND,
    DEMO_EFFORT = 1000000, // kept low, since the title card waits for this much play
};

static tower_state *shown_state(tower_session *tower) {
    return tower->attracting ? &tower->demo : &tower->state;
}

const tower_scenery *tower_session_scenery(const tower_session *tower) {
    return &tower->pack.scenery[tower->base.began.first_level];
}

tower_scene tower_session_scene(const tower_session *tower) {
    const tower_view_mode showing = tower->attracting           ? TOWER_SHOWN_BEHIND_MENUS
                                    : tower->base.look.watching ? TOWER_SHOWN_TO_VIEWER
                                                                : TOWER_SHOWN_TO_PLAYER;
    return (tower_scene){tower->attracting ? &tower->demo : &tower->state, tower_session_scenery(tower),
                         &tower->input, showing, tower->base.look};
}

// A boss's fall makes the best clip, and then a last stand.
static unsigned excitement_of(const tower_event *event) {
    enum { KILL = 1, BOSS_ENTERS = 20, BOSS_FALLS = 100, LEAK = 3, DEFEAT = 40 };
    switch (event->type) {
    case TOWER_EVENT_KILL:
        return event->breed == TOWER_BOSS ? BOSS_FALLS : KILL;
    case TOWER_EVENT_BOSS:
        return BOSS_ENTERS;
    case TOWER_EVENT_LEAK:
        return LEAK;
    case TOWER_EVENT_MERGE:
        return (unsigned)event->level / 2;
    case TOWER_EVENT_LOST:
        return DEFEAT;
    default:
        return 0;
    }
}

static void observe(tower_session *tower) {
    const tower_scene scene = tower_session_scene(tower);
    for (int i = 0; i < tower->events.count; i++) {
        const tower_event *event = &tower->events.items[i];
        tower_view_observe(&tower->view, scene, event);
        if (!tower->attracting) {
            tower->base.excitement += excitement_of(event);
            tower_sound_observe(&tower->sound, scene.state, scene.scenery, event, tower->base.pace,
                                &tower->base.cues);
        }
    }
    tower->events.count = 0;
    tower->base.pace = tower_input_speed(&tower->input, &tower->state);
}

tower_refusal tower_session_act(tower_session *tower, tower_action action) {
    const tower_refusal refusal = tower_act(shown_state(tower), action, &tower->events);
    if (refusal == TOWER_ALLOWED && !tower->attracting) {
        input_log_add_action(&tower->base.log, tower_action_pack(action));
    }
    observe(tower);
    return refusal;
}

void tower_session_tick(tower_session *tower) {
    if (tower_tick(shown_state(tower), &tower->events) && !tower->attracting &&
        input_log_add_tick(&tower->base.log)) {
        input_log_add_check(&tower->base.log, tower_state_hash(&tower->state));
    }
    observe(tower);
}

void tower_session_autoplay(tower_session *tower) {
    tower_action action;
    if (tower_autopilot(shown_state(tower), NULL, &action)) {
        tower_session_act(tower, action);
    } else {
        tower_session_tick(tower);
    }
}

// The speed and the auto-start that the player chose outlast a run.
static void reset_view(tower_session *tower) {
    tower->input = (tower_input){.cursor = tower_tutorial_cell(&tower->state),
                                 .pointer = {-1, -1},
                                 .auto_start = tower->input.auto_start,
                                 .auto_start_idle = true,
                                 .speed_doublings = tower->input.speed_doublings};
    tower->base.pace = tower_input_speed(&tower->input, &tower->state);
    tower_view_begin(&tower->view, tower_session_scene(tower));
}

void tower_session_start(game_session *session, run_desc desc) {
    tower_session *tower = tower_session_of(session);
    desc.first_level = clamp_int(desc.first_level, 0, tower->pack.count - 1);
    session_begin(session, desc);
    input_log_begin(&session->log);
    tower->attracting = tower->pointer_posed = false;
    tower->course = tower->pack.courses[desc.first_level];
    tower->course.rules_version = session->began.rules.version;
    tower_start(&tower->state, &tower->course, desc.seed);
    reset_view(tower);
}

// The attract mode begins in the middle of a late wave, unless the autopilot cannot get so far.
void tower_session_attract(game_session *session, uint32_t seed) {
    tower_session *tower = tower_session_of(session);
    tower_state *demo = &tower->demo;
    tower->attracting = true;
    tower_start(demo, &tower->course, seed);
    tower_autoplay_within(demo, NULL, demo->wave.number + DEMO_FIRST_WAVE + (int)(seed % DEMO_WAVES),
                          DEMO_EFFORT);
    tower_act(demo, (tower_action){TOWER_START_WAVE}, NULL); // refused if one is under way
    for (int i = 0; i < DEMO_LEAD_TICKS; i++) {
        tower_tick(demo, NULL);
    }
    if (demo->phase == TOWER_LOST) {
        tower_start(demo, &tower->course, seed);
    }
    tower_view_begin(&tower->view, tower_session_scene(tower));
}

bool tower_session_restore(game_session *session, byte_span snapshot) {
    tower_session *tower = tower_session_of(session);
    const bool restored = tower_snapshot_read(snapshot, &tower->course, &tower->state) &&
                          tower->state.seed == session->began.seed;
    if (!restored) {
        tower_start(&tower->state, &tower->course, session->began.seed);
    }
    reset_view(tower);
    return restored;
}

static uint64_t hash_looks(const tower_pack *pack) {
    buffer bytes = {0};
    for (int i = 0; i < pack->count; i++) {
        tower_scenery_write(&bytes, &pack->courses[i], &pack->scenery[i]);
        const shader_text *shader = pack->scenery[i].theme.background_shader;
        wire_put_number(&bytes, shader ? shader->id : 0);
    }
    const uint64_t hash = hash_bytes(HASH_START, buffer_span(&bytes));
    buffer_free(&bytes);
    return hash;
}

// A run whose map is gone or changed would be drawn with the wrong scenery, so it begins again at once.
static void set_pack(tower_session *tower, const tower_pack *pack) {
    const int map = tower->base.began.first_level;
    tower->pack = *pack;
    tower->base.title = pack->name;
    tower->base.author = pack->author;
    tower->base.description = pack->description;
    tower->base.look_id = hash_looks(pack);
    tower->base.level_count = pack->count;
    if (tower->state.course &&
        (map >= pack->count || tower_course_hash(&pack->courses[map]) != tower_course_hash(&tower->course))) {
        tower_session_start(&tower->base, tower->base.began);
    }
}

game_session *tower_session_create(tower_pack *pack, run_desc first_run, diag_list *problems) {
    tower_session *tower = calloc(1, sizeof *tower);
    if (!tower) {
        tower_pack_free(pack);
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    tower->base.kind = &TOWER_GAME;
    tower->base.style = TOWER_GAME.packs->usual_style;
    set_pack(tower, pack);
    tower_session_start(&tower->base, first_run);
    return &tower->base;
}

// A pack of maps alone borrows its towers and enemies from the one that ships.
static os_path default_pack_path(void) {
    return game_shipped_pack(TOWER_GAME.packs->default_pack);
}

game_session *tower_session_open(const pack_request *request, diag_list *problems) {
    const os_path shipped = default_pack_path();
    tower_pack pack;
    return tower_pack_load(
               &pack, &(tower_pack_desc){request->path, shipped.text, .guess_game = games_guess_for_level},
               problems)
               ? tower_session_create(&pack, (run_desc){0}, problems)
               : NULL;
}

bool tower_session_check(const char *path, game_findings out, diag_list *problems) {
    const os_path shipped = default_pack_path();
    return tower_check(&(tower_pack_desc){path, shipped.text, .guess_game = games_guess_for_level}, out.json,
                       out.text, problems);
}

void tower_session_close(game_session *session) {
    tower_pack_free(&tower_session_of(session)->pack);
    input_log_free(&session->log);
    free(session);
}

void tower_session_exchange(game_session *session, game_session *other) {
    const tower_pack own = tower_session_of(session)->pack;
    set_pack(tower_session_of(session), &tower_session_of(other)->pack);
    set_pack(tower_session_of(other), &own);
}
