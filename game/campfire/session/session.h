// Kamp Ateşi as a game_kind. It is a scene: it has no levels, and its session joins the knight's clearing
// with the buttons, the sound and the player's settings. The general terms are explained in
// game/core/session.
//
//     game.c          the tables, and the functions in them
//     preferences.c   its options and settings
//     commands.c      `sim`, `shot` and the state's JSON
//
// The *break screen* hides the buttons and shows a message, for a streamer who is away.
#pragma once

#include "engine/base/utf8.h"
#include "game/campfire/hud/hud.h"
#include "game/campfire/sound/ambience.h"
#include "game/core/session/game.h"

enum { CAMPFIRE_MESSAGE_CHARACTERS = 80 };

typedef struct {
    bool muted, camera_tour, show_message;
    // Of the break screen; empty for the usual one.
    char message[CAMPFIRE_MESSAGE_CHARACTERS * UTF8_MAX_BYTES + 1];
} campfire_settings;

// How the scene begins, as the command line asked.
typedef struct {
    campfire_action action;
    campfire_camera camera;
    bool on_break;
    bool chosen_moment; // --at was given
} campfire_opening;

typedef struct {
    game_session base;
    diag_list *problems;
    campfire_settings *settings;
    campfire_opening opening;
    campfire *scene;
    camp_hud hud;
    ambience ambience;
    rng effects_random;
    bool holds_place; // it stands in for a paused game, and so closes when its break ends
    bool audible;     // when sound was last asked for
} campfire_session;

extern const game_kind CAMPFIRE_GAME;

static inline campfire_session *campfire_session_of(game_session *session) {
    return (campfire_session *)session;
}

static inline const campfire_session *campfire_session_of_const(const game_session *session) {
    return (const campfire_session *)session;
}

// What the break screen says; empty when the message is turned off.
const char *campfire_message(const campfire_session *camp, const phrasebook *phrases);

// Asks the player for another message.
void campfire_ask_message(campfire_session *camp);

extern const game_preferences CAMPFIRE_PREFERENCES;

// If `name` is not valid, the error lists the names that are.
bool campfire_read_state(const char *name, campfire_action *out, diag_list *problems);
bool campfire_read_camera(const char *name, campfire_camera *out, diag_list *problems);

void campfire_report(const game_session *session, const char *phase, const phrasebook *phrases,
                     json_writer *json);
game_request campfire_run_sim_command(game_session *session, const char *verb, const char *rest,
                                      diag_list *problems);

extern const char *const CAMPFIRE_POSES[];
void campfire_pose(game_session *session, const char *name);
