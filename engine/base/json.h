// Writes JSON on one line. It reuses the caller's buffer, so writing every frame allocates nothing.
//
//     json_writer json = {&text};
//     json_open_object(&json, NULL);
//     json_int(&json, "coins", 3);
//     json_close_object(&json); // {"coins": 3}
#pragma once

#include "engine/base/buffer.h"

// Ready to use as {.out = &buffer}.
typedef struct {
    buffer *out;
    bool after_value;
} json_writer;

// `name` is the member's name inside an object, and NULL elsewhere.
void json_open_object(json_writer *json, const char *name);
void json_close_object(json_writer *json);
void json_open_array(json_writer *json, const char *name);
void json_close_array(json_writer *json);

void json_null(json_writer *json, const char *name);
void json_bool(json_writer *json, const char *name, bool value);
void json_int(json_writer *json, const char *name, int64_t value);
void json_pair(json_writer *json, const char *name, int x, int y);         // [x, y]
void json_number(json_writer *json, const char *name, const char *digits); // as JSON spells one: 12e45
void json_text(json_writer *json, const char *name, const char *text);     // NULL writes null

// `numerator` / `denominator` to three decimals, without trailing zeros, whatever the locale.
void json_ratio(json_writer *json, const char *name, int64_t numerator, int64_t denominator);
