// Counts one vote. A viewer has one say in it, their latest. It has a fixed size, and is ready to use when
// zeroed.
#pragma once

#include "game/chat/client.h"

enum { TALLY_OPTIONS = 3, TALLY_MOST_VOTERS = 50000, TALLY_SLOTS = 1 << 16, NO_OPTION = -1 };

typedef struct {
    viewer_id viewer, login;
    uint64_t sent_at;
    int option;
} tally_voter;

typedef struct {
    int counts[TALLY_OPTIONS];
    int voter_count;
    uint16_t slots[TALLY_SLOTS]; // a hash table of places in `voters`, from 1
    tally_voter voters[TALLY_MOST_VOTERS];
} chat_tally;

void tally_clear(chat_tally *tally);

// Counts the message if its first word is a number from 1 to `options`, with or without a ! or # before it.
// Once it is full, only those who have already voted count.
void tally_add(chat_tally *tally, const chat_message *message, int options);
void tally_remove(chat_tally *tally, viewer_id login);

// NO_OPTION if nobody has voted. `chance` is any number, and settles a tie.
int tally_winner(const chat_tally *tally, uint32_t chance);
