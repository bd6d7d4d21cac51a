// Scripts: rules that a pack writes in Lua. A level that uses this mechanic has a `program`
// (rules/script/program.h), and the run holds what it remembers (rules/script/data.h). rules_api.h lists what
// a script can do.
#pragma once

#include "engine/script/script.h"
#include "game/maze/rules/mechanic/mechanic_data.h"

typedef struct {
    int on;
} script_params;

typedef no_state script_state;

// The functions that a script may define, each with its parameters as rules_api.h writes them.
// clang-format off
#define EACH_SCRIPT_HOOK(X) \
    X(ON_START,       on_start,       "",     "") \
    X(CAN_ENTER,      can_enter,      "iiii", "x y dx dy") \
    X(ON_STEP,        on_step,        "iiii", "x y dx dy") \
    X(ON_LEAVE,       on_leave,       "ii",   "x y") \
    X(ON_WARNING,     on_warning,     "",     "") \
    X(ON_SHIFT,       on_shift,       "",     "") \
    X(ON_TIMER,       on_timer,       "t",    "name") \
    X(ON_TICK,        on_tick,        "",     "") \
    X(ON_COIN,        on_coin,        "ii",   "x y") \
    X(ON_KEY,         on_key,         "",     "") \
    X(ON_ITEM,        on_item,        "t",    "id") \
    X(ON_TOUCH,       on_touch,       "it",   "id name") \
    X(ON_ACTOR_CRUSH, on_actor_crush, "iii",  "id x y") \
    X(ON_CRUSH,       on_crush,       "i",    "count") \
    X(ON_BOSS_HIT,    on_boss_hit,    "ii",   "id health") \
    X(ON_SLAM,        on_slam,        "",     "") \
    X(ON_DASH,        on_dash,        "iiii", "x y dx dy") \
    X(ON_DASH_END,    on_dash_end,    "ii",   "x y") \
    X(ON_DEATH,       on_death,       "",     "") \
    X(ON_TIME_UP,     on_time_up,     "",     "") \
    X(ON_VOTE,        on_vote,        "i",    "option")
// clang-format on

#define SCRIPT_HOOK_ID(NAME, name, types, names) HOOK_##NAME,
typedef enum { EACH_SCRIPT_HOOK(SCRIPT_HOOK_ID) SCRIPT_HOOK_COUNT } script_hook;

extern const script_host MAZE_SCRIPT_HOST;
