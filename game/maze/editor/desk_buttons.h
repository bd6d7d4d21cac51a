// The buttons around the board: how one is drawn, and which the pointer is on.
#pragma once

#include "engine/ui/context.h"
#include "game/maze/editor/desk_commands.h"

enum { DESK_MOST_BUTTONS = 48 };

typedef struct {
    input_label caps[DO_COUNT]; // the shortcuts on the device in use; the app sets them
    struct {
        desk_command order;
        rect box;
    } items[DESK_MOST_BUTTONS]; // as last drawn
    int count;
} desk_buttons;

// What the drawing of the bars shares.
typedef struct {
    const desk *work;
    desk_buttons *buttons;
    ui_context *ui;
} desk_bars;

// Its words and its shortcut show as far as there is room for them.
void desk_button_draw(const desk_bars *bars, desk_command order, rect box);
float desk_button_width(const desk_bars *bars, desk_command order); // with room for all

// Makes a place pressable without drawing it.
void desk_button_add(const desk_bars *bars, desk_command order, const char *target, rect box);

desk_command desk_button_at(const desk_buttons *buttons, point at);

// A key as the prompts show it, ending at `right`. Returns its width, which is 0 for an empty label.
float desk_cap_draw(const ui_context *ui, const char *label, point right, rgba ink);
