// What happened in a tick or an action, for the view to turn into light and sound.
#pragma once

#include "game/tower/rules/action.h"
#include "game/tower/rules/big.h"

// After each is what it sets, besides `type`. "Tower" is tower_id, kind, level and `at`; "enemy" is
// enemy_id, age, breed and `at`.
typedef enum {
    TOWER_EVENT_SHOT,  // tower, at its own centre; enemy_id; `to`, where that enemy is
    TOWER_EVENT_HIT,   // a shot lands `at`: tower_id, kind, level, `radius` of its splash; enemy_id, or 0 if
                       // that has gone; `amount` of damage before armour
    TOWER_EVENT_KILL,  // enemy; `amount` of gold
    TOWER_EVENT_LEAK,  // enemy; `lives` lost
    TOWER_EVENT_BUILD, // tower; `amount` paid
    TOWER_EVENT_MERGE, // the tower that results; `from`, which is `at` for one bought onto it; `amount` paid
    TOWER_EVENT_MOVE,  // tower; `from`; `amount` paid
    TOWER_EVENT_SELL,  // tower; `amount` received
    TOWER_EVENT_AIM,   // tower
    TOWER_EVENT_LOCK,  // nothing
    TOWER_EVENT_REFUSED, // `reason`; `at`, the centre of the cell that was acted on; `amount` it would cost
    TOWER_EVENT_WAVE_START,   // wave, age
    TOWER_EVENT_NEW_AGE,      // wave, age; follows the start of an age's first wave, and of a run's
    TOWER_EVENT_BOSS,         // enemy, as each boss enters; wave
    TOWER_EVENT_WAVE_CLEARED, // wave; `amount` of gold
    TOWER_EVENT_LOST,         // wave
} tower_event_type;

typedef struct {
    tower_event_type type;
    tower_point at, from, to;
    uint32_t tower_id, enemy_id;
    int kind, level, age, breed;
    int radius; // in units
    int lives, wave;
    big amount;
    tower_refusal reason;
} tower_event;

enum { TOWER_MAX_EVENTS = 512 };

// The rules add to it and never read it; its owner empties it by zeroing `count`. As it fills up, shots,
// hits, kills and leaks are dropped first.
typedef struct {
    int count;
    tower_event items[TOWER_MAX_EVENTS];
} tower_events;

void tower_events_add(tower_events *events, tower_event event); // `events` may be NULL
