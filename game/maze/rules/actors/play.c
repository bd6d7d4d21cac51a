// Actors through time: their steps, the footprints, and their meetings with the player and the walls.
// A mechanic that hears of one of these may add and remove actors, so no pointer is kept past an event.
#include "game/maze/rules/actors/play.h"

#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/play/internal.h"

#include <string.h>

static void leave_footprint(maze_actors *all, cell at) {
    int older = 0;
    while (older < all->footprint_count && !cell_equal(footprint_cell(all->footprints[older]), at)) {
        older++;
    }
    older = min_int(older, FOOTPRINTS_MOST - 1);
    all->footprint_count = max_int(all->footprint_count, older + 1);
    memmove(all->footprints + 1, all->footprints, (size_t)older * sizeof all->footprints[0]);
    all->footprints[0] = (footprint){(uint8_t)at.x, (uint8_t)at.y};
}

static void age_footprints(maze_actors *all, int ticks) {
    for (int i = all->footprint_count - 1; i > 0; i--) {
        footprint *print = &all->footprints[i];
        print->age = (uint16_t)(print->age + ticks);
        if (print->age >= all->footprint_ticks) {
            *print = (footprint){0};
            all->footprint_count = i;
        }
    }
}

void actors_begin(maze_state *state) {
    const maze_level *level = maze_current_level(state);
    maze_actors *all = &state->actors;
    for (int index = 0; index < level->actors.count; index++) {
        const actor_def *def = &level->actors.items[index];
        const actor_kind *kind = MECHANICS[def->kind]->actor;
        if (kind->footprint_ticks) {
            all->footprint_ticks = max_int(all->footprint_ticks, kind->footprint_ticks(level, index));
        }
        if (def->placed) {
            actors_add(state, index, def->at, false);
        }
    }
    if (all->footprint_ticks > 0) {
        leave_footprint(all, state->player);
    }
}

static mechanic_context context_of(maze_state *state, const maze_actor *one, maze_events *events) {
    return mechanic_context_of(state, actor_def_of(state, one)->kind, events);
}

static maze_event event_of(const maze_state *state, const maze_actor *one, maze_event_kind kind) {
    return (maze_event){
        .kind = kind, .at = one->at, .mechanic = actor_def_of(state, one)->kind, .detail = one->id};
}

// `was` is a copy of the actor from before it lost its coins.
static void hand_over_loot(maze_state *state, const maze_actor *was, maze_events *events) {
    if (was->loot > 0 && maze_is_undecided(state)) {
        mechanic_context context = context_of(state, was, events);
        actor_emit(&context, was, ACTOR_GAVE_COINS);
        steps_gain_coins(state, was->at, was->loot, events);
    }
}

static void recoil(const maze_state *state, maze_actor *one) {
    const int ticks = actor_kind_of(state, one)->recoil_ticks;
    one->stunned = ticks > 0 ? max_int(one->stunned, turns_after_this_move(state, ticks)) : one->stunned;
}

static void begin_touch(maze_state *state, maze_actor *one, maze_events *events) {
    const maze_actor was = *one;
    one->touching = 1;
    one->loot = 0;
    if (was.loot > 0) {
        recoil(state, one);
    }
    hand_over_loot(state, &was, events);
    const maze_event touch = event_of(state, &was, EVENT_ACTOR_TOUCHED);
    events_add(events, touch);
    hooks_on_event(state, touch, events);
}

static maze_actor *find_new_touch(maze_state *state, int after_id, int last_id) {
    for (maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count; one++) {
        if (one->id > after_id && one->id <= last_id && !one->touching &&
            cell_equal(one->at, state->player)) {
            return one;
        }
    }
    return NULL;
}

// The player and an actor never move at the same instant, so two that would swap cells meet on the way.
static void meet_player(maze_state *state, maze_events *events) {
    maze_actors *all = &state->actors;
    for (maze_actor *one = all->items; one < all->items + all->count; one++) {
        one->touching &= cell_equal(one->at, state->player);
    }
    const int last_id = all->last_id; // what a touch spawns waits for the next tick
    for (maze_actor *one = find_new_touch(state, NO_ACTOR, last_id); one && maze_is_undecided(state);) {
        const int id = one->id;
        begin_touch(state, one, events);
        one = find_new_touch(state, id, last_id);
    }
    for (maze_actor *one = all->items; one < all->items + all->count; one++) {
        if (!cell_equal(one->at, state->player) || actor_is_harmless(one) || !actor_is_deadly(state, one)) {
            continue;
        }
        mechanic_context context = context_of(state, one, events);
        if (mechanic_catch_player(&context) && state->phase == MAZE_LOST) {
            all->caught_by = one->id;
        } else if (state->grace > 0) {
            recoil(state, one);
        }
    }
}

void actors_follow_player(maze_state *state, maze_events *events) {
    if (state->actors.footprint_ticks > 0) {
        leave_footprint(&state->actors, state->player);
    }
    meet_player(state, events);
}

static void take_step(maze_state *state, maze_actor *one, maze_events *events) {
    mechanic_context context = context_of(state, one, events);
    if (one->next != NO_STEP) {
        one->at = actor_next_cell(one);
        one->next = NO_STEP;
        actor_emit(&context, one, ACTOR_STEPPED);
    }
    if (actor_kind_of(state, one)->takes_coins && grid_has(&state->coins, one->at)) {
        grid_put(&state->coins, one->at, false);
        state->coins_left--;
        one->loot++;
        actor_emit(&context, one, ACTOR_TOOK_COIN);
    }
}

static bool is_due(const maze_actor *one, int ticks) {
    return one->stunned == 0 && one->step_in > 0 && one->step_in <= ticks;
}

void actors_step(maze_state *state, int ticks, maze_events *events) {
    maze_actors *all = &state->actors;
    age_footprints(all, ticks);
    bool any_due = false;
    for (const maze_actor *one = all->items; one < all->items + all->count; one++) {
        any_due |= is_due(one, ticks);
    }
    if (any_due) {
        actors_drop_broken_steps(state);
    }
    for (maze_actor *one = all->items; one < all->items + all->count; one++) {
        if (is_due(one, ticks)) {
            take_step(state, one, events);
        }
        one->step_in = one->stunned > 0 ? one->step_in : max_int(one->step_in - ticks, 0);
        one->stunned = max_int(one->stunned - ticks, 0);
        one->harmless = max_int(one->harmless - ticks, 0);
        one->guarded = max_int(one->guarded - ticks, 0);
    }
    meet_player(state, events);
}

static void crush_the_rest(maze_state *state, maze_events *events) {
    maze_actors *all = &state->actors;
    maze_actor crushed[ACTORS_MOST];
    int count = 0;
    for (int i = 0; i < all->count;) {
        if (maze_is_blocked(state, all->items[i].at)) {
            crushed[count++] = all->items[i];
            actors_erase(all, i);
        } else {
            i++;
        }
    }
    actors_drop_broken_steps(state);
    if (count == 0) {
        return;
    }
    maze_event total = event_of(state, &crushed[0], EVENT_ACTORS_CRUSHED);
    total.detail = count;
    events_add(events, total);
    for (const maze_actor *was = crushed; was < crushed + count; was++) {
        hand_over_loot(state, was, events);
        hooks_on_event(state, event_of(state, was, EVENT_ACTOR_CRUSHED), events);
    }
    hooks_on_event(state, total, events);
}

void actors_crush(maze_state *state, maze_events *events) {
    maze_event hits[ACTORS_MOST];
    const int count = bosses_take_hits(state, hits);
    crush_the_rest(state, events);
    for (const maze_event *hit = hits; hit < hits + count; hit++) {
        events_add(events, *hit);
        hooks_on_event(state, *hit, events);
    }
}
