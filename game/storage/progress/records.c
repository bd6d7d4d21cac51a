#include "game/storage/progress/records.h"

#include "engine/assets/pack.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

int records_count(const record_book *book) {
    return (int)(book->items.size / sizeof(record));
}

static record *item_at(const record_book *book, int index) {
    return (record *)book->items.data + index;
}

const record *records_at(const record_book *book, int index) {
    return item_at(book, index);
}

static record *find(const record_book *book, uint64_t id) {
    for (int i = 0; i < records_count(book); i++) {
        if (item_at(book, i)->id == id) {
            return item_at(book, i);
        }
    }
    return NULL;
}

const record *records_find(const record_book *book, uint64_t id) {
    return find(book, id);
}

bool records_offer(record_book *book, const record *entry) {
    record *held = find(book, entry->id);
    if (held && (entry->speed_percent != held->speed_percent ? entry->speed_percent < held->speed_percent
                                                             : record_ticks(entry) >= record_ticks(held))) {
        return false;
    }
    int *splits = ARENA_NEW(&book->memory, int, entry->count);
    const record copy = {entry->id, arena_copy_text(&book->memory, entry->name), entry->speed_percent, splits,
                         entry->count};
    if (!splits || !copy.name) {
        return false;
    }
    memcpy(splits, entry->splits, (size_t)entry->count * sizeof *splits);
    if (held) {
        *held = copy;
    } else {
        buffer_append(&book->items, &copy, sizeof copy);
    }
    return true;
}

// Returns how many there were, or 0 if any is not a positive number.
static int read_numbers(const char *text, int *out, int capacity) {
    int count = 0;
    for (char *end = NULL; *text; text = end) {
        const long long number = strtoll(text, &end, 10);
        if (number <= 0 || number > INT_MAX || count == capacity) {
            return 0;
        }
        out[count++] = (int)number;
    }
    return count;
}

static bool read_record(record_book *book, const ini_section *section) {
    int splits[PACK_MAX_LEVELS];
    const char *id = ini_raw_value(section, "id");
    char *id_end = NULL;
    record entry = {strtoull(id, &id_end, 16), ini_raw_value(section, "name"), .splits = splits};
    entry.count = read_numbers(ini_raw_value(section, "ticks"), splits, COUNT_OF(splits));
    if (id_end == id || *id_end || entry.count == 0 ||
        !read_numbers(ini_raw_value(section, "speed"), &entry.speed_percent, 1)) {
        return false;
    }
    records_offer(book, &entry);
    return true;
}

static bool add_all(record_book *book, const record_book *from) {
    bool any = false;
    for (int i = 0; i < records_count(from); i++) {
        any |= records_offer(book, item_at(from, i));
    }
    return any;
}

static store_merge_result merge_file(store_file *file, const ini_file *contents, store_source source,
                                     diag_list *problems) {
    (void)source;
    record_book *book = (record_book *)file;
    record_book stored = {0};
    bool whole = true;
    for (const ini_section *section = contents->sections; section < contents->sections + contents->count;
         section++) {
        if (strcmp(section->name, "record") != 0 || !read_record(&stored, section)) {
            whole = DIAG_FAIL(problems, ini_place(contents, section->line), "records.malformed");
        }
    }
    const bool holds_more = add_all(&stored, book);
    add_all(book, &stored);
    records_free(&stored);
    return !whole ? STORE_REFUSED : holds_more ? STORE_HOLDS_MORE : STORE_MERGED;
}

static void write_file(const store_file *file, buffer *text) {
    const record_book *book = (const record_book *)file;
    for (int i = 0; i < records_count(book); i++) {
        const record *entry = item_at(book, i);
        buffer_printf(text,
                      "%s[record]\nid = %016" PRIx64 "\nname = %.*s\nspeed = %d\nticks =", i > 0 ? "\n" : "",
                      entry->id, (int)strcspn(entry->name, "\r\n"), entry->name, entry->speed_percent);
        for (int split = 0; split < entry->count; split++) {
            buffer_printf(text, " %d", entry->splits[split]);
        }
        buffer_append_text(text, "\n");
    }
}

const store_file_kind RECORDS_FILE = {"records.ini", .format = 1, .merge = merge_file, .write = write_file};

void records_free(record_book *book) {
    store_detach(&book->file);
    buffer_free(&book->items);
    arena_free(&book->memory);
}
