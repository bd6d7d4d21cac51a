// The tower defense as a game_kind. A session joins its maps, rules and view; the general terms are explained
// in game/core/session. A level is a map here, and the score is the number of waves cleared.
//
//     game.c          the tables, and the short functions in them
//     session.c       opening a pack, and every change to the state
//     preferences.c   the settings that outlast a run
//     sim.c           `sim`
//     poses.c         `shot`
//     replay.c        the map in a replay
#pragma once

#include "game/core/session/game.h"
#include "game/tower/level/tower_pack.h"
#include "game/tower/view/sound/sound.h"
#include "game/tower/view/view.h"

extern const game_kind TOWER_GAME;

typedef struct {
    int doublings; // of the speed of waves
    bool auto_start;
} tower_settings;

typedef struct {
    game_session base;
    tower_settings *settings; // NULL until the session is configured for a player
    tower_pack pack;
    tower_course course; // the run's own copy, which stays valid when the pack is reloaded
    tower_state state;
    tower_state demo; // what is shown while attracting
    bool attracting;
    bool pointer_posed;  // in a pose, the pointer is drawn on the cursor's cell
    tower_events events; // of the last action or tick
    tower_input input;
    tower_view view;
    tower_sound sound;
} tower_session;

static inline tower_session *tower_session_of(game_session *session) {
    return (tower_session *)session;
}

static inline const tower_session *tower_session_of_const(const game_session *session) {
    return (const tower_session *)session;
}

const tower_scenery *tower_session_scenery(const tower_session *tower); // of the run's map
tower_scene tower_session_scene(const tower_session *tower);            // what is on screen

// Every change to the state on screen goes through these two, so that the view, the sound and the
// recording miss nothing.
tower_refusal tower_session_act(tower_session *tower, tower_action action);
void tower_session_tick(tower_session *tower);

// The autopilot's next action, or else a tick.
void tower_session_autoplay(tower_session *tower);

extern const game_preferences TOWER_PREFERENCES;

// Keeps the speed and the auto-start in the player's settings.
void tower_session_save_controls(tower_session *tower);

// Takes the pack, and frees it on failure.
game_session *tower_session_create(tower_pack *pack, run_desc first_run, diag_list *problems);

// The other functions in the game's tables.
game_session *tower_session_open(const pack_request *request, diag_list *problems);
void tower_session_close(game_session *session);
void tower_session_exchange(game_session *session, game_session *other);
bool tower_session_check(const char *path, game_findings out, diag_list *problems);
void tower_session_start(game_session *session, run_desc desc);
void tower_session_attract(game_session *session, uint32_t seed);
bool tower_session_restore(game_session *session, byte_span snapshot);
void tower_session_record(const game_session *session, replay *run, buffer *course, buffer *scenery);
game_session *tower_session_open_replay(const replay *source, const char *art_path, diag_list *problems);
game_request tower_session_run_sim_command(game_session *session, const char *verb, const char *rest,
                                           diag_list *problems);

extern const char *const TOWER_POSES[];
void tower_session_pose(game_session *session, const char *screen);
