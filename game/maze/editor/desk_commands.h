// What the editor's buttons and shortcuts ask for.
#pragma once

#include "game/maze/editor/desk.h"

typedef enum {
    DO_NOTHING,
    // The desk does these.
    DO_UNDO,
    DO_REDO,
    DO_BRUSH, // with an index
    DO_NEXT_BRUSH,
    DO_PREVIOUS_BRUSH,
    DO_TOOL, // with an index
    DO_NEXT_TOOL,
    DO_SHEET, // with an index
    DO_NEXT_SHEET,
    DO_PREVIOUS_SHEET,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_ZOOM_AROUND, // in, and from the nearest back to the whole board
    DO_FIT,
    // These need the app.
    DO_ADD_FRAME,
    DO_MENU,
    DO_SAVE,
    DO_TEST,
    DO_VERDICT,
    DO_KEYS,
    DO_MECHANICS,
    DO_SIZE,
    DO_COUNT,
} desk_verb;

typedef struct {
    desk_verb verb;
    int index;
} desk_command;

// Ends any stroke. Returns false for a command that is the app's to carry out.
bool desk_obey(desk *work, desk_command order);
