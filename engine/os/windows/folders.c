#include "engine/os/files/folders.h"

#include "engine/os/process/process.h"
#include "engine/os/windows/win32.h"

static os_path path_if_whole(const wide_text *path, DWORD length) {
    return length > 0 && length < COUNT_OF(path->text) ? win32_path_from(path->text) : path_of("");
}

os_path system_variable(const char *name) {
    wide_text value;
    return path_if_whole(&value,
                         GetEnvironmentVariableW(win32_text(name).text, value.text, COUNT_OF(value.text)));
}

os_path folders_user(const char *program) {
    return path_join(system_variable("APPDATA").text, program);
}

os_path process_own_path(void) {
    wide_text path;
    return path_if_whole(&path, GetModuleFileNameW(NULL, path.text, COUNT_OF(path.text)));
}
