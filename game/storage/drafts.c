#include "game/storage/drafts.h"

#include "engine/assets/pack.h"
#include "engine/base/text.h"
#include "engine/base/wire.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"

#include <stdio.h>
#include <string.h>

static const char MAGIC[] = "LABIDRFT", EXTENSION[] = ".draft";

enum { FORMAT = 1, MAGIC_BYTES = sizeof MAGIC - 1, FORMAT_BYTES = 4, HASH_BYTES = 8 };
enum { MAX_BYTES = 2 * PACK_MAX_FILE_BYTES };

static os_path folder_of(const store *home) {
    return path_join(home->folder.text, "drafts");
}

os_path draft_level_path(const char *path) {
    // The nearest folder that exists is resolved, so that the name stays the same once the rest are made.
    os_path folder = path_folder(path);
    os_path rest = path_name(path);
    while (file_is_absent(folder.text) && strcmp(folder.text, path_folder(folder.text).text) != 0) {
        rest = path_join(path_name(folder.text).text, rest.text);
        folder = path_folder(folder.text);
    }
    const os_path resolved = path_resolved(folder.text);
    return resolved.text[0] ? path_join(resolved.text, rest.text) : path_of(path);
}

os_path draft_new_file(const store *home) {
    char name[96];
    snprintf(name, sizeof name, "%s_%08x%s", clock_file_stamp(clock_unix_seconds()).text,
             (unsigned)clock_fresh_seed(), EXTENSION);
    return path_join(folder_of(home).text, name);
}

// The level may be private, so its draft is. No bytes means no draft.
static bool write_or_remove(const store_job *job, diag_list *failures) {
    if (job->bytes.size == 0) {
        return file_remove(job->path.text, failures);
    }
    return file_write_with_folder(job->path.text, buffer_span(&job->bytes), FILE_SECRET, failures);
}

void draft_encode(const draft *edit, buffer *out) {
    buffer_append_text(out, MAGIC);
    wire_put_fixed(out, FORMAT, FORMAT_BYTES);
    wire_put_span(out, (byte_span){(const uint8_t *)edit->level.text, strlen(edit->level.text)});
    wire_put_fixed(out, edit->base_hash, HASH_BYTES);
    wire_put_span(out, buffer_span(&edit->text));
}

void draft_write(store *home, const draft *edit) {
    buffer bytes = {0};
    draft_encode(edit, &bytes);
    if (!bytes.failed) {
        store_submit(
            home, &(store_job_desc){edit->file.text, buffer_span(&bytes), write_or_remove, .replaces = true});
    }
    buffer_free(&bytes);
}

void draft_remove(store *home, const char *file) {
    store_submit(home, &(store_job_desc){file, .write = write_or_remove, .replaces = true});
}

void draft_free(draft *edit) {
    buffer_free(&edit->text);
    *edit = (draft){0};
}

bool draft_decode(byte_span bytes, draft *out) {
    if (bytes.size < MAGIC_BYTES || memcmp(bytes.data, MAGIC, MAGIC_BYTES) != 0) {
        return false;
    }
    wire_reader in = {{bytes.data + MAGIC_BYTES, bytes.size - MAGIC_BYTES}};
    const uint64_t format = wire_get_fixed(&in, FORMAT_BYTES);
    const byte_span level = wire_get_span(&in);
    out->base_hash = wire_get_fixed(&in, HASH_BYTES);
    const byte_span text = wire_get_span(&in);
    if (format != FORMAT || !wire_is_done(&in) || level.size == 0 || level.size >= sizeof out->level.text) {
        return false;
    }
    memcpy(out->level.text, level.data, level.size);
    buffer_append(&out->text, text.data, text.size);
    return !out->text.failed;
}

bool draft_read(const char *file, draft *out) {
    diag_list ignored = {0};
    buffer bytes = {0};
    draft_free(out);
    out->file = path_of(file);
    const bool read = PATH_ENDS_IN(file, EXTENSION) && file_read(file, MAX_BYTES, &bytes, &ignored) &&
                      draft_decode(buffer_span(&bytes), out);
    buffer_free(&bytes);
    diag_free(&ignored);
    return read;
}

bool draft_next(const store *home, int *cursor, draft *out) {
    arena memory = {0};
    diag_list ignored = {0};
    folder_listing listing = {0};
    if (store_is_writable(home)) {
        folder_list(folder_of(home).text, &memory, &listing, &ignored);
    }
    bool found = false;
    while (!found && *cursor < listing.count) {
        const char *name = listing.names[listing.count - ++*cursor];
        found = draft_read(path_join(folder_of(home).text, name).text, out);
    }
    diag_free(&ignored);
    arena_free(&memory);
    return found;
}

// The first release's drafts: NAME.unsaved, NAME-2.unsaved and so on.
static bool find_beside(const char *level, draft *out) {
    arena memory = {0};
    diag_list ignored = {0};
    folder_listing listing = {0};
    const os_path folder = path_folder(level);
    const os_path name = path_name(level);
    folder_list(folder.text, &memory, &listing, &ignored);
    bool found = false;
    for (int i = 0; i < listing.count && !found; i++) {
        if (text_starts_with(listing.names[i], name.text)) {
            const char *rest = listing.names[i] + strlen(name.text);
            draft_free(out);
            *out = (draft){path_join(folder.text, listing.names[i]), path_of(level), DRAFT_BASE_UNKNOWN};
            found = strcmp(rest + strspn(rest, "-0123456789"), ".unsaved") == 0 &&
                    file_read(out->file.text, PACK_MAX_FILE_BYTES, &out->text, &ignored);
        }
    }
    diag_free(&ignored);
    arena_free(&memory);
    return found;
}

bool draft_find(const store *home, const char *level, draft *out) {
    for (int cursor = 0; draft_next(home, &cursor, out);) {
        if (strcmp(out->level.text, level) == 0) {
            return true;
        }
    }
    return store_is_writable(home) && find_beside(level, out);
}
