// What the player has made of each date's daily run, in the pack that is being played.
//
// A streak is the days in a row whose run was won on the day itself. It lasts until a whole day is missed.
#pragma once

#include "game/storage/progress/progress.h"
#include "game/storage/progress/records.h"

typedef struct {
    medal medal; // the best
    bool on_day; // a run that began on its own date was won, which counts toward a streak
} daily_result;

// The first release kept only best times. Each of those stands for a bronze medal that was won on its day.
typedef struct {
    const progress_book *progress;
    const record_book *times; // NULL for a pack that those were not of
} daily_history;

daily_result daily_result_of(daily_history history, int day);

// To merge into the progress.
progress_entry daily_entry(daily_history history, int day, daily_result won);

typedef struct {
    int current, longest;
} daily_streaks;

daily_streaks daily_streaks_of(daily_history history, int today);
