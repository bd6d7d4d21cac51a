// The player's best times: of each level that was ever cleared, and of each course that was ever won.
// They are known by a hash of what was played, so a level that is edited starts afresh.
#pragma once

#include "engine/base/buffer.h"
#include "engine/os/store/store.h"

typedef struct {
    uint64_t id;
    const char *name;  // for whoever reads the file; daily.h also takes a date from it
    int speed_percent; // below 100, the game was slowed
    const int *splits; // the tick on which each level was cleared; the last is the time
    int count;
} record;

// Ready to use when zeroed.
typedef struct {
    store_file file;
    buffer items; // of `record`
    arena memory;
} record_book;

extern const store_file_kind RECORDS_FILE; // a merge keeps the better of any two records

void records_free(record_book *book);

const record *records_find(const record_book *book, uint64_t id); // NULL for none; lasts until a change

int records_count(const record_book *book);
const record *records_at(const record_book *book, int index);

// Keeps a copy if it is the best of its id: at a higher speed, or at the same speed in less time.
bool records_offer(record_book *book, const record *entry);

static inline int record_ticks(const record *entry) {
    return entry->splits[entry->count - 1];
}
