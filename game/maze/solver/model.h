// A puzzle as the exhaustive search sees it. The search knows nothing else: no board, no step, no item.
//
// A state is flat bytes, which the search copies and stores. An action is a number that only the model
// understands. maze_model.c is the maze's model, and tests/game/maze/solver/test_search.c has a tiny one.
#pragma once

#include "game/maze/solver/ranges.h"
#include "game/maze/solver/work.h"

enum { MODEL_MOST_ACTIONS = 32 }; // in one state

typedef enum { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST } model_outcome;

typedef struct {
    void *context; // passed to each function
    const void *start;
    size_t state_size; // a multiple of RANGE_GRAIN

    // A proof that there is no win rests on these four.

    // Lists the actions of an open state, and returns how many there are. It may leave out only those that
    // no win needs.
    int (*actions)(void *context, const void *state, int *actions);
    void (*apply)(void *context, void *state, int action, work_budget *work);
    // Equal for two states only if the same actions lead both to the same outcome. Of two such states the
    // search keeps the one with the lower cost.
    uint64_t (*identity)(void *context, const void *state);
    // OUTCOME_LOST only if no win can follow.
    model_outcome (*outcome)(void *context, const void *state);

    // The state with the lowest sum of these two is tried next.

    int (*cost)(void *context, const void *state); // so far; no action lowers it
    // Of the cost that is still to come. A bad estimate makes the search slow, but never wrong.
    int (*estimate)(void *context, const void *state, work_budget *work);

    // These two only make it quicker.

    // The bytes that are kept of each state; NULL for all. The others begin as in `start`, and are then left
    // as the last action left them.
    const byte_ranges *live;
    bool visits_once; // the cost makes no difference to the outcome, so a cheaper way to a state is ignored
} search_model;
