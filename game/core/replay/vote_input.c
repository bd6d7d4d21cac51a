#include "game/core/replay/vote_input.h"

#include "game/core/replay/input_log.h"

// No game's own action has the top bit.
static const uint32_t VOTE_BIT = 1U << 31;

enum { KIND_SHIFT = 26, OPTION_SHIFT = 24, OPTION_MASK = 3 };

uint32_t vote_input_encode(vote_input input) {
    return VOTE_BIT | (uint32_t)input.kind << KIND_SHIFT | (uint32_t)input.option << OPTION_SHIFT |
           (uint32_t)clamp_int(input.number, 0, VOTE_MOST_NUMBER);
}

bool vote_input_decode(uint32_t action, vote_input *out) {
    *out = (vote_input){(vote_input_kind)((action & ~VOTE_BIT) >> KIND_SHIFT),
                        (int)(action >> OPTION_SHIFT & OPTION_MASK), (int)(action & VOTE_MOST_NUMBER)};
    return (action & VOTE_BIT) && out->kind < VOTE_INPUT_KINDS && out->option < VOTE_MOST_OPTIONS;
}

void vote_board_apply(vote_board *board, vote_input input) {
    if (input.kind == VOTE_OPENS) {
        *board = (vote_board){VOTE_IS_OPEN, input.number, input.number, .has_steered = board->has_steered};
    } else if (input.kind == VOTE_CLOCK) {
        board->seconds_left = input.number;
    } else if (input.kind == VOTE_COUNT) {
        board->counts[input.option] = input.number;
    } else if (input.kind == VOTE_DECIDED) {
        board->stage = VOTE_IS_DECIDED;
        board->winner = input.option;
    } else {
        board->stage = VOTE_NONE;
    }
    board->has_steered |= input.kind == VOTE_COUNT || input.kind == VOTE_DECIDED;
}

bool replay_is_steered(const replay *run) {
    vote_board board = {0};
    for (input_reader reader = input_reader_open(run->inputs); reader.has_next && !board.has_steered;) {
        vote_input input;
        if (vote_input_decode(input_reader_take(&reader), &input)) {
            vote_board_apply(&board, input);
        }
    }
    return board.has_steered;
}
