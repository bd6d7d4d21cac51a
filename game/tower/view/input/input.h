// Turns the pointer, or a cursor that keys and pads move, into the player's actions.
#pragma once

#include "engine/ui/steering.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/layout.h"

typedef enum {
    HOLDING_NOTHING,
    HOLDING_NEW,   // a tower from the tray
    HOLDING_TOWER, // the chosen one
} tower_holding;

// Ready to use when zeroed.
typedef struct {
    tower_holding holding;
    int kind, extra_levels; // of what the tray sells
    uint32_t selected;      // a tower's id, or 0
    bool cell_picked;       // the cursor's cell is waiting for a tower to be picked

    bool was_used, by_cursor;
    bool on_control; // the cursor has left the board
    tower_cell cursor;
    tower_control control;
    steering repeat;
    int repeat_ticks; // since the wheel last had one

    point pointer, pressed_at;
    bool pressed, dragging;
    bool tap_deselects; // a tap on what was already picked

    bool auto_start;
    bool auto_start_idle; // it was left on in an earlier run, and waits for the player to start a wave
    int auto_start_ticks; // ticks of this preparation with auto-start on
    int speed_doublings;  // of the speed
} tower_input;

// What the hands reach. The layout is the one last drawn.
typedef struct {
    const tower_state *state;
    const tower_layout *layout;
} tower_input_context;

// What came of an input.
typedef struct {
    enum {
        RESULT_NOTHING,
        RESULT_MOVE_SOUND,
        RESULT_CLICK_SOUND,
        RESULT_ACTION
    } kind; // the middle two are only heard
    tower_action action;
} tower_input_result;

tower_input_result tower_input_key(tower_input *input, tower_input_context ctx, const input_event *event);
tower_input_result tower_input_pointer(tower_input *input, tower_input_context ctx, const input_event *event);
tower_input_result tower_input_tick(tower_input *input,
                                    tower_input_context ctx); // also while the game's clock stands still
tower_input_result tower_input_press(tower_input *input, tower_input_context ctx,
                                     tower_control control); // not the tray

// Puts back whatever is held. Returns whether there was anything.
bool tower_input_cancel(tower_input *input);

// Puts down what is held on `cell`.
tower_input_result tower_input_drop(tower_input *input, tower_input_context ctx, tower_cell cell);

// Repeats a held direction, once for each 1/120 s of real time.
tower_input_result tower_input_repeat(tower_input *input, tower_input_context ctx);

// The cell that the hands are over, if any.
bool tower_input_hovered_cell(const tower_input *input, tower_input_context ctx, tower_cell *out);

// What letting go would do just now, if anything.
bool tower_input_drop_action(const tower_input *input, tower_input_context ctx, tower_action *out);

// What the details are about.
typedef struct {
    enum { SUBJECT_NOTHING, SUBJECT_CELL, SUBJECT_TRAY_ITEM, SUBJECT_TOWER } type;
    int kind, level;
    tower_terrain terrain;
    const placed_tower *tower;
} tower_subject;

tower_subject tower_input_subject(const tower_input *input, tower_input_context ctx);

bool tower_input_shows_control(const tower_input *input, tower_input_context ctx,
                               tower_control control);                                // whether it shows
bool tower_input_can_raise_level(const tower_input *input, const tower_state *state); // the tray's level

// The first tower after `after`, going round, that `tower` would merge with; NULL for none.
const placed_tower *tower_twin_of(const tower_state *state, const placed_tower *tower,
                                  const placed_tower *after);

// Buys the tower's twin onto it.
static inline tower_action tower_upgrade_of(const placed_tower *tower) {
    return (tower_action){TOWER_BUILD, tower->cell, .kind = tower->kind, .level = tower->level};
}

static inline int tower_input_tray_level(const tower_input *input) {
    return input->extra_levels + 1;
}

static inline bool tower_input_is_counting_down(const tower_input *input) {
    return input->auto_start && !input->auto_start_idle;
}

// Ticks in the time of one.
static inline int tower_input_speed(const tower_input *input, const tower_state *state) {
    return state->phase == TOWER_FIGHTING ? 1 << input->speed_doublings : 1;
}

float tower_input_countdown(const tower_input *input); // seconds until auto-start
