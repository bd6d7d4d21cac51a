#include "engine/os/time/clock.h"

#include "engine/base/rng.h"
#include "engine/os/windows/win32.h"

static int64_t counter(void) {
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return now.QuadPart;
}

double clock_seconds(void) {
    LARGE_INTEGER rate;
    QueryPerformanceFrequency(&rate);
    return (double)counter() / (double)rate.QuadPart;
}

static double seconds_of(FILETIME span) {
    return (double)((uint64_t)span.dwHighDateTime << 32 | span.dwLowDateTime) * 1e-7;
}

double clock_cpu_seconds(void) {
    FILETIME began, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &began, &ended, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        Sleep((DWORD)(seconds * 1000));
    }
}

uint32_t clock_fresh_seed(void) {
    static uint64_t calls; // two may fall within one step of the counter
    rng random = rng_seeded((uint64_t)clock_unix_seconds() + (++calls << 40), (uint64_t)counter());
    return rng_next(&random);
}

bool system_local_time(int64_t unix_seconds, struct tm *out) {
    return _localtime64_s(out, &unix_seconds) == 0;
}

bool system_utc_time(int64_t unix_seconds, struct tm *out) {
    return _gmtime64_s(out, &unix_seconds) == 0;
}
