#include "game/core/replay/input_log.h"

#include <limits.h>

enum { INPUT_ROOM = 256 << 10, CHECK_ROOM = 32 << 10 };

void input_log_begin(input_log *log) {
    buffer_clear(&log->inputs);
    buffer_clear(&log->checks);
    buffer_reserve(&log->inputs, INPUT_ROOM);
    buffer_reserve(&log->checks, CHECK_ROOM);
    log->ticks = log->last_action_tick = 0;
}

void input_log_free(input_log *log) {
    buffer_free(&log->inputs);
    buffer_free(&log->checks);
}

void input_log_resume(input_log *log, byte_span inputs, byte_span checks, int ticks) {
    input_log_begin(log);
    buffer_append(&log->inputs, inputs.data, inputs.size);
    buffer_append(&log->checks, checks.data, checks.size);
    log->ticks = ticks;
    for (input_reader reader = input_reader_open(inputs); reader.has_next; input_reader_take(&reader)) {
        log->last_action_tick = reader.next_tick;
    }
}

void input_log_add_action(input_log *log, uint32_t action) {
    wire_put_number(&log->inputs, (uint64_t)(log->ticks - log->last_action_tick));
    wire_put_number(&log->inputs, action);
    log->last_action_tick = log->ticks;
}

bool input_log_add_tick(input_log *log) {
    return ++log->ticks % INPUT_LOG_CHECK_TICKS == 0;
}

void input_log_add_check(input_log *log, uint64_t state_hash) {
    wire_put_fixed(&log->checks, state_hash, INPUT_LOG_CHECK_BYTES);
}

uint32_t input_reader_take(input_reader *reader) {
    const uint32_t action = reader->next_action;
    reader->has_next = reader->inputs.rest.size > 0;
    if (reader->has_next) {
        reader->next_tick += wire_get_int(&reader->inputs, INT_MAX - reader->next_tick);
        reader->next_action = (uint32_t)wire_get_number(&reader->inputs, UINT32_MAX);
        reader->has_next = !reader->inputs.failed;
    }
    return action;
}

input_reader input_reader_open(byte_span inputs) {
    input_reader reader = {.inputs = {inputs}};
    input_reader_take(&reader);
    return reader;
}
