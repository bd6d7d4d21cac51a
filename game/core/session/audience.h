// The table through which a stream's chat takes part in a game. A game never sees a message.
//
//     ballot    a question that the game puts to a vote; the shell counts, and performs vote_input.h's inputs
//     figure    something on the board that can wear a viewer's name (engine/ui/name_tags.h)
//     command   a word such as !wood
#pragma once

#include "engine/base/phrase.h"
#include "game/core/session/session.h"

enum { GAME_MOST_COMMANDS = 8 };

// Its text lasts until the session next changes.
typedef struct {
    int id;       // differs from that of the ballot before it
    bool is_open; // an outcome would count now
    const char *question;
    int count; // of options, at least 2

    struct {
        const char *text;
        uint32_t emoji; // or 0
    } options[VOTE_MOST_OPTIONS];
} game_ballot;

// Any of it may be left out.
typedef struct {
    // False if there is nothing to vote on, and no outcome to show.
    bool (*ballot)(const game_session *session, const phrasebook *phrases, game_ballot *out);

    // Phrase keys, ending with NULL. Each phrase lists a command's spellings, with the one to show first.
    const char *const *commands;
    void (*run_command)(game_session *session, int index);
} game_audience;
