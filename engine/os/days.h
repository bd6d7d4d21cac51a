// UTC dates as days from 1970-01-01.
#pragma once

#include "engine/base/phrase.h"

int day_today(void);
numeral day_text(int day); // "2026-03-09"

// Reads that form, from 1970-01-02 to 9999-12-31.
bool day_read(const char *text, int *day);
