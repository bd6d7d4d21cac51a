#include "engine/os/system.h"

#include "engine/base/hash.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int error_of(int result) {
    return result == 0 ? 0 : errno;
}

// NOLINTNEXTLINE(readability-non-const-parameter): other systems write to it
void system_spell_path(char *path) {
    (void)path; // a backslash is an ordinary letter here
}

size_t system_root_length(const char *path) {
    return path[0] == '/';
}

os_path path_resolved(const char *path) {
    char resolved[PATH_MAX];
    return path_of(realpath(path, resolved) ? resolved : "");
}

file_info file_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (file_info){FILE_MISSING};
    }
    file_info info = {.kind = FILE_SPECIAL, .size = (uint64_t)status.st_size, .stamp = HASH_START};
    info.read_only = !(status.st_mode & S_IWUSR);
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

int system_look_up(const char *path) {
    return error_of(stat(path, &(struct stat){0}));
}

bool system_is_taken(const char *path) {
    return lstat(path, &(struct stat){0}) == 0;
}

static int read_all(int descriptor, size_t size, buffer *out) {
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

int system_read(const char *path, uint64_t offset, size_t size, buffer *out) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const int error =
        lseek(descriptor, (off_t)offset, SEEK_SET) < 0 ? errno : read_all(descriptor, size, out);
    close(descriptor);
    return error;
}

int system_make_writable(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? error_of(chmod(path, (status.st_mode & 0777) | S_IWUSR)) : errno;
}

int system_write(const char *path, byte_span bytes, file_safety safety, const char *model) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file size is then an error, not the end of the program
    struct stat status;
    const bool has_model = model && stat(model, &status) == 0;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC,
                                safety == FILE_SECRET || has_model ? 0600 : 0666);
    if (descriptor < 0) {
        return errno;
    }
    if (has_model) {
        fchmod(descriptor,
               status.st_mode & 0777); // it fails on a disk that has no permissions, which is fine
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
    if (error == 0 && safety != FILE_QUICK && fsync(descriptor) != 0) {
        error = errno;
    }
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

int system_sync(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno; // not every disk can
    close(descriptor);
    return error;
}

int system_rename(const char *from, const char *to) {
    return error_of(rename(from, to));
}

int system_remove(const char *path) {
    return error_of(unlink(path));
}

int system_make_folder(const char *path) {
    return error_of(mkdir(path, 0777));
}

int system_make_private_folder(os_path *path) {
    return mkdtemp(path->text) ? 0 : errno;
}

int system_remove_folder(const char *path) {
    return error_of(rmdir(path));
}

int system_list(const char *path, buffer *names) {
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, NULL);
    if (count < 0) {
        return errno;
    }
    for (int i = 0; i < count; i++) {
        buffer_append(names, entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    free(entries);
    return 0;
}

bool system_try_lock(const char *folder, folder_lock *lock) {
    *lock = (folder_lock){open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (lock->handle < 0 || flock(lock->handle, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
        return true;
    }
    close(lock->handle);
    *lock = NO_LOCK;
    return false;
}

void folder_lock_release(folder_lock lock) {
    if (lock.handle >= 0) {
        close(lock.handle);
    }
}

long system_process_id(void) {
    return getpid();
}

bool system_process_is_gone(long id) {
    return kill((pid_t)id, 0) != 0 && errno == ESRCH;
}
