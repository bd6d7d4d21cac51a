#include "engine/os/process.h"

#include "engine/base/buffer.h"
#include "engine/base/utf8.h"
#include "engine/os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { INPUT, OUTPUT, ERRORS, STREAMS }; // as the child numbers them
enum { CLOSED = -1, TAIL_BYTES = 600, LOOK_MILLISECONDS = 10, PIPE_BYTES = 1 << 16 };
static const double GRACE_SECONDS = 2;

struct process {
    pid_t id;
    int pipes[STREAMS]; // our ends
    bool ended;
    int status; // from waitpid
    char name[64];
    buffer output;
    size_t output_taken;
    char tail[TAIL_BYTES + 1];
};

static void close_pipe(int *end) {
    if (*end != CLOSED) {
        close(*end);
        *end = CLOSED;
    }
}

// Returns 0 or an errno value. The ends are moved clear of 0 to 2, which are free if our own are closed.
static int open_pipe(int stream, int *ours, int *theirs) {
    int ends[2];
    if (pipe(ends) != 0) {
        return errno;
    }
    *ours = fcntl(ends[stream == INPUT], F_DUPFD_CLOEXEC, STREAMS);
    *theirs = fcntl(ends[stream != INPUT], F_DUPFD_CLOEXEC, STREAMS);
    const int error =
        *ours == CLOSED || *theirs == CLOSED || fcntl(*ours, F_SETFL, O_NONBLOCK) != 0 ? errno : 0;
    close(ends[0]);
    close(ends[1]);
    return error;
}

// Returns 0 or an errno value.
static int spawn(process *child, const process_desc *desc) {
    const bool piped[STREAMS] = {desc->takes_input, desc->gives_lines, true};
    int theirs[STREAMS] = {CLOSED, CLOSED, CLOSED};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    for (int stream = 0; stream < STREAMS && error == 0; stream++) {
        if (piped[stream]) {
            error = open_pipe(stream, &child->pipes[stream], &theirs[stream]);
            error = error ? error : posix_spawn_file_actions_adddup2(&actions, theirs[stream], stream);
        } else {
            error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        }
    }
    if (error == 0) {
        char *const *arguments;
        memcpy(&arguments, &desc->arguments, sizeof arguments); // POSIX does not write to them
        error = posix_spawnp(&child->id, arguments[0], &actions, NULL, arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    for (int stream = 0; stream < STREAMS; stream++) {
        close_pipe(&theirs[stream]);
    }
    return error;
}

process *process_start(const process_desc *desc, diag_list *problems) {
    process *child = malloc(sizeof *child);
    if (!child) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    *child = (process){.pipes = {CLOSED, CLOSED, CLOSED}};
    utf8_copy(child->name, sizeof child->name, path_name(desc->arguments[0]).text);
    const int error = spawn(child, desc);
    if (error == 0) {
        return child;
    }
    if (error == ENOENT) {
        DIAG_FAIL(problems, NOWHERE, "process.missing", desc->arguments[0]);
    } else {
        DIAG_FAIL(problems, NOWHERE, "process.not_started", desc->arguments[0], strerror(error));
    }
    child->ended = true;
    process_close(child);
    return NULL;
}

// `size` is at most TAIL_BYTES.
static void keep_tail(process *child, const char *bytes, size_t size) {
    char joined[2 * TAIL_BYTES + 1];
    size_t length = strlen(child->tail);
    memcpy(joined, child->tail, length);
    for (size_t i = 0; i < size; i++) {
        joined[length++] = (char)(bytes[i] == '\r' || bytes[i] == 0 ? '\n' : bytes[i]);
    }
    joined[length] = 0;
    const char *start = joined;
    if (length > TAIL_BYTES) {
        start += length - TAIL_BYTES;
        const char *line_end = strchr(start - 1, '\n');
        start = line_end && line_end[1] ? line_end + 1 : start;
        while ((*start & 0xc0) == 0x80) { // the rest of a character
            start++;
        }
    }
    memcpy(child->tail, start, strlen(start) + 1);
}

// Takes at most what a pipe holds, so that a talkative program cannot keep us here.
static void drain(process *child, int stream) {
    char chunk[TAIL_BYTES];
    for (size_t taken = 0; child->pipes[stream] != CLOSED && taken <= PIPE_BYTES; taken += sizeof chunk) {
        const ssize_t got = read(child->pipes[stream], chunk, sizeof chunk);
        if (got < 0 && (errno == EAGAIN || errno == EINTR)) {
            return;
        }
        if (got <= 0) {
            close_pipe(&child->pipes[stream]);
        } else if (stream == OUTPUT) {
            buffer_append(&child->output, chunk, (size_t)got);
        } else {
            keep_tail(child, chunk, (size_t)got);
        }
    }
}

// Returns soon, or as soon as a pipe is ready.
static void await_pipes(const process *child) {
    struct pollfd watched[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++) {
        watched[stream] = (struct pollfd){child->pipes[stream], stream == INPUT ? POLLOUT : POLLIN};
    }
    poll(watched, STREAMS, LOOK_MILLISECONDS);
}

process_state process_poll(process *child) {
    // -1 means that the system has reaped it already, as it does when SIGCHLD is ignored.
    child->ended = child->ended || waitpid(child->id, &child->status, WNOHANG) != 0;
    drain(child, OUTPUT);
    drain(child, ERRORS);
    if (!child->ended) {
        return PROCESS_RUNNING;
    }
    return WIFEXITED(child->status) && WEXITSTATUS(child->status) == 0 ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}

// Like write, but a closed pipe raises no signal. Returns the count, or minus an errno value.
static ssize_t write_quietly(int descriptor, byte_span bytes) {
    sigset_t broken_pipe, before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t wrote = write(descriptor, bytes.data, bytes.size);
    const ssize_t result = wrote < 0 ? -errno : wrote;
    if (wrote != (ssize_t)bytes.size) {
        sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return result;
}

bool process_write(process *child, byte_span bytes) {
    while (bytes.size > 0 && child->pipes[INPUT] != CLOSED) {
        const ssize_t wrote = write_quietly(child->pipes[INPUT], bytes);
        if (wrote >= 0) {
            bytes = (byte_span){bytes.data + wrote, bytes.size - (size_t)wrote};
        } else if ((wrote == -EAGAIN || wrote == -EINTR) && process_poll(child) == PROCESS_RUNNING) {
            await_pipes(child); // the poll also read its output, on which it may have been stuck
        } else {
            close_pipe(&child->pipes[INPUT]);
        }
    }
    return bytes.size == 0;
}

static void forget_taken_output(process *child) {
    buffer *output = &child->output;
    if (child->output_taken > 0) {
        output->size -= child->output_taken;
        memmove(output->data, output->data + child->output_taken, output->size + 1);
        child->output_taken = 0;
    }
}

static const char *take_line(process *child) {
    while (child->output_taken < child->output.size) {
        char *line = (char *)child->output.data + child->output_taken;
        const size_t length = strcspn(line, "\r\n");
        const bool unfinished = child->output_taken + length == child->output.size;
        if (unfinished && child->pipes[OUTPUT] != CLOSED) {
            break;
        }
        line[length] = 0;
        child->output_taken += length + !unfinished;
        if (length > 0) {
            return line;
        }
    }
    return NULL;
}

const char *process_next_line(process *child) {
    const char *line = take_line(child);
    if (line) {
        return line;
    }
    forget_taken_output(child);
    process_poll(child);
    return take_line(child);
}

bool process_wait(process *child, diag_list *problems) {
    close_pipe(&child->pipes[INPUT]);
    process_state state;
    while ((state = process_poll(child)) == PROCESS_RUNNING) {
        await_pipes(child);
    }
    if (state == PROCESS_SUCCEEDED) {
        return true;
    }
    char said[sizeof child->tail + 1] = "\n";
    size_t length = 1 + utf8_copy(said + 1, sizeof said - 1, child->tail);
    while (length > 0 && said[length - 1] == '\n') {
        said[--length] = 0;
    }
    if (WIFSIGNALED(child->status)) {
        return DIAG_FAIL(problems, NOWHERE, "process.killed", child->name, NUMERAL(WTERMSIG(child->status)),
                         said);
    }
    return DIAG_FAIL(problems, NOWHERE, "process.failed", child->name, NUMERAL(WEXITSTATUS(child->status)),
                     said);
}

void process_end(process *child) {
    const double deadline = clock_seconds() + GRACE_SECONDS;
    if (process_poll(child) == PROCESS_RUNNING) { // once reaped, its id may be another's
        kill(child->id, SIGTERM);
    }
    close_pipe(&child->pipes[INPUT]);
    while (process_poll(child) == PROCESS_RUNNING) {
        if (clock_seconds() > deadline) {
            kill(child->id, SIGKILL);
        }
        await_pipes(child);
    }
}

void process_close(process *child) {
    if (child) {
        process_end(child);
        close_pipe(&child->pipes[OUTPUT]);
        close_pipe(&child->pipes[ERRORS]);
        buffer_free(&child->output);
        free(child);
    }
}

const char *process_errors(const process *child) {
    return child->tail;
}

os_path process_own_path(void) {
    return path_resolved("/proc/self/exe");
}
