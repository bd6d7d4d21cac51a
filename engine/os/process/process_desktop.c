#include "engine/os/process/process.h"

#include "engine/base/buffer.h"
#include "engine/base/utf8.h"
#include "engine/os/process/child.h"
#include "engine/os/process/quit.h"
#include "engine/os/time/clock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TAIL_BYTES = 600 };
static const double GRACE_SECONDS = 2;

struct process {
    os_child *running;
    child_exit ending;
    char name[64];
    buffer output;
    size_t output_taken;
    char tail[TAIL_BYTES + 1];
};

process *process_start(const process_desc *desc, diag_list *problems) {
    process *child = calloc(1, sizeof *child);
    if (!child) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    utf8_copy(child->name, sizeof child->name, path_name(desc->arguments[0]).text);
    const int error = child_start(desc, &child->running);
    if (error == 0) {
        return child;
    }
    if (error == ENOENT) {
        DIAG_FAIL(problems, NOWHERE, "process.missing", desc->arguments[0]);
    } else {
        DIAG_FAIL(problems, NOWHERE, "process.not_started", desc->arguments[0], strerror(error));
    }
    free(child);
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
static void drain(process *child, child_stream stream) {
    char chunk[TAIL_BYTES];
    for (size_t taken = 0; taken <= CHILD_PIPE_BYTES; taken += sizeof chunk) {
        const size_t got = child_read(child->running, stream, chunk, sizeof chunk);
        if (got == 0) {
            return;
        }
        if (stream == CHILD_OUTPUT) {
            buffer_append(&child->output, chunk, got);
        } else {
            keep_tail(child, chunk, got);
        }
    }
}

process_state process_poll(process *child) {
    if (!child->ending.ended) {
        child->ending = child_poll(child->running);
    }
    drain(child, CHILD_OUTPUT);
    drain(child, CHILD_ERRORS);
    if (!child->ending.ended) {
        return PROCESS_RUNNING;
    }
    return child->ending.status == 0 && child->ending.signal == 0 ? PROCESS_SUCCEEDED : PROCESS_FAILED;
}

// A program that hangs must not keep this one from stopping. Only after a poll has found it running.
static void await_unless_quitting(process *child) {
    if (quit_requested()) {
        child_kill(child->running);
    }
    child_await(child->running);
}

bool process_write(process *child, byte_span bytes) {
    while (bytes.size > 0 && child_is_open(child->running, CHILD_INPUT)) {
        const size_t wrote = child_write(child->running, bytes);
        if (wrote > 0) {
            bytes = (byte_span){bytes.data + wrote, bytes.size - wrote};
        } else if (process_poll(child) == PROCESS_RUNNING) {
            await_unless_quitting(child); // the poll also read its output, on which it may have been stuck
        } else {
            child_close(child->running, CHILD_INPUT);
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
        if (unfinished && child_is_open(child->running, CHILD_OUTPUT)) {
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
    child_close(child->running, CHILD_INPUT);
    process_state state;
    while ((state = process_poll(child)) == PROCESS_RUNNING) {
        await_unless_quitting(child);
    }
    if (state == PROCESS_SUCCEEDED) {
        return true;
    }
    char said[sizeof child->tail + 1] = "\n";
    size_t length = 1 + utf8_copy(said + 1, sizeof said - 1, child->tail);
    while (length > 0 && said[length - 1] == '\n') {
        said[--length] = 0;
    }
    if (child->ending.signal != 0) {
        return DIAG_FAIL(problems, NOWHERE, "process.killed", child->name, NUMERAL(child->ending.signal),
                         said);
    }
    return DIAG_FAIL(problems, NOWHERE, "process.failed", child->name, NUMERAL(child->ending.status), said);
}

void process_end(process *child) {
    const double deadline = clock_seconds() + GRACE_SECONDS;
    if (process_poll(child) == PROCESS_RUNNING) {
        child_ask_to_stop(child->running);
    }
    child_close(child->running, CHILD_INPUT);
    while (process_poll(child) == PROCESS_RUNNING) {
        if (clock_seconds() > deadline) {
            child_kill(child->running);
        }
        child_await(child->running);
    }
}

void process_close(process *child) {
    if (child) {
        process_end(child);
    }
    process_release(child);
}

void process_release(process *child) {
    if (child) {
        child_free(child->running);
        buffer_free(&child->output);
        free(child);
    }
}

const char *process_errors(const process *child) {
    return child->tail;
}
