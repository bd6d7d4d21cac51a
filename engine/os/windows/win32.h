// The Windows API, and what the files of this folder share. Only its wide functions are used.
#pragma once

#include "engine/os/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Text that does not fit comes out empty.
typedef struct {
    wchar_t text[sizeof(os_path) + 8];
} wide_text;

wide_text win32_text(const char *text);
wide_text win32_path(const char *path); // in a form that the limit of 260 letters does not apply to
os_path win32_path_from(const wchar_t *path);

// Appends `text` as UTF-8, with its zero byte.
void win32_append_utf8(buffer *out, const wchar_t *text);

int win32_errno(void); // the nearest errno value to GetLastError

// The event that asks the process `id` to stop, as SIGTERM would. It exists if that process listens.
wide_text win32_stop_event_name(DWORD id);

// Kills the programs that this one started. They also die with it.
void win32_kill_children(void);
