// The backdrop shaders that have been asked for lately, each with what is known of it. A shader is tried in a
// child process (shader_trial.h), then built and probed (shader_program.h), and only then drawn. Internal to
// gfx.
#pragma once

#include "engine/gfx/backdrop/shader_pace.h"
#include "engine/gfx/backdrop/shader_policy.h"
#include "engine/gfx/backdrop/shader_program.h"
#include "engine/gfx/backdrop/shader_trial.h"

typedef enum { SHADER_UNUSED, SHADER_ON_TRIAL, SHADER_READY, SHADER_REFUSED } shader_state;

typedef struct {
    shader_state state;
    uint64_t id, last_use;
    bool trusted;
    shader_trial trial;
    shader_program built;
    shader_pace pace;
    int fault_line; // these two say why it is refused
    phrase fault;
} cached_shader;

enum { SHADER_CACHE_SIZE = 16 };

// Ready to use once the phrases are set.
typedef struct {
    const diag_list *language; // whose phrases the faults are in
    shader_policy policy;
    bool software; // the driver draws on the CPU
    cached_shader shaders[SHADER_CACHE_SIZE];
    uint64_t uses;
} shader_cache;

// Brings the shader as near to being ready as it can be. Call it again while the shader is on trial.
cached_shader *shader_cache_get(shader_cache *cache, const shader_text *source);

// Nothing would hold a trial to its time limit once its shader is no longer asked for. Either may be NULL.
void shader_cache_stop_other_trials(shader_cache *cache, const cached_shader *first,
                                    const cached_shader *second);
void shader_cache_free(shader_cache *cache);

// Adds an error for a shader that is refused, and warnings for one that is slow or flashes.
void shader_cache_report(const cached_shader *shader, const char *path, diag_list *problems);
