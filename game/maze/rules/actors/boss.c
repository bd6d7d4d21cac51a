// Bosses: actors that have health, and lose one of it where another would be crushed.
#include "game/maze/rules/actors/play.h"

#include "game/maze/rules/play/internal.h"

// The free cell that is nearest by the board's lasting floor, so never one beyond a drawn wall. Of those that
// are as near, it is one without a mark, and then the furthest from the player.
static bool find_landing(const maze_state *state, cell from, cell *landing) {
    board_query query;
    query_begin(&query, state);
    const grid open = grid_union(query_lasting_floor(&query), &query.floor);
    distance_map *map = query_to_cell(&query, &open, from);
    int best = OUT_OF_REACH, best_merit = 0;
    for (cell at = {0, 0}; grid_find(&query.floor, &at); at.x++) {
        const int steps = distances_at(map, at, min_int(best, OUT_OF_REACH - 1));
        if (steps == OUT_OF_REACH || cell_equal(at, state->player) || !actor_can_stand(state, at)) {
            continue;
        }
        const int merit =
            cell_distance(at, state->player) + (query_is_marked(&query, at) ? 0 : 2 * GRID_MAX_SIDE);
        if (steps < best || merit > best_merit) {
            best = steps;
            best_merit = merit;
            *landing = at;
        }
    }
    return best != OUT_OF_REACH;
}

// Returns whether it lives.
static bool take_hit(maze_state *state, maze_actor *boss) {
    if (boss->guarded == 0) {
        boss->health--;
        boss->guarded = boss->stunned = turns_after_this_move(state, BOSS_GUARD_TICKS);
    }
    boss->next = NO_STEP;
    boss->step_in = 0;
    return boss->health > 0 && find_landing(state, boss->at, &boss->at);
}

int bosses_take_hits(maze_state *state, maze_event hits[ACTORS_MOST]) {
    maze_actors *all = &state->actors;
    int count = 0;
    for (int i = all->count - 1; i >= 0; i--) {
        maze_actor *one = &all->items[i];
        if (one->health == 0 || !maze_is_blocked(state, one->at)) {
            continue;
        }
        const maze_actor was = *one;
        const bool lives = take_hit(state, one);
        if (!lives || one->health < was.health) {
            hits[count++] = (maze_event){.kind = EVENT_BOSS_HIT,
                                         .at = was.at,
                                         .mechanic = actor_def_of(state, one)->kind,
                                         .detail = was.id};
        }
        if (!lives) {
            actors_erase(all, i);
        }
    }
    return count;
}

int actor_health(const maze_state *state, int id) {
    const maze_actor *one = actor_find(state, id);
    return one ? one->health : 0;
}

int bosses_health(const maze_state *state) {
    int health = 0;
    for (int i = 0; i < state->actors.count; i++) {
        health += state->actors.items[i].health;
    }
    return health;
}
