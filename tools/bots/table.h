// Prints the bots' results, as a table or as JSON.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/phrase.h"
#include "tools/bots/trial.h"

typedef struct {
    const char *name;
    level_trial trial;
} table_row;

typedef struct {
    const table_row *rows;
    int count;
    int64_t slowest_deal_micros; // 0 unless the levels were dealt
} result_table;

void table_write_text(buffer *out, const result_table *table);
void table_write_json(buffer *out, const result_table *table);

// The quotient to one decimal, or a dash for a denominator of 0.
numeral table_tenths(int64_t numerator, int64_t denominator);
