#include "engine/gfx/backdrop/shader_cache.h"

#include "engine/os/time/clock.h"

static const double TRIAL_SECONDS = 20, TRIAL_POLL_SECONDS = 0.005;

// The steps that one picture may take. A GPU does the first in a few milliseconds.
static const float STEP_BUDGET = 2e8f, SOFTWARE_PLAY_STEP_BUDGET = 2e7f;

static void forget(cached_shader *shader) {
    shader_trial_stop(&shader->trial);
    shader_program_free(&shader->built);
    *shader = (cached_shader){0};
}

static void begin(const shader_policy *policy, cached_shader *shader, const shader_text *source) {
    forget(shader);
    shader->state = SHADER_ON_TRIAL;
    shader->id = source->id;
    shader->trusted = policy->is_trusted && policy->is_trusted(source->path);
    if (!shader->trusted && policy->trial_program.text[0]) {
        const char *const command[] = {policy->trial_program.text, SHADER_TRIAL_ARGUMENT, NULL};
        shader->trial = shader_trial_start(command, source, clock_seconds() + TRIAL_SECONDS);
    }
}

static void end_trial(const shader_cache *cache, cached_shader *shader, const shader_text *source) {
    diag_list faults = {.phrases = cache->language->phrases};
    if (shader->trial.state != TRIAL_PASSED) {
        DIAG_FAIL(&faults, NOWHERE,
                  shader->trial.state == TRIAL_CRASHED ? "backdrop.crashed" : "backdrop.timed_out",
                  NUMERAL((int)TRIAL_SECONDS));
    } else if (shader_program_build(&shader->built, source, &faults)) {
        shader->built.coarse_dither = cache->software;
        const bool software_play = cache->software && cache->policy.clock;
        shader->pace = shader_pace_begin(shader->built.mean_steps,
                                         software_play ? SOFTWARE_PLAY_STEP_BUDGET : STEP_BUDGET);
    }
    shader->state = shader->built.handle ? SHADER_READY : SHADER_REFUSED;
    const diag *first = diag_first_error(&faults);
    if (first) {
        shader->fault_line = first->place.line;
        shader->fault = phrase_of(first->message);
    }
    diag_free(&faults);
}

// The shader's own entry, or else the one that has gone unused longest.
static cached_shader *entry_for(shader_cache *cache, uint64_t id) {
    cached_shader *oldest = cache->shaders;
    for (cached_shader *shader = cache->shaders; shader < cache->shaders + SHADER_CACHE_SIZE; shader++) {
        if (shader->state != SHADER_UNUSED && shader->id == id) {
            return shader;
        }
        oldest = shader->last_use < oldest->last_use ? shader : oldest;
    }
    return oldest;
}

cached_shader *shader_cache_get(shader_cache *cache, const shader_text *source) {
    cached_shader *shader = entry_for(cache, source->id);
    if (shader->state == SHADER_UNUSED || shader->id != source->id) {
        begin(&cache->policy, shader, source);
    }
    shader->last_use = ++cache->uses;
    while (shader->state == SHADER_ON_TRIAL) {
        if (shader_trial_poll(&shader->trial, clock_seconds()) != TRIAL_RUNNING) {
            end_trial(cache, shader, source);
        } else if (cache->policy.clock) {
            break;
        } else {
            clock_sleep(TRIAL_POLL_SECONDS);
        }
    }
    return shader;
}

void shader_cache_stop_other_trials(shader_cache *cache, const cached_shader *first,
                                    const cached_shader *second) {
    for (cached_shader *shader = cache->shaders; shader < cache->shaders + SHADER_CACHE_SIZE; shader++) {
        if (shader->state == SHADER_ON_TRIAL && shader != first && shader != second) {
            forget(shader);
        }
    }
}

void shader_cache_free(shader_cache *cache) {
    for (int i = 0; i < SHADER_CACHE_SIZE; i++) {
        forget(&cache->shaders[i]);
    }
}

void shader_cache_report(const cached_shader *shader, const char *path, diag_list *problems) {
    if (shader->state == SHADER_REFUSED) {
        DIAG_FAIL(problems, ((diag_place){path, shader->fault_line}), "diag.as_is", shader->fault.text);
    }
    if (shader->state != SHADER_READY || shader->trusted) {
        return;
    }
    if (shader->pace.level != PACE_FULL) {
        DIAG_WARN(problems, IN_FILE(path),
                  shader->pace.level == PACE_STILL ? "backdrop.still" : "backdrop.slow");
    }
    if (shader->built.flashes) {
        DIAG_WARN(problems, IN_FILE(path), "backdrop.flashes");
    }
}
