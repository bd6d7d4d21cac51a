// The game's side of the score server. Nothing is sent until the player sets an address, and nothing here
// waits for an answer: online_poll looks at each errand once a frame.
#pragma once

#include "game/online/errand.h"
#include "game/storage/saved_game.h"

typedef struct shell shell;

// Runs wait as empty files named after their replays, and so outlast the program.
typedef struct {
    errand errand;
    os_path sending; // the name
    int waiting;     // as last counted
    int turn;        // goes on after a failure, so that no one run holds up the rest
    int filed_seen;  // of the keeper's count; -1 when the folder must be looked at
} outbox;

typedef enum { CLOUD_FOLLOW, CLOUD_TAKE, CLOUD_GIVE } cloud_wish;

typedef enum { CLOUD_UNKNOWN, CLOUD_EMPTY, CLOUD_SAME, CLOUD_OTHER } cloud_standing;

// Keeps the saved run the same here and on the server, for as long as one continues the other.
typedef struct {
    errand errand;
    bool is_giving; // the errand is a write
    bool due;
    int saved_seen; // of the keeper's count
    cloud_wish wish;
    cloud_standing standing;
    int wave;     // of the run on the server
    int own_wave; // of the one here; 0 for none
} cloud;

typedef struct {
    bool allowed; // false for pictures, videos and tests, whatever the files say
    account_book accounts;
    errand identity;
    account asked;  // what the identity errand would make the current account
    phrase trouble; // the latest, for the online card; empty for none
    outbox outbox;
    cloud cloud;
} online;

static inline bool online_has_player(const online *net) {
    return net->allowed && net->accounts.current.token[0];
}

void online_open(shell *host, bool allowed);
void online_poll(shell *host, double now);

// Gives what is still to be sent a few seconds, unless the server is known to be away.
void online_close(shell *host);

void online_set_address(shell *host, const char *address); // a base URL; "" goes offline
void online_set_name(shell *host, const char *name);       // makes the player, if there is none yet
void online_recover(shell *host, const char *token);

// The rest is for the files beside this one.
void online_call(shell *host, errand *job, const errand_desc *desc);
void online_note_trouble(shell *host, const http_answer *answer); // NULL clears it

// If the answer says that the server has lost or removed the player, tells them, and lets the next name
// make a new one.
bool online_note_forgotten(shell *host, const http_answer *answer);

void outbox_poll(shell *host, double now);
void cloud_poll(shell *host, double now);
const game_kind *cloud_game(void); // the one whose runs are saved

// "41.25", "12 dalga", "7 bölüm"
phrase online_score_text(const phrasebook *phrases, const char *unit, int score);
