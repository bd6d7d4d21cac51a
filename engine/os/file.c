#include "engine/os/file.h"

#include "engine/base/hash.h"
#include "engine/os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_fail(const char *path, int error, diag_list *problems) {
    static const struct {
        int error;
        const char *key;
    } CAUSES[] = {
        {ENOENT, "file.missing"},   {EACCES, "file.denied"},      {EPERM, "file.denied"},
        {EROFS, "file.read_only"},  {ENOSPC, "file.disk_full"},   {EDQUOT, "file.disk_full"},
        {EISDIR, "file.is_folder"}, {ENOTDIR, "file.not_folder"}, {ENOMEM, "diag.no_memory"},
        {EFBIG, "file.disk_full"},
    };
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].error == error) {
            return DIAG_FAIL(problems, IN_FILE(path), CAUSES[i].key);
        }
    }
    return DIAG_FAIL(problems, IN_FILE(path), "file.failed", strerror(error));
}

file_info file_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (file_info){FILE_MISSING};
    }
    file_info info = {.kind = FILE_SPECIAL, .size = (uint64_t)status.st_size, .stamp = HASH_START};
    if (S_ISREG(status.st_mode)) {
        info.kind = FILE_REGULAR;
    } else if (S_ISDIR(status.st_mode)) {
        info.kind = FILE_FOLDER;
    }
    const uint64_t marks[] = {info.size, status.st_ino, (uint64_t)status.st_ctim.tv_sec,
                              (uint64_t)status.st_ctim.tv_nsec};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        info.stamp = hash_number(info.stamp, marks[i]);
    }
    return info;
}

bool file_is_absent(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

// Returns 0 or an errno value. A file that shrinks meanwhile is read as far as it goes.
static int read_all(int descriptor, size_t size, buffer *out) {
    if (!buffer_reserve(out, size)) {
        return ENOMEM;
    }
    while (out->size < size) {
        const ssize_t got = read(descriptor, out->data + out->size, size - out->size);
        if (got == 0) {
            break;
        }
        if (got < 0 && errno != EINTR) {
            return errno;
        }
        out->size += got > 0 ? (size_t)got : 0;
        out->data[out->size] = 0;
    }
    return 0;
}

bool file_read(const char *path, size_t limit, buffer *out, diag_list *problems) {
    buffer_clear(out);
    const file_info info = file_inspect(path);
    if (info.kind == FILE_FOLDER) {
        return file_fail(path, EISDIR, problems);
    }
    if (info.kind == FILE_SPECIAL) { // opening a pipe would wait for ever
        return DIAG_FAIL(problems, IN_FILE(path), "file.special");
    }
    if (info.size > limit) {
        return DIAG_FAIL(problems, IN_FILE(path), "file.too_big", NUMERAL((int64_t)(limit >> 20)));
    }
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_fail(path, errno, problems);
    }
    const int error = read_all(descriptor, (size_t)info.size, out);
    close(descriptor);
    return error == 0 || file_fail(path, error, problems);
}

// Returns 0 or an errno value.
static int write_in_place(const char *path, byte_span bytes, file_safety safety) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file size is then an error, not the end of the program
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return errno;
    }
    int error = 0;
    for (size_t done = 0; done < bytes.size && error == 0;) {
        const ssize_t wrote = write(descriptor, bytes.data + done, bytes.size - done);
        if (wrote >= 0) {
            done += (size_t)wrote;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && safety == FILE_DURABLE && fsync(descriptor) != 0) {
        error = errno;
    }
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

static void sync_folder(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool file_write(const char *path, byte_span bytes, file_safety safety, diag_list *problems) {
    if (file_inspect(path).kind == FILE_SPECIAL) { // a rename would replace /dev/null or a pipe
        const int error = write_in_place(path, bytes, FILE_QUICK);
        return error == 0 || file_fail(path, error, problems);
    }
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld.tmp", (long)getpid());
    const os_path temporary = path_with_suffix(path, suffix);
    int error = write_in_place(temporary.text, bytes, safety);
    if (error == 0 && rename(temporary.text, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(temporary.text);
        return error == ENOENT ? DIAG_FAIL(problems, IN_FILE(path), "file.no_parent")
                               : file_fail(path, error, problems);
    }
    if (safety == FILE_DURABLE) {
        sync_folder(path_folder(path).text);
    }
    return true;
}

bool file_remove(const char *path, diag_list *problems) {
    return unlink(path) == 0 || errno == ENOENT || file_fail(path, errno, problems);
}

bool file_rename(const char *from, const char *to, diag_list *problems) {
    if (rename(from, to) == 0) {
        return true;
    }
    const int error = errno;
    return file_fail(file_is_absent(from) ? from : to, error, problems);
}

os_path file_unused_name(const char *stem, const char *ending) {
    os_path name = path_with_suffix(stem, ending);
    struct stat status;
    for (int number = 2; lstat(name.text, &status) == 0; number++) {
        char mark[16];
        snprintf(mark, sizeof mark, "-%d", number);
        name = path_with_suffix(path_with_suffix(stem, mark).text, ending);
    }
    return name;
}

bool folder_make(const char *path, diag_list *problems) {
    os_path partial = path_of(path);
    const size_t length = strlen(partial.text);
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/') {
            continue;
        }
        partial.text[end] = 0;
        if (file_inspect(partial.text).kind == FILE_MISSING && mkdir(partial.text, 0777) != 0 &&
            errno != EEXIST) {
            return file_fail(partial.text, errno, problems);
        }
        partial.text[end] = path[end];
    }
    return file_inspect(path).kind == FILE_FOLDER || file_fail(path, ENOTDIR, problems);
}

static int is_real_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_list(const char *path, arena *memory, folder_listing *out, diag_list *problems) {
    *out = (folder_listing){0};
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_real_entry, by_name);
    if (count < 0) {
        return file_fail(path, errno, problems);
    }
    out->names = ARENA_NEW(memory, const char *, count);
    for (int i = 0; i < count; i++) {
        const char *name = out->names ? arena_copy_text(memory, entries[i]->d_name) : NULL;
        if (name) {
            out->names[out->count++] = name;
        }
        free(entries[i]);
    }
    free(entries);
    return out->count == count || file_fail(path, ENOMEM, problems);
}

// file_write names its temporary file NAME.PID.tmp.
static bool is_leftover(const char *name) {
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        const size_t digits = strspn(dot + 1, "0123456789");
        if (digits > 0 && digits < 10 && strcmp(dot + 1 + digits, ".tmp") == 0) {
            return kill((pid_t)strtol(dot + 1, NULL, 10), 0) != 0 && errno == ESRCH;
        }
    }
    return false;
}

void folder_remove_leftovers(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (is_leftover(entry->d_name)) {
            unlink(path_join(path, entry->d_name).text);
        }
    }
    closedir(folder);
}

folder_lock folder_lock_take(const char *path) {
    const double patience_seconds = 2, deadline = clock_seconds() + patience_seconds;
    const folder_lock lock = {open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    while (lock.descriptor >= 0 && flock(lock.descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           clock_seconds() < deadline) {
        clock_sleep(0.002);
    }
    return lock;
}

void folder_lock_release(folder_lock lock) {
    if (lock.descriptor >= 0) {
        close(lock.descriptor);
    }
}
