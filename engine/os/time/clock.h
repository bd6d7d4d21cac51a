// The machine's clocks. A game's rules never read them; they count ticks.
#pragma once

#include "engine/base/common.h"

double clock_seconds(void);     // since some fixed moment; never goes back
double clock_cpu_seconds(void); // used by all of this process's threads
void clock_sleep(double seconds);

// The wall clock, which the user can set back: seconds since 1970 in UTC.
int64_t clock_unix_seconds(void);

typedef struct {
    int year, month, day; // January is 1
    int hour, minute, second;
} clock_date;

// Both are all zero for a moment that the calendar cannot hold.
clock_date clock_local_date(int64_t unix_seconds);
clock_date clock_utc_date(int64_t unix_seconds);

typedef struct {
    char text[72];
} clock_stamp;

// In local time, for file names that sort by age: "2026-03-09_174502".
clock_stamp clock_file_stamp(int64_t unix_seconds);

// Differs from call to call and from run to run; not for secrets.
uint32_t clock_fresh_seed(void);
