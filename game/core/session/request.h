// What a game may ask of the shell. A game never calls the shell: it returns a request, or posts one on its
// session, and the shell carries it out when the game's function has returned.
//
//     session_post_request(session, GAME_REQUEST_PAUSE);                  // in the game
//
//     for (game_request r; (r = session_take_request(session));) { ... }  // in the shell
#pragma once

typedef struct game_session game_session;

typedef enum {
    GAME_REQUEST_NOTHING,
    GAME_REQUEST_SAVE_SETTINGS, // the game has changed its settings
    GAME_REQUEST_NEW_RUN,
    GAME_REQUEST_PAUSE,
    GAME_REQUEST_ASK_TEXT,   // ask the player what the session's `prompt` describes
    GAME_REQUEST_SHOW_SCENE, // show the game that the session's `scene` names; the run waits meanwhile
} game_request;

// A question that is answered with one line of text.
typedef struct {
    const char *title, *hint; // phrase keys
    const char *text;         // to begin with
    int longest;              // in characters
    // Returns NULL to accept the answer, or the phrase key of a refusal. It may post requests.
    const char *(*answer)(game_session *session, const char *text);
} text_prompt;

// Posting a request that is already waiting changes nothing.
void session_post_request(game_session *session, game_request request);

// Removes and returns the first waiting request, in the enum's order, or GAME_REQUEST_NOTHING.
game_request session_take_request(game_session *session);
