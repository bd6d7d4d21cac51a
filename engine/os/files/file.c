#include "engine/os/files/file.h"

#include "engine/os/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef EDQUOT // Windows has none
#define EDQUOT ENOSPC
#endif

bool file_fail(const char *path, int error, diag_list *problems) {
    static const struct {
        int error;
        const char *key;
    } CAUSES[] = {
        {ENOENT, "file.missing"},   {EACCES, "file.denied"},      {EPERM, "file.denied"},
        {EROFS, "file.read_only"},  {ENOSPC, "file.disk_full"},   {EDQUOT, "file.disk_full"},
        {EISDIR, "file.is_folder"}, {ENOTDIR, "file.not_folder"}, {ENOMEM, "diag.no_memory"},
        {EFBIG, "file.disk_full"},  {EBUSY, "file.in_use"},
    };
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].error == error) {
            return DIAG_FAIL(problems, IN_FILE(path), CAUSES[i].key);
        }
    }
    return DIAG_FAIL(problems, IN_FILE(path), "file.failed", strerror(error));
}

bool file_is_absent(const char *path) {
    const int error = system_look_up(path);
    return error == ENOENT || error == ENOTDIR;
}

bool file_read(const char *path, size_t limit, buffer *out, diag_list *problems) {
    buffer_clear(out);
    const file_info info = file_inspect(path);
    if (info.kind == FILE_MISSING) {
        const int error = system_look_up(path);
        return file_fail(path, error ? error : ENOENT, problems);
    }
    if (info.kind == FILE_FOLDER) {
        return file_fail(path, EISDIR, problems);
    }
    if (info.kind == FILE_SPECIAL) { // opening a pipe would wait for ever
        return DIAG_FAIL(problems, IN_FILE(path), "file.special");
    }
    if (info.size > limit) {
        return DIAG_FAIL(problems, IN_FILE(path), "file.too_big", NUMERAL((int64_t)(limit >> 20)));
    }
    const size_t size = (size_t)info.size;
    const int error = buffer_reserve(out, size) ? system_read(path, 0, size, out) : ENOMEM;
    return error == 0 || file_fail(path, error, problems);
}

bool file_read_part(const char *path, uint64_t offset, size_t size, buffer *out) {
    buffer_clear(out);
    return file_inspect(path).kind == FILE_REGULAR && buffer_reserve(out, size) &&
           system_read(path, offset, size, out) == 0;
}

bool file_write(const char *path, byte_span bytes, file_safety safety, diag_list *problems) {
    if (file_inspect(path).kind == FILE_SPECIAL) { // a rename would replace /dev/null or a pipe
        const int error = system_write(path, bytes, FILE_QUICK, NULL);
        return error == 0 || file_fail(path, error, problems);
    }
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld.tmp", system_process_id());
    const os_path temporary = path_with_suffix(path, suffix);
    int error = system_write(temporary.text, bytes, safety, safety == FILE_SECRET ? NULL : path);
    error = error ? error : system_rename(temporary.text, path);
    if (error != 0) {
        system_remove(temporary.text);
        return error == ENOENT ? DIAG_FAIL(problems, IN_FILE(path), "file.no_parent")
                               : file_fail(path, error, problems);
    }
    if (safety != FILE_QUICK) {
        system_sync(path_folder(path).text);
    }
    return true;
}

bool file_write_with_folder(const char *path, byte_span bytes, file_safety safety, diag_list *problems) {
    return folder_make(path_folder(path).text, problems) && file_write(path, bytes, safety, problems);
}

bool file_make_writable(const char *path, diag_list *problems) {
    const int error = system_make_writable(path);
    return error == 0 || file_fail(path, error, problems);
}

bool file_remove(const char *path, diag_list *problems) {
    const int error = system_remove(path);
    return error == 0 || error == ENOENT || file_fail(path, error, problems);
}

bool folder_remove(const char *path, diag_list *problems) {
    const int error = system_remove_folder(path);
    return error == 0 || file_fail(path, error, problems);
}

bool file_rename(const char *from, const char *to, diag_list *problems) {
    const int error = system_rename(from, to);
    return error == 0 || file_fail(file_is_absent(from) ? from : to, error, problems);
}

bool file_has_bytes(const char *path, byte_span bytes) {
    buffer held = {0};
    diag_list ignored = {0};
    const bool same = file_inspect(path).size == bytes.size && file_read(path, bytes.size, &held, &ignored) &&
                      held.size == bytes.size &&
                      (held.size == 0 || memcmp(held.data, bytes.data, held.size) == 0);
    diag_free(&ignored);
    buffer_free(&held);
    return same;
}

os_path file_unused_name(const char *stem, const char *ending) {
    os_path name = path_with_suffix(stem, ending);
    for (int number = 2; system_is_taken(name.text); number++) {
        name = path_numbered(stem, number, ending);
    }
    return name;
}

bool folder_make(const char *path, diag_list *problems) {
    os_path partial = path_of(path);
    const size_t length = strlen(partial.text);
    for (size_t end = system_root_length(partial.text) + 1; end <= length; end++) {
        const char next = partial.text[end];
        if (next != '/' && next != 0) {
            continue;
        }
        partial.text[end] = 0;
        const int error =
            file_inspect(partial.text).kind == FILE_MISSING ? system_make_folder(partial.text) : 0;
        if (error != 0 && error != EEXIST) {
            return file_fail(partial.text, error, problems);
        }
        partial.text[end] = next;
    }
    return file_inspect(path).kind == FILE_FOLDER || file_fail(path, ENOTDIR, problems);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Returns 0 or an errno value.
static int sort_names(const buffer *names, arena *memory, folder_listing *out) {
    int count = 0;
    for (size_t i = 0; i < names->size; i++) {
        count += names->data[i] == 0;
    }
    const char *name = arena_copy_span(memory, buffer_text(names), names->size);
    const char **sorted = ARENA_NEW(memory, const char *, count);
    if (names->failed || !name || !sorted) {
        return ENOMEM;
    }
    out->names = sorted;
    for (int i = 0; i < count; i++, name += strlen(name) + 1) {
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            sorted[out->count++] = name;
        }
    }
    qsort(sorted, (size_t)out->count, sizeof *sorted, by_name);
    return 0;
}

bool folder_list(const char *path, arena *memory, folder_listing *out, diag_list *problems) {
    *out = (folder_listing){0};
    buffer names = {0};
    int error = system_list(path, &names);
    error = error ? error : sort_names(&names, memory, out);
    buffer_free(&names);
    return error == 0 || file_fail(path, error, problems);
}

// file_write names its temporary file NAME.PID.tmp.
static bool is_leftover(const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        const size_t digits = strspn(dot + 1, "0123456789");
        if (digits > 0 && digits < 10 && strcmp(dot + 1 + digits, ".tmp") == 0) {
            return system_process_is_gone(strtol(dot + 1, NULL, 10));
        }
    }
    return false;
}

void folder_remove_leftovers(const char *path) {
    buffer names = {0};
    system_list(path, &names);
    for (size_t at = 0; at < names.size; at += strlen(buffer_text(&names) + at) + 1) {
        if (is_leftover(buffer_text(&names) + at)) {
            system_remove(path_join(path, buffer_text(&names) + at).text);
        }
    }
    buffer_free(&names);
}

bool folder_lock_take(const char *path, double timeout, folder_lock *out) {
    const double deadline = clock_seconds() + timeout;
    while (!system_try_lock(path, out)) {
        if (clock_seconds() >= deadline) {
            return false;
        }
        clock_sleep(0.002);
    }
    return true;
}
