// A score server inside the test program, which is mostly right and sometimes away or absurd. It defines the
// functions of engine/net/http.h, so a program that calls it has no network code at all.
#pragma once

#include "engine/base/buffer.h"

// What it hands out. The bytes must outlast every call.
typedef struct {
    uint32_t seed;
    byte_span replay, saved_run;
} fickle_stock;

void fickle_server_open(fickle_stock stock);
