#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for F_SETPIPE_SZ

#include "engine/os/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CLOSED = -1, INDEPENDENT_NICENESS = 5 };

struct os_child {
    pid_t id;
    int pipes[CHILD_STREAMS]; // our ends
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
    if (stream == CHILD_INPUT) {
        fcntl(ends[0], F_SETPIPE_SZ, CHILD_INPUT_BYTES); // if the system refuses, the usual size works too
    }
    *ours = fcntl(ends[stream == CHILD_INPUT], F_DUPFD_CLOEXEC, CHILD_STREAMS);
    *theirs = fcntl(ends[stream != CHILD_INPUT], F_DUPFD_CLOEXEC, CHILD_STREAMS);
    const int error =
        *ours == CLOSED || *theirs == CLOSED || fcntl(*ours, F_SETFL, O_NONBLOCK) != 0 ? errno : 0;
    close(ends[0]);
    close(ends[1]);
    return error;
}

// In a process group of its own it gets no signal from the terminal, and with SIGPIPE blocked it survives the
// closing of our ends of its pipes.
static void make_independent(posix_spawnattr_t *attributes) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    posix_spawnattr_setsigmask(attributes, &blocked);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
}

// Returns 0 or an errno value.
static int launch(os_child *child, const process_desc *desc, const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error != 0) {
        return error;
    }
    if (desc->independent) {
        make_independent(&attributes);
    }
    char *const *arguments;
    memcpy(&arguments, &desc->arguments, sizeof arguments); // POSIX does not write to them
    error = posix_spawnp(&child->id, arguments[0], actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    if (error == 0 && desc->independent) {
        setpriority(PRIO_PROCESS, (id_t)child->id, getpriority(PRIO_PROCESS, 0) + INDEPENDENT_NICENESS);
    }
    return error;
}

// Returns 0 or an errno value.
static int spawn(os_child *child, const process_desc *desc) {
    const bool piped[CHILD_STREAMS] = {desc->takes_input, desc->gives_lines, true};
    int theirs[CHILD_STREAMS] = {CLOSED, CLOSED, CLOSED};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    for (int stream = 0; stream < CHILD_STREAMS && error == 0; stream++) {
        if (piped[stream]) {
            error = open_pipe(stream, &child->pipes[stream], &theirs[stream]);
            error = error ? error : posix_spawn_file_actions_adddup2(&actions, theirs[stream], stream);
        } else {
            error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        }
    }
    error = error ? error : launch(child, desc, &actions);
    posix_spawn_file_actions_destroy(&actions);
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        close_pipe(&theirs[stream]);
    }
    return error;
}

int child_start(const process_desc *desc, os_child **out) {
    os_child *child = malloc(sizeof *child);
    if (!child) {
        return ENOMEM;
    }
    *child = (os_child){.pipes = {CLOSED, CLOSED, CLOSED}};
    const int error = spawn(child, desc);
    if (error != 0) {
        child_free(child);
        return error;
    }
    *out = child;
    return 0;
}

void child_free(os_child *child) {
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        close_pipe(&child->pipes[stream]);
    }
    free(child);
}

bool child_is_open(const os_child *child, child_stream stream) {
    return child->pipes[stream] != CLOSED;
}

void child_close(os_child *child, child_stream stream) {
    close_pipe(&child->pipes[stream]);
}

size_t child_read(os_child *child, child_stream stream, char *bytes, size_t size) {
    const ssize_t got = child_is_open(child, stream) ? read(child->pipes[stream], bytes, size) : 0;
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) {
        child_close(child, stream);
    }
    return got > 0 ? (size_t)got : 0;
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

size_t child_write(os_child *child, byte_span bytes) {
    const ssize_t wrote = write_quietly(child->pipes[CHILD_INPUT], bytes);
    if (wrote < 0 && wrote != -EAGAIN && wrote != -EINTR) {
        child_close(child, CHILD_INPUT);
    }
    return wrote > 0 ? (size_t)wrote : 0;
}

void child_await(const os_child *child) {
    struct pollfd watched[CHILD_STREAMS];
    for (int stream = 0; stream < CHILD_STREAMS; stream++) {
        watched[stream] = (struct pollfd){child->pipes[stream], stream == CHILD_INPUT ? POLLOUT : POLLIN};
    }
    poll(watched, CHILD_STREAMS, CHILD_LOOK_MILLISECONDS);
}

child_exit child_poll(os_child *child) {
    int status = 0;
    // -1 means that the system has reaped it already, as it does when SIGCHLD is ignored.
    if (waitpid(child->id, &status, WNOHANG) == 0) {
        return (child_exit){0};
    }
    return WIFSIGNALED(status) ? (child_exit){true, .signal = WTERMSIG(status)}
                               : (child_exit){true, .status = WEXITSTATUS(status)};
}

void child_ask_to_stop(os_child *child) {
    kill(child->id, SIGTERM);
}

void child_kill(os_child *child) {
    kill(child->id, SIGKILL);
}

// The parent may have gone before the signal was asked for. Then nobody reads the errors' pipe.
void process_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    struct pollfd errors = {STDERR_FILENO};
    if (poll(&errors, 1, 0) > 0) {
        raise(SIGKILL);
    }
}

os_path process_own_path(void) {
    return path_resolved("/proc/self/exe");
}
