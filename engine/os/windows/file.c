#include "engine/os/windows/win32.h"

#include "engine/base/hash.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_AT_ONCE = 1 << 24 }; // bytes

static int error_of(BOOL succeeded) {
    return succeeded ? 0 : win32_errno();
}

// Folders open too. Nobody is kept out meanwhile, so an editor can save a level while it is read.
static HANDLE open_path(const char *path, DWORD access, DWORD creation) {
    return CreateFileW(win32_path(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static int close_after(HANDLE file, int error) {
    CloseHandle(file);
    return error;
}

void system_spell_path(char *path) {
    for (char *mark = strchr(path, '\\'); mark; mark = strchr(mark, '\\')) {
        *mark = '/';
    }
}

size_t system_root_length(const char *path) {
    if (path[0] == '/' && path[1] == '/') { // two slashes, a server and its share
        const char *share = strchr(path + 2, '/');
        const char *rest = share ? strchr(share + 1, '/') : NULL;
        return rest ? (size_t)(rest - path) + 1 : strlen(path);
    }
    const size_t drive = path[0] && path[1] == ':' ? 2 : 0;
    return drive + (path[drive] == '/');
}

os_path path_resolved(const char *path) {
    HANDLE file = open_path(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return path_of("");
    }
    wide_text real;
    const DWORD length = GetFinalPathNameByHandleW(file, real.text, COUNT_OF(real.text), 0);
    CloseHandle(file);
    // Some virtual drives cannot tell.
    return win32_path_from(length > 0 && length < COUNT_OF(real.text) ? real.text : win32_path(path).text);
}

file_info file_inspect(const char *path) {
    HANDLE file = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return (file_info){FILE_MISSING};
    }
    BY_HANDLE_FILE_INFORMATION facts;
    const bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    CloseHandle(file);
    if (!on_disk) {
        return (file_info){FILE_SPECIAL};
    }
    file_info info = {.kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                      .size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                      .stamp = HASH_START,
                      .read_only = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY};
    const uint64_t marks[] = {info.size, facts.nFileIndexHigh, facts.nFileIndexLow,
                              facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        info.stamp = hash_number(info.stamp, marks[i]);
    }
    return info;
}

int system_look_up(const char *path) {
    HANDLE file = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    return file == INVALID_HANDLE_VALUE ? win32_errno() : close_after(file, 0);
}

bool system_is_taken(const char *path) {
    return GetFileAttributesW(win32_path(path).text) != INVALID_FILE_ATTRIBUTES;
}

static DWORD next_piece(size_t left) {
    return left < MOST_AT_ONCE ? (DWORD)left : MOST_AT_ONCE;
}

int system_read(const char *path, uint64_t offset, size_t size, buffer *out) {
    HANDLE file = open_path(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_errno();
    }
    int error =
        error_of(SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = (LONGLONG)offset}, NULL, FILE_BEGIN));
    for (DWORD got = 1; out->size < size && got > 0 && error == 0;) {
        error = error_of(ReadFile(file, out->data + out->size, next_piece(size - out->size), &got, NULL));
        out->size += got;
        out->data[out->size] = 0;
    }
    return close_after(file, error);
}

int system_make_writable(const char *path) {
    const wide_text wide = win32_path(path);
    return error_of(
        SetFileAttributesW(wide.text, GetFileAttributesW(wide.text) & ~(DWORD)FILE_ATTRIBUTE_READONLY));
}

// Inherits no permissions, since the folder may be one that others can read.
static HANDLE create_secret(const char *path) {
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    union {
        ACL list;
        DWORD room[(sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE) / sizeof(DWORD)];
    } allowed;
    HANDLE token;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) {
        return INVALID_HANDLE_VALUE;
    }
    SECURITY_DESCRIPTOR rights;
    const bool ready =
        GetTokenInformation(token, TokenUser, &user, sizeof user, &(DWORD){0}) &&
        InitializeAcl(&allowed.list, sizeof allowed, ACL_REVISION) &&
        AddAccessAllowedAce(&allowed.list, ACL_REVISION, FILE_ALL_ACCESS, user.token.User.Sid) &&
        InitializeSecurityDescriptor(&rights, SECURITY_DESCRIPTOR_REVISION) &&
        SetSecurityDescriptorDacl(&rights, TRUE, &allowed.list, FALSE) &&
        SetSecurityDescriptorControl(&rights, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
    CloseHandle(token);
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, &rights};
    return ready ? CreateFileW(win32_path(path).text, GENERIC_WRITE, 0, &attributes, CREATE_ALWAYS, 0, NULL)
                 : INVALID_HANDLE_VALUE;
}

int system_write(const char *path, byte_span bytes, file_safety safety, const char *model) {
    (void)model; // permissions come from the folder
    HANDLE file = safety == FILE_SECRET ? create_secret(path) : open_path(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_errno();
    }
    int error = 0;
    for (size_t done = 0; done < bytes.size && error == 0;) {
        DWORD wrote = 0;
        error = error_of(WriteFile(file, bytes.data + done, next_piece(bytes.size - done), &wrote, NULL));
        done += wrote;
    }
    return close_after(file, error == 0 && safety != FILE_QUICK ? error_of(FlushFileBuffers(file)) : error);
}

int system_sync(const char *path) {
    HANDLE file = open_path(path, GENERIC_WRITE, OPEN_EXISTING);
    return file == INVALID_HANDLE_VALUE ? win32_errno() : close_after(file, error_of(FlushFileBuffers(file)));
}

// A file cannot be replaced or removed while a virus scanner or OBS has it open, which is never for long.
static bool wait_for_readers(int *error, DWORD *milliseconds) {
    enum { LONGEST_WAIT = 128 };
    *error = win32_errno();
    if ((*error != EACCES && *error != EBUSY) || *milliseconds > LONGEST_WAIT) {
        return false;
    }
    Sleep(*milliseconds);
    *milliseconds *= 2;
    return true;
}

// Windows gives the same code for a folder, a protected file and one that is open.
static int explain_refusal(const char *path, int error) {
    const DWORD attributes = GetFileAttributesW(win32_path(path).text);
    if (error != EACCES || attributes == INVALID_FILE_ATTRIBUTES) {
        return error;
    }
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return EISDIR;
    }
    HANDLE file = CreateFileW(win32_path(path).text, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    return file == INVALID_HANDLE_VALUE ? win32_errno() : close_after(file, error);
}

int system_rename(const char *from, const char *to) {
    int error = 0;
    for (DWORD wait = 1;
         !MoveFileExW(win32_path(from).text, win32_path(to).text, MOVEFILE_REPLACE_EXISTING);) {
        if (!wait_for_readers(&error, &wait)) {
            return explain_refusal(to, error);
        }
    }
    return 0;
}

int system_remove(const char *path) {
    int error = 0;
    for (DWORD wait = 1; !DeleteFileW(win32_path(path).text);) {
        if (!wait_for_readers(&error, &wait)) {
            return explain_refusal(path, error);
        }
    }
    return 0;
}

int system_make_folder(const char *path) {
    return error_of(CreateDirectoryW(win32_path(path).text, NULL));
}

int system_make_private_folder(os_path *path) {
    enum { DIGITS = 6 };
    const size_t length = strlen(path->text);
    int error = length < DIGITS ? ENAMETOOLONG : EEXIST;
    while (error == EEXIST) {
        snprintf(path->text + length - DIGITS, DIGITS + 1, "%06x", clock_fresh_seed() >> 8);
        error = system_make_folder(path->text);
    }
    return error;
}

int system_remove_folder(const char *path) {
    return error_of(RemoveDirectoryW(win32_path(path).text));
}

int system_list(const char *path, buffer *names) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(win32_path(path_join(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : win32_errno(); // an empty drive has no "."
    }
    do {
        win32_append_utf8(names, entry.cFileName);
    } while (FindNextFileW(search, &entry));
    const int error = error_of(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return error;
}

// A folder cannot be locked here, so a mutex is named after it. A handle fits in 32 bits.
bool system_try_lock(const char *folder, folder_lock *lock) {
    char name[64];
    snprintf(name, sizeof name, "Local\\folder-lock-%016llx",
             (unsigned long long)hash_text(HASH_START, path_resolved(folder).text));
    HANDLE mutex = CreateMutexW(NULL, FALSE, win32_text(name).text);
    *lock = NO_LOCK;
    if (mutex && WaitForSingleObject(mutex, 0) == WAIT_TIMEOUT) {
        CloseHandle(mutex);
        return false;
    }
    if (mutex) {
        lock->handle = HandleToLong(mutex);
    }
    return true;
}

void folder_lock_release(folder_lock lock) {
    if (lock.handle != NO_LOCK.handle) {
        ReleaseMutex(LongToHandle(lock.handle));
        CloseHandle(LongToHandle(lock.handle));
    }
}

long system_process_id(void) {
    return (long)GetCurrentProcessId();
}

bool system_process_is_gone(long id) {
    HANDLE other = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!other) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    const bool ended = WaitForSingleObject(other, 0) == WAIT_OBJECT_0;
    CloseHandle(other);
    return ended;
}
