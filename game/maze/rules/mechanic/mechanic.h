// The table that a mechanic's rules.c fills in, as NAME_MECHANIC. Its data is declared as mechanic_data.h
// tells. A mechanic that bars the player from stepping left would be:
//
//   static bool allows_step(const maze_state *state, cell to, direction way) {
//       return way != DIRECTION_LEFT;
//   }
//
//   const mechanic NO_LEFT_MECHANIC = {.most = 1, .allows_step = allows_step};
//
// Every hook may be NULL, and is called only on a level that uses the mechanic. There are two kinds:
// - Wall hooks never see the player. They also run on copies of the walls' clock, to find the warning marks
//   and the solver's forecasts.
// - Play hooks see the whole run, and change it only through mechanic_context.h.
//
// A group of hooks implies the trait that stands beside it below.
#pragma once

#include "engine/base/json.h"
#include "engine/base/wire.h"
#include "game/maze/rules/mechanic/mechanic_context.h"
#include "game/maze/rules/reach/passages.h"

typedef struct {
    int left, full; // ticks; `left` is 0 if no change is coming
} mechanic_timer;

typedef struct actor_kind actor_kind; // actors/kind.h

typedef struct {
    const actor_kind *actor; // if its sections are [actor]s of its kind (TRAIT_WATCHES_PLAYER)
    unsigned traits;         // the mechanic_trait bits that its hooks do not imply
    bool is_tile;            // its sections are [tile]s of its kind, and the map says where they lie
    int most;                // sections in one level
    size_t record_size;      // of one section's parameters; RECORD_OF for a mechanic with one section

    // A promise that its play hooks read only the level, the walls, the cells, the player's cell, `has_key`
    // and the state of mechanics. Without it the solver still finds routes, but can rarely prove that there
    // is none.
    bool reads_board_only;
    // A promise that `shape` opens no wall, in place of a `remove_movable` hook. With neither, the solver
    // takes no shortcut.
    bool only_adds_walls;

    // Its parameters.

    // Whether they are in range and suit the board. The count, the level's own parts and the earlier
    // mechanics are already known to be valid. Replays are untrusted, so this guards all the other hooks.
    bool (*is_valid)(const maze_level *level);
    // For parameters that are not records. Their bytes follow the records', and may never change.
    void (*write_extra)(buffer *out, const maze_level *level);
    void (*read_extra)(wire_reader *in, maze_level *level);

    // Its state.

    void (*begin)(const maze_level *level, maze_motion *motion);
    // Adds members to its object in the state's JSON.
    void (*report)(const maze_level *level, const maze_motion *motion, json_writer *json);
    // Adds members to the state's JSON itself, for what matters as much as the player's cell.
    void (*report_run)(const maze_motion *motion, json_writer *json);
    // Replaces the usual hash of every int of the state. Only for the hashes that released replays hold.
    uint64_t (*hash)(const maze_level *level, const maze_motion *motion, uint64_t hash);

    // Wall hooks: time (TRAIT_MOVES_WALLS).

    // Whether the next shifts change walls. Once false it stays false, whatever the player does.
    bool (*needs_shift)(const maze_level *level, const maze_motion *motion);
    void (*on_shift)(const maze_level *level, maze_motion *motion);
    int (*shortest_shift)(const maze_level *level); // in ticks, if `on_shift` sets the countdown's period
    // For changes between shifts. `pass` never gets more ticks than the timer has left, apart from the rest
    // of a move, and returns whether walls changed.
    mechanic_timer (*timer)(const maze_level *level, const maze_motion *motion);
    bool (*pass)(const maze_level *level, maze_motion *motion, int ticks);
    // Called when a switch triggers the shift. Shortens this mechanic's own timer to at most `ticks`.
    // Returns the ticks that must pass before the walls may shift, or 0.
    int (*on_trigger)(const maze_level *level, maze_motion *motion, int ticks);

    // Wall hooks: switches, the cells where a step changes when walls move (TRAIT_STEPS_MOVE_WALLS).

    void (*add_switches)(const maze_level *level, grid *cells);
    // The player has stepped onto `at`. Returns whether that did anything, which emits an EVENT_MECHANIC.
    bool (*on_switch)(const maze_level *level, maze_motion *motion, int *shift_in, cell at);

    // Wall hooks: the board (TRAIT_MOVES_WALLS).

    // Turns the generator's layout into the walls that show. `before` asks for them as if the last shift had
    // not come, for the cells that it has not reached.
    void (*shape)(const maze_level *level, const maze_motion *motion, bool before, grid *walls);
    bool (*unreached)(const maze_level *level, const maze_motion *motion, grid *cells); // false for none
    void (*remove_movable)(const maze_level *level, grid *walls); // takes out each wall that it may ever open
    bool (*carries)(const maze_level *level, cell at);            // a wall laid here may show elsewhere
    // Adds the cells that are wall for good after this many shifts. The generator plans around them.
    void (*add_lost)(const maze_level *level, int shifts, grid *cells);

    // Play hooks (TRAIT_WATCHES_PLAYER).

    // For a kind of tile: whether the tile with this record stops a step now. Call mechanic_update_solids
    // when the answer changes.
    bool (*is_solid)(const maze_state *state, int record);
    // Asked only of a step that the walls allow, also by the solver and the view. False makes it a bump.
    bool (*allows_step)(const maze_state *state, cell to, direction way);
    // The player really tries a step that those allow, or is pushed. It may act, and false makes it a bump.
    // A solid tile on `to` is looked at afterwards, so this can move it out of the way.
    bool (*before_step)(mechanic_context *context, cell to, direction way);
    // The player has gone from this cell to another, by any means.
    void (*on_leave)(mechanic_context *context, cell from);
    // The player has stepped or been pushed onto their cell, and has picked up what lay there. No time has
    // passed yet. The hook of a mechanic earlier in the list may have moved them since.
    void (*on_step)(mechanic_context *context, direction way);
    // The player has asked for an action that the rules leave to mechanics (TRAIT_ADDS_ACTIONS). It must
    // emit an event if that changes the run. The next two are only for a mechanic that has this hook.
    void (*on_action)(mechanic_context *context, maze_action action);
    void (*on_bump)(mechanic_context *context, direction way); // a step was refused
    void (*on_idle)(mechanic_context *context); // on each tick on which a step is allowed, and none is queued
    // Whether nothing but a wall can catch the player just now.
    bool (*protects)(const maze_state *state);
    // For how long being caught knocks the player out, in place of losing the level; 0 if it does lose it.
    int (*respawn_ticks)(const maze_level *level);
    // Hears of EVENT_LEVEL_BEGAN, EVENT_WARNING, EVENT_COIN, EVENT_KEY and EVENT_BOUGHT; of EVENT_SHIFT and
    // EVENT_WALLS_MOVED once the player has survived them; and of what mechanics announce. A tile that turns
    // solid counts as a wall that moved. The mechanic's own actions can cause a call while another of its
    // hooks is running.
    void (*on_event)(mechanic_context *context, const maze_event *event);
    // So many of the walls' ticks have passed, and the walls have moved.
    void (*on_time)(mechanic_context *context, int ticks);
    // Where a step onto `entered` usually leaves the player, if elsewhere. It is a hint for placing random
    // items and for guiding the solver, and no proof rests on it.
    bool (*link)(const maze_level *level, cell entered, cell *exit);
    // For a kind of tile: how the level's tile with this index lets the player through. It is also a promise
    // that the mechanic moves the player in no other way and opens no wall, on which proofs rest.
    tile_passage (*passage)(const maze_level *level, int tile);

    // Play hooks of the mechanic that makes a level turn-based (TRAIT_TURN_BASED).

    void (*on_move)(mechanic_context *context); // a step or a wait is over
    bool (*allows_wait)(const maze_level *level);
} mechanic;

#define RECORD_OF(params) (sizeof(params) - sizeof(int))

#define MECHANIC_DECLARATION(NAME, name) extern const mechanic NAME##_MECHANIC;
EACH_MECHANIC(MECHANIC_DECLARATION)

// Whether the rules can count this time on this level: from `least` up, and in whole moves if need be.
bool mechanic_time_is_valid(const maze_level *level, int ticks, int least);
