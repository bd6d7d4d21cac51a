// Relics, and the rests at which they are chosen.
//
// - A relic comes from a [relic] section of pack.ini, and is held from level to level. The rules only hand it
//   out: its effect is what the scripts do when game.has_relic says that it is held.
// - A rest may follow a level, while the phase is MAZE_LEVEL_DONE. It offers three relics that are not held.
//   The first that is taken is free. Each further one, and each new draw, costs more than the one before.
#pragma once

#include "engine/base/wire.h"

enum {
    RELICS_MOST = 48,
    RELIC_ID_SIZE = 24, // bytes, with the terminator
    REST_OFFERS = 3,
    NO_RELIC = -1,
};

// A level's part. Every level of a pack lists the same relics, and a relic is known by its index here.
typedef struct {
    int count;
    char ids[RELICS_MOST][RELIC_ID_SIZE];
    int rest_every;                // levels
    int relic_price, redraw_price; // of the first that is paid for at a rest; either may be PRICE_NOT_SOLD
} relic_params;

// What carries over from level to level, in the order in which it was taken.
typedef struct {
    int count;
    uint8_t items[RELICS_MOST];
} held_relics;

// Zero until the rest has begun.
typedef struct {
    bool is_open;
    int offers[REST_OFFERS]; // NO_RELIC where too few were left; one that has been taken stays
    int taken, redraws;
} maze_rest;

// The `detail` of an EVENT_REST.
typedef enum { REST_OPENED, REST_TOOK, REST_REDREW, REST_REFUSED } rest_event;

bool relic_id_is_allowed(const char *id);                   // it is one word that fits
int relic_find(const relic_params *relics, const char *id); // its index, or NO_RELIC
bool relic_is_held(const held_relics *held, int relic);

bool relic_params_are_valid(const relic_params *relics);
void relic_params_write(buffer *out, const relic_params *relics);
void relic_params_read(wire_reader *in, relic_params *relics); // into zeroed ones
