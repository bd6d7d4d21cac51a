#include "engine/os/time/clock.h"

#include "engine/os/system.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

int64_t clock_unix_seconds(void) {
    return (int64_t)time(NULL);
}

static clock_date date_of(const struct tm *parts) {
    if (parts->tm_year > INT_MAX - 1900) {
        return (clock_date){0};
    }
    return (clock_date){parts->tm_year + 1900, parts->tm_mon + 1, parts->tm_mday,
                        parts->tm_hour,        parts->tm_min,     parts->tm_sec};
}

clock_date clock_local_date(int64_t unix_seconds) {
    struct tm parts;
    return system_local_time(unix_seconds, &parts) ? date_of(&parts) : (clock_date){0};
}

clock_date clock_utc_date(int64_t unix_seconds) {
    struct tm parts;
    return system_utc_time(unix_seconds, &parts) ? date_of(&parts) : (clock_date){0};
}

clock_stamp clock_file_stamp(int64_t unix_seconds) {
    const clock_date date = clock_local_date(unix_seconds);
    clock_stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%04d-%02d-%02d_%02d%02d%02d", date.year, date.month, date.day,
             date.hour, date.minute, date.second);
    return stamp;
}
