// Turns the pointer, or a cursor that keys and pads move, into the player's actions.
#pragma once

#include "engine/ui/steering.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/layout.h"

typedef enum {
    GRIP_NOTHING,
    GRIP_NEW,   // a tower from the tray
    GRIP_TOWER, // the chosen one
} tower_grip;

// Ready to use when zeroed.
typedef struct {
    tower_grip grip;
    int kind, extra_levels; // of what the tray sells
    uint32_t chosen;        // a tower's id, or 0
    bool has_site;          // the cursor's cell is waiting for a tower to be picked

    bool touched, by_cursor;
    bool on_control; // the cursor has left the board
    tower_cell cursor;
    tower_control control;
    steering wheel;
    int ticks; // since the wheel last had one

    point pointer, pressed_at;
    bool pressed, dragging;
    bool lets_go; // a tap on what was already picked

    bool auto_start;
    bool auto_start_idle; // it was left on in an earlier run, and waits for the player to start a wave
    int waited;           // ticks of this preparation with auto-start on
    int doublings;        // of the speed
} tower_hands;

// What the hands reach. The layout is the one last drawn.
typedef struct {
    const tower_state *state;
    const tower_layout *layout;
} tower_reach;

// What came of an input.
typedef struct {
    enum { ORDER_NOTHING, ORDER_STEP, ORDER_CLICK, ORDER_ACT } kind; // the middle two are only heard
    tower_action action;
} tower_order;

tower_order tower_hands_key(tower_hands *hands, tower_reach at, const input_event *event);
tower_order tower_hands_point(tower_hands *hands, tower_reach at, const input_event *event);
tower_order tower_hands_tick(tower_hands *hands, tower_reach at); // also while the game's clock stands still
tower_order tower_hands_press(tower_hands *hands, tower_reach at, tower_control control); // not the tray

// Puts back whatever is held. Returns whether there was anything.
bool tower_hands_let_go(tower_hands *hands);

// Puts down what is held on `cell`.
tower_order tower_hands_drop(tower_hands *hands, tower_reach at, tower_cell cell);

// Repeats a held direction, once for each 1/120 s of real time.
tower_order tower_hands_repeat(tower_hands *hands, tower_reach at);

// The cell that the hands are over, if any.
bool tower_hands_cell(const tower_hands *hands, tower_reach at, tower_cell *out);

// What letting go would do just now, if anything.
bool tower_hands_intent(const tower_hands *hands, tower_reach at, tower_action *out);

// What the details are about.
typedef struct {
    enum { SUBJECT_NOTHING, SUBJECT_CELL, SUBJECT_WARE, SUBJECT_TOWER } type;
    int kind, level;
    tower_terrain terrain;
    const placed_tower *tower;
} tower_subject;

tower_subject tower_hands_subject(const tower_hands *hands, tower_reach at);

bool tower_hands_offer(const tower_hands *hands, tower_reach at, tower_control control); // whether it shows
bool tower_hands_can_raise(const tower_hands *hands, const tower_state *state);          // the tray's level

// The first tower after `after`, going round, that `tower` would merge with; NULL for none.
const placed_tower *tower_twin_of(const tower_state *state, const placed_tower *tower,
                                  const placed_tower *after);

// Buys the tower's twin onto it.
static inline tower_action tower_upgrade_of(const placed_tower *tower) {
    return (tower_action){TOWER_BUILD, tower->cell, .kind = tower->kind, .level = tower->level};
}

static inline int tower_hands_level(const tower_hands *hands) {
    return hands->extra_levels + 1;
}

static inline bool tower_hands_count_down(const tower_hands *hands) {
    return hands->auto_start && !hands->auto_start_idle;
}

// Ticks in the time of one.
static inline int tower_hands_pace(const tower_hands *hands, const tower_state *state) {
    return state->phase == TOWER_FIGHTING ? 1 << hands->doublings : 1;
}

float tower_hands_countdown(const tower_hands *hands); // seconds until auto-start
