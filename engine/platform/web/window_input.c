// The page's keyboard, mouse, fingers and pads.
#include "engine/platform/web/window_parts.h"

#include "engine/base/utf8.h"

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

static GLFWgamepadstate reading_of(const page_pad *from) {
    static const pad_control STANDARD[PAGE_PAD_BUTTONS] = {
        PAD_SOUTH,        PAD_EAST,          PAD_WEST, PAD_NORTH, PAD_LEFT_SHOULDER, PAD_RIGHT_SHOULDER,
        PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER, PAD_BACK, PAD_START, PAD_LEFT_STICK,    PAD_RIGHT_STICK,
        PAD_UP,           PAD_DOWN,          PAD_LEFT, PAD_RIGHT, PAD_GUIDE};
    GLFWgamepadstate reading = {.axes = {from->x, from->y}};
    for (int i = 0; i < PAGE_PAD_BUTTONS; i++) {
        if (STANDARD[i] < PAD_LEFT_TRIGGER) {
            reading.buttons[STANDARD[i] - PAD_SOUTH] = from->buttons[i] > 0.5f;
        } else {
            reading.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + STANDARD[i] - PAD_LEFT_TRIGGER] =
                2 * from->buttons[i] - 1;
        }
    }
    return reading;
}

static void read_pad(window *win, int slot) {
    page_pad found;
    if (!page_read_pad(slot, &found)) {
        pad_unplug(&win->pads[slot], &win->router);
        return;
    }
    const GLFWgamepadstate reading = reading_of(&found);
    if (pad_update(&win->pads[slot], &reading, &win->router)) {
        win->family = pad_family_of(found.guid, found.name);
    }
}

void window_gather_input(window *win) {
    if (win->router.queue.count == 0) {
        arena_free(&win->dropped_paths);
    }
    // After a stall the page keeps the rest for the next frame, so that no finger's lifting is dropped.
    for (page_event event; win->router.queue.count < INPUT_QUEUE_CAPACITY / 2 && page_next_event(&event);) {
        take_event(win, &event);
    }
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

void window_set_bindings(window *win, const input_bindings *bindings) {
    win->router.bindings = *bindings;
}

input_label window_control_label(const window *win, input_device device, input_control control) {
    return device == DEVICE_KEYBOARD ? keyboard_label(control) : control_label(device, control, win->family);
}

void window_set_clipboard(window *win, const char *text) {
    (void)win;
    page_copy(text);
}

void window_paste(window *win) {
    (void)win;
    page_ask_to_paste();
}

// The browser maps pads itself, so none is ever set up by hand.
void window_start_pad_setup(window *win) {
    (void)win;
}

void window_stop_pad_setup(window *win) {
    (void)win;
}

const pad_setup *window_pad_setup(const window *win) {
    static const pad_setup OFF = {PAD_SETUP_OFF};
    (void)win;
    return &OFF;
}
