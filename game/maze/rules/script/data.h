// What a level's script keeps in a run. docs/scripting.md tells what scripts can do, and mechanics/script
// runs them.
//
// - Variables are the named integers behind `state` and `run` in Lua.
// - A timer is one call of game.after that is still to come.
// - The memory is all that decides what the script does next in this level. Two runs in the same position
//   have the same bytes in it.
// - The load is the steps that its hooks have lately used. Time works it off, and it has a limit, so that a
//   script cannot slow the game down by staying just within each hook's budget.
// - The notes are what it has to tell people. No rule reads them, and no hash covers them.
#pragma once

#include "engine/base/json.h"
#include "engine/script/script.h"
#include "game/maze/rules/relics/relics.h"

enum {
    SCRIPT_NAME_SIZE = 32, // of a variable or a timer: bytes, with the terminator
    LEVEL_VARIABLES_MOST = 400,
    RUN_VARIABLES_MOST = 100,
    SCRIPT_TIMERS_MOST = 64,
    SCRIPT_MESSAGE_SIZE = 320,
    SCRIPT_ZEROS_MOST = 32,
    SCRIPT_OPTIONS_MOST = 3, // of a vote
    SCRIPT_LABEL_SIZE = 64,
    SCRIPT_TICK_STEPS = 25000,                               // of the load, that each tick works off
    SCRIPT_LOAD_MOST = SCRIPT_TICK_STEPS * TICKS_PER_SECOND, // steps
};

typedef struct {
    char name[SCRIPT_NAME_SIZE]; // padded with zeros
    int value;
} script_variable;

// Both lists are in the order of their names. A variable that is 0 is not in them, and the rest is zero.
typedef struct {
    int count;
    script_variable items[LEVEL_VARIABLES_MOST];
} level_variables;

typedef struct {
    int count;
    script_variable items[RUN_VARIABLES_MOST];
} run_variables;

typedef struct {
    char name[SCRIPT_NAME_SIZE];
    int left; // the walls' ticks
} script_timer;

typedef struct {
    unsigned hooks;   // a bit for each script_hook that the script defines
    unsigned draws;   // calls of game.random
    int vote_options; // of the vote that is open; 0 for none
    level_variables variables;
    int timer_count;
    script_timer timers[SCRIPT_TIMERS_MOST]; // in the order in which they will fire; the rest is zero
} script_memory;

typedef struct {
    int steps;
    int tick; // of the run, at which `steps` was counted
} script_load_count;

// Text that a script has given. It is empty for none.
typedef struct {
    char text[SCRIPT_MESSAGE_SIZE];
    char turkish[SCRIPT_MESSAGE_SIZE]; // empty if `text` serves both languages
} script_message;

// The same, for a few words.
typedef struct {
    char text[SCRIPT_LABEL_SIZE], turkish[SCRIPT_LABEL_SIZE];
} script_label;

// The latest vote. It stays when it has been decided, to show the outcome.
typedef struct {
    int number; // of the votes in this level, from 1
    int count;  // of options
    script_label question, options[SCRIPT_OPTIONS_MOST];
} script_vote;

// What a script has asked for besides the board and its memory. A search that merges states which differ in
// these is exact until one of its states has the bit.
enum {
    SCRIPT_READ_CLOCK = 1 << 0,
    SCRIPT_READ_SEED = 1 << 1,
    SCRIPT_READ_RUN = 1 << 2, // what carries over from level to level, or the level's number
    SCRIPT_READ_MOVES = 1 << 3,
    SCRIPT_READ_COINS = 1 << 4, // it has asked about the coins on the board, or changed them
};

typedef struct {
    int64_t steps; // of the budget, that all its hooks have used in this level
    script_message said, goal;
    script_message boss; // the name on the bosses' bar,
    int boss_health;     // and the health that fills it
    int said_tick;
    script_vote vote;
    int intensity;                  // of the music and the light, from -100 to 100; 0 is as usual
    int relic_flashes[RELICS_MOST]; // the level's tick, from 1, on which each was last flashed; 0 for never
    int foresight;                  // how many shifts ahead the board shows the generator's walls
    unsigned reads;
    bool said_why_lost; // `said` came with game.lose
    bool has_fault;
    script_fault fault;
    int zero_count;
    script_variable zeros[SCRIPT_ZEROS_MOST]; // names in `state` that were set to 0, for the JSON to show
    char printed[1024];                       // lines from `print`, until someone takes them
    bool has_lost_lines;                      // more were printed than fit
} script_notes;

// Any of the lists above.
typedef struct {
    script_variable *items;
    int *count;
    int most;
} variable_list;

int variables_get(const script_variable *items, int count, const char *name);

// Each name fits SCRIPT_NAME_SIZE. These two return false if the list is full.
bool variables_set(variable_list list, const char *name, int value);
bool variables_add(variable_list list, const char *name); // keeps it listed although it is 0

int script_load_at(script_load_count load, int tick);

uint64_t variables_hash(const script_variable *items, int count, uint64_t hash);
uint64_t script_memory_hash(const script_memory *memory, uint64_t hash);

// Writes the values of `state` as the members of an object.
void script_memory_report(const script_memory *memory, const script_notes *notes, json_writer *json);

const char *script_message_text(const script_message *message, const phrasebook *phrases);
const char *script_label_text(const script_label *label, const phrasebook *phrases);
