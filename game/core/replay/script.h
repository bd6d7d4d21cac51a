// The part of a replay that grows during play: each action with its tick, and a hash every two seconds.
// Only ticks on which the game's clock ran are counted.
#pragma once

#include "engine/base/wire.h"

enum { SCRIPT_CHECK_TICKS = 2 * TICKS_PER_SECOND, SCRIPT_CHECK_BYTES = 4 };

// Ready to use when zeroed.
typedef struct {
    buffer inputs, checks;
    int ticks, last_action_tick;
} script_recorder;

// Empties it, and makes room for hours of play, so that a frame need not allocate.
void script_begin(script_recorder *script);
void script_free(script_recorder *script);

// Makes it the recorder that wrote these, after `ticks` ticks.
void script_resume(script_recorder *script, byte_span inputs, byte_span checks, int ticks);

void script_add_action(script_recorder *script, uint32_t action);

// Returns true when the state's hash is due, which the caller then adds.
bool script_add_tick(script_recorder *script);
void script_add_check(script_recorder *script, uint64_t state_hash);

typedef struct {
    wire_reader inputs;
    bool has_next;
    int next_tick;
    uint32_t next_action;
} script_reader;

script_reader script_open(byte_span inputs);

// Whether an action is left that was taken after exactly `tick` ticks.
static inline bool script_is_due(const script_reader *script, int tick) {
    return script->has_next && script->next_tick == tick;
}

uint32_t script_take(script_reader *script);
