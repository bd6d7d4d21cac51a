#include "engine/os/time/clock.h"

#include "engine/base/rng.h"
#include "engine/os/system.h"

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

uint32_t clock_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    rng random = rng_seeded((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return rng_next(&random);
}

bool system_local_time(int64_t unix_seconds, struct tm *out) {
    tzset(); // localtime_r need not notice a change of zone
    return localtime_r(&(time_t){(time_t)unix_seconds}, out) != NULL;
}

bool system_utc_time(int64_t unix_seconds, struct tm *out) {
    return gmtime_r(&(time_t){(time_t)unix_seconds}, out) != NULL;
}
