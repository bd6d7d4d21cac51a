#include "game/storage/progress/progress.h"

#include "engine/base/utf8.h"
#include "game/storage/percent.h"

#include <string.h>

#define AT(field) offsetof(progress_entry, field)

static const key_desc NUMBERS[] = {
    {"progress", "stars", KEY_INTEGER, AT(stars), .least = "0", .most = "255"},
    {"progress", "wallet", KEY_INTEGER, AT(carry_over), .least = "0", .most = "100000000"},
    {"progress", "depth", KEY_INTEGER, AT(depth), .least = "0", .most = "1000000"},
    {"progress", "speed", KEY_INTEGER, AT(speed_percent), .least = "0", .most = "100"},
    {"progress", "medal", KEY_INTEGER, AT(medal), .least = "0", .most = "3"},
    {"progress", "on_day", KEY_INTEGER, AT(on_day), .least = "0", .most = "1"},
    {"progress", "tips", KEY_INTEGER, AT(tips), .least = "0", .most = "65535"},
};

static progress_entry *first_of(const progress_book *book) {
    return (progress_entry *)book->entries.data;
}

int progress_count(const progress_book *book) {
    return (int)(book->entries.size / sizeof(progress_entry));
}

const progress_entry *progress_at(const progress_book *book, int index) {
    return &first_of(book)[index];
}

static progress_entry *find(const progress_book *book, const char *name) {
    for (int i = 0; i < progress_count(book); i++) {
        if (strcmp(first_of(book)[i].name, name) == 0) {
            return &first_of(book)[i];
        }
    }
    return NULL;
}

// A name that does not fit is cut between two bytes.
static void encode_name(char *out, size_t capacity, const char *name) {
    size_t length = 0;
    for (; *name && length + sizeof(percent_byte) <= capacity; name++) {
        length += utf8_copy(out + length, capacity - length, percent_encode(*name).text);
    }
    out[length] = 0;
}

void progress_choose_pack(progress_book *book, const char *root, const char *name) {
    book->pack_root = path_of(root);
    book->pack_name = path_of(name);
}

static const char *name_in_pack(const progress_book *book, const char *file) {
    const size_t length = strlen(book->pack_root.text);
    const char *inside = strncmp(file, book->pack_root.text, length) == 0 ? file + length : file;
    return inside + strspn(inside, "/");
}

static progress_entry entry_named(const progress_book *book, const char *name) {
    progress_entry blank = {""};
    encode_name(blank.name, sizeof blank.name, name);
    const progress_entry *known = find(book, blank.name);
    return known ? *known : blank;
}

progress_entry progress_of(const progress_book *book, const char *level_file) {
    return progress_in_generation(book, level_file, GENERATION_A);
}

progress_entry progress_in_generation(const progress_book *book, const char *level_file, int generation) {
    os_path name =
        level_file ? path_join(book->pack_name.text, name_in_pack(book, level_file)) : book->pack_name;
    if (generation > GENERATION_A) {
        name = path_join(name.text, (char[]){generation_letter(generation), 0});
    }
    return entry_named(book, name.text);
}

progress_entry progress_of_tips(const progress_book *book, const char *game) {
    return entry_named(book, path_join("tips", game).text);
}

bool progress_has_pack(const progress_book *book, const char *name) {
    progress_entry wanted;
    encode_name(wanted.name, sizeof wanted.name, name);
    const size_t length = strlen(wanted.name);
    for (int i = 0; i < progress_count(book); i++) {
        const char *held = first_of(book)[i].name;
        if (strncmp(held, wanted.name, length) == 0 && (held[length] == 0 || held[length] == '/')) {
            return true;
        }
    }
    return false;
}

bool progress_move_entry(progress_entry *entry, const char *from, const char *to) {
    progress_entry old;
    encode_name(old.name, sizeof old.name, from);
    size_t length = strlen(old.name);
    length -= length > 0 && old.name[length - 1] == '/';
    if (strncmp(entry->name, old.name, length) != 0 || (entry->name[length] && entry->name[length] != '/')) {
        return false;
    }
    progress_entry moved;
    encode_name(moved.name, sizeof moved.name, to);
    const os_path name =
        entry->name[length] ? path_join(moved.name, entry->name + length + 1) : path_of(moved.name);
    utf8_copy(entry->name, sizeof entry->name, name.text);
    return true;
}

bool progress_merge(progress_book *book, const progress_entry *entry) {
    progress_entry *held = find(book, entry->name);
    if (!held) {
        buffer_append(&book->entries, entry, sizeof *entry);
        return true;
    }
    const bool deeper = entry->speed_percent == held->speed_percent
                            ? entry->depth > held->depth
                            : entry->speed_percent > held->speed_percent;
    const bool better = deeper || (entry->stars & ~held->stars) || entry->carry_over > held->carry_over ||
                        entry->medal > held->medal || entry->on_day > held->on_day ||
                        (entry->tips & ~held->tips);
    held->medal = max_int(held->medal, entry->medal);
    held->on_day |= entry->on_day;
    held->tips |= entry->tips;
    held->stars |= entry->stars;
    held->carry_over = max_int(held->carry_over, entry->carry_over);
    if (deeper) {
        held->depth = entry->depth;
        held->speed_percent = entry->speed_percent;
    }
    return better;
}

static bool read_entry(const ini_file *file, const ini_section *section, progress_entry *out,
                       diag_list *problems) {
    bool fine = true;
    for (const ini_entry *line = section->entries; line < section->entries + section->count; line++) {
        if (strcmp(line->key, "name") == 0) {
            utf8_copy(out->name, sizeof out->name, line->raw);
        }
        for (const key_desc *key = NUMBERS; key < NUMBERS + COUNT_OF(NUMBERS); key++) {
            fine &= strcmp(line->key, key->name) != 0 ||
                    key_store(key, line, out, ini_place(file, line->line), problems);
        }
    }
    return fine && (out->name[0] || DIAG_FAIL(problems, ini_place(file, section->line), "records.malformed"));
}

static bool add_all(progress_book *book, const progress_book *from) {
    bool any = false;
    for (int i = 0; i < progress_count(from); i++) {
        any |= progress_merge(book, &first_of(from)[i]);
    }
    return any;
}

static store_merge_result merge_file(store_file *file, const ini_file *contents, store_source source,
                                     diag_list *problems) {
    (void)source;
    progress_book *book = (progress_book *)file;
    progress_book stored = {0};
    bool whole = true;
    for (int i = 0; i < contents->count; i++) {
        progress_entry entry = {""};
        if (read_entry(contents, &contents->sections[i], &entry, problems)) {
            progress_merge(&stored, &entry);
        } else {
            whole = false;
        }
    }
    const bool holds_more = add_all(&stored, book);
    add_all(book, &stored);
    progress_free(&stored);
    return !whole ? STORE_REFUSED : holds_more ? STORE_HOLDS_MORE : STORE_MERGED;
}

static void write_file(const store_file *file, buffer *text) {
    const progress_book *book = (const progress_book *)file;
    for (int i = 0; i < progress_count(book); i++) {
        const progress_entry *entry = &first_of(book)[i];
        buffer_printf(text, "%s[progress]\nname = %s\n", i > 0 ? "\n" : "", entry->name);
        for (const key_desc *key = NUMBERS; key < NUMBERS + COUNT_OF(NUMBERS); key++) {
            const int value = *(const int *)((const char *)entry + key->offset);
            if (value > 0) {
                buffer_printf(text, "%s = %d\n", key->name, value);
            }
        }
    }
}

const store_file_kind PROGRESS_FILE = {"progress.ini", .format = 1, .merge = merge_file, .write = write_file};

void progress_free(progress_book *book) {
    store_detach(&book->file);
    buffer_free(&book->entries);
}
