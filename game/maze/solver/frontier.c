#include "game/maze/solver/frontier.h"

#include <stdlib.h>

enum { SLOTS = 2 * FRONTIER_CAPACITY };

typedef struct {
    uint64_t identity;
    int cost;
    bool used;
} visit;

typedef struct {
    int rank, node;
} entry;

struct frontier {
    visit visited[SLOTS];
    entry heap[FRONTIER_CAPACITY];
    int count;
};

frontier *frontier_create(void) {
    return calloc(1, sizeof(frontier));
}

void frontier_destroy(frontier *open) {
    free(open);
}

bool frontier_visit(frontier *open, uint64_t identity, int cost) {
    size_t slot = (size_t)(identity % SLOTS);
    while (open->visited[slot].used && open->visited[slot].identity != identity) {
        slot = (slot + 1) % SLOTS;
    }
    if (open->visited[slot].used && open->visited[slot].cost <= cost) {
        return false;
    }
    open->visited[slot] = (visit){identity, cost, true};
    return true;
}

static bool comes_before(entry a, entry b) {
    return a.rank != b.rank ? a.rank < b.rank : a.node > b.node;
}

void frontier_push(frontier *open, int node, int rank) {
    const entry added = {rank, node};
    int at = open->count++;
    for (; at > 0 && comes_before(added, open->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        open->heap[at] = open->heap[(at - 1) / 2];
    }
    open->heap[at] = added;
}

bool frontier_pop(frontier *open, int *node) {
    if (open->count == 0) {
        return false;
    }
    *node = open->heap[0].node;
    const entry moved = open->heap[--open->count];
    int at = 0;
    for (int child = 1; child < open->count; child = 2 * at + 1) {
        child += child + 1 < open->count && comes_before(open->heap[child + 1], open->heap[child]);
        if (!comes_before(open->heap[child], moved)) {
            break;
        }
        open->heap[at] = open->heap[child];
        at = child;
    }
    open->heap[at] = moved;
    return true;
}
