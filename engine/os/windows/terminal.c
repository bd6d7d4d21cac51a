#include "engine/os/process/terminal.h"

#include "engine/os/windows/win32.h"

bool terminal_shows_errors(void) {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(errors, &mode) && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
