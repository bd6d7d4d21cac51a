// Writes to a program's input on a thread of its own, one piece at a time, so that the caller can make the
// next piece meanwhile. Only video.c needs this.
#pragma once

#include "engine/os/process/process.h"

typedef struct feeder feeder;

feeder *feeder_open(void); // NULL when the system has no thread or memory to give

// Returns at once. Until feeder_wait, the bytes must stay as they are and nobody else may use `child`.
void feeder_begin(feeder *writer, process *child, byte_span bytes);

// Waits for the piece that is being written, if any. False once a write has failed, as process_write does.
bool feeder_wait(feeder *writer);

void feeder_close(feeder *writer); // waits first; NULL is fine
