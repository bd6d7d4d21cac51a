#include "game/core/replay/script.h"

#include <limits.h>

enum { INPUT_ROOM = 256 << 10, CHECK_ROOM = 32 << 10 };

void script_begin(script_recorder *script) {
    buffer_clear(&script->inputs);
    buffer_clear(&script->checks);
    buffer_reserve(&script->inputs, INPUT_ROOM);
    buffer_reserve(&script->checks, CHECK_ROOM);
    script->ticks = script->last_action_tick = 0;
}

void script_free(script_recorder *script) {
    buffer_free(&script->inputs);
    buffer_free(&script->checks);
}

void script_resume(script_recorder *script, byte_span inputs, byte_span checks, int ticks) {
    script_begin(script);
    buffer_append(&script->inputs, inputs.data, inputs.size);
    buffer_append(&script->checks, checks.data, checks.size);
    script->ticks = ticks;
    for (script_reader reader = script_open(inputs); reader.has_next; script_take(&reader)) {
        script->last_action_tick = reader.next_tick;
    }
}

void script_add_action(script_recorder *script, uint32_t action) {
    wire_put_number(&script->inputs, (uint64_t)(script->ticks - script->last_action_tick));
    wire_put_number(&script->inputs, action);
    script->last_action_tick = script->ticks;
}

bool script_add_tick(script_recorder *script) {
    return ++script->ticks % SCRIPT_CHECK_TICKS == 0;
}

void script_add_check(script_recorder *script, uint64_t state_hash) {
    wire_put_fixed(&script->checks, state_hash, SCRIPT_CHECK_BYTES);
}

uint32_t script_take(script_reader *script) {
    const uint32_t action = script->next_action;
    script->has_next = script->inputs.rest.size > 0;
    if (script->has_next) {
        script->next_tick += wire_get_int(&script->inputs, INT_MAX - script->next_tick);
        script->next_action = (uint32_t)wire_get_number(&script->inputs, UINT32_MAX);
        script->has_next = !script->inputs.failed;
    }
    return action;
}

script_reader script_open(byte_span inputs) {
    script_reader script = {.inputs = {inputs}};
    script_take(&script);
    return script;
}
