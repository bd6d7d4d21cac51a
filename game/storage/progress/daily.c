#include "game/storage/progress/daily.h"

#include "engine/base/text.h"
#include "engine/os/time/days.h"

#include <string.h>

// The names under which the first release filed a daily run's time, before its date.
static const char *const TIME_NAMES[] = {"Günlük ", "Daily "};

// NULL if the record is of anything else.
static const char *date_of_time(const record *time) {
    for (int i = 0; i < COUNT_OF(TIME_NAMES); i++) {
        if (text_starts_with(time->name, TIME_NAMES[i])) {
            return time->name + strlen(TIME_NAMES[i]);
        }
    }
    return NULL;
}

daily_result daily_result_of(daily_history history, int day) {
    const numeral date = day_text(day);
    const progress_entry kept = progress_of(history.progress, date.text);
    for (int i = 0; !kept.medal && history.times && i < records_count(history.times); i++) {
        const char *won_on = date_of_time(records_at(history.times, i));
        if (won_on && strcmp(won_on, date.text) == 0) {
            return (daily_result){MEDAL_BRONZE, true};
        }
    }
    return (daily_result){(medal)kept.medal, kept.on_day};
}

progress_entry daily_entry(daily_history history, int day, daily_result won) {
    progress_entry entry = progress_of(history.progress, day_text(day).text);
    entry.medal = (int)won.medal;
    entry.on_day = won.on_day || daily_result_of(history, day).on_day;
    return entry;
}

// How many days in a row count, going back from this one.
static int streak_until(daily_history history, int day) {
    int length = 0;
    while (day - length > 0 && daily_result_of(history, day - length).on_day) {
        length++;
    }
    return length;
}

// 0 unless a streak ends on that date, so that each is measured once.
static int streak_ending(daily_history history, const char *date) {
    int day = 0;
    return date && day_read(date, &day) && !daily_result_of(history, day + 1).on_day
               ? streak_until(history, day)
               : 0;
}

daily_streaks daily_streaks_of(daily_history history, int today) {
    daily_streaks streaks = {
        streak_until(history, daily_result_of(history, today).on_day ? today : today - 1)};
    for (int i = 0; i < progress_count(history.progress); i++) {
        const progress_entry *entry = progress_at(history.progress, i);
        if (entry->on_day) {
            streaks.longest = max_int(streaks.longest, streak_ending(history, path_name(entry->name).text));
        }
    }
    for (int i = 0; history.times && i < records_count(history.times); i++) {
        streaks.longest =
            max_int(streaks.longest, streak_ending(history, date_of_time(records_at(history.times, i))));
    }
    return streaks;
}
