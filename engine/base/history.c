#include "engine/base/history.h"

// Taking a step either way swaps `other` with what lies between the head and the tail.
typedef struct {
    size_t head, tail;
    buffer other;
} history_step;

static int step_count(const history *past) {
    return (int)(past->steps.size / sizeof(history_step));
}

static history_step *step_at(const history *past, int index) {
    return (history_step *)past->steps.data + index;
}

static void forget_undone(history *past) {
    for (int i = past->done; i < step_count(past); i++) {
        buffer_free(&step_at(past, i)->other);
    }
    past->steps.size = (size_t)past->done * sizeof(history_step);
}

bool history_record(history *past, byte_span before, byte_span after) {
    const size_t shorter = before.size < after.size ? before.size : after.size;
    history_step step = {0};
    while (step.head < shorter && before.data[step.head] == after.data[step.head]) {
        step.head++;
    }
    if (step.head == before.size && step.head == after.size) {
        return true;
    }
    while (step.head + step.tail < shorter &&
           before.data[before.size - 1 - step.tail] == after.data[after.size - 1 - step.tail]) {
        step.tail++;
    }
    buffer_append(&step.other, before.data + step.head, before.size - step.head - step.tail);
    if (step.other.failed || !buffer_reserve(&past->steps, sizeof step)) {
        buffer_free(&step.other);
        return false;
    }
    forget_undone(past);
    buffer_append(&past->steps, &step, sizeof step);
    past->done++;
    return true;
}

static bool take(history_step *step, buffer *bytes) {
    const char *now = buffer_text(bytes);
    buffer result = {0};
    buffer other = {0};
    buffer_append(&result, now, step->head);
    buffer_append(&result, buffer_text(&step->other), step->other.size);
    buffer_append(&result, now + bytes->size - step->tail, step->tail);
    buffer_append(&other, now + step->head, bytes->size - step->head - step->tail);
    if (result.failed || other.failed) {
        buffer_free(&result);
        buffer_free(&other);
        return false;
    }
    buffer_free(bytes);
    buffer_free(&step->other);
    *bytes = result;
    step->other = other;
    return true;
}

bool history_undo(history *past, buffer *bytes) {
    const bool taken = past->done > 0 && take(step_at(past, past->done - 1), bytes);
    past->done -= taken;
    return taken;
}

bool history_redo(history *past, buffer *bytes) {
    const bool taken = history_can_redo(past) && take(step_at(past, past->done), bytes);
    past->done += taken;
    return taken;
}

bool history_can_redo(const history *past) {
    return past->done < step_count(past);
}

void history_free(history *past) {
    past->done = 0;
    forget_undone(past);
    buffer_free(&past->steps);
}
