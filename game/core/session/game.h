// What a game is. Everything outside a game's folder knows the game only through its `game_kind`.
//
// A game_kind is a name and a few small tables, each explained in its own header:
//
//     simulation     opens a session and advances it; needs no window
//     packs          lists, checks, solves and records its levels
//     presentation   takes the player's input, and makes pictures and sound
//     wording        its own words for the menus that all games share
//     preferences    its command-line options and its settings
//     audience       what a stream's chat may vote on and command
//     rules          plays its replays, for the verifier and the server (game/core/replay/ruleset.h)
//
// A game without `packs` is a *scene*: it starts at once, and has no levels, records or replays.
//
// To add a game, fill in the tables in its folder and add a line to game/cli/game_list.h:
//
//     const game_kind SNAKE_GAME = {.name = "snake", .icon = "🐍", .simulation = &SIMULATION, ...};
#pragma once

#include "game/core/session/audience.h"
#include "game/core/session/packs.h"
#include "game/core/session/preferences.h"
#include "game/core/session/presentation.h"
#include "game/core/session/simulation.h"
#include "game/core/session/wording.h"

// The neon sign of a game's title screen. A scene has only an emblem and a colour, for its tile there.
typedef struct {
    const char *script, *capitals; // the phrase keys of its two lines
    const char *emblem;            // a tube path (engine/ui/neon/tube_path.h)
    rgba colour, script_colour;
} game_logo;

struct game_kind {
    const char *name; // for --game, pack.ini and replays
    const char *icon; // an emoji
    game_logo logo;
    const game_simulation *simulation;
    const game_packs *packs; // NULL for a scene
    const game_presentation *presentation;
    const game_wording *wording;
    const game_preferences *preferences;
    const ruleset *rules; // NULL for a scene
    game_audience audience;
};

static inline bool game_is_scene(const game_kind *game) {
    return !game->packs;
}

// Whether its runs are compared by score, rather than by time or by levels cleared.
static inline bool game_is_scored(const game_kind *game) {
    return game->packs && game->packs->usual_style.record == RECORD_SCORE;
}

// Whether it saves a run as a snapshot of the state. Such a game has one saved run for all its packs, and
// that run can be kept in the cloud. Other games resume a run by playing its replay again.
static inline bool game_has_snapshots(const game_kind *game) {
    return game->simulation->snapshot != NULL;
}

// Shorthand for the calls that are made most. The tables say what each does.

static inline void session_close(game_session *session) {
    if (session) {
        session->kind->simulation->close(session);
    }
}

static inline void session_start(game_session *session, run_desc desc) {
    session->kind->simulation->start(session, desc);
}

static inline void session_tick(game_session *session) {
    session->kind->simulation->tick(session);
}

static inline void session_flush_console(game_session *session, const phrasebook *phrases) {
    if (session->kind->simulation->flush_console) {
        session->kind->simulation->flush_console(session, phrases, stderr);
    }
}

static inline bool session_clock_runs(const game_session *session) {
    return session->kind->simulation->clock_runs(session);
}

static inline run_summary session_summary(const game_session *session) {
    return session->kind->simulation->summarise(session);
}

static inline level_facts session_level(const game_session *session, int index, const phrasebook *phrases) {
    return session->kind->packs->describe_level(session, index, phrases);
}

static inline void session_configure(game_session *session, game_settings *settings,
                                     const game_options *options) {
    if (session->kind->preferences->configure) {
        session->kind->preferences->configure(session, settings, options);
    }
}

// How to begin the next try after this run, with the same seed. Where levels are unlocked one by one it
// begins at the level that was lost.
run_desc session_retry(const game_session *session);

// The index, in the pack, of the level being played.
int session_current_level(const game_session *session);

// Where a saved run would go on, as the player counts from 1: its level, or for RECORD_SCORE the round that
// earns the next point.
int run_stage(play_style style, run_summary result);

// For a game's `start`: fills in the rules that `desc` leaves open, and sets `began` and `checkpoint`.
void session_begin(game_session *session, run_desc desc);

seed_code session_seed_code(const game_session *session);

// Whether the run has the rules that a new run would have, and so may set records and be ranked.
bool session_has_current_rules(const game_session *session);

// Moves a run to the current rules, which play the levels that it has reached as its own rules did.
void session_take_current_rules(game_session *session);

// False, with an error that gives the cause, if the run's seed code is too old for this pack.
bool session_accepts_code(const game_session *session, run_desc run, diag_list *problems);
