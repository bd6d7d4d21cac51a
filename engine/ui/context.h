// What every widget needs to know about the frame and the player. Widgets are drawn afresh in each frame. One
// that can be pressed adds a target: a named rectangle, by which the pointer, and a script that reads
// --status, finds it.
//
//     canvas_begin(ui.frame, width, height);
//     ui_begin(&ui);
//     ui_prompt_button(&ui, "retry", &(ui_prompt){ACTION_CONFIRM, "Retry"}, box);
#pragma once

#include "engine/gfx/text/text.h"
#include "engine/platform/input.h"

// Something on screen that the pointer can press.
typedef struct {
    char name[32]; // what --status calls it
    rect box;
    input_action action; // what pressing it does; ACTION_COUNT where a card view or a game handles it
} ui_target;

enum { UI_TARGET_CAPACITY = 96 };

typedef struct {
    canvas *frame;
    const phrasebook *phrases;
    rect area;     // that cards and notices keep to
    float scale;   // 1 at 720p
    float density; // of the screen, as in window_state; 0 means 1
    bool touched;  // the pointer is a finger
    bool reduced_motion, reduced_flashes;
    int size_percent; // the player's setting for the interface's size; 0 means 100
    double time;
    input_device device; // the one last used
    input_label labels[ACTION_COUNT];
    point pointer;
    bool held[ACTION_COUNT];
    ui_target targets[UI_TARGET_CAPACITY]; // of the frame last drawn
    int target_count;
} ui_context;

// Call after canvas_begin. The area is then the whole frame.
void ui_begin(ui_context *ui);

// A size from style.h in whole pixels, and at least one.
float ui_pixels(const ui_context *ui, float size);

void ui_add_target(ui_context *ui, const char *name, rect box, input_action action);
const ui_target *ui_target_at(const ui_context *ui, point at); // NULL for none
bool ui_hovers(const ui_context *ui, rect box);

static inline float ui_density(const ui_context *ui) {
    return ui->density > 0 ? ui->density : 1;
}

static inline bool ui_by_finger(const ui_context *ui) {
    return ui->touched && ui->device == DEVICE_POINTER;
}

// What prompts show for leaving a screen.
static inline input_action ui_back_action(const ui_context *ui) {
    return ui->device == DEVICE_PAD ? ACTION_CANCEL : ACTION_MENU;
}
