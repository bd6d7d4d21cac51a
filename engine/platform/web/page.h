// What page.js and page_input.js do for the window. Internal to this layer.
// They fill these structs word by word, so every member is four bytes wide, and the orders must agree.
#pragma once

#include "engine/base/common.h"

typedef struct {
    int32_t width, height;
    float density;
    int32_t touched, hidden, focused, fullscreen, closing, context_renewed;
} page_state;

typedef enum {
    PAGE_KEY_DOWN,
    PAGE_KEY_UP,
    PAGE_LEGEND, // the key types the code point `number`
    PAGE_TYPED,  // the code point `number`
    PAGE_PASTED,
    PAGE_MOUSE_DOWN, // `number` is the DOM's button
    PAGE_MOUSE_MOVE,
    PAGE_MOUSE_UP,
    PAGE_WHEEL,
    PAGE_TOUCH_DOWN, // `number` tells the fingers apart
    PAGE_TOUCH_MOVE,
    PAGE_TOUCH_UP,
    PAGE_TOUCH_CANCEL,
    PAGE_FOCUS_LOST,
    PAGE_FILE,
} page_event_kind;

typedef struct {
    int32_t kind, number;
    int32_t repeat, control, shift;
    float x, y, notches;
    char text[1024]; // a key's name as in controls.h, what was pasted, or a path
} page_event;

enum { PAGE_PADS = 4, PAGE_PAD_BUTTONS = 32, PAGE_PAD_AXES = 16 };

typedef struct {
    int32_t standard;        // the browser has put the controls in the order of the W3C's standard gamepad
    int32_t vendor, product; // 0 where the browser does not say
    int32_t button_count, axis_count;
    int32_t hat;                     // up 1, right 2, down 4, left 8
    float buttons[PAGE_PAD_BUTTONS]; // from 0 to 1
    float axes[PAGE_PAD_AXES];
    char name[128];
} page_pad;

bool page_open(void); // false without WebGL 2
void page_close(void);
void page_run(bool (*frame)(void *state), void *state);
void page_measure(page_state *out); // and fits the canvas to its box, which clears it
void page_set_fullscreen(bool fullscreen);

void page_listen(void);
bool page_next_event(page_event *out);
bool page_read_pad(int slot, page_pad *out);
void page_claim_shortcuts(bool claimed); // from the browser: Ctrl with a letter, and F5
void page_copy(const char *text);
void page_ask_to_paste(void); // PAGE_PASTED follows if the player allows it
