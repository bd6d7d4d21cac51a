#include "engine/os/process/child.h"

#include "engine/os/windows/win32.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct os_child {
    HANDLE process;
    HANDLE pipes[CHILD_STREAMS]; // our ends; NULL when closed
    OVERLAPPED write;
    bool writing;
};

static SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
static HANDLE family; // a job that ends its children when this program ends

static HANDLE or_null(HANDLE file) {
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

static void close_handle(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

// Only a named pipe can be written to without waiting.
static HANDLE open_input(HANDLE *ours) {
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\child-input-%ld-%08x", system_process_id(), clock_fresh_seed());
    *ours = or_null(CreateNamedPipeW(
        win32_text(name).text, PIPE_ACCESS_OUTBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, CHILD_INPUT_BYTES, 0, 0, NULL));
    return *ours ? or_null(CreateFileW(win32_text(name).text, GENERIC_READ, 0, &inherited, OPEN_EXISTING, 0,
                                       NULL))
                 : NULL;
}

// Returns the child's end, or NULL.
static HANDLE open_stream(child_stream stream, bool piped, HANDLE *ours) {
    if (!piped) {
        return or_null(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                   &inherited, OPEN_EXISTING, 0, NULL));
    }
    if (stream == CHILD_INPUT) {
        return open_input(ours);
    }
    HANDLE reading = NULL, writing = NULL;
    if (!CreatePipe(&reading, &writing, &inherited, CHILD_PIPE_BYTES)) {
        return NULL;
    }
    SetHandleInformation(reading, HANDLE_FLAG_INHERIT, 0);
    *ours = reading;
    return writing;
}

// Beside this program, then on the PATH. Windows itself would try the working folder too, where a
// downloaded pack may lie.
static bool find_program(const char *name, wide_text *out) {
    if (strchr(name, '/')) {
        *out = win32_path(name);
        return true;
    }
    const DWORD size = GetEnvironmentVariableW(L"PATH", NULL, 0);
    wchar_t *listed = calloc(size + 1, sizeof *listed);
    const wide_text beside = win32_path(path_folder(process_own_path().text).text), wanted = win32_text(name);
    const bool found = SearchPathW(beside.text, wanted.text, L".exe", COUNT_OF(out->text), out->text, NULL) ||
                       (listed && GetEnvironmentVariableW(L"PATH", listed, size) &&
                        SearchPathW(listed, wanted.text, L".exe", COUNT_OF(out->text), out->text, NULL));
    free(listed);
    return found;
}

// So that the C runtime takes it apart again: backslashes are doubled only before a quote.
static void append_quoted(buffer *line, const char *argument) {
    buffer_append_text(line, line->size ? " \"" : "\"");
    for (const char *at = argument; *at; at++) {
        const char after_backslashes = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (after_backslashes == '"' || after_backslashes == 0))) {
            buffer_append_text(line, "\\");
        }
        buffer_append(line, at, 1);
    }
    buffer_append_text(line, "\"");
}

// The caller frees it. NULL when memory runs out.
static wchar_t *command_line(const char *const *arguments) {
    buffer line = {0};
    for (; *arguments; arguments++) {
        append_quoted(&line, *arguments);
    }
    wchar_t *wide = line.failed ? NULL : calloc(line.size + 1, sizeof *wide);
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, buffer_text(&line), -1, wide, (int)line.size + 1);
    }
    buffer_free(&line);
    return wide;
}

static void adopt(HANDLE process_handle) {
    if (!family) {
        family = CreateJobObjectW(NULL, NULL);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {{.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
        SetInformationJobObject(family, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    }
    AssignProcessToJobObject(family, process_handle);
}

// Returns 0 or an errno value.
static int create(os_child *child, const process_desc *desc, HANDLE theirs[CHILD_STREAMS]) {
    wide_text program;
    if (!find_program(desc->arguments[0], &program)) {
        return ENOENT;
    }
    wchar_t *line = command_line(desc->arguments);
    if (!line) {
        return ENOMEM;
    }
    STARTUPINFOW startup = {sizeof startup, .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                            .hStdInput = theirs[CHILD_INPUT], .hStdOutput = theirs[CHILD_OUTPUT],
                            .hStdError = theirs[CHILD_ERRORS]};
    PROCESS_INFORMATION made;
    const DWORD priority = desc->independent ? BELOW_NORMAL_PRIORITY_CLASS : 0;
    const bool created =
        CreateProcessW(program.text, line, NULL, NULL, TRUE, CREATE_NO_WINDOW | CREATE_SUSPENDED | priority,
                       NULL, NULL, &startup, &made);
    const int error = created ? 0 : win32_errno();
    free(line);
    if (created) {
        child->process = made.hProcess;
        if (!desc->independent) {
            adopt(made.hProcess);
        }
        ResumeThread(made.hThread);
        CloseHandle(made.hThread);
    }
    return error;
}

int child_start(const process_desc *desc, os_child **out) {
    os_child *child = calloc(1, sizeof *child);
    if (!child) {
        return ENOMEM;
    }
    const bool piped[CHILD_STREAMS] = {desc->takes_input, desc->gives_lines, true};
    HANDLE theirs[CHILD_STREAMS] = {NULL};
    child->write.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    int error = child->write.hEvent ? 0 : win32_errno();
    for (child_stream stream = 0; stream < CHILD_STREAMS && error == 0; stream++) {
        theirs[stream] = open_stream(stream, piped[stream], &child->pipes[stream]);
        error = theirs[stream] ? 0 : win32_errno();
    }
    error = error ? error : create(child, desc, theirs);
    for (child_stream stream = 0; stream < CHILD_STREAMS; stream++) {
        close_handle(&theirs[stream]);
    }
    if (error != 0) {
        child_free(child);
        return error;
    }
    *out = child;
    return 0;
}

void child_free(os_child *child) {
    for (child_stream stream = 0; stream < CHILD_STREAMS; stream++) {
        child_close(child, stream);
    }
    close_handle(&child->write.hEvent);
    close_handle(&child->process);
    free(child);
}

bool child_is_open(const os_child *child, child_stream stream) {
    return child->pipes[stream] != NULL;
}

void child_close(os_child *child, child_stream stream) {
    if (stream == CHILD_INPUT && child->writing) {
        CancelIo(child->pipes[stream]);
        GetOverlappedResult(child->pipes[stream], &child->write, &(DWORD){0}, TRUE);
        child->writing = false;
    }
    close_handle(&child->pipes[stream]);
}

size_t child_read(os_child *child, child_stream stream, char *bytes, size_t size) {
    HANDLE pipe = child->pipes[stream];
    DWORD waiting = 0, got = 0;
    if (!pipe || !PeekNamedPipe(pipe, NULL, 0, NULL, &waiting, NULL) ||
        (waiting > 0 && !ReadFile(pipe, bytes, size < waiting ? (DWORD)size : waiting, &got, NULL))) {
        child_close(child, stream);
    }
    return got;
}

size_t child_write(os_child *child, byte_span bytes) {
    HANDLE pipe = child->pipes[CHILD_INPUT];
    const DWORD size = bytes.size < CHILD_INPUT_BYTES ? (DWORD)bytes.size : CHILD_INPUT_BYTES;
    DWORD wrote = 0;
    child->writing = child->writing || WriteFile(pipe, bytes.data, size, NULL, &child->write) ||
                     GetLastError() == ERROR_IO_PENDING;
    if (child->writing && GetOverlappedResult(pipe, &child->write, &wrote, FALSE)) {
        child->writing = false;
        return wrote;
    }
    if (!child->writing || GetLastError() != ERROR_IO_INCOMPLETE) {
        child_close(child, CHILD_INPUT);
    }
    return 0;
}

void child_await(const os_child *child) {
    const HANDLE watched[] = {child->process, child->write.hEvent};
    WaitForMultipleObjects(child->writing ? 2 : 1, watched, FALSE, CHILD_LOOK_MILLISECONDS);
}

child_exit child_poll(os_child *child) {
    DWORD status = 0;
    const bool ended = WaitForSingleObject(child->process, 0) == WAIT_OBJECT_0;
    return ended && GetExitCodeProcess(child->process, &status) ? (child_exit){true, status}
                                                                : (child_exit){0};
}

// There is no polite way to stop a program that does not listen for ours.
void child_ask_to_stop(os_child *child) {
    HANDLE event =
        OpenEventW(EVENT_MODIFY_STATE, FALSE, win32_stop_event_name(GetProcessId(child->process)).text);
    if (!event || !SetEvent(event)) {
        child_kill(child);
    }
    close_handle(&event);
}

void child_kill(os_child *child) {
    TerminateProcess(child->process, STATUS_CONTROL_C_EXIT);
}

// The parent's job sees to that.
void process_end_with_parent(void) {
}

void win32_kill_children(void) {
    if (family) {
        TerminateJobObject(family, STATUS_CONTROL_C_EXIT);
    }
}
