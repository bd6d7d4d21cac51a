#include "game/maze/solver/autopilot/hunt_forecast.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/board/marks.h"

#include <limits.h>
#include <string.h>

enum { TRAIN_STEPS = 7 };

void hunt_scene_read(hunt_scene *scene) {
    const maze_state *state = scene->state;
    const maze_level *level = maze_current_level(state);
    memset(scene->is_marked, 0, sizeof scene->is_marked);
    if (scene->knows_marks) {
        maze_marks marks;
        maze_marks_read(&marks, state);
        hunt_map_update(scene->next_map, state, &marks.next_walls);
        for (spot at = 0; at < scene->map->count; at++) {
            scene->is_marked[at] = grid_has(&marks.closing, scene->map->cells[at]);
        }
    }
    memset(scene->trodden, 0, sizeof scene->trodden);
    for (int i = 0; i < state->actors.footprint_count; i++) {
        const footprint print = state->actors.footprints[i];
        const spot at = hunt_map_spot(scene->map, footprint_cell(print));
        if (at == NO_SPOT) {
            break;
        }
        scene->trodden[at] = state->tick + state->actors.footprint_ticks - print.age - i;
    }
    scene->hunter_count = 0;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        const spot at = hunt_map_spot(scene->map, one->at),
                   next = hunt_map_spot(scene->map, actor_next_cell(one));
        if (at == NO_SPOT || !actor_is_deadly(state, one) || scene->hunter_count == HUNT_MOST_HUNTERS) {
            continue;
        }
        const bool is_hunter = actor_def_of(state, one)->kind == MECHANIC_HUNTER;
        scene->hunters[scene->hunter_count++] = (hunt_hunter){
            at,
            next == NO_SPOT ? at : next,
            state->tick + one->stunned + one->step_in,
            one->step_ticks,
            state->tick + max_int(one->stunned, one->harmless),
            is_hunter ? level->hunter.items[actor_defs_record_of(&level->actors, one->def)].lock_steps
                      : HUNT_FAR};
    }
}

typedef struct {
    const hunt_scene *scene;
    int tick;
    spot player;
    direction facing;
    int dash_steps, dash_tick, protected_until;
    bool dash_waits; // for a press, until `dash_tick`
    hunt_hunter hunters[HUNT_MOST_HUNTERS];
    int *trodden;
    int risk;
} hunt_future;

static void step_player(hunt_future *future, direction way) {
    const maze_level *level = maze_current_level(future->scene->state);
    const spot to = future->scene->map->beside[future->player][way];
    future->facing = way;
    future->trodden[future->player] = future->tick + future->scene->state->actors.footprint_ticks;
    future->player = to == NO_SPOT ? future->player : future->scene->map->exits[to];
    if (future->dash_steps > 0) {
        future->dash_steps--;
        future->dash_waits = false;
        future->dash_tick = future->tick + (maze_level_step_ticks(level) + 1) / 2;
        future->protected_until = future->tick + POWERS_LANDING_TICKS;
    }
}

static void go_on_dashing(hunt_future *future) {
    const int16_t *beside = future->scene->map->beside[future->player];
    const direction side = future->facing <= DIRECTION_DOWN ? DIRECTION_LEFT : DIRECTION_UP;
    if (future->dash_waits) {
        future->dash_steps = 0;
    } else if (beside[future->facing] != NO_SPOT) {
        step_player(future, future->facing);
    } else if ((beside[side] == NO_SPOT) != (beside[side + 1] == NO_SPOT)) {
        step_player(future, beside[side] == NO_SPOT ? (direction)(side + 1) : side);
    } else {
        future->dash_waits = true;
        future->dash_tick = future->tick + POWERS_LANDING_TICKS;
    }
}

// A hunter is about to step where the player stands, and a press is all that saves them.
static void note_close_call(hunt_future *future) {
    for (const hunt_hunter *one = future->hunters; one < future->hunters + future->scene->hunter_count;
         one++) {
        if (one->next == future->player && future->protected_until < one->step_tick) {
            future->risk += max_int(future->tick + 2 * future->scene->margin - one->step_tick, 0);
        }
    }
}

static bool is_rising(const hunt_future *future, direction way) {
    const hunt_scene *scene = future->scene;
    const spot to = scene->map->beside[future->player][way];
    const int left = scene->state->tick + scene->state->shift_in - future->tick;
    return to != NO_SPOT && scene->is_marked[to] && !scene->is_marked[future->player] &&
           left <= MAZE_RISE_TICKS + scene->margin;
}

static void press(hunt_future *future, maze_action action) {
    note_close_call(future);
    if (action == MAZE_DASH) {
        future->dash_steps = future->scene->state->motion.powers.now.dash_steps;
        future->dash_tick = future->tick + 1;
        future->dash_waits = false;
        future->protected_until = future->tick + POWERS_LANDING_TICKS;
    } else if (action <= MAZE_STEP_RIGHT && !is_rising(future, (direction)action)) {
        step_player(future, (direction)action);
    }
}

static bool is_taken(const hunt_future *future, spot at) {
    bool taken = false;
    for (int i = 0; i < future->scene->hunter_count; i++) {
        taken |= future->hunters[i].next == at;
    }
    return taken;
}

static int freshness(const hunt_future *future, spot at) {
    return at == future->player ? INT_MAX : max_int(future->trodden[at], future->tick);
}

static void step_hunter(hunt_future *future, hunt_hunter *one) {
    const hunt_scene *scene = future->scene;
    const uint8_t *steps = hunt_map_steps_to(scene->map, future->player);
    const spot at = one->at = one->next;
    spot on_trail = at, nearer = at;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const spot to = scene->map->beside[at][way];
        on_trail = to != NO_SPOT && freshness(future, to) > freshness(future, on_trail) ? to : on_trail;
        nearer = to != NO_SPOT && steps[to] < steps[nearer] ? to : nearer;
    }
    const spot to = on_trail != at ? on_trail : nearer;
    const bool is_wary = steps[at] > one->lock_steps && !scene->is_marked[at];
    one->next = (is_wary && scene->is_marked[to]) || is_taken(future, to) ? at : to;
    one->step_tick = future->tick + one->step_ticks;
}

static bool is_caught(const hunt_future *future) {
    bool caught = false;
    for (int i = 0; i < future->scene->hunter_count; i++) {
        caught |=
            future->hunters[i].at == future->player && future->hunters[i].harmless_until <= future->tick;
    }
    return caught && future->protected_until < future->tick;
}

static int next_hunter_tick(const hunt_future *future) {
    int soonest = INT_MAX;
    for (int i = 0; i < future->scene->hunter_count; i++) {
        soonest = min_int(soonest, future->hunters[i].step_tick);
    }
    return soonest;
}

static int count_on_marks(const hunt_future *future) {
    int count = 0;
    for (int i = 0; i < future->scene->hunter_count; i++) {
        count += future->scene->is_marked[future->hunters[i].at];
    }
    return count;
}

// How the player stands, once the walls that are marked have moved.
static hunt_outcome weigh_position(const hunt_future *future) {
    const hunt_scene *scene = future->scene;
    hunt_map *map = scene->knows_marks ? scene->next_map : scene->map;
    const spot player = hunt_map_spot(map, scene->map->cells[future->player]);
    hunt_outcome outcome = {
        .crushed = count_on_marks(future), .end = future->player, .lead = HUNT_FAR, .risk = future->risk};
    if (player == NO_SPOT) {
        outcome.death_tick = future->tick + 1;
        return outcome;
    }
    const uint8_t *own = hunt_map_steps_to(map, player);
    uint8_t theirs[HUNT_MOST_SPOTS];
    memset(theirs, HUNT_FAR, (size_t)map->count);
    for (const hunt_hunter *one = future->hunters; one < future->hunters + scene->hunter_count; one++) {
        const spot hunter = hunt_map_spot(map, scene->map->cells[one->at]);
        const uint8_t *steps = hunter == NO_SPOT ? theirs : hunt_map_steps_to(map, hunter);
        for (spot at = 0; at < map->count; at++) {
            theirs[at] = steps[at] < theirs[at] ? steps[at] : theirs[at];
        }
        outcome.train += hunter != NO_SPOT && own[hunter] <= TRAIN_STEPS;
    }
    outcome.lead = theirs[player];
    for (spot at = 0; at < map->count; at++) {
        outcome.room += own[at] < theirs[at];
    }
    return outcome;
}

// A crush is there to be had from one tick until another. A slam is worth planning only if that is long
// enough to hit.
typedef struct {
    hunt_future best;
    int most_crushed, slam_tick;
    int crushed, since;
} slam_search;

static void look_for_slam(slam_search *search, const hunt_future *future, int until) {
    const hunt_scene *scene = future->scene;
    const int crushed = scene->is_marked[future->player] ? 0 : count_on_marks(future);
    if (crushed != search->crushed) {
        search->crushed = crushed;
        search->since = max_int(future->tick, scene->first_slam_tick);
    }
    const int tick = max_int(search->since + scene->margin / 2, future->tick);
    if (crushed > search->most_crushed && tick < until && search->since + scene->margin < until) {
        search->best = *future;
        search->best.tick = tick;
        note_close_call(&search->best);
        search->most_crushed = crushed;
        search->slam_tick = tick;
    }
}

static hunt_future begin_future(const hunt_scene *scene) {
    const maze_state *state = scene->state;
    const powers_state *powers = &state->motion.powers;
    hunt_future future = {
        scene,
        state->tick,
        hunt_map_spot(scene->map, state->player),
        powers->steps_left > 0 ? powers->dash_way : powers->facing,
        powers->steps_left,
        state->tick + max_int(powers_dash_waits(powers) ? powers->protected_ticks : state->step_cooldown, 1),
        state->tick +
            max_int(powers_dash_moves(powers) ? POWERS_LANDING_TICKS : powers->protected_ticks,
                    state->grace) -
            1,
        powers_dash_waits(powers)};
    memcpy(future.hunters, scene->hunters, sizeof future.hunters);
    return future;
}

// Does all that is due on its tick, and returns how many of the plan's presses are now made.
static int play_tick(hunt_future *future, const hunt_plan *plan, int made, bool *caught) {
    for (int i = 0; i < future->scene->hunter_count; i++) {
        if (future->hunters[i].step_tick <= future->tick) {
            step_hunter(future, &future->hunters[i]);
        }
    }
    *caught = is_caught(future);
    if (future->dash_steps > 0 && future->dash_tick <= future->tick) {
        go_on_dashing(future);
    }
    for (; made < plan->count && plan->presses[made].tick <= future->tick; made++) {
        press(future, plan->presses[made].action);
    }
    *caught |= is_caught(future);
    return made;
}

hunt_outcome hunt_forecast(const hunt_scene *scene, const hunt_plan *plan, int until) {
    int trodden[HUNT_MOST_SPOTS];
    memcpy(trodden, scene->trodden, (size_t)scene->map->count * sizeof *trodden);
    hunt_future future = begin_future(scene);
    future.trodden = trodden;
    slam_search search = {0};
    bool caught = false;
    for (int made = 0; future.tick < until && !caught;) {
        made = play_tick(&future, plan, made, &caught);
        int next = min_int(next_hunter_tick(&future), until);
        next = made < plan->count ? min_int(next, plan->presses[made].tick) : next;
        next = future.dash_steps > 0 ? min_int(next, future.dash_tick) : next;
        if (!caught && scene->knows_marks && scene->first_slam_tick < until) {
            look_for_slam(&search, &future, next);
        }
        future.tick = caught ? future.tick : max_int(next, future.tick + 1);
    }
    if (search.slam_tick > 0) {
        hunt_outcome outcome = weigh_position(&search.best);
        outcome.slam_tick = search.slam_tick;
        return outcome;
    }
    return caught ? (hunt_outcome){future.tick + 1, .end = future.player} : weigh_position(&future);
}
