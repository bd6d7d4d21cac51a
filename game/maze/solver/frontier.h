// A best-first search's bookkeeping: which states it has visited, and which of them to expand next.
// A node is the caller's own number for a state.
#pragma once

#include "engine/base/common.h"

enum { FRONTIER_CAPACITY = 1 << 18 }; // calls to frontier_push

typedef struct frontier frontier;

frontier *frontier_create(void); // NULL when memory runs out
void frontier_destroy(frontier *open);

// False if this state was already visited, at the same cost or a lower one. After true, push it or give
// up.
bool frontier_visit(frontier *open, uint64_t identity, int cost);

void frontier_push(frontier *open, int node, int rank);

// The node of lowest rank; of equals, the highest number. False when none is left.
bool frontier_pop(frontier *open, int *node);
