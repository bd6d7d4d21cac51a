#include "game/maze/session/excitement.h"

enum { NARROW_TICKS = TICKS_PER_SECOND / 2 };
enum { FIRST_CRUSH = 6, NARROW_ESCAPE = 25, NEAR_MISS = 2, LAST_SECONDS_WIN = 40 };

static const struct {
    maze_event_kind kind;
    unsigned worth;
} WORTHS[] = {
    {EVENT_COIN, 1},   {EVENT_KEY, 6},  {EVENT_KNOCKED_OUT, 5},  {EVENT_DOOR_OPENING, 10},
    {EVENT_CRUSH, 20}, {EVENT_WON, 20}, {EVENT_SHIELD_SAVE, 30}, {EVENT_BOSS_HIT, 50},
};

// A wall has closed on the cell that the player has only just left.
static bool escaped_narrowly(const maze_excitement *memory, const maze_state *state) {
    return state->phase == MAZE_PLAYING && !state->knocked_out && memory->left_at > 0 &&
           state->tick - memory->left_at <= NARROW_TICKS && maze_is_blocked(state, memory->left);
}

static bool is_beside_hunter(const maze_state *state) {
    for (const maze_actor *actor = state->actors.items; actor < state->actors.items + state->actors.count;
         actor++) {
        if (actor->locked_on && !actor->stunned && cell_distance(actor->at, state->player) == 1) {
            return true;
        }
    }
    return false;
}

static unsigned worth_in_context(const maze_excitement *memory, const maze_state *state,
                                 const maze_event *event) {
    switch (event->kind) {
    case EVENT_ACTORS_CRUSHED: // one big crush beats many small ones
        return (unsigned)(FIRST_CRUSH * event->detail * event->detail);
    case EVENT_SHIFT:
        return escaped_narrowly(memory, state) ? NARROW_ESCAPE : 0;
    case EVENT_STEP:
        return is_beside_hunter(state) ? NEAR_MISS : 0;
    case EVENT_DOOR_OPENING:
        return maze_is_low_on_time(state) ? LAST_SECONDS_WIN : 0;
    default:
        return 0;
    }
}

// A level that is played for points is "won" whenever its time runs out.
static bool is_mere_time_up(const maze_state *state, const maze_event *event) {
    return (event->kind == EVENT_WON || event->kind == EVENT_DOOR_OPENING) &&
           maze_level_is_scored(maze_current_level(state));
}

unsigned maze_excitement_of(maze_excitement *memory, const maze_state *state, const maze_events *events) {
    unsigned sum = 0;
    for (const maze_event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_LEVEL_BEGAN) {
            *memory = (maze_excitement){state->player};
        } else if (event->kind == EVENT_STEP || event->kind == EVENT_MOVED) {
            *memory = (maze_excitement){event->at, memory->standing, state->tick};
        }
        if (is_mere_time_up(state, event)) {
            continue;
        }
        sum += worth_in_context(memory, state, event);
        for (int i = 0; i < COUNT_OF(WORTHS); i++) {
            sum += WORTHS[i].kind == event->kind ? WORTHS[i].worth : 0;
        }
    }
    return sum;
}
