// The part of a replay that grows during play: each action with its tick, and a *check*, which is a hash of
// the state, every two seconds. Only ticks on which the game's clock ran are counted.
//
// To record:                                  To play back, before each tick:
//   input_log_add_action(&log, action);         while (input_reader_is_due(&reader, tick)) {
//   if (input_log_add_tick(&log)) {                 act(input_reader_take(&reader));
//       input_log_add_check(&log, hash);        }
//   }
#pragma once

#include "engine/base/wire.h"

enum { INPUT_LOG_CHECK_TICKS = 2 * TICKS_PER_SECOND, INPUT_LOG_CHECK_BYTES = 4 };

// Ready to use when zeroed.
typedef struct {
    buffer inputs, checks;
    int ticks, last_action_tick;
} input_log;

// Empties it, and makes room for hours of play, so that a frame need not allocate.
void input_log_begin(input_log *log);
void input_log_free(input_log *log);

// Carries on a log that had these inputs and checks after `ticks` ticks.
void input_log_resume(input_log *log, byte_span inputs, byte_span checks, int ticks);

void input_log_add_action(input_log *log, uint32_t action);

// Returns true when the state's hash is due, which the caller then adds.
bool input_log_add_tick(input_log *log);
void input_log_add_check(input_log *log, uint64_t state_hash);

typedef struct {
    wire_reader inputs;
    bool has_next;
    int next_tick;
    uint32_t next_action;
} input_reader;

input_reader input_reader_open(byte_span inputs);

// Whether an action is left that was taken after exactly `tick` ticks.
static inline bool input_reader_is_due(const input_reader *reader, int tick) {
    return reader->has_next && reader->next_tick == tick;
}

uint32_t input_reader_take(input_reader *reader);
