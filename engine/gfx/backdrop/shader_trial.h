// A trial builds and draws a shader in a child process before the game does. If the shader hangs the driver's
// compiler or crashes the driver, only the child is lost.
//
//     shader_trial trial = shader_trial_start(command, source, now + 10);
//     if (shader_trial_poll(&trial, now) == TRIAL_PASSED) { ...build it here too... } // each frame
#pragma once

#include "engine/base/shader_text.h"
#include "engine/os/process/process.h"

#include <stdio.h>

// A shader that merely fails to compile passes: that does no harm.
typedef enum { TRIAL_PASSED, TRIAL_RUNNING, TRIAL_CRASHED, TRIAL_TIMED_OUT } trial_state;

// Zeroed, it has passed.
typedef struct {
    trial_state state;
    process *child;
    double deadline;
} shader_trial;

// `command` is the child's program and arguments, with NULL last. Where it cannot be started, as in a
// browser, the trial passes: a browser keeps the driver in a process of its own, and loops are limited
// everywhere.
shader_trial shader_trial_start(const char *const *command, const shader_text *source, double deadline);

// Ends the child once `now` is past the deadline.
trial_state shader_trial_poll(shader_trial *trial, double now);
void shader_trial_stop(shader_trial *trial);

// For the child: reads the text that it was sent. Its owner frees it; NULL if it did not all arrive.
char *shader_trial_receive(FILE *input);
