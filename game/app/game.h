// A game is a table of functions. The app knows games only through it, and lists them in games.c.
#pragma once

#include "engine/base/diag.h"
#include "engine/base/json.h"
#include "engine/ui/deck.h"

typedef struct game_kind game_kind;

// A loaded pack and the run being played on it. Each game's own session begins with this.
typedef struct {
    const game_kind *kind;
} game_session;

// What a game asks of the app when one of its cards is answered.
typedef enum { WISH_NOTHING, WISH_NEW_RUN, WISH_MENU } game_wish;

// Where a check puts what it finds, apart from problems. Either may be NULL.
typedef struct {
    json_writer *json; // gets the game's own members of `check --json`, in an object that is already open
    buffer *text;      // gets lines for people
} game_findings;

struct game_kind {
    const char *name;         // for --game
    const char *default_pack; // a folder in levels/

    // A session has a run from the moment it opens. Returns NULL if the pack has errors.
    game_session *(*open)(const char *path, diag_list *problems);
    void (*close)(game_session *session);

    // Reads a pack and proves that it can be played. Returns false if it reported an error.
    bool (*check)(const char *path, game_findings out, diag_list *problems);
    // Plays a run that has just started through to a win, or reports why it cannot.
    bool (*solve)(game_session *session, diag_list *problems);

    // Playing. None of these needs a window.
    void (*start)(game_session *session, uint32_t seed);
    void (*tick)(game_session *session);
    // The members of the state's JSON. `phase`, unless NULL, replaces the game's own.
    void (*report)(const game_session *session, const char *phase, const phrasebook *phrases,
                   json_writer *json);
    // Carries out a line of `sim`, given as a verb and the rest.
    game_wish (*obey)(game_session *session, const char *verb, const char *rest, diag_list *problems);

    // The player. Releases always arrive; presses only while no menu of the app's is open.
    void (*input)(game_session *session, const input_event *event);
    bool (*show_card)(const game_session *session, ui_deck *deck, const phrasebook *phrases);
    game_wish (*choose)(game_session *session, ui_choice choice);

    // The picture. Until the next `start`, `attract` has the game play itself behind the menus.
    void (*attract)(game_session *session, uint32_t seed);
    void (*animate)(game_session *session, float between_ticks, float seconds);
    void (*draw)(game_session *session, ui_context *ui);

    // For `shot`: plays a started run up to one of `screens`, a list that ends with NULL.
    const char *const *screens;
    void (*pose)(game_session *session, const char *screen);
};

const game_kind *games_find(const char *name); // NULL for no such game; the first one for a NULL name
phrase games_names(void);                      // "maze, tower"
