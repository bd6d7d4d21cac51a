// The page's keyboard, mouse, fingers and pads.
#include "engine/platform/web/window_parts.h"

#include "engine/base/utf8.h"
#include "engine/os/time/clock.h"

#include <stdio.h>
#include <string.h>

// The alias of every pad that the browser maps itself: "standard" in hexadecimal.
#define STANDARD_GUID "7374616e646172640000000000000000"

static const char STANDARD_MAPPING[] =
    STANDARD_GUID ",Standard,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,"
                  "righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11,dpup:b12,dpdown:b13,"
                  "dpleft:b14,dpright:b15,guide:b16,leftx:a0,lefty:a1,";

// A browser tells the layout all at once or, failing that, a key at a time as they are pressed.
static char legends[GLFW_KEY_LAST + 1][8];

const char *keyboard_typed_by(int key) {
    return legends[key];
}

static void learn_legend(int key, uint32_t typed) {
    legends[key][utf8_encode(typed, legends[key])] = 0;
}

static void push_pointer_event(window *win, const page_event *from, input_event event) {
    event.device = DEVICE_POINTER;
    event.x = from->x;
    event.y = from->y;
    input_queue_push(&win->router.queue, event);
}

static void take_button(window *win, const page_event *event) {
    enum { MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON };
    const bool down = event->kind == PAGE_MOUSE_DOWN;
    if (event->number == MAIN_BUTTON) {
        push_pointer_event(win, event, (input_event){down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP});
    } else if (win->router.mode == INPUT_MODE_EDITING && event->number <= RIGHT_BUTTON) {
        push_pointer_event(
            win, event,
            (input_event){down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
                          .button = event->number == RIGHT_BUTTON ? POINTER_RIGHT : POINTER_MIDDLE});
    }
}

// The page will not hear those keys go up.
static void lose_focus(window *win) {
    input_queue_push(&win->router.queue, (input_event){INPUT_FOCUS_LOST});
    for (int key = 0; key <= GLFW_KEY_LAST; key++) {
        keyboard_set_key(&win->keys, key, false, &win->router);
    }
}

static void take_file(window *win, const char *text) {
    const char *path = arena_copy_text(&win->dropped_paths, text);
    if (path) {
        input_queue_push(&win->router.queue, (input_event){INPUT_DROP, DEVICE_POINTER, .path = path});
    }
}

static void take_event(window *win, const page_event *event) {
    input_router *router = &win->router;
    switch ((page_event_kind)event->kind) {
    case PAGE_KEY_DOWN:
    case PAGE_KEY_UP:
        keyboard_take(&win->keys,
                      &(key_stroke){control_named(DEVICE_KEYBOARD, event->text), event->kind == PAGE_KEY_DOWN,
                                    event->repeat, event->control, event->shift},
                      router);
        break;
    case PAGE_LEGEND:
        learn_legend(control_named(DEVICE_KEYBOARD, event->text), (uint32_t)event->number);
        break;
    case PAGE_TYPED:
        keyboard_type((uint32_t)event->number, router);
        break;
    case PAGE_PASTED:
        keyboard_paste(router->mode == INPUT_MODE_TYPING ? event->text : "", router);
        break;
    case PAGE_MOUSE_DOWN:
    case PAGE_MOUSE_UP:
        take_button(win, event);
        break;
    case PAGE_MOUSE_MOVE:
        push_pointer_event(win, event, (input_event){INPUT_POINTER_MOVE});
        break;
    case PAGE_WHEEL:
        push_pointer_event(win, event, (input_event){INPUT_SCROLL, .scroll = event->notches});
        break;
    case PAGE_TOUCH_DOWN:
    case PAGE_TOUCH_MOVE:
    case PAGE_TOUCH_UP:
    case PAGE_TOUCH_CANCEL:
        touch_take(&win->touch, (touch_phase)(event->kind - PAGE_TOUCH_DOWN),
                   (finger){event->number, event->x, event->y}, win->state.density, router);
        break;
    case PAGE_FOCUS_LOST:
        lose_focus(win);
        break;
    case PAGE_FILE:
        take_file(win, event->text);
        break;
    }
}

static pad_reading reading_of(const page_pad *from) {
    pad_reading reading = {.hats = {(uint8_t)from->hat},
                           .button_count = from->button_count,
                           .hat_count = 1,
                           .axis_count = from->axis_count};
    for (int i = 0; i < from->button_count; i++) {
        reading.buttons[i] = from->buttons[i] > 0.5f;
    }
    memcpy(reading.axes, from->axes, (size_t)from->axis_count * sizeof *from->axes);
    return reading;
}

// The last byte of the GUID, which names the driver, tells a pad that the browser maps from one that it does
// not, since their buttons are numbered differently.
static pad_identity identity_of(const page_pad *from) {
    enum { BUS_USB = 3, NAME_AT = 8, NAME_BYTES = 11 };
    pad_identity identity = {pad_guid_from_ids(BUS_USB, (uint16_t)from->vendor, (uint16_t)from->product, 0)};
    utf8_copy(identity.name, sizeof identity.name, from->name);
    for (size_t i = 0; i < NAME_BYTES && !from->vendor; i++) {
        snprintf(identity.guid.text + NAME_AT + 2 * i, 3, "%02x", (unsigned char)identity.name[i]);
    }
    memcpy(identity.guid.text + PAD_GUID_DIGITS - 2, from->standard ? "01" : "00", 2);
    identity.alias = pad_guid_read(from->standard ? STANDARD_GUID : "");
    return identity;
}

static void read_pad(window *win, int slot) {
    const pad_slot *known = &win->pads.slots[slot];
    page_pad found;
    const bool present = page_read_pad(slot, &found);
    if (!present || strcmp(found.name, known->identity.name) != 0) {
        pads_disconnect(&win->pads, slot, &win->router);
    }
    if (!present) {
        return;
    }
    const pad_reading reading = reading_of(&found);
    if (!known->connected) {
        const pad_identity identity = identity_of(&found);
        pads_connect(&win->pads, slot, &identity, &reading);
    }
    pads_read(&win->pads, slot, &reading, NULL, &win->router);
}

void window_start_input(window *win, const window_desc *desc, diag_list *problems) {
    win->no_pads = desc->no_pads;
    win->router.bindings = bindings_default();
    pad_mappings_clean(STANDARD_MAPPING, "", &win->pads.mappings, problems);
    pad_mappings_gather(desc->pad_mappings, &win->pads.mappings, problems);
    page_listen();
}

void window_gather_input(window *win) {
    if (win->router.queue.count == 0) {
        arena_free(&win->dropped_paths);
    }
    // After a stall the page keeps the rest for the next frame, so that no finger's lifting is dropped.
    for (page_event event; win->router.queue.count < INPUT_QUEUE_CAPACITY / 2 && page_next_event(&event);) {
        take_event(win, &event);
    }
    pads_begin_poll(&win->pads, clock_seconds(), win->state.focused);
    for (int slot = 0; slot < PAGE_PADS && !win->no_pads; slot++) {
        read_pad(win, slot);
    }
}

bool window_next_event(window *win, input_event *event) {
    return input_queue_pop(&win->router.queue, event);
}

void window_set_input_mode(window *win, input_mode mode) {
    win->router.mode = mode;
    page_claim_shortcuts(mode == INPUT_MODE_EDITING);
}

void window_set_powers(window *win, bool on) {
    win->router.has_powers = on;
}

void window_set_background_pads(window *win, bool on) {
    win->pads.in_background = on;
}

void window_set_bindings(window *win, const input_bindings *bindings) {
    win->router.bindings = *bindings;
}

input_label window_control_label(const window *win, input_device device, input_control control) {
    return device == DEVICE_KEYBOARD ? keyboard_label(control)
                                     : control_label(device, control, win->pads.family);
}

void window_set_clipboard(window *win, const char *text) {
    (void)win;
    page_copy(text);
}

void window_paste(window *win) {
    (void)win;
    page_ask_to_paste();
}

void window_start_pad_setup(window *win) {
    pads_start_setup(&win->pads, &win->router);
}

void window_stop_pad_setup(window *win) {
    win->pads.setup.phase = PAD_SETUP_OFF;
}

const pad_setup *window_pad_setup(const window *win) {
    return &win->pads.setup;
}
