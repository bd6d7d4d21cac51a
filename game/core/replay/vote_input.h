// A vote of a stream's audience, as inputs of a replay. Only its outcome reaches the rules. The rest lets a
// replay show the vote as it went. None of it tells who voted.
#pragma once

#include "game/core/replay/replay.h"

enum { VOTE_MOST_OPTIONS = 3, VOTE_MOST_NUMBER = (1 << 24) - 1 };

// Replays store these numbers.
typedef enum {
    VOTE_OPENS,   // number: the seconds that it will last
    VOTE_CLOCK,   // number: the seconds that are left
    VOTE_COUNT,   // number: how many are now for the option
    VOTE_DECIDED, // for the option
    VOTE_WITHDRAWN,
    VOTE_INPUT_KINDS,
} vote_input_kind;

typedef struct {
    vote_input_kind kind;
    int option; // from 0
    int number;
} vote_input;

uint32_t vote_input_encode(vote_input input);
bool vote_input_decode(uint32_t action, vote_input *out); // false for any other action

// What the inputs so far show. Ready to use when zeroed.
typedef struct {
    enum { VOTE_NONE, VOTE_IS_OPEN, VOTE_IS_DECIDED } stage;
    int seconds, seconds_left;
    int counts[VOTE_MOST_OPTIONS];
    int winner;
    bool has_steered; // someone has voted in this run, so it sets no record and is not ranked
} vote_board;

void vote_board_apply(vote_board *board, vote_input input);

// Whether anyone voted in the run. It is read from the inputs, so a replay cannot deny it and still verify.
bool replay_is_steered(const replay *run);
