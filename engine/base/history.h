// Undo and redo for a run of bytes, such as a file being edited. A step is one change, and stores only the
// bytes that differ.
#pragma once

#include "engine/base/buffer.h"

// Empty when zeroed.
typedef struct {
    buffer steps;
    int done; // the steps from here on were undone
} history;

// Notes the change as one step, unless there is none, and forgets what was undone. False if memory ran out.
bool history_record(history *past, byte_span before, byte_span after);

// `bytes` is as the last step, undo or redo left it. Each returns false, changing nothing, if it cannot.
bool history_undo(history *past, buffer *bytes);
bool history_redo(history *past, buffer *bytes);

bool history_can_redo(const history *past);
void history_free(history *past);
