// A command is what one of the editor's buttons or shortcuts asks for.
#pragma once

#include "game/maze/editor/strokes.h"

typedef enum {
    DO_NOTHING,
    // edit_run_command does these.
    DO_UNDO,
    DO_REDO,
    DO_BRUSH, // with an index
    DO_NEXT_BRUSH,
    DO_PREVIOUS_BRUSH,
    DO_VARIANT, // with the index of a tile
    DO_NEW_VARIANT,
    DO_TURN,
    DO_ALL_FRAMES,
    DO_TOOL, // with an index
    DO_NEXT_TOOL,
    DO_LAYER, // with an index
    DO_NEXT_LAYER,
    DO_PREVIOUS_LAYER,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_ZOOM_AROUND, // in, and from the nearest back to the whole board
    DO_FIT,
    // These need the editor's screens.
    DO_ADD_FRAME,
    DO_MENU,
    DO_SAVE,
    DO_TEST,
    DO_VERDICT,
    DO_KEYS,
    DO_MECHANICS,
    DO_SIZE,
    DO_BRUSHES,
    DO_BRUSH_KEYS,
    DO_SHARE,       // adds a section of the brush with this index to pack.ini
    DO_SWITCH_FILE, // between a level and its pack.ini
    DO_COUNT,
} editor_command_kind;

typedef struct {
    editor_command_kind kind;
    int index;
} editor_command;

// Whether it means anything for this document and this brush. One that does not has no button.
bool edit_offers(const edit_state *edit, editor_command_kind kind);

// Ends any stroke. Returns false for a command that is the screens' to carry out.
bool edit_run_command(edit_state *edit, editor_command command);
