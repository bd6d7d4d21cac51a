// Best times as the menus word them. A time that was set under earlier rules stays visible, marked as such.
#pragma once

#include "game/shell/screen.h"

typedef struct {
    const record *current, *earlier; // either may be NULL
} best_times;

best_times best_times_of_level(const screen_context *context, const level_facts *level);

static inline bool best_times_exist(best_times times) {
    return times.current || times.earlier;
}

phrase record_time_text(const phrasebook *phrases, const record *best); // with its speed, if slowed

// A level's best times, or its outline while it has none.
phrase best_time_text(const screen_context *context, const level_facts *level);

// Marks `text`, which is about the record under the run's own rules, if those are earlier ones.
phrase best_time_mark(const screen_context *context, phrase text);

// "Earlier rules: 0:06.8" for the whole run. Empty if there is no such record.
phrase best_time_earlier_note(const screen_context *context);
