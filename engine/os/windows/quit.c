// A request to stop is Ctrl+C, the closing of the console, or an event that the parent sets.
// Each arrives on a thread of its own.
#include "engine/os/process/quit.h"

#include "engine/os/windows/win32.h"

#include <stdatomic.h>
#include <stdio.h>

static atomic_bool watched, requested;
static void (*_Atomic guarding)(void);

wide_text win32_stop_event_name(DWORD id) {
    char name[64];
    snprintf(name, sizeof name, "Local\\stop-process-%lu", id);
    return win32_text(name);
}

// Returns whether the program will end by itself. The second request is not caught, so that a stuck
// program can still be stopped.
static bool take_request(void) {
    const bool caught = watched && !atomic_exchange(&requested, true);
    void (*clean_up)(void) = guarding;
    if (clean_up) {
        win32_kill_children(); // what they have open cannot be removed
        clean_up();
    }
    return caught;
}

static BOOL WINAPI on_console_event(DWORD event) {
    const bool caught = take_request();
    if (caught && event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE); // returning would end the program before it has saved; Windows allows five seconds
    }
    return caught;
}

static void CALLBACK on_stop_event(void *context, BOOLEAN timed_out) {
    (void)context, (void)timed_out;
    if (!take_request()) {
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

static void start_listening(void) {
    static HANDLE event, wait;
    if (!event) {
        SetConsoleCtrlHandler(on_console_event, TRUE);
        event = CreateEventW(NULL, FALSE, FALSE, win32_stop_event_name(GetCurrentProcessId()).text);
        RegisterWaitForSingleObject(&wait, event, on_stop_event, NULL, INFINITE, WT_EXECUTEDEFAULT);
    }
}

void quit_watch(void) {
    watched = true;
    start_listening();
}

bool quit_requested(void) {
    return requested;
}

void system_guard(void (*clean_up)(void)) {
    guarding = clean_up;
    start_listening();
}

void system_stop_guarding(void) {
    guarding = NULL;
}
