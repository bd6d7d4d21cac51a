// The binary encoding of replays and saves, which is the same on every machine. A span is a run of bytes with
// its size in front. Values carry no names or types: read them in the order in which they were written.
//
//     wire_put_number(&bytes, 300);
//     wire_reader in = {buffer_span(&bytes)};
//     const int coins = wire_get_int(&in, MOST_COINS);
//     const bool is_valid = wire_is_done(&in);
#pragma once

#include "engine/base/buffer.h"

void wire_put_number(buffer *out, uint64_t number);           // seven bits a byte, the lowest first
void wire_put_fixed(buffer *out, uint64_t number, int bytes); // little-endian
void wire_put_span(buffer *out, byte_span span);              // its size, then its bytes
void wire_put_text(buffer *out, const char *text);            // as a span with its terminator; NULL is ""

// Ready to use as {bytes}. Reading what is not there, or is out of range, sets `failed` and gives zero or
// nothing from then on, so a reader checks once, at the end.
typedef struct {
    byte_span rest;
    bool failed;
} wire_reader;

uint64_t wire_get_number(wire_reader *in, uint64_t most);
int wire_get_int(wire_reader *in, int most);
uint64_t wire_get_fixed(wire_reader *in, int bytes);

// These point into the reader's bytes. Text is UTF-8 without control characters, and never NULL.
byte_span wire_get_span(wire_reader *in);
const char *wire_get_text(wire_reader *in);

static inline bool wire_is_done(const wire_reader *in) {
    return !in->failed && in->rest.size == 0;
}
