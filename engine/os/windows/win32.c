#include "engine/os/windows/win32.h"

#include <errno.h>
#include <wchar.h>

static const wchar_t LONG_DRIVE[] = L"\\\\?\\", LONG_SHARE[] = L"\\\\?\\UNC";

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

wide_text win32_text(const char *text) {
    wide_text wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, sizeof(os_path))) {
        wide.text[0] = 0;
    }
    return wide;
}

wide_text win32_path(const char *path) {
    enum { PLAIN_LIMIT = MAX_PATH - 12 }; // a folder must leave room for a short name
    wide_text full;
    const DWORD length = GetFullPathNameW(win32_text(path).text, sizeof(os_path), full.text, NULL);
    if (length == 0 || length >= sizeof(os_path)) {
        return win32_text("");
    }
    if (length < PLAIN_LIMIT || starts_with(full.text, LONG_DRIVE)) {
        return full;
    }
    const bool is_share = starts_with(full.text, L"\\\\");
    const wchar_t *prefix = is_share ? LONG_SHARE : LONG_DRIVE;
    wide_text prefixed;
    wmemcpy(prefixed.text, prefix, wcslen(prefix));
    wmemcpy(prefixed.text + wcslen(prefix), full.text + is_share, length + 1 - is_share);
    return prefixed;
}

os_path win32_path_from(const wchar_t *path) {
    const bool is_share = starts_with(path, LONG_SHARE);
    path += is_share ? wcslen(LONG_SHARE) : starts_with(path, LONG_DRIVE) ? wcslen(LONG_DRIVE) : 0;
    os_path narrow = {"/"};
    if (!WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow.text + is_share, sizeof narrow - 1, NULL, NULL)) {
        narrow.text[0] = 0;
    }
    return path_of(narrow.text);
}

void win32_append_utf8(buffer *out, const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    if (buffer_reserve(out, (size_t)size)) {
        char *end = (char *)out->data + out->size;
        out->size += (size_t)WideCharToMultiByte(CP_UTF8, 0, text, -1, end, size, NULL, NULL);
        out->data[out->size] = 0;
    }
}

int win32_errno(void) {
    static const struct {
        DWORD code;
        int error;
    } CAUSES[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_BAD_PATHNAME, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_OUTOFMEMORY, ENOMEM},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
        {ERROR_NOT_SAME_DEVICE, EXDEV},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
    };
    const DWORD code = GetLastError();
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].code == code) {
            return CAUSES[i].error;
        }
    }
    return EIO;
}
