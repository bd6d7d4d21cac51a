// The player's best times: of each level that was ever cleared, and of each course that was ever won.
// They are known by a hash of what was played, so a level that is edited starts afresh.
#pragma once

#include "engine/base/buffer.h"
#include "engine/os/store.h"

enum { RECORDS_FORMAT = 1 };

typedef struct {
    uint64_t id;
    const char *name;  // only for whoever reads the file
    int speed_percent; // below 100, the game was slowed
    const int *splits; // the tick on which each level was cleared; the last is the time
    int count;
} record;

// Ready to use as {.file = {path, RECORDS_FORMAT}}. With an empty path, records last until the end.
typedef struct {
    store file;
    buffer items; // of `record`
    arena memory;
} record_book;

// Adds what the file has to what the book has, keeping the better of any two.
void records_load(record_book *book, diag_list *problems);

// Takes in what another running copy has saved meanwhile, too.
void records_save(record_book *book, diag_list *problems);
void records_free(record_book *book);

const record *records_find(const record_book *book, uint64_t id); // NULL for none; lasts until a change

// Keeps a copy if it is the best of its id: at a higher speed, or at the same speed in less time.
bool records_offer(record_book *book, const record *entry);

static inline int record_ticks(const record *entry) {
    return entry->splits[entry->count - 1];
}
