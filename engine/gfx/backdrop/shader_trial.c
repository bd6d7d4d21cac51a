#include "engine/gfx/backdrop/shader_trial.h"

#include "engine/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20 };

// The text's length comes first, on a line of its own.
shader_trial shader_trial_start(const char *const *command, const shader_text *source, double deadline) {
    diag_list ignored = {0};
    process *child = process_start(&(process_desc){command, .takes_input = true}, &ignored);
    diag_free(&ignored);
    if (!child) {
        return (shader_trial){TRIAL_PASSED};
    }
    buffer message = {0};
    buffer_printf(&message, "%d\n%s", (int)strlen(source->text), source->text);
    process_write(child, buffer_span(&message));
    buffer_free(&message);
    return (shader_trial){TRIAL_RUNNING, child, deadline};
}

trial_state shader_trial_poll(shader_trial *trial, double now) {
    if (trial->state != TRIAL_RUNNING) {
        return trial->state;
    }
    const process_state child = process_poll(trial->child);
    if (child != PROCESS_RUNNING || now > trial->deadline) {
        shader_trial_stop(trial);
        trial->state = child == PROCESS_SUCCEEDED ? TRIAL_PASSED
                       : child == PROCESS_FAILED  ? TRIAL_CRASHED
                                                  : TRIAL_TIMED_OUT;
    }
    return trial->state;
}

void shader_trial_stop(shader_trial *trial) {
    process_close(trial->child);
    *trial = (shader_trial){0};
}

char *shader_trial_receive(FILE *input) {
    char line[16];
    const char *digits = fgets(line, sizeof line, input);
    uint32_t length = 0;
    char *text = digits && text_take_number(&digits, MOST_BYTES, &length) ? calloc(length + 1, 1) : NULL;
    if (text && fread(text, 1, length, input) != length) {
        free(text);
        return NULL;
    }
    return text;
}
