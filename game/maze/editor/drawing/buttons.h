// The buttons around the board: how one is drawn, and which the pointer is on.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/editor/commands.h"

enum { EDITOR_MOST_BUTTONS = UI_TARGET_CAPACITY };

typedef struct {
    input_label caps[DO_COUNT]; // the shortcuts on the device in use; the screen sets them
    struct {
        editor_command command;
        rect box;
    } items[EDITOR_MOST_BUTTONS]; // as last drawn
    int count;
    int unnamed; // the one under the pointer, if it has no room for its words; else -1
} editor_buttons;

// What the drawing of the panels shares.
typedef struct {
    const edit_state *edit;
    editor_buttons *buttons;
    ui_context *ui;
} editor_panels;

// Its words and its shortcut show as far as there is room for them.
void editor_button_draw(const editor_panels *panels, editor_command command, rect box);
float editor_button_width(const editor_panels *panels, editor_command command); // with room for all

// Names the button under the pointer, if it could not name itself. Call it last.
void editor_tooltip_draw(const editor_panels *panels);

// Makes a place pressable without drawing it.
void editor_button_add(const editor_panels *panels, editor_command command, const char *target, rect box);

editor_command editor_button_at(const editor_buttons *buttons, point at);

// A key as the prompts show it, ending at `right`. Returns its width, which is 0 for an empty label.
float editor_keycap_draw(const ui_context *ui, const char *label, point right, rgba ink);
