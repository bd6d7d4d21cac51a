#include "engine/assets/watch.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"

static const double LOOK_INTERVAL = 0.1, SETTLE_INTERVAL = 0.05; // seconds
enum { MOST_ENTRIES = 12000, ENTRIES_A_LOOK = 200 };

struct watched {
    const char *path;
    file_info info;
    int depth; // left below it
};

static void add(watcher *watch, const char *path, file_info info, int depth) {
    const char *copy = watch->count < MOST_ENTRIES ? arena_copy_text(&watch->memory, path) : NULL;
    if (copy) {
        watch->entries[watch->count++] = (watched){copy, info, depth};
    }
}

static void add_contents(watcher *watch, const watched *folder) {
    arena scratch = {0};
    diag_list ignored = {0};
    folder_listing listing;
    folder_list(folder->path, &scratch, &listing, &ignored);
    for (int i = 0; i < listing.count && watch->count < MOST_ENTRIES; i++) {
        const char *name = listing.names[i];
        const os_path path = path_join(folder->path, name);
        const file_info info = file_inspect(path.text);
        if (name[0] != '.' &&
            (info.kind == FILE_FOLDER ? folder->depth > 1 : path_has_ending(name, watch->extensions))) {
            add(watch, path.text, info, folder->depth - 1);
        }
    }
    diag_free(&ignored);
    arena_free(&scratch);
}

// A folder's own stamp is left out: it also changes for an editor's temporary files.
static void survey(watcher *watch) {
    arena_free(&watch->memory);
    watch->count = 0;
    watch->entries = ARENA_NEW(&watch->memory, watched, MOST_ENTRIES);
    const char *const roots[] = {watch->path.text, watch->folder.text, watch->file.text};
    for (int i = 0; i < COUNT_OF(roots) && watch->entries; i++) {
        if (roots[i][0]) {
            add(watch, roots[i], file_inspect(roots[i]), watch->depth);
        }
    }
    watch->seen = HASH_START;
    for (int i = 0; i < watch->count; i++) {
        const watched *entry = &watch->entries[i];
        const bool folder = entry->info.kind == FILE_FOLDER;
        if (folder) {
            add_contents(watch, entry);
        }
        watch->seen = hash_number(hash_text(watch->seen, entry->path), folder ? 1 : entry->info.stamp);
    }
}

void watch_begin(watcher *watch, const watch_desc *desc) {
    watch_end(watch);
    watch->path = path_of(desc->path);
    watch->folder = path_of(desc->folder ? desc->folder : "");
    watch->file = path_of(desc->file ? desc->file : "");
    watch->depth = desc->depth;
    watch->extensions = desc->extensions;
    survey(watch);
    watch->reported = watch->seen;
}

void watch_end(watcher *watch) {
    arena_free(&watch->memory);
    *watch = (watcher){0};
}

static bool is_touched(const watched *entry) {
    return file_inspect(entry->path).stamp != entry->info.stamp;
}

// Looks at the first entries every time and at the rest in turn, so that a huge folder costs no more.
static bool anything_touched(watcher *watch) {
    const int always = min_int(watch->count, ENTRIES_A_LOOK);
    const int rest = watch->count - always;
    bool touched = false;
    for (int i = 0; i < always && !touched; i++) {
        touched = is_touched(&watch->entries[i]);
    }
    for (int i = 0; i < min_int(rest, ENTRIES_A_LOOK) && !touched; i++) {
        watch->turn = (watch->turn + 1) % rest;
        touched = is_touched(&watch->entries[always + watch->turn]);
    }
    return touched;
}

bool watch_poll(watcher *watch, double now) {
    if (now < watch->next_look) {
        return false;
    }
    const uint64_t before = watch->seen;
    if (anything_touched(watch)) {
        survey(watch);
    }
    const bool still = watch->seen == before;
    const bool changed = still && watch->seen != watch->reported;
    watch->next_look = now + (still ? LOOK_INTERVAL : SETTLE_INTERVAL);
    watch->reported = still ? watch->seen : watch->reported;
    return changed;
}
