// Plays the game: behind the menus, for `solve` and screenshots, and to measure a pack's balance.
#pragma once

#include "game/tower/rules/tower.h"

// Zeroed, it plays as well as it can. Each member takes one skill away.
typedef struct {
    bool never_merges;     // nor buys a higher level
    bool places_blindly;   // cannot tell one cell from another, and so builds on random ones
    unsigned banned_kinds; // a bit for each
} tower_handicap;

// Between waves, gives the next action, which the rules will allow; the last one starts the wave. Returns
// false during a wave and after the run. It depends on its arguments alone. `handicap` may be NULL.
bool tower_autopilot(const tower_state *state, const tower_handicap *handicap, tower_action *out);

// Lets it play until wave `until_wave` is the next to start, or the run is lost.
void tower_autoplay(tower_state *state, const tower_handicap *handicap, int until_wave);

// The same, but it also stops, perhaps in mid-wave, once `effort` is spent: a pack can make a wave last
// hours. The unit is the work of moving one enemy for a tick.
void tower_autoplay_within(tower_state *state, const tower_handicap *handicap, int until_wave,
                           int64_t effort);
