// Each beat has its places: a cell, in one of the courses that the walls can take. Only a switch adds a
// course.
#include "tools/bots/plan.h"

#include "engine/base/hash.h"
#include "game/maze/rules/motion.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_COURSES = 64,     // on one beat
    MOST_TIMINGS = 8,      // of those, that differ only in when the same switch was pressed
    MOST_PLACES = 1 << 18, // in a plan
    BEATS_AFTER_GOAL = 8,  // for which it makes sure that it can stay alive
    BEAT_COST = 8,         // less than LORE_STEP, so that it goes on now rather than later
    STEP_COST = 1,
    RISK_COST = 3 * BEAT_COST,
    NONE = -1,
};

typedef enum { STAGE_SEEKING, STAGE_AT_GOAL, STAGE_AT_DOOR, STAGE_COUNT } stage;

// One beat of one course.
typedef struct {
    grid struck; // walls at some time in it
    grid rising; // and those that refuse a step at its start
    grid risky;  // and those within the margin
    int course;  // on the next beat; NONE if there was no room for it
} passage;

typedef struct {
    moment when;
    uint64_t hash;
    int presses, last_switch;
    passage plain;                        // with no switch pressed
    int places[MOST_CELLS * STAGE_COUNT]; // by cell, then by stage; 0 for none
} course;

typedef struct {
    course courses[MOST_COURSES];
    int count;
} beat;

typedef struct {
    cell at;
    int course, cost, parent;
    stage reached;
    maze_action action;
} place;

struct plan_room {
    const plan_desc *desc;
    beat beats[2];
    place places[MOST_PLACES]; // the first is the player's
    int count;
    lore_distances distances;
};

plan_room *plan_room_create(void) {
    return calloc(1, sizeof(plan_room));
}

void plan_room_destroy(plan_room *room) {
    free(room);
}

static int find_course(const plan_desc *desc, beat *next, const moment *when, int presses, int last_switch) {
    // Countdowns that end beyond any plan are all alike.
    const int shift_in = min_int(when->shift_in, desc->beat_ticks * desc->beats);
    const uint64_t hash =
        motion_hash(desc->view->level, &when->motion,
                    hash_number(HASH_START, (uint64_t)shift_in << 2 | (uint64_t)when->shifts));
    int timings = 0;
    for (int i = 0; i < next->count; i++) {
        if (next->courses[i].hash == hash) {
            return i;
        }
        timings += next->courses[i].presses == presses && next->courses[i].last_switch == last_switch;
    }
    if (next->count == MOST_COURSES || timings == MOST_TIMINGS) {
        return NONE;
    }
    course *added = &next->courses[next->count];
    added->when = *when;
    added->hash = hash;
    added->presses = presses;
    added->last_switch = last_switch;
    memset(added->places, 0,
           (size_t)(when->walls.width * when->walls.height) * STAGE_COUNT * sizeof added->places[0]);
    return next->count++;
}

static void look_beyond(const plan_desc *desc, moment when, passage *way) {
    const int rise = max_int(MAZE_RISE_TICKS - desc->beat_ticks, 0);
    way->rising = way->struck;
    sight_pass(desc->view, &when, rise, &way->rising);
    way->risky = way->rising;
    sight_pass(desc->view, &when, desc->margin_ticks - rise, &way->risky);
}

// `pressed` is NULL, or the switch that the beat's step lands on.
static void pass_beat(const plan_desc *desc, const course *from, const cell *pressed, beat *next,
                      passage *way) {
    const maze_level *level = desc->view->level;
    const bool walls_first = level_is_untimed(level);
    moment when = from->when;
    way->struck = when.walls;
    sight_pass(desc->view, &when, walls_first ? desc->beat_ticks : 0, &way->struck);
    const bool acted = pressed && motion_step(level, &when.motion, &when.shift_in, *pressed);
    sight_pass(desc->view, &when, walls_first ? 0 : desc->beat_ticks, &way->struck);
    look_beyond(desc, when, way);
    way->course = find_course(desc, next, &when, from->presses + acted,
                              acted ? cell_index(&when.walls, *pressed) : from->last_switch);
}

static void offer(plan_room *room, beat *next, place offered) {
    course *on = &next->courses[offered.course];
    int *slot = &on->places[cell_index(&on->when.walls, offered.at) * STAGE_COUNT + (int)offered.reached];
    if (*slot == 0 && room->count < MOST_PLACES) {
        *slot = room->count++;
        room->places[*slot] = offered;
    } else if (*slot != 0 && offered.cost < room->places[*slot].cost) {
        room->places[*slot] = offered;
    }
}

static stage last_stage(const plan_desc *desc) {
    return desc->then_door ? STAGE_AT_DOOR : STAGE_AT_GOAL;
}

static stage stage_after(const plan_desc *desc, stage before, cell to) {
    if (before == STAGE_SEEKING) {
        return grid_has(desc->goals, to) ? STAGE_AT_GOAL : before;
    }
    return cell_equal(to, desc->view->level->door) ? last_stage(desc) : before;
}

static void try_action(plan_room *room, const beat *now, beat *next, int index, maze_action action) {
    const plan_desc *desc = room->desc;
    const place *from = &room->places[index];
    const course *on = &now->courses[from->course];
    const bool steps = action != MAZE_WAIT;
    const cell to = steps ? cell_step(from->at, (direction)action) : from->at;
    const stage reached = stage_after(desc, from->reached, to);
    const cell door = desc->view->level->door;
    const bool is_unlocked = reached == STAGE_AT_DOOR || grid_has(desc->goals, door);
    if (!grid_inside(&on->when.walls, to) || grid_has(&on->when.walls, to) ||
        (cell_equal(to, door) && !is_unlocked)) {
        return;
    }
    passage switched;
    const passage *way = &on->plain;
    if (steps && grid_has(&desc->lore->switches, to)) {
        pass_beat(desc, on, &to, next, &switched);
        way = &switched;
    }
    const bool refused = steps && grid_has(&way->rising, to) && !grid_has(&way->rising, from->at);
    if (way->course == NONE || refused || grid_has(&way->struck, to)) {
        return;
    }
    const int cost = (from->reached == last_stage(desc) ? 0 : BEAT_COST) + (steps ? STEP_COST : 0) +
                     (grid_has(&way->risky, to) ? RISK_COST : 0);
    offer(room, next, (place){to, way->course, from->cost + cost, index, reached, action});
}

static void spread(plan_room *room, beat *now, beat *next, int first) {
    const maze_level *level = room->desc->view->level;
    const bool may_wait = !level_is_untimed(level) || level->step_clock.waiting;
    next->count = 0;
    for (course *each = now->courses; each < now->courses + now->count; each++) {
        pass_beat(room->desc, each, NULL, next, &each->plain);
    }
    for (int i = first, end = room->count; i < end; i++) {
        const bool is_out = cell_equal(room->places[i].at, level->door);
        if (may_wait || is_out) {
            try_action(room, now, next, i, MAZE_WAIT);
        }
        for (maze_action step = MAZE_STEP_UP; step <= MAZE_STEP_RIGHT && !is_out; step++) {
            try_action(room, now, next, i, step);
        }
    }
}

static int remaining_at(const plan_room *room, const place *end) {
    return end->reached != STAGE_SEEKING ? 0 : room->distances.to[cell_index(room->desc->goals, end->at)];
}

// Among the places from `first` on. A later stage beats any cost.
static int best_place(const plan_room *room, int first) {
    int best = first;
    int least = 2 * LORE_FAR;
    for (int i = first; i < room->count; i++) {
        const place *end = &room->places[i];
        const int value = end->cost + remaining_at(room, end) - (int)end->reached * LORE_FAR;
        best = value < least ? i : best;
        least = min_int(value, least);
    }
    return best;
}

static bot_plan retrace(const plan_room *room, int end, int beats) {
    bot_plan plan = {.count = beats,
                     .remaining = remaining_at(room, &room->places[end]),
                     .sees_door = room->places[end].reached == STAGE_AT_DOOR};
    for (int i = end; i != 0; i = room->places[i].parent) {
        plan.actions[--beats] = room->places[i].action;
        plan.count = room->places[i].reached != STAGE_SEEKING ? beats + 1 : plan.count;
    }
    return plan;
}

bot_plan plan_make(plan_room *room, const plan_desc *desc) {
    const moment now = sight_now(desc->state);
    room->desc = desc;
    room->beats[0].count = 0;
    room->places[0] = (place){desc->state->player, find_course(desc, room->beats, &now, 0, NONE)};
    room->count = 1;
    lore_measure(desc->lore, &desc->view->layouts[2], desc->goals, &room->distances);
    int first = 0;
    int best = 0;
    int beats = 0;
    for (int since_goal = 0; beats < desc->beats && since_goal <= BEATS_AFTER_GOAL; beats++) {
        const int next_first = room->count;
        spread(room, &room->beats[beats % 2], &room->beats[(beats + 1) % 2], first);
        if (room->count == next_first) {
            break;
        }
        first = next_first;
        best = best_place(room, first);
        since_goal = room->places[best].reached == last_stage(desc) ? since_goal + 1 : 0;
    }
    return retrace(room, best, beats);
}
