// What a player can do, and why it may be refused. Play, `sim`, the autopilot and replays all pass these to
// tower_act. A replay stores each as one number; docs/formats.md gives its bits.
#pragma once

#include "game/tower/rules/course.h"

typedef enum {
    TOWER_START_WAVE,
    TOWER_BUILD, // `kind` at `level` on `cell`; onto a tower of that kind and level, it merges with it
    TOWER_MOVE,  // the tower on `cell` to `to`; onto a tower of its kind and level, it merges with it
    TOWER_SELL,  // the tower on `cell`
    TOWER_AIM,   // the tower on `cell` takes `aim`
    TOWER_LOCK,  // before the first wave: whether moves and sales during waves are `locked` for this run
    TOWER_VERB_COUNT,
} tower_verb;

// Members that the verb does not use are ignored.
typedef struct {
    tower_verb verb;
    tower_cell cell, to;
    int kind, level; // the level is from 1
    tower_aim aim;
    bool locked;
} tower_action;

typedef enum {
    TOWER_ALLOWED,
    REFUSED_RUN_OVER,
    REFUSED_WAVE_RUNNING,
    REFUSED_NO_SUCH_KIND, // or level, or aim
    REFUSED_NOT_GROUND,
    REFUSED_NO_TOWER,
    REFUSED_SAME_CELL,
    REFUSED_MISMATCH, // the tower that is there has another kind or level
    REFUSED_TOP_LEVEL,
    REFUSED_TOO_MANY_TOWERS,
    REFUSED_NO_GOLD,
    REFUSED_LOCKED,
    REFUSED_RUN_BEGUN, // too late to lock or unlock
    TOWER_REFUSAL_COUNT,
} tower_refusal;

// As a replay keeps it. Every action that the rules allow comes back the same from its number. A refused one
// changes nothing, so it need not be recorded; its number is that of some action that is refused too.
uint32_t tower_action_pack(tower_action action);
bool tower_action_unpack(uint32_t number, tower_action *out); // false for a number that is no action

const char *tower_refusal_name(tower_refusal reason);   // for JSON: "no_gold"
const char *tower_refusal_phrase(tower_refusal reason); // the key of a short sentence for the player
