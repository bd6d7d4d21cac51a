// The system's side of process.h: a child is a program that this one has started, with its three pipes. Each
// system has a file that implements this. Internal to this layer.
#pragma once

#include "engine/os/process/process.h"

typedef struct os_child os_child;

typedef enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAMS } child_stream; // as it numbers them

// The input's pipe is the larger, since a video's frames go through it.
enum { CHILD_INPUT_BYTES = 1 << 20, CHILD_PIPE_BYTES = 1 << 16, CHILD_LOOK_MILLISECONDS = 10 };

typedef struct {
    bool ended;
    int64_t status;
    int signal; // that ended it, or 0
} child_exit;

int child_start(const process_desc *desc, os_child **out); // returns 0 or an errno value
void child_free(os_child *child);                          // which does not end it

bool child_is_open(const os_child *child, child_stream stream);
void child_close(os_child *child, child_stream stream);

// Neither waits: each returns how many bytes it moved, and closes a stream that has ended. Bytes that were
// not taken must be offered again, from the same memory, until they are or the input is closed.
size_t child_read(os_child *child, child_stream stream, char *bytes, size_t size);
size_t child_write(os_child *child, byte_span bytes);

// Returns within CHILD_LOOK_MILLISECONDS, and sooner if there is something to do.
void child_await(const os_child *child);

child_exit child_poll(os_child *child);

// Only while child_poll says that it runs: after that, its id may be another's.
void child_ask_to_stop(os_child *child);
void child_kill(os_child *child);
