#include "game/maze/solver/autopilot/hunt.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// What an outcome is worth.
enum {
    DEATH_COST = 100000,
    CRUSH_WORTH = 300, // times the square of how many
    DASH_COST = 1000,
    CORNERED_COST = 450,
    ROOM_WORTH = 35,
    AMPLE_ROOM = 22,
    LEAD_COST = 50,
    TRAIN_WORTH = 70, // of each hunter in it
    SAFE_LEAD = 3,
    BEST_LEAD = 4, // near enough to lock on soon
    RISK_COST = 90,
    STEP_COST = 3,
    STRAY_COST = 1500,
};

enum { LOOK_TICKS = 70, PILOT_REPLAN_TICKS = 20, PILOT_REACH = 12 }; // it looks so far past a walk's end

typedef struct {
    hunt_scene scene;
    const hunt_style *style;
    hunt_plan kept; // the presses that it is too late to change
    int first_tick; // of the next step
    hunt_plan best;
    int best_worth;
} hunt_search;

static void add_press(hunt_plan *plan, int tick, maze_action action) {
    if (plan->count < HUNT_MOST_PRESSES) {
        plan->presses[plan->count++] = (hunt_press){tick, action};
    }
}

static int worth_of(const hunt_search *search, const hunt_outcome *outcome) {
    const hunt_style *style = search->style;
    const maze_state *state = search->scene.state;
    if (outcome->death_tick) {
        return -DEATH_COST + 10 * (outcome->death_tick - state->tick);
    }
    const int from_start =
        cell_distance(search->scene.map->cells[outcome->end], maze_current_level(state)->start);
    const int safety = ROOM_WORTH * min_int(outcome->room, AMPLE_ROOM) - RISK_COST * outcome->risk -
                       CORNERED_COST * max_int(SAFE_LEAD - outcome->lead, 0) -
                       (style->leash > 0 ? STRAY_COST * max_int(from_start - style->leash, 0) : 0);
    if (!style->lures) {
        return safety + LEAD_COST * min_int(outcome->lead, 3 * BEST_LEAD);
    }
    return safety + (outcome->crushed > 0
                         ? CRUSH_WORTH * outcome->crushed * outcome->crushed
                         : TRAIN_WORTH * outcome->train -
                               LEAD_COST * abs(min_int(outcome->lead, 3 * BEST_LEAD) - BEST_LEAD));
}

static void try_plan(hunt_search *search, hunt_plan plan, int cost) {
    const maze_state *state = search->scene.state;
    const int last = plan.count > 0 ? plan.presses[plan.count - 1].tick : 0;
    // Standing still is judged over as long a time as a short walk.
    const int walked = max_int(last, search->first_tick + 2 * search->style->step_ticks) + LOOK_TICKS;
    const hunt_outcome outcome = hunt_forecast(
        &search->scene, &plan, search->scene.knows_marks ? state->tick + state->shift_in : walked);
    const int worth = worth_of(search, &outcome) - cost;
    if (worth <= search->best_worth) {
        return;
    }
    if (outcome.slam_tick > 0) {
        while (plan.count > 0 && plan.presses[plan.count - 1].tick > outcome.slam_tick) {
            plan.count--;
        }
        add_press(&plan, outcome.slam_tick, MAZE_SLAM);
    }
    search->best = plan;
    search->best_worth = worth;
}

// The shortest walk to each cell in reach that passes no hunter.
static void try_walks(hunt_search *search, spot start) {
    const hunt_map *map = search->scene.map;
    struct {
        spot at;
        int from, steps;
        direction way;
    } queue[HUNT_MOST_SPOTS];
    bool seen[HUNT_MOST_SPOTS] = {0};
    for (int i = 0; i < search->scene.hunter_count; i++) {
        seen[search->scene.hunters[i].at] = true;
    }
    seen[start] = true;
    queue[0].at = start;
    queue[0].steps = 0;
    for (int next = 0, count = 1; next < count; next++) {
        hunt_plan plan = search->kept;
        const int steps = queue[next].steps;
        plan.count += steps;
        for (int back = next; back != 0; back = queue[back].from) {
            const int step = queue[back].steps - 1;
            plan.presses[search->kept.count + step] = (hunt_press){
                search->first_tick + step * search->style->step_ticks, (maze_action)queue[back].way};
        }
        try_plan(search, plan, STEP_COST * steps);
        const bool goes_on = steps < search->style->reach && plan.count + 2 < HUNT_MOST_PRESSES;
        for (direction way = 0; way < DIRECTION_COUNT && goes_on; way++) {
            const spot to = map->beside[queue[next].at][way];
            if (to != NO_SPOT && !seen[map->exits[to]]) {
                seen[map->exits[to]] = true;
                queue[count].at = map->exits[to];
                queue[count].from = next;
                queue[count].steps = steps + 1;
                queue[count++].way = way;
            }
        }
    }
}

static void try_dashes(hunt_search *search, spot start) {
    const int tick = search->scene.state->tick + search->style->delay;
    const int last = search->kept.count > 0 ? search->kept.presses[search->kept.count - 1].tick : tick;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const spot to = search->scene.map->beside[start][way];
        if (to == NO_SPOT) {
            continue;
        }
        bool meets_hunter = false;
        for (int i = 0; i < search->scene.hunter_count; i++) {
            const spot hunter = search->scene.hunters[i].at;
            const uint8_t *steps = hunt_map_steps_to(search->scene.map, hunter);
            meets_hunter |= steps[to] < steps[start] && steps[start] <= BEST_LEAD;
        }
        hunt_plan plan = search->kept;
        add_press(&plan, max_int(tick, last), MAZE_DASH);
        add_press(&plan, max_int(tick, last), (maze_action)way);
        try_plan(search, plan, search->style->likes_dashing && meets_hunter ? -DASH_COST : DASH_COST);
    }
}

static bool has_press(const hunt_plan *plan, maze_action action) {
    bool found = false;
    for (int i = 0; i < plan->count; i++) {
        found |= plan->presses[i].action == action;
    }
    return found;
}

void hunt_replan(hunt_maps *maps, const maze_state *state, const hunt_style *style, hunt_plan *plan) {
    const int soonest = state->tick + style->delay;
    hunt_search search = {{&maps->now, &maps->next, state, style->knows_marks && maze_is_warning(state)},
                          style,
                          *plan,
                          max_int(soonest, state->tick + state->step_cooldown),
                          .best_worth = INT_MIN};
    while (search.kept.count > 0 && search.kept.presses[search.kept.count - 1].tick >= soonest) {
        search.kept.count--;
    }
    if (has_press(&search.kept, MAZE_SLAM)) {
        return;
    }
    if (search.kept.count > 0) {
        search.first_tick =
            max_int(soonest, search.kept.presses[search.kept.count - 1].tick + style->step_ticks);
    }
    hunt_map_update(&maps->now, state, &state->walls.now);
    hunt_scene_read(&search.scene);
    search.scene.first_slam_tick = style->slams && state->motion.powers.now.slam ? soonest : INT_MAX;
    search.scene.margin = style->margin;

    // Where the kept presses, or a dash that is under way, leave the player.
    const bool is_dashing = powers_dash_moves(&state->motion.powers) || has_press(&search.kept, MAZE_DASH);
    search.first_tick += is_dashing ? 2 * maze_level_step_ticks(maze_current_level(state)) : 0;
    hunt_scene empty = search.scene;
    empty.hunter_count = 0;
    empty.knows_marks = false;
    const spot start = hunt_forecast(&empty, &search.kept, search.first_tick + 1).end;

    try_walks(&search, start);
    if (state->motion.powers.charges > 0 && state->motion.powers.steps_left == 0 && !is_dashing) {
        try_dashes(&search, start);
    }
    *plan = search.best;
}

bool hunt_plan_take(hunt_plan *plan, int tick, maze_action *action) {
    if (plan->count == 0 || plan->presses[0].tick > tick) {
        return false;
    }
    *action = plan->presses[0].action;
    memmove(plan->presses, plan->presses + 1, (size_t)--plan->count * sizeof plan->presses[0]);
    return true;
}

bool hunt_pilot_suits(const maze_level *level) {
    return maze_level_is_scored(level) && maze_level_uses(level, MECHANIC_HUNTER) &&
           !maze_level_is_turn_based(level);
}

bool hunt_pilot_press(hunt_pilot *pilot, const maze_state *state, maze_action *action) {
    const int age = state->tick - pilot->planned_tick;
    const bool is_stale = age < 0 || state->shifts != pilot->planned_shifts || state->knocked_out > 0;
    pilot->plan.count = is_stale ? 0 : pilot->plan.count;
    if ((is_stale || age >= PILOT_REPLAN_TICKS || pilot->maps.now.count == 0) && state->knocked_out == 0) {
        const int pace = max_int(maze_level_step_ticks(maze_current_level(state)), PILOT_REPLAN_TICKS);
        hunt_replan(&pilot->maps, state,
                    &(hunt_style){0, pace, PILOT_REACH, 2, .knows_marks = true, .lures = true, .slams = true},
                    &pilot->plan);
        pilot->planned_tick = state->tick;
        pilot->planned_shifts = state->shifts;
    }
    return state->phase == MAZE_PLAYING && hunt_plan_take(&pilot->plan, state->tick, action);
}
