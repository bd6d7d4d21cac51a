// The functions of `game`, declared once. The binding, the reference in docs/scripting.md and the annotations
// for editors all come from these lists. To add one, add its line, define game_NAME in the topic's
// rules_TOPIC.c, and describe it under [script_api] in en.ini and tr.ini.
//
// A line has the name, the types of the parameters, their names, the types of the results and their names. A
// type is a letter, as in script_function. What follows a | may be nil.
#pragma once

#include "engine/base/utf8.h"
#include "game/maze/rules/mechanic/mechanic_context.h"

// clang-format off
#define PLAYER_FUNCTIONS(X) \
    X(player,       "",     "",                 "ii",  "x y") \
    X(has_key,      "",     "",                 "b",   "") \
    X(has_shield,   "",     "",                 "b",   "") \
    X(coins,        "",     "",                 "i",   "") \
    X(score,        "",     "",                 "i",   "") \
    X(move_player,  "ii",   "x y",              "b",   "") \
    X(push_player,  "ii",   "dx dy",            "",    "") \
    X(catch_player, "",     "",                 "",    "") \
    X(add_coins,    "i",    "n",                "",    "") \
    X(add_score,    "i",    "n",                "",    "") \
    X(multiplier,   "",     "",                 "i",   "") \
    X(set_multiplier, "i",  "n",                "",    "") \
    X(give,         "t",    "item",             "",    "")

#define POWER_FUNCTIONS(X) \
    X(power,        "t",    "name",             "i",   "") \
    X(set_power,    "ti",   "name value",       "",    "") \
    X(is_dashing,   "",     "",                 "b",   "")

#define BOARD_FUNCTIONS(X) \
    X(width,        "",     "",                 "i",   "") \
    X(height,       "",     "",                 "i",   "") \
    X(door,         "",     "",                 "|ii", "x y") \
    X(key,          "",     "",                 "|ii", "x y") \
    X(is_wall,      "ii",   "x y",              "b",   "") \
    X(is_blocked,   "ii",   "x y",              "b",   "") \
    X(is_closing,   "ii",   "x y",              "b",   "") \
    X(tile,         "ii",   "x y",              "t",   "") \
    X(count_tiles,  "t",    "mark",             "i",   "") \
    X(find_tile,    "t|i",  "mark n",           "|ii", "x y") \
    X(has_coin,     "ii",   "x y",              "b",   "") \
    X(coins_left,   "",     "",                 "i",   "") \
    X(open,         "ii",   "x y",              "",    "") \
    X(close,        "ii|i", "x y ticks",        "",    "") \
    X(set_tile,     "iit",  "x y mark",         "",    "") \
    X(foresee,      "i",    "shifts",           "",    "") \
    X(collect,      "ii",   "x y",              "b",   "") \
    X(place_coin,   "ii",   "x y",              "b",   "") \
    X(remove_coin,  "ii",   "x y",              "",    "")

#define ACTOR_FUNCTIONS(X) \
    X(count_actors, "|t",   "name",             "i",   "") \
    X(actor,        "|ti",  "name n",           "|i",  "id") \
    X(actor_at,     "ii",   "x y",              "|i",  "id") \
    X(actor_cell,   "i",    "id",               "|ii", "x y") \
    X(actor_direction, "i", "id",               "|ii", "dx dy") \
    X(actor_name,   "i",    "id",               "|t",  "") \
    X(is_harmful,   "i",    "id",               "b",   "") \
    X(is_locked_on, "i",    "id",               "b",   "") \
    X(steps_to,     "ii",   "x y",              "|i",  "") \
    X(spawn,        "tii",  "name x y",         "|i",  "id") \
    X(make_boss,    "iit|t", "id health name turkish", "", "") \
    X(health,       "i",    "id",               "i",   "") \
    X(remove_actor, "i",    "id",               "",    "") \
    X(move_actor,   "iii",  "id x y",           "b",   "") \
    X(steer,        "iii",  "id dx dy",         "",    "") \
    X(send,         "iii",  "id x y",           "",    "") \
    X(set_pace,     "ii",   "id ticks",         "",    "") \
    X(stun,         "ii",   "id ticks",         "",    "") \
    X(disarm,       "ii",   "id ticks",         "",    "")

#define TIME_FUNCTIONS(X) \
    X(ticks,        "",     "",                 "i",   "") \
    X(moves,        "",     "",                 "i",   "") \
    X(set_countdown, "i",   "ticks",            "",    "") \
    X(after,        "it",   "ticks name",       "",    "") \
    X(cancel,       "t",    "name",             "",    "") \
    X(random,       "i",    "n",                "i",   "")

#define LEVEL_FUNCTIONS(X) \
    X(level,        "",     "",                 "i",   "") \
    X(say,          "t|t",  "text turkish",     "",    "") \
    X(goal,         "t|t",  "text turkish",     "",    "") \
    X(chime,        "ii|i", "x y note",         "",    "") \
    X(set_intensity, "i",   "percent",          "",    "") \
    X(win,          "",     "",                 "",    "") \
    X(lose,         "|tt",  "text turkish",     "",    "")

#define RELIC_FUNCTIONS(X) \
    X(has_relic,    "t",    "id",               "b",   "") \
    X(drop_relic,   "",     "",                 "|t",  "id") \
    X(flash_relic,  "t",    "id",               "",    "")

#define VOTE_FUNCTIONS(X) \
    X(open_vote,    "t|t",  "question turkish", "",    "") \
    X(add_option,   "t|t",  "text turkish",     "",    "") \
    X(close_vote,   "",     "",                 "",    "")

#define EACH_TOPIC(X) \
    X(PLAYER_FUNCTIONS, player) \
    X(POWER_FUNCTIONS, powers) \
    X(BOARD_FUNCTIONS, board) \
    X(ACTOR_FUNCTIONS, actors) \
    X(TIME_FUNCTIONS, time) \
    X(RELIC_FUNCTIONS, relics) \
    X(VOTE_FUNCTIONS, votes) \
    X(LEVEL_FUNCTIONS, level)
// clang-format on

#define DECLARE_FUNCTION(name, ...) bool game_##name(script_request *asked);
#define DECLARE_TOPIC(FUNCTIONS, topic) FUNCTIONS(DECLARE_FUNCTION)
EACH_TOPIC(DECLARE_TOPIC)

enum {
    HOOKS_IN_A_ROW_MOST = 200,
    CHIME_NOTES = 10,
    FORESIGHT_MOST = 2, // shifts
};

typedef struct {
    script_hook hook;
    script_value arguments[4];
} queued_hook;

// One hook, and those that it causes. Hooks never nest: each waits here until the one before has returned.
// This is the `context` of every request.
struct script_turn {
    mechanic_context *context;
    maze_state *state;
    bool time_is_counted; // the timers have already lost the ticks that are passing
    bool has_said, has_opened_vote, has_overflowed;
    utf8_char mark; // what game.tile answers with
    script_hook running;
    int count;
    queued_hook queue[HOOKS_IN_A_ROW_MOST];
};

static inline script_turn *turn_of(const script_request *asked) {
    return asked->context;
}

static inline maze_state *state_of(const script_request *asked) {
    return turn_of(asked)->state;
}

static inline mechanic_context *context_of(const script_request *asked) {
    return turn_of(asked)->context;
}

static inline cell cell_argument(const script_request *asked, int first) {
    return (cell){asked->arguments[first].integer, asked->arguments[first + 1].integer};
}

static inline bool is_given(const script_request *asked, int index) {
    return asked->arguments[index].type != SCRIPT_NIL;
}

// A function ends with one of these three.
static inline bool answer(script_request *asked, script_value value) {
    asked->results[0] = value;
    return true;
}

static inline bool answer_cell(script_request *asked, cell at) {
    asked->results[1] = script_integer(at.y);
    return answer(asked, script_integer(at.x));
}

bool finish_action(script_request *asked); // for one that may cause hooks; faults if they never end

// Each of these faults, and returns false, unless the arguments are as it says.
bool check_on_board(script_request *asked, cell at);
bool check_range(script_request *asked, int index, int least, int most);
bool check_name(script_request *asked, const char *name); // it fits SCRIPT_NAME_SIZE and is plain text
bool read_direction(script_request *asked, int first, direction *way); // DIRECTION_COUNT for 0, 0

// Takes the text, and the Turkish one after it, from the arguments. It always returns true.
bool read_message(script_request *asked, int first, script_message *message);

bool state_get(script_request *asked);
bool state_set(script_request *asked);
bool run_get(script_request *asked);
bool run_set(script_request *asked);

void timers_pass(script_memory *memory, int ticks);
bool timers_take_due(script_memory *memory, script_timer *due);

void note_printed(void *context, diag_place place, const char *text);
