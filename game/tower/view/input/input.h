// Turns the pointer, or a cursor that keys and pads move, into actions for the rules. It never acts itself.
// layout.h explains the tray and the controls.
//
//   cursor     the cell or control that keys and pads are on
//   holding    what the player has picked up to put on a cell: a new tower, or one from the board
//   selected   the tower that the upgrade, aim and sell buttons act on
//   twin       another tower of the same kind and level, with which it could merge
//   subject    what the details panel describes
//
//   const tower_input_result result = tower_input_key(&input, (tower_input_context){state, layout}, event);
//   if (result.kind == RESULT_ACTION) {
//       tower_act(state, result.action, &events);
//   }
#pragma once

#include "engine/ui/steering.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/layout.h"

typedef enum {
    HOLDING_NOTHING,
    HOLDING_NEW,   // a tower from the tray
    HOLDING_TOWER, // the selected one
} tower_holding;

// Ready to use when zeroed.
typedef struct {
    tower_holding holding;
    int kind, extra_levels; // of the tower that the tray would sell; its level is extra_levels + 1
    uint32_t selected;      // a tower's id, or 0
    bool cell_picked;       // the cursor's cell was picked first, and the tower for it comes next

    bool was_used;   // by any device, in this run
    bool by_cursor;  // keys or a pad were used last, not the pointer
    bool on_control; // the cursor is on `control`, not on the board
    tower_cell cursor;
    tower_control control;
    steering repeat;  // of a held direction
    int repeat_ticks; // since `repeat` was ticked, which must not go faster with the game

    point pointer, pressed_at;
    bool pressed, dragging;
    bool tap_deselects; // the press began on what was already picked

    bool auto_start;
    bool auto_start_idle; // it was left on in an earlier run, and waits for the player to start a wave
    int auto_start_ticks; // counted down so far
    int speed_doublings;  // 0, 1 or 2, for 1x, 2x or 4x
} tower_input;

typedef struct {
    const tower_state *state;
    const tower_layout *layout; // as last drawn
} tower_input_context;

typedef enum {
    RESULT_NOTHING,
    RESULT_MOVE_SOUND,  // only the cursor moved
    RESULT_CLICK_SOUND, // only the selection or a switch changed
    RESULT_ACTION,      // give `action` to the rules, which may refuse it
} tower_result_kind;

typedef struct {
    tower_result_kind kind;
    tower_action action;
} tower_input_result;

tower_input_result tower_input_key(tower_input *input, tower_input_context ctx, const input_event *event);
tower_input_result tower_input_pointer(tower_input *input, tower_input_context ctx, const input_event *event);

// Runs auto-start and key repeat. Call it for each tick, also between waves, when the rules' clock stands.
tower_input_result tower_input_tick(tower_input *input, tower_input_context ctx);

// Presses any control but those of the tray.
tower_input_result tower_input_press(tower_input *input, tower_input_context ctx, tower_control control);

// Puts back whatever is held. Returns whether there was anything.
bool tower_input_cancel(tower_input *input);

// Puts down what is held on `cell`.
tower_input_result tower_input_drop(tower_input *input, tower_input_context ctx, tower_cell cell);

// Repeats a held direction. tower_input_tick calls it once for each 1/120 s of real time.
tower_input_result tower_input_repeat(tower_input *input, tower_input_context ctx);

// The cell under the cursor or the pointer. False if that is off the board.
bool tower_input_hovered_cell(const tower_input *input, tower_input_context ctx, tower_cell *out);

// The action that putting down the held tower would give just now. False if it would give none.
bool tower_input_drop_action(const tower_input *input, tower_input_context ctx, tower_action *out);

typedef struct {
    enum { SUBJECT_NOTHING, SUBJECT_CELL, SUBJECT_TRAY_ITEM, SUBJECT_TOWER } type;
    int kind, level;
    tower_terrain terrain;
    const placed_tower *tower;
} tower_subject;

tower_subject tower_input_subject(const tower_input *input, tower_input_context ctx);

bool tower_input_shows_control(const tower_input *input, tower_input_context ctx, tower_control control);

// Whether the stepper can raise the tray's level.
bool tower_input_can_raise_level(const tower_input *input, const tower_state *state);

// The first tower after `after`, going round, that `tower` would merge with; NULL for none.
const placed_tower *tower_twin_of(const tower_state *state, const placed_tower *tower,
                                  const placed_tower *after);

// An upgrade is building a twin on the tower's own cell, so that the two merge.
static inline tower_action tower_upgrade_of(const placed_tower *tower) {
    return (tower_action){TOWER_BUILD, tower->cell, .kind = tower->kind, .level = tower->level};
}

static inline int tower_input_tray_level(const tower_input *input) {
    return input->extra_levels + 1;
}

static inline bool tower_input_is_counting_down(const tower_input *input) {
    return input->auto_start && !input->auto_start_idle;
}

// The ticks that are played in each 1/120 s.
static inline int tower_input_speed(const tower_input *input, const tower_state *state) {
    return state->phase == TOWER_FIGHTING ? 1 << input->speed_doublings : 1;
}

float tower_input_countdown(const tower_input *input); // seconds until auto-start
