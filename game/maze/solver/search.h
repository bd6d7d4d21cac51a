// The exhaustive search: best first, over any model.
#pragma once

#include "engine/base/buffer.h"
#include "game/maze/solver/model.h"

typedef enum {
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, // it met every state, so the model has no win
    SEARCH_GAVE_UP,   // for lack of budget or memory
} search_result;

// For SEARCH_FOUND, appends the winning actions to `actions`, as ints and in order.
search_result search_run(const search_model *model, work_budget *work, buffer *actions);
