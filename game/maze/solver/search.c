#include "game/maze/solver/search.h"

#include "game/maze/solver/frontier.h"
#include "game/maze/solver/snapshots.h"

#include <stdlib.h>
#include <string.h>

enum { EXPAND_COST = 900 };

typedef struct {
    snapshot state;
    int parent;
    int action; // from the parent
} node;

typedef struct {
    const search_model *model;
    work_budget *work;
    frontier *open;
    snapshot_store states;
    search_result result; // SEARCH_EXHAUSTED for as long as it runs
    void *parent_state, *child_state;
    int count;
    node nodes[FRONTIER_CAPACITY]; // the first is the start, and after a win the last is the win
} search;

static bool add_node(search *run, const void *state, node added) {
    if (run->count == FRONTIER_CAPACITY || !snapshots_save(&run->states, state, &added.state)) {
        run->result = SEARCH_GAVE_UP;
        return false;
    }
    run->nodes[run->count++] = added;
    return true;
}

static void visit(search *run, const void *state, node reached) {
    const search_model *model = run->model;
    const model_outcome outcome = model->outcome(model->context, state);
    if (outcome == OUTCOME_WON && add_node(run, state, reached)) {
        run->result = SEARCH_FOUND;
    }
    if (outcome != OUTCOME_OPEN) {
        return;
    }
    const int cost = model->cost(model->context, state);
    if (frontier_visit(run->open, model->identity(model->context, state), model->visits_once ? 0 : cost) &&
        add_node(run, state, reached)) {
        frontier_push(run->open, run->count - 1, cost + model->estimate(model->context, state, run->work));
    }
}

static void expand(search *run, int parent) {
    const search_model *model = run->model;
    snapshots_restore(&run->states, run->nodes[parent].state, run->parent_state);
    int actions[MODEL_MOST_ACTIONS];
    const int count = model->actions(model->context, run->parent_state, actions);
    for (int i = 0; i < count && run->result == SEARCH_EXHAUSTED; i++) {
        if (work_is_stopped(run->work)) {
            run->result = SEARCH_GAVE_UP;
            return;
        }
        ranges_copy(&run->states.live, run->child_state, run->parent_state);
        model->apply(model->context, run->child_state, actions[i], run->work);
        visit(run, run->child_state, (node){.parent = parent, .action = actions[i]});
    }
}

// Appends the actions that lead to the last node. Returns false when memory runs out.
static bool retrace(const search *run, buffer *actions) {
    for (int index = run->count - 1; index > 0; index = run->nodes[index].parent) {
        buffer_append(actions, &(int){0}, sizeof(int));
    }
    size_t end = actions->failed ? 0 : actions->size / sizeof(int);
    for (int index = run->count - 1; index > 0 && end > 0; index = run->nodes[index].parent) {
        ((int *)actions->data)[--end] = run->nodes[index].action;
    }
    return !actions->failed;
}

static search_result explore(search *run, buffer *actions) {
    run->result = SEARCH_EXHAUSTED;
    memcpy(run->parent_state, run->model->start, run->model->state_size);
    memcpy(run->child_state, run->model->start, run->model->state_size);
    visit(run, run->model->start, (node){0});
    for (int index = 0; run->result == SEARCH_EXHAUSTED && frontier_pop(run->open, &index);) {
        if (!work_spend(run->work, EXPAND_COST)) {
            return SEARCH_GAVE_UP;
        }
        expand(run, index);
    }
    return run->result == SEARCH_FOUND && !retrace(run, actions) ? SEARCH_GAVE_UP : run->result;
}

search_result search_run(const search_model *model, work_budget *work, buffer *actions) {
    search *run = calloc(1, sizeof *run);
    if (!run) {
        return SEARCH_GAVE_UP;
    }
    run->model = model;
    run->work = work;
    run->states =
        (snapshot_store){model->start, model->live ? *model->live : ranges_whole(model->state_size)};
    run->open = frontier_create();
    run->parent_state = malloc(model->state_size);
    run->child_state = malloc(model->state_size);
    const bool ready = run->open && run->parent_state && run->child_state;
    const search_result result = ready ? explore(run, actions) : SEARCH_GAVE_UP;
    free(run->child_state);
    free(run->parent_state);
    frontier_destroy(run->open);
    snapshots_free(&run->states);
    free(run);
    return result;
}
