// One run of the maze. The state is plain data: copy it to branch, and feed two copies the same
// actions and ticks to get the same result on any machine.
#pragma once

#include "game/maze/rules/board/cells.h"
#include "game/maze/rules/board/walls.h"
#include "game/maze/rules/script/data.h"

enum {
    MAZE_STEP_TICKS = 6,     // the least time between two steps, unless the level sets a longer one
    MAZE_RISE_TICKS = 30,    // before a shift, closing cells already refuse a step from safety
    MAZE_OPENING_TICKS = 72, // the door's opening
    MAZE_SETTLE_TICKS = 24,  // on a turn-based level, from a move that changes walls to the next move
    MAZE_STEP_QUEUE = 32,    // presses that can wait for their turn,
    MAZE_PACED_STEP_QUEUE =
        2, // or this many where presses can outrun the steps; then the newest replaces the last
    MAZE_GRACE_TICKS = 120, // after the shield has saved the player from a mechanic, none can catch them
    MAZE_MOST_SCORE = 1000000000,
    MAZE_MOST_EVENTS = 24, // from one call
    MAZE_LOW_SECONDS = 10,
    UNDO_HISTORY_MOST = 1000, // moves and purchases in a level; past these, undo is refused
};

typedef enum { MAZE_PLAYING, MAZE_SHOP, MAZE_OPENING, MAZE_LEVEL_DONE, MAZE_WON, MAZE_LOST } maze_phase;

// Replays store these numbers.
typedef enum {
    MAZE_STEP_UP, // the four steps are in the order of `direction`
    MAZE_STEP_DOWN,
    MAZE_STEP_LEFT,
    MAZE_STEP_RIGHT,
    MAZE_OPEN_SHOP,
    MAZE_CLOSE_SHOP,
    MAZE_BUY_COMPASS, // only MAZE_ITEMS names the purchases
    MAZE_BUY_CRYSTAL,
    MAZE_BUY_SHIELD,
    MAZE_CONTINUE, // from MAZE_LEVEL_DONE to the next level
    MAZE_WAIT,     // a move on the spot; this and the next work only on a turn-based level
    MAZE_UNDO,
    MAZE_SLAM, // this and the next work only on a level with powers
    MAZE_DASH,
    MAZE_ACTION_COUNT,    // of the actions above; a new one goes before this
    MAZE_BUY_CUSTOM = 64, // the level's first custom item; the others follow
    MAZE_REST = 96,       // begins the rest that is due in MAZE_LEVEL_DONE; MAZE_CONTINUE leaves or skips it
    MAZE_REDRAW,
    MAZE_TAKE_RELIC, // the first on offer; the others follow
    MAZE_VOTE =
        112, // the audience has chosen the first option; the others follow. Replays store a vote_input
} maze_action;

typedef enum { SALE_OK, SALE_NOT_SOLD, SALE_SOLD_OUT, SALE_ALREADY_HELD, SALE_TOO_FEW_COINS } maze_sale;

typedef enum {
    EVENT_LEVEL_BEGAN,
    EVENT_STEP,        // at: the new cell; way
    EVENT_BUMP,        // at: the wall or rising wall; way
    EVENT_DOOR_LOCKED, // at: the door; way
    EVENT_COIN,        // at
    EVENT_KEY,         // at
    EVENT_UNLOCKED,    // at: the door, which has just turned green
    EVENT_WARNING,     // the shift's warning began
    EVENT_SHIFT,       // at: the player
    EVENT_SHIELD_SAVE, // at: the player
    EVENT_CRUSH,       // at: the player, who has lost the level; maze_lost_to tells whether a mechanic did it
    EVENT_DOOR_OPENING,
    EVENT_LEVEL_DONE,
    EVENT_WON,
    EVENT_SHOP_OPENED,
    EVENT_SHOP_CLOSED,
    EVENT_BOUGHT,       // item
    EVENT_SALE_REFUSED, // item; sale
    EVENT_WALLS_MOVED,  // at: the player; a small change between shifts, such as a conveyor's or a wave's
    EVENT_MECHANIC,     // at; mechanic; detail. It means what that mechanic says
    EVENT_MOVED, // at: where a mechanic has put the player; from; mechanic; for pushes, way and a detail of 1
    EVENT_WAIT,  // at: the player
    EVENT_UNDO,  // at: the player; anything else may have changed too
    EVENT_REFUSED,        // at: the player, who cannot wait or undo now
    EVENT_ACTOR_TOUCHED,  // at: the player; mechanic: the actor's kind; detail: its id
    EVENT_ACTOR_CRUSHED,  // at; mechanic; detail: its id. Only mechanics hear of this one
    EVENT_ACTORS_CRUSHED, // at and mechanic: of the first; detail: how many walls have crushed at once
    EVENT_BOSS_HIT,       // at: the wall; mechanic; detail: its id
    EVENT_TIME_LOW,       // detail: the whole seconds, or moves, that are left; see maze_is_low_on_time
    EVENT_KNOCKED_OUT,    // at: the player, who is caught but will be back; detail: 1 if a wall did it
    EVENT_BACK_UP,        // at: the player, who can act again
    EVENT_TIME_UP,        // at: the player, who loses unless a mechanic now ends the level
    EVENT_REST,           // detail: a rest_event; sale
    EVENT_VOTED,          // at: the player; detail: the option of the script's vote that won, from 0
} maze_event_kind;

typedef struct {
    maze_event_kind kind;
    cell at;
    direction way;
    maze_item item;
    maze_sale sale;
    cell from;
    mechanic_id mechanic;
    int detail;
} maze_event;

// What one call to maze_act or maze_tick caused.
typedef struct {
    maze_event items[MAZE_MOST_EVENTS];
    int count;
} maze_events;

// What undo plays again.
typedef struct {
    int moves, wallet, collected, score; // as the level began
    bool shield;
    int count;
    uint8_t actions[UNDO_HISTORY_MOST];
    run_variables run_variables; // as the level began
    held_relics relics;          // likewise
} undo_history;

// The step that the rules are working out. It is zero between calls.
typedef struct {
    bool is_running, is_pushed;
    direction push_way;
    mechanic_id pusher;
} step_progress;

// The same for the tick or the move of the walls' time that is passing.
typedef struct {
    bool is_running, ends_countdown;
} time_progress;

typedef struct script_turn script_turn; // and for the script's hooks

typedef struct {
    maze_course course;
    uint32_t seed;
    maze_phase phase;
    int level_index; // from 0

    // These carry over from level to level.
    int tick; // of the run; stands still in the shop and on cards
    int moves, wallet, collected, score;
    bool shield;
    run_variables run_variables;
    held_relics relics;

    int level_began_tick;
    maze_walls walls;
    maze_motion motion;
    maze_cells cells;
    maze_actors actors;
    script_memory script;
    script_load_count script_load;
    script_notes script_notes;
    int shift_in;  // ticks; back to its full value on the tick of a shift
    int shifts;    // in this level
    int time_left; // ticks, if the level has a time limit
    cell player, key;
    bool has_key; // from the start on a keyless level, where `key` is NO_CELL
    bool compass;
    grid coins;
    int coins_left, coins_taken; // in this level
    uint8_t sold[ITEMS_MOST];    // how often, in this level
    int opening_left;            // ticks
    int grace;                   // the walls' ticks for which no mechanic can catch the player
    int knocked_out;  // the walls' ticks until the player is back; they can neither act nor be caught
    unsigned lost_to; // the bit of the mechanic that ended the level, or 0
    maze_rest rest;

    script_turn *script_turn;
    time_progress passing;
    step_progress step;
    int step_cooldown; // ticks
    maze_action queued[MAZE_STEP_QUEUE];
    int queued_count;
    undo_history history; // empty unless the level is turn-based
} maze_state;

// `course` has at least one level, and each is valid.
void maze_start(maze_state *state, maze_course course, uint32_t seed);

// Takes no time. An action that makes no sense now does nothing.
maze_events maze_act(maze_state *state, maze_action action);

// Lets 1/120 s pass, if the clock is running: first the countdown and its shift, then at most one queued
// step. On a board that cannot change the countdown and `shifts` run as usual, but cause no events.
// On a turn-based level the countdown waits for moves.
maze_events maze_tick(maze_state *state);

const maze_level *maze_current_level(const maze_state *state);
bool maze_clock_runs(const maze_state *state);  // playing or opening
bool maze_is_warning(const maze_state *state);  // of a shift that can change walls; see also marks.h
bool maze_is_hopeless(const maze_state *state); // the key, or a coin that the door needs, is buried for good
bool maze_door_unlocked(const maze_state *state);
bool maze_key_shows(const maze_state *state); // not taken, and near enough or found by the compass
maze_sale maze_sale_of(const maze_state *state, maze_item item); // what buying it now would give

// Nothing happens to the board or the player once the level is won or lost.
static inline bool maze_is_undecided(const maze_state *state) {
    return state->phase == MAZE_PLAYING || state->phase == MAZE_SHOP;
}

// The index of the tile that lies on a cell now, or NO_TILE. The cell may be off the board.
static inline int maze_tile_at(const maze_state *state, cell at) {
    return tiles_at(&state->cells.tiles, at);
}

// That tile itself, or NULL unless it is of this kind.
static inline const tile_def *maze_tile_def_at(const maze_state *state, mechanic_id kind, cell at) {
    const int tile = tiles_of_kind_at(&state->cells.tiles, kind, at);
    return tile == NO_TILE ? NULL : &state->cells.tiles.defs[tile];
}

// That tile's index in the parameters of its mechanic, or NO_TILE unless it is of this kind.
static inline int maze_record_at(const maze_state *state, mechanic_id kind, cell at) {
    const int tile = tiles_of_kind_at(&state->cells.tiles, kind, at);
    return tile == NO_TILE ? NO_TILE : tiles_record_of(&state->cells.tiles, tile);
}

// The cell is a wall, a solid tile, or off the board.
static inline bool maze_is_blocked(const maze_state *state, cell at) {
    return !grid_inside(&state->walls.now, at) || grid_has(&state->walls.now, at) ||
           grid_has(&state->cells.solid, at);
}

static inline bool maze_lost_to(const maze_state *state, mechanic_id id) {
    return state->lost_to == 1U << id;
}

// What stopped the level's script, and so lost the level; or NULL.
static inline const script_fault *maze_script_fault(const maze_state *state) {
    return state->script_notes.has_fault ? &state->script_notes.fault : NULL;
}

// The cell is not blocked and no wall is rising there, or it is the unlocked door.
bool maze_can_enter(const maze_state *state, cell to);

// The next cell can be entered, and no mechanic refuses the step. The cooldown does not count, and
// no `before_step` hook is asked, since those may change the run.
bool maze_can_step(const maze_state *state, direction way);

// Whether trying the step can change the run: it can be taken, or a `before_step` hook will hear of it.
bool maze_can_try_step(const maze_state *state, direction way);

static inline maze_action maze_buy_action(maze_item item) {
    return (maze_action)(item_is_custom(item) ? MAZE_BUY_CUSTOM + item - BUILT_IN_ITEMS
                                              : MAZE_ITEMS[item].action);
}

static inline bool maze_action_is_of_rest(uint32_t action) {
    return action >= MAZE_REST && action < MAZE_TAKE_RELIC + REST_OFFERS;
}

static inline bool maze_action_is_vote(uint32_t action) {
    return action >= MAZE_VOTE && action < MAZE_VOTE + SCRIPT_OPTIONS_MOST;
}

// The end of a time limit, which is counted out: MAZE_LOW_SECONDS, or the second half of a short one.
static inline int maze_low_time_ticks(const maze_level *level) {
    return min_int(MAZE_LOW_SECONDS * TICKS_PER_SECOND, level->time_limit_ticks / 2);
}

static inline bool maze_is_low_on_time(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    return level->time_limit_ticks > 0 && state->time_left <= maze_low_time_ticks(level);
}

static inline bool maze_is_out_of_time(const maze_state *state) {
    return maze_current_level(state)->time_limit_ticks > 0 && state->time_left == 0;
}

static inline bool maze_is_turn_based(const maze_state *state) {
    return state->motion.traits & TRAIT_TURN_BASED;
}

// Whether that power would work now. Both are false on a level without powers.
bool maze_can_slam(const maze_state *state);
bool maze_can_dash(const maze_state *state);

// These three are false unless the level is turn-based.
bool maze_can_wait(const maze_state *state);
bool maze_can_undo(const maze_state *state);
bool maze_is_stuck(const maze_state *state); // no step and no wait is allowed
