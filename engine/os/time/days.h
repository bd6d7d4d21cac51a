// UTC dates as days from 1970-01-01.
#pragma once

#include "engine/base/phrase.h"
#include "engine/os/time/clock.h"

int day_at(int64_t unix_seconds);
int day_today(void);
clock_date day_date(int day);
numeral day_text(int day); // "2026-03-09"

// Reads that form, from 1970-01-02 to 9999-12-31.
bool day_read(const char *text, int *day);
