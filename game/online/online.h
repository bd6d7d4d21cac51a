// The game's client for the score server. It shows nothing and never waits for an answer: the shell polls it
// once a frame, and shows the news that it returns. Nothing is sent until the player sets an address.
//
// - An account (account.h) is the player's name and secret token on one server.
// - The outbox holds the finished runs that have yet to be sent to a leaderboard.
// - The cloud save is the server's copy of the player's unfinished run. Its revision goes up with each
//   upload.
//
//     online_open(&net, &runs, true);
//     const online_news news = online_poll(&net, now); // each frame
//     online_close(&net);
#pragma once

#include "game/online/server_call.h"
#include "game/storage/runs.h"

// Runs wait as empty files named after their replays, and so outlast the program.
typedef struct {
    server_call call;
    os_path sending;  // the file name of the run that is being sent
    int waiting;      // as last counted
    int turn;         // goes on after a failure, so that no one run holds up the rest
    int queued_seen;  // run_tracker.queued when the folder was last listed; -1 to list it again
    bool is_outdated; // the run that is being sent is from an earlier release
} outbox;

// What the player wants done when the two saves differ.
typedef enum { CLOUD_AUTOMATIC, CLOUD_DOWNLOAD, CLOUD_UPLOAD } cloud_choice;

// What the server has, next to the save here.
typedef enum { CLOUD_UNKNOWN, CLOUD_EMPTY, CLOUD_SAME, CLOUD_OTHER } cloud_status;

// Keeps the saved run the same here and on the server, for as long as one continues the other.
typedef struct {
    server_call call;
    bool is_upload; // the call is a write
    bool due;       // the saves are to be compared as soon as a call may be made
    int saved_seen; // run_files.changes at the last comparison
    cloud_choice choice;
    cloud_status status;
    int stage;     // of the run on the server
    int own_stage; // of the one here; 0 for none
} cloud;

// A run that the server has put on a board.
typedef struct {
    int rank; // from 1; 0 for no such run
    int score;
    char unit[16];   // the server's word for what the score counts
    bool is_best;    // of the player's runs on that board
    bool is_earlier; // the board is of earlier rules
} ranked_run;

// What has happened since the last poll.
typedef struct {
    bool changed;  // something that a screen may show
    phrase notice; // for the player; empty for none
    ranked_run ranked;
} online_news;

typedef struct {
    run_tracker *runs;
    online_news news;
    bool allowed; // false for pictures, videos and tests, whatever the files say
    account_book accounts;
    server_call identity;
    account asked; // what the identity call would make the current account
    phrase error;  // the latest, for the online card; empty for none
    outbox outbox;
    cloud cloud;
} online;

static inline bool online_has_player(const online *net) {
    return net->allowed && net->accounts.current.token[0];
}

void online_open(online *net, run_tracker *runs, bool allowed);
online_news online_poll(online *net, double now);

// Gives what is still to be sent a few seconds, unless the server is known to be away.
void online_close(online *net);

void online_set_address(online *net, const char *address); // a base URL; "" goes offline
void online_set_name(online *net, const char *name);       // makes the player, if there is none yet
void online_recover(online *net, const char *token);

// Does not wait any longer after a failed call, and compares the cloud save again.
void online_retry_now(online *net);
void online_resolve_cloud(online *net, cloud_choice choice);

// For any other question to the player's server. The caller owns `call`, and polls it.
void online_call(online *net, server_call *call, const server_call_desc *desc);

const game_kind *cloud_game(void); // the one whose runs are saved there; NULL for none

// The rest is for the files beside this one.
static inline const phrasebook *online_phrases(const online *net) {
    return storage_phrases(net->runs->files.disk);
}

void online_notify(online *net, const char *text);
void online_set_error(online *net, const http_answer *answer); // NULL clears it

// If the answer says that the server has lost or removed the player, notifies them, and lets the next name
// make a new one.
bool online_handle_lost_account(online *net, const http_answer *answer);

void outbox_poll(online *net, double now);
void cloud_poll(online *net, double now);
