// The table that opens a game and advances it. Nothing here needs a window, so play, `sim`, replays and
// videos all use the same functions.
//
//     tick       one step of the rules, 1/120 of a second of game time
//     clock      the run's timer; it stands still while the game waits for the player, as on a card
//     action     one thing that the player did, as the number that a replay stores
//     snapshot   the whole state of a run as bytes, in the encoding of the game's ruleset
#pragma once

#include "engine/base/json.h"
#include "game/core/replay/replay.h"
#include "game/core/session/session.h"

#include <stdio.h>

// What to open. A scene ignores it.
typedef struct {
    const char *path;
    int day;              // if set, a pack of dealt levels gives that date's daily run
    bool only_to_list;    // it will not be played, so pictures need not be decoded, nor levels dealt
    bool warn_unwinnable; // warn of levels that plainly cannot be won
} pack_request;

typedef struct {
    // A session has a run from the moment it opens. Returns NULL if the pack has errors. A scene may
    // keep `problems`, and report to it later.
    game_session *(*open)(const pack_request *request, diag_list *problems);
    void (*close)(game_session *session);

    void (*start)(game_session *session, run_desc desc); // begins a new run
    void (*tick)(game_session *session);
    void (*perform)(game_session *session, uint32_t action); // NULL for a scene
    bool (*clock_runs)(const game_session *session);
    run_summary (*summarise)(const game_session *session);

    // Writes the members of the state's JSON. `phase`, unless NULL, replaces the game's own.
    void (*report)(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json);
    // Carries out one line of `sim`, given as its first word and the rest.
    game_request (*run_sim_command)(game_session *session, const char *verb, const char *rest,
                                    diag_list *problems);
    // Writes out what the level's script has printed since the last call, and its error. May be NULL.
    void (*flush_console)(game_session *session, const phrasebook *phrases, FILE *out);

    // Both or neither. `restore` follows `start`, and leaves it to the caller to fill in the script.
    void (*snapshot)(const game_session *session, buffer *out);
    bool (*restore)(game_session *session, byte_span snapshot);
} game_simulation;

enum { SIM_LONGEST_WAIT = 24 * 60 * 60 * TICKS_PER_SECOND };

// Reads the N of `wait N`, which every game has in `sim`. Returns 0, with an error, if it is not valid.
int sim_read_wait(const char *amount, diag_list *problems);
