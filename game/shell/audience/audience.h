// A stream's audience in the game: it reads their chat, holds the votes, gives out their names and passes on
// their commands. Games take part through game/core/session/audience.h.
//
//     audience.c   the source, and what becomes of a message
//     voting.c     a vote from its opening to its outcome
//     commands.c   commands and their cooldowns
//     preview.c    made-up viewers
//     strip.h      what is drawn
//
// Its time is the shell's steps, so a vote lasts as long at any speed of the game.
#pragma once

#include "engine/base/rng.h"
#include "game/chat/roster.h"
#include "game/chat/tally.h"
#include "game/shell/notices.h"

enum {
    VOTE_SECONDS = 20,             // viewers see a stream several seconds late
    COMMAND_COOLDOWN_SECONDS = 30, // before the same command works again
    COMMAND_GAP_SECONDS = 8,       // before any other does
};

typedef struct {
    bool is_open;
    int ballot_id, options;
    int steps_left;
    chat_tally tally;
} audience_vote;

typedef struct {
    const game_audience *game;     // whose commands are being taken; NULL for none
    int waits[GAME_MOST_COMMANDS]; // steps
    int asked;                     // the one to run on the next step, from 1; 0 for none
    int last;                      // the one that last ran, likewise
    viewer_id last_by;             // a login
    viewer_name last_name;
} audience_commands;

typedef struct {
    chat_listener listener;
    name_source names;
    app *program;
    notice_board *notices;
    const ui_context *ui;
    bool may_connect;

    bool previews;   // in place of the source; screens may set it
    os_path named;   // the source as it was last read
    bool has_source; // and it is valid
    chat_source source;
    chat_client *client; // NULL without a source, and for a preview
    chat_status status;
    int retry_seconds;
    int64_t steps;
    rng random;

    chat_roster roster;
    int ticks_seen, catches_seen; // of the run
    audience_vote vote;
    audience_commands commands;
} audience;

const char *audience_source_name(const app *program); // that of --chat, or else the setting

// Unless it `may_connect`, only a preview works. NULL if memory runs out.
audience *audience_open(notice_board *notices, const ui_context *ui, bool may_connect);
void audience_close(audience *chat); // takes NULL

// Follows the settings, and takes the messages that have come. Returns whether anything on screen changed.
bool audience_poll(audience *chat, double now);

// One step. `played` is the player's session, which `is_live` unless a screen covers it. Returns likewise.
bool audience_step(audience *chat, game_session *played, bool is_live, game_session *shown);

bool audience_is_connected(const audience *chat);
phrase audience_state_text(const audience *chat);
name_source *audience_names(audience *chat);                  // NULL while they are not to be shown
const roster_entry *audience_deadliest(const audience *chat); // likewise, and while nobody has a catch
void audience_report(const audience *chat, json_writer *json);

// Between the files of this folder.
bool voting_step(audience *chat, game_session *played);
int commands_count(const audience_commands *commands); // that are being taken
void commands_take(audience *chat, const chat_message *message);
bool commands_step(audience_commands *commands, game_session *shown);
phrase commands_shown_word(const phrasebook *phrases, const char *key);
void preview_step(audience *chat);
