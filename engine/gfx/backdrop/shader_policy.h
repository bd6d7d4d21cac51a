// How the renderer treats the shaders of packs. Zeroed, it tries none in a child process and never adapts to
// the machine, so that the same canvas gives the same picture.
#pragma once

#include "engine/os/files/path.h"

// The argument with which a program is started to try a shader; see shader_trial.h.
#define SHADER_TRIAL_ARGUMENT "--try-shader"

typedef struct {
    os_path trial_program; // empty for no trials

    // If set, tells the game's own shaders, which need no trial and get no warnings.
    bool (*is_trusted)(const char *path);

    // If set, someone is playing: a frame never waits for a trial, and a shader that this clock shows to be
    // slow drops in resolution. It gives seconds.
    double (*clock)(void);
} shader_policy;
