#include "engine/os/time/days.h"

#include <stdio.h>
#include <string.h>

enum { SECONDS_A_DAY = 24 * 60 * 60, LAST_DAY = 2932896 };

int day_at(int64_t unix_seconds) {
    const int64_t day = unix_seconds / SECONDS_A_DAY;
    return day < 1 ? 1 : day > LAST_DAY ? LAST_DAY : (int)day;
}

int day_today(void) {
    return day_at(clock_unix_seconds());
}

clock_date day_date(int day) {
    return clock_utc_date((int64_t)day * SECONDS_A_DAY);
}

numeral day_text(int day) {
    const clock_date date = day_date(day);
    numeral text;
    snprintf(text.text, sizeof text.text, "%04d-%02d-%02d", date.year % 10000, date.month % 100,
             date.day % 100);
    return text;
}

// Dates sort as their text does, so a binary search needs no calendar of its own.
bool day_read(const char *text, int *day) {
    int low = 1;
    for (int high = LAST_DAY; low < high;) {
        const int middle = low + (high - low) / 2;
        if (strcmp(day_text(middle).text, text) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *day = low;
    return strcmp(day_text(low).text, text) == 0;
}
