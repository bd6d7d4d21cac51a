// The list of live actors, and what mechanics can do to them.
#include "game/maze/rules/actors/play.h"

#include "engine/base/hash.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/play/internal.h"

#include <limits.h>
#include <string.h>

static int index_of(const maze_actors *all, int id) {
    int index = 0;
    while (index < all->count && all->items[index].id != id) {
        index++;
    }
    return index;
}

const maze_actor *actor_find(const maze_state *state, int id) {
    const int index = index_of(&state->actors, id);
    return index < state->actors.count ? &state->actors.items[index] : NULL;
}

const maze_actor *actor_at(const maze_state *state, cell at) {
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        if (cell_equal(one->at, at)) {
            return one;
        }
    }
    return NULL;
}

const actor_def *actor_def_of(const maze_state *state, const maze_actor *one) {
    return &maze_current_level(state)->actors.items[one->def];
}

const actor_kind *actor_kind_of(const maze_state *state, const maze_actor *one) {
    return MECHANICS[actor_def_of(state, one)->kind]->actor;
}

const char *actor_kind_name(mechanic_id kind) {
    return MECHANICS[kind]->actor->name;
}

bool actor_can_stand(const maze_state *state, cell at) {
    return !maze_is_blocked(state, at) && !cell_equal(at, maze_current_level(state)->door);
}

bool actor_is_deadly(const maze_state *state, const maze_actor *one) {
    const actor_kind *kind = actor_kind_of(state, one);
    return kind->is_deadly && kind->is_deadly(maze_current_level(state), one);
}

void actor_emit(mechanic_context *context, const maze_actor *one, actor_news news) {
    const maze_event fresh = {.kind = EVENT_MECHANIC,
                              .at = one->at,
                              .mechanic = actor_def_of(context->state, one)->kind,
                              .detail = (int)news};
    maze_events *events = context->rules.events;
    for (maze_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == fresh.kind && event->mechanic == fresh.mechanic && event->detail == fresh.detail) {
            const cell player = context->state->player;
            event->at =
                cell_distance(one->at, player) < cell_distance(event->at, player) ? one->at : event->at;
            return;
        }
    }
    events_add(events, fresh);
}

maze_actor *actors_add(maze_state *state, int def, cell at, bool is_spawned) {
    const maze_level *level = maze_current_level(state);
    maze_actor *one = &state->actors.items[state->actors.count++];
    *one = (maze_actor){.id = ++state->actors.last_id,
                        .def = def,
                        .at = at,
                        .next = NO_STEP,
                        .step_ticks = maze_level_round_up(level, level->actors.items[def].step_ticks),
                        .heading = NO_STEP};
    if (actor_kind_of(state, one)->begin) {
        actor_kind_of(state, one)->begin(level, one, is_spawned);
    }
    return one;
}

void actors_erase(maze_actors *all, int index) {
    maze_actor *slot = all->items + index;
    memmove(slot, slot + 1, (size_t)(--all->count - index) * sizeof *slot);
    all->items[all->count] = (maze_actor){0};
}

int actors_loot(const maze_state *state) {
    int loot = 0;
    for (int i = 0; i < state->actors.count; i++) {
        loot += state->actors.items[i].loot;
    }
    return loot;
}

uint64_t actors_hash(const maze_state *state, uint64_t hash) {
    const maze_actors *all = &state->actors;
    if (maze_current_level(state)->actors.count == 0) {
        return hash;
    }
    hash = hash_number(hash_number(hash, (uint64_t)all->last_id), (uint64_t)all->count);
    for (const maze_actor *one = all->items; one < all->items + all->count; one++) {
        int numbers[sizeof *one / sizeof(int)];
        memcpy(numbers, one, sizeof numbers);
        const size_t bytes = one->health > 0 ? sizeof *one : offsetof(maze_actor, health);
        for (size_t i = 0; i < bytes / sizeof(int); i++) {
            hash = hash_number(hash, (uint64_t)numbers[i]);
        }
    }
    for (const footprint *print = all->footprints; print < all->footprints + all->footprint_count; print++) {
        hash = hash_number(hash, (uint64_t)print->age << 16 | (uint64_t)print->y << 8 | print->x);
    }
    return hash;
}

static int fit_time(const mechanic_context *context, int ticks) {
    return ticks > 0 ? turns_after_this_move(context->state, min_int(ticks, ACTOR_MOST_TICKS)) : 0;
}

int actor_spawn(mechanic_context *context, int def, cell at) {
    maze_state *state = context->rules.state;
    if (!maze_is_undecided(state) || def < 0 || def >= context->level->actors.count ||
        state->actors.count == ACTORS_MOST || state->actors.last_id == INT_MAX ||
        !actor_can_stand(state, at)) {
        return NO_ACTOR;
    }
    maze_actor *one = actors_add(state, def, at, true);
    one->harmless = fit_time(context, one->harmless);
    actor_emit(context, one, ACTOR_SPAWNED);
    return one->id;
}

// NULL if it is gone, or the level is over.
static maze_actor *find_to_change(mechanic_context *context, int id) {
    maze_actors *all = &context->rules.state->actors;
    const int index = index_of(all, id);
    return index < all->count && maze_is_undecided(context->state) ? &all->items[index] : NULL;
}

bool actor_remove(mechanic_context *context, int id) {
    const maze_actor *one = find_to_change(context, id);
    if (one) {
        actors_erase(&context->rules.state->actors, (int)(one - context->state->actors.items));
    }
    return one != NULL;
}

bool actor_move(mechanic_context *context, int id, cell to) {
    maze_actor *one = find_to_change(context, id);
    if (!one || !actor_can_stand(context->state, to)) {
        return false;
    }
    one->at = to;
    one->next = NO_STEP;
    one->step_in = 0;
    return true;
}

static bool give_order(mechanic_context *context, int id, direction heading, const cell *goal) {
    maze_actor *one = find_to_change(context, id);
    if (!one || !actor_kind_of(context->state, one)->takes_orders) {
        return false;
    }
    one->heading = heading;
    one->has_goal = goal != NULL;
    one->goal = goal ? *goal : (cell){0, 0};
    one->step_in = one->next == NO_STEP ? 0 : one->step_in;
    return true;
}

bool actor_steer(mechanic_context *context, int id, direction way) {
    return (unsigned)way <= NO_STEP && give_order(context, id, way, NULL);
}

bool actor_send(mechanic_context *context, int id, cell goal) {
    return grid_inside(&context->state->walls.now, goal) && give_order(context, id, NO_STEP, &goal);
}

bool actor_set_step_ticks(mechanic_context *context, int id, int ticks) {
    maze_actor *one = find_to_change(context, id);
    if (one) {
        one->step_ticks =
            maze_level_round_up(context->level, clamp_int(ticks, ACTOR_LEAST_STEP_TICKS, ACTOR_MOST_TICKS));
    }
    return one != NULL;
}

bool actor_stun(mechanic_context *context, int id, int ticks) {
    maze_actor *one = find_to_change(context, id);
    if (one) {
        one->stunned = fit_time(context, ticks);
    }
    return one != NULL;
}

bool actor_make_harmless(mechanic_context *context, int id, int ticks) {
    maze_actor *one = find_to_change(context, id);
    if (one) {
        one->harmless = fit_time(context, ticks);
    }
    return one != NULL;
}

bool actor_set_health(mechanic_context *context, int id, int health) {
    maze_actor *one = find_to_change(context, id);
    if (one) {
        one->health = clamp_int(health, 1, BOSS_MOST_HEALTH);
    }
    return one != NULL;
}
