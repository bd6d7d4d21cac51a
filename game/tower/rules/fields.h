// A struct's members as a table, so that writing, reading and hashing it cannot disagree.
#pragma once

#include "engine/base/wire.h"

typedef enum { FIELD_INT, FIELD_WORD, FIELD_FLAG, FIELD_BIG } field_type; // int or enum, uint32_t, bool, big

typedef struct {
    uint32_t offset;
    field_type type;
    int least, most; // of an int; never negative
} field;

typedef struct {
    const field *fields;
    int count;
} field_table;

#define FIELD_TABLE(array) ((field_table){(array), COUNT_OF(array)})

// Takes numbers, either as bytes or, where `out` is NULL, into a hash.
typedef struct {
    buffer *out;
    uint64_t hash;
} field_sink;

void fields_put_number(field_sink *sink, uint64_t number);
void fields_put(field_sink *sink, field_table table, const void *values);

// A value out of its range fails the reader.
void fields_get(wire_reader *in, field_table table, void *values);
