#include "game/maze/solver/autopilot/by_play.h"

#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/rules/reach/passages.h"
#include "game/maze/solver/mix.h"
#include "game/maze/solver/route.h"
#include "game/maze/solver/wall_forecast.h"

enum {
    STAY = DIRECTION_COUNT,
    CHOICES,
    TURN_TICKS = ROUTE_HUMAN_PACE / 2,
    TURNS_AHEAD = 3, // for which a choice must leave a way to stay alive
};

bool autopilot_needs_play(const maze_level *level) {
    bool needed = false;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        needed |= (mechanic_traits(mechanics_first_id(rest)) & TRAIT_WATCHES_PLAYER) &&
                  !mechanics_first(rest)->link;
    }
    return needed;
}

// To the nearest item, else to the open door, else to what opens a lock or a gate.
static int wanted_step(const maze_state *state, const grid *walls) {
    const cell door = maze_current_level(state)->door;
    passage_map map = passage_map_of(maze_current_level(state), &state->cells.tiles, walls, WALK_CAREFUL);
    const grid open = grid_complement(&state->cells.solid);
    passage_map_unlock(&map, &open);
    map.floor = grid_intersection(&map.floor, &open);
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        const bool is_in_the_way = one->next == NO_STEP && actor_is_deadly(state, one);
        grid_put(&map.floor, one->at, grid_has(&map.floor, one->at) && !is_in_the_way);
    }
    grid goals = state->coins;
    grid_put(&goals, state->key, !state->has_key);
    int step = (int)passage_map_first_step(&map, state->player, &goals);
    if (step == STAY && maze_door_unlocked(state)) {
        goals = grid_empty(goals.width, goals.height);
        grid_put(&goals, door, true);
        grid_put(&map.floor, door, true);
        step = (int)passage_map_first_step(&map, state->player, &goals);
    }
    if (step == STAY) {
        goals = passage_map_openers(&map, &state->cells.solid);
        step = (int)passage_map_first_step(&map, state->player, &goals);
    }
    return step;
}

static bool is_possible(const maze_state *state, int choice) {
    return choice == STAY ? !maze_is_turn_based(state) : maze_can_try_step(state, (direction)choice);
}

// NOLINTNEXTLINE(misc-no-recursion): each call has one turn fewer
static bool survives(const maze_state *state, int choice, int turns) {
    maze_state next = *state;
    if (choice != STAY) {
        maze_act(&next, (maze_action)choice);
    }
    for (int tick = 0; (tick < TURN_TICKS || next.step_cooldown > 0) && next.phase == MAZE_PLAYING; tick++) {
        maze_tick(&next);
    }
    if (next.phase != MAZE_PLAYING || turns == 1) {
        return next.phase != MAZE_LOST;
    }
    bool lives = false;
    for (int then = STAY; then >= 0 && !lives; then--) {
        lives = is_possible(&next, then) && survives(&next, then, turns - 1);
    }
    return lives;
}

bool autopilot_by_play(const maze_state *state, direction *way) {
    int wanted = wanted_step(state, &state->walls.now);
    if (wanted == STAY) {
        const grid lasting = wall_forecast_lasting_walls(state);
        wanted = wanted_step(state, &lasting);
    }
    // With nowhere to go, as in a script's own game, it wanders.
    const int wander = (int)(mix_word((uint64_t)state->moves, (uint64_t)state->tick) % DIRECTION_COUNT);
    int order[2 + DIRECTION_COUNT] = {wanted == STAY ? wander : wanted, STAY};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        order[2 + i] = (wander + i) % DIRECTION_COUNT;
    }
    int chosen = STAY;
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (is_possible(state, order[i]) && survives(state, order[i], TURNS_AHEAD)) {
            chosen = order[i];
            break;
        }
    }
    *way = chosen == STAY ? DIRECTION_UP : (direction)chosen;
    return chosen != STAY;
}
