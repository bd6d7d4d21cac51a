#include "game/storage/packs/pack_index.h"

#include "game/storage/percent.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEX = 16, MOST_REVISIONS = 1000000000 };

static pack_entry *entries_of(const pack_index *index) {
    return (pack_entry *)index->entries.data;
}

int pack_index_count(const pack_index *index) {
    return (int)(index->entries.size / sizeof(pack_entry));
}

const pack_entry *pack_index_at(const pack_index *index, int position) {
    return &entries_of(index)[position];
}

// The position of the first entry that has this name, or would follow it.
static int position_of(const pack_index *index, const char *progress_name) {
    int low = 0;
    for (int high = pack_index_count(index); low < high;) {
        const int middle = (low + high) / 2;
        if (strcmp(entries_of(index)[middle].progress_name, progress_name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool has_name(const pack_index *index, int position, const char *progress_name) {
    return position < pack_index_count(index) &&
           strcmp(entries_of(index)[position].progress_name, progress_name) == 0;
}

const pack_entry *pack_index_find_name(const pack_index *index, const char *progress_name) {
    const int position = position_of(index, progress_name);
    return has_name(index, position, progress_name) ? &entries_of(index)[position] : NULL;
}

const pack_entry *pack_index_find_path(const pack_index *index, const char *path) {
    const pack_entry *latest = NULL;
    for (int i = 0; i < pack_index_count(index) && path[0]; i++) {
        const pack_entry *entry = &entries_of(index)[i];
        if (!entry->removed && strcmp(entry->pack.path, path) == 0 &&
            (!latest || entry->revision > latest->revision)) {
            latest = entry;
        }
    }
    return latest;
}

static pack_entry *find(const pack_index *index, const char *progress_name, const char *path) {
    for (int i = position_of(index, progress_name); has_name(index, i, progress_name); i++) {
        if (strcmp(entries_of(index)[i].pack.path, path) == 0) {
            return &entries_of(index)[i];
        }
    }
    return NULL;
}

static void insert(pack_index *index, const pack_entry *entry) {
    const int count = pack_index_count(index);
    int position = position_of(index, entry->progress_name);
    while (has_name(index, position, entry->progress_name)) {
        position++;
    }
    buffer_append(&index->entries, entry, sizeof *entry);
    if (pack_index_count(index) > count) {
        pack_entry *place = &entries_of(index)[position];
        memmove(place + 1, place, (size_t)(count - position) * sizeof *place);
        *place = *entry;
    }
}

static int next_revision(const pack_index *index) {
    int highest = 0;
    for (int i = 0; i < pack_index_count(index); i++) {
        highest = max_int(highest, entries_of(index)[i].revision);
    }
    return min_int(highest + 1, MOST_REVISIONS);
}

// Keeps a copy, unless the index has as late a revision of it.
static void merge(pack_index *index, pack_entry entry) {
    pack_entry *held = find(index, entry.progress_name, entry.pack.path);
    if (held && held->revision >= entry.revision) {
        return;
    }
    const char **texts[] = {&entry.progress_name, &entry.progress_folder, &entry.pack.path, &entry.pack.id,
                            &entry.pack.title};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = arena_copy_text(&index->memory, *texts[i]);
        if (!*texts[i]) {
            return;
        }
    }
    if (held) {
        *held = entry;
    } else {
        insert(index, &entry);
    }
}

bool pack_index_mark_removed(pack_index *index, const char *path) {
    bool changed = false;
    for (int i = 0; i < pack_index_count(index) && path[0]; i++) {
        pack_entry *entry = &entries_of(index)[i];
        if (!entry->removed && strcmp(entry->pack.path, path) == 0) {
            entry->revision = next_revision(index);
            entry->removed = changed = true;
        }
    }
    return changed;
}

static bool is_unchanged(const pack_identity *a, const pack_identity *b) {
    return strcmp(a->id, b->id) == 0 && strcmp(a->title, b->title) == 0 && a->level_count == b->level_count &&
           memcmp(a->levels, b->levels, (size_t)a->level_count * sizeof *a->levels) == 0;
}

bool pack_index_put(pack_index *index, const pack_entry *entry) {
    const pack_entry *held = find(index, entry->progress_name, entry->pack.path);
    if (held && !held->removed && is_unchanged(&held->pack, &entry->pack)) {
        return false;
    }
    pack_index_mark_removed(index, entry->pack.path);
    pack_entry latest = *entry;
    latest.revision = next_revision(index);
    merge(index, latest);
    return true;
}

static void write_text(buffer *out, const char *key, const char *text) {
    if (!text[0]) {
        return;
    }
    buffer_printf(out, "%s = ", key);
    for (; *text; text++) {
        buffer_append_text(out, percent_encode(*text).text);
    }
    buffer_append_text(out, "\n");
}

static void read_levels(const char *raw, pack_identity *out) {
    for (char *end; out->level_count < IDENTITY_LEVELS; raw = end) {
        const uint32_t hash = (uint32_t)strtoul(raw, &end, HEX);
        if (end == raw) {
            return;
        }
        out->levels[out->level_count++] = hash;
    }
}

static pack_entry read_entry(const ini_section *section, arena *memory) {
    const long revision = strtol(ini_raw_value(section, "revision"), NULL, 10);
    pack_entry entry = {percent_decode(ini_raw_value(section, "progress"), memory),
                        percent_decode(ini_raw_value(section, "folder"), memory),
                        {percent_decode(ini_raw_value(section, "path"), memory),
                         percent_decode(ini_raw_value(section, "id"), memory),
                         percent_decode(ini_raw_value(section, "title"), memory)},
                        .removed = strcmp(ini_raw_value(section, "removed"), "yes") == 0,
                        .revision = revision > 0 && revision < MOST_REVISIONS ? (int)revision : 0};
    read_levels(ini_raw_value(section, "levels"), &entry.pack);
    return entry;
}

// A copy's revisions were counted elsewhere, so it only adds entries, and takes no pack's path from it.
static void merge_from_copy(pack_index *index, pack_entry entry) {
    if (!find(index, entry.progress_name, entry.pack.path)) {
        entry.removed |= pack_index_find_path(index, entry.pack.path) != NULL;
        merge(index, entry);
    }
}

static bool holds_more_than(const pack_index *index, const pack_index *stored) {
    for (int i = 0; i < pack_index_count(index); i++) {
        const pack_entry *entry = &entries_of(index)[i];
        const pack_entry *there = find(stored, entry->progress_name, entry->pack.path);
        if (!there || there->revision < entry->revision) {
            return true;
        }
    }
    return false;
}

static store_merge_result merge_file(store_file *file, const ini_file *contents, store_source source,
                                     diag_list *problems) {
    pack_index *index = (pack_index *)file;
    pack_index stored = {0};
    bool whole = true;
    for (int i = 0; i < contents->count; i++) {
        const pack_entry entry = read_entry(&contents->sections[i], &stored.memory);
        if (entry.progress_name[0]) {
            merge(&stored, entry);
            (source == STORE_COPY ? merge_from_copy : merge)(index, entry);
        } else {
            whole = DIAG_FAIL(problems, ini_place(contents, contents->sections[i].line), "records.malformed");
        }
    }
    const bool holds_more = holds_more_than(index, &stored);
    pack_index_free(&stored);
    return !whole ? STORE_REFUSED : holds_more ? STORE_HOLDS_MORE : STORE_MERGED;
}

static void write_file(const store_file *file, buffer *out) {
    const pack_index *index = (const pack_index *)file;
    for (int i = 0; i < pack_index_count(index); i++) {
        const pack_entry *entry = &entries_of(index)[i];
        buffer_printf(out, "%s[pack]\n", i > 0 ? "\n" : "");
        write_text(out, "progress", entry->progress_name);
        write_text(out, "folder", entry->progress_folder);
        write_text(out, "path", entry->pack.path);
        write_text(out, "id", entry->pack.id);
        write_text(out, "title", entry->pack.title);
        buffer_append_text(out, "levels =");
        for (int level = 0; level < entry->pack.level_count; level++) {
            buffer_printf(out, " %08" PRIx32, entry->pack.levels[level]);
        }
        buffer_printf(out, "\n%srevision = %d\n", entry->removed ? "removed = yes\n" : "", entry->revision);
    }
}

const store_file_kind PACK_INDEX_FILE = {"packs.ini", .format = 1, .merge = merge_file, .write = write_file};

void pack_index_free(pack_index *index) {
    store_detach(&index->file);
    buffer_free(&index->entries);
    arena_free(&index->memory);
}
