#include "engine/os/clock.h"

#include "engine/base/rng.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

static double seconds_on(clockid_t source) {
    struct timespec now;
    clock_gettime(source, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        const time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

int64_t clock_unix_seconds(void) {
    return (int64_t)time(NULL);
}

static clock_date date_of(const struct tm *parts) {
    if (!parts || parts->tm_year > INT_MAX - 1900) {
        return (clock_date){0};
    }
    return (clock_date){parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday,
                        parts->tm_hour,        parts->tm_min,     parts->tm_sec};
}

clock_date clock_local_date(int64_t unix_seconds) {
    tzset(); // localtime_r need not notice a change of zone
    return date_of(localtime_r(&(time_t){unix_seconds}, &(struct tm){0}));
}

clock_date clock_utc_date(int64_t unix_seconds) {
    return date_of(gmtime_r(&(time_t){unix_seconds}, &(struct tm){0}));
}

uint32_t clock_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    rng random = rng_seeded((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return rng_next(&random);
}

clock_stamp clock_file_stamp(int64_t unix_seconds) {
    const clock_date date = clock_local_date(unix_seconds);
    clock_stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%04d-%02d-%02d_%02d%02d%02d", date.year, date.month, date.day,
             date.hour, date.minute, date.second);
    return stamp;
}
