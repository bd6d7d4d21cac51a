// How actors settle on their next steps, which they then show.
#include "game/maze/rules/actors/play.h"

#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/play/internal.h"

static int steps_in(const maze_actor *one) {
    return one->stunned + one->step_in;
}

// Whether one of its kind will be on the cell when it gets there, or has already chosen it.
static bool is_taken(const maze_state *state, const maze_actor *one, cell at) {
    if (!actor_kind_of(state, one)->queues) {
        return false;
    }
    const maze_actors *all = &state->actors;
    for (const maze_actor *other = all->items; other < all->items + all->count; other++) {
        const bool is_in_way = cell_equal(actor_next_cell(other), at) ||
                               (cell_equal(other->at, at) && steps_in(other) > steps_in(one));
        if (is_in_way && other != one && actor_def_of(state, other)->kind == actor_def_of(state, one)->kind) {
            return true;
        }
    }
    return false;
}

static bool can_step(const maze_state *state, const maze_actor *one, direction way) {
    const cell to = cell_step(one->at, way);
    return actor_can_stand(state, to) && !is_taken(state, one, to);
}

// When one stays, so may the one behind it.
void actors_drop_broken_steps(maze_state *state) {
    maze_actors *all = &state->actors;
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (maze_actor *one = all->items; one < all->items + all->count; one++) {
            if (one->next != NO_STEP && !can_step(state, one, one->next)) {
                one->next = NO_STEP;
                dropped = true;
            }
        }
    }
}

// The head of a train gets its step first, whatever its place in the list, and then the rest close up.
static void grant_wishes(maze_state *state, direction wishes[ACTORS_MOST]) {
    for (bool granted = true; granted;) {
        granted = false;
        for (int i = 0; i < state->actors.count; i++) {
            maze_actor *one = &state->actors.items[i];
            if (wishes[i] != NO_STEP && can_step(state, one, wishes[i])) {
                one->next = wishes[i];
                wishes[i] = NO_STEP;
                granted = true;
            }
        }
    }
}

// A kind at a time, since those of one kind ask the same questions.
static void decide_steps(maze_state *state, unsigned kinds, maze_events *events) {
    board_query query;
    query_begin(&query, state);
    direction wishes[ACTORS_MOST];
    for (int i = 0; i < ACTORS_MOST; i++) {
        wishes[i] = NO_STEP;
    }
    for (unsigned rest = kinds; rest != 0; rest &= rest - 1) {
        mechanic_context context = mechanic_context_of(state, mechanics_first_id(rest), events);
        for (int i = 0; i < state->actors.count; i++) {
            maze_actor *one = &state->actors.items[i];
            if (one->step_in == 0 && actor_def_of(state, one)->kind == mechanics_first_id(rest)) {
                one->step_in = one->step_ticks;
                wishes[i] = mechanics_first(rest)->actor->decide(&context, &query, one);
            }
        }
    }
    grant_wishes(state, wishes);
}

void actors_decide(maze_state *state, maze_events *events) {
    unsigned kinds = 0;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        kinds |= one->step_in == 0 ? 1U << actor_def_of(state, one)->kind : 0;
    }
    if (kinds != 0 && maze_is_undecided(state)) {
        decide_steps(state, kinds, events);
    }
}
