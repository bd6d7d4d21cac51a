// The window's keyboard, pointer and pads.

#include "engine/platform/desktop/window_parts.h"

#include "engine/os/files/path.h"
#include "engine/os/time/clock.h"
#include "engine/platform/desktop/joysticks.h"
#include "engine/platform/desktop/screensaver.h"

#include <math.h>

// A pad cannot wake a wait, and GLFW tells only its present state. So a wait looks at the pads this often,
// which is well within the shortest tap of a thumb.
static const double pad_look_seconds = 0.008;

static void push_pointer_event(window *win, input_event event) {
    event.device = DEVICE_POINTER;
    event.x = (float)(win->pointer_x * win->state.width / max_int(win->state.screen_width, 1));
    event.y = (float)(win->pointer_y * win->state.height / max_int(win->state.screen_height, 1));
    input_queue_push(&win->router.queue, event);
}

static void on_character(GLFWwindow *handle, unsigned character) {
    keyboard_type(character, &window_of(handle)->router);
}

// On Wayland GLFW crashes if it is asked before a keyboard has sent its layout, which only a key proves.
const char *keyboard_typed_by(int key) {
    if (glfw_is_wayland() && !window_of(glfwGetCurrentContext())->has_had_key) {
        return NULL;
    }
    return glfwGetKeyName(key, 0);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    window *win = window_of(handle);
    win->pads.key_or_click = win->has_had_key = true;
    // AltGr comes as Ctrl+Alt on Windows.
    const key_stroke stroke = {key, action != GLFW_RELEASE, action == GLFW_REPEAT,
                               (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL,
                               modifiers & GLFW_MOD_SHIFT};
    if (win->router.mode == INPUT_MODE_TYPING && !stroke.repeat && keyboard_shortcut(&stroke) == 'V') {
        window_paste(win);
    }
    keyboard_take(&win->keys, &stroke, &win->router);
}

static void on_pointer_move(GLFWwindow *handle, double x, double y) {
    window *win = window_of(handle);
    win->pointer_x = x;
    win->pointer_y = y;
    if (win->pointer_seen) { // the first report may be of a pointer that the window merely opened under
        push_pointer_event(win, (input_event){INPUT_POINTER_MOVE});
    }
    win->pointer_seen = true;
}

static void on_pointer_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    window *win = window_of(handle);
    const bool down = action == GLFW_PRESS;
    win->pads.key_or_click = true;
    if (button == GLFW_MOUSE_BUTTON_LEFT) {
        push_pointer_event(win, (input_event){down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP});
    } else if (win->router.mode == INPUT_MODE_EDITING && button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        push_pointer_event(
            win, (input_event){down ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
                               .button = button == GLFW_MOUSE_BUTTON_RIGHT ? POINTER_RIGHT : POINTER_MIDDLE});
    }
}

static void on_scroll(GLFWwindow *handle, double sideways, double notches) {
    (void)sideways;
    push_pointer_event(window_of(handle), (input_event){INPUT_SCROLL, .scroll = (float)notches});
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    window *win = window_of(handle);
    for (int i = 0; i < count; i++) {
        const char *path = arena_copy_text(&win->dropped_paths, path_of(paths[i]).text);
        if (path) {
            input_queue_push(&win->router.queue,
                             (input_event){.kind = INPUT_DROP, .device = DEVICE_POINTER, .path = path});
        }
    }
}

void window_start_input(window *win, const window_desc *desc, diag_list *problems) {
    win->no_pads = desc->no_pads;
    win->router.bindings = bindings_default();
    if (!desc->no_pads) {
        pad_mappings_gather(desc->pad_mappings, &win->pads.mappings, problems);
    }
    glfwSetKeyCallback(win->handle, on_key);
    glfwSetCharCallback(win->handle, on_character);
    glfwSetDropCallback(win->handle, on_drop);
    glfwSetCursorPosCallback(win->handle, on_pointer_move);
    glfwSetMouseButtonCallback(win->handle, on_pointer_button);
    glfwSetScrollCallback(win->handle, on_scroll);
}

static void gather(window *win, double wait_seconds) {
    if (wait_seconds > 0) {
        glfwWaitEventsTimeout(wait_seconds);
    } else {
        glfwPollEvents();
    }
    window_follow_monitor(win);
    if (!win->no_pads) {
        const pad_setup *setup = &win->pads.setup;
        const pad_setup_phase phase = setup->phase;
        const input_action asking = setup->asking;
        if (joysticks_poll(&win->pads, win->state.focused, &win->router)) {
            screensaver_postpone();
        }
        win->ends_wait |= setup->phase != phase || setup->asking != asking;
    }
    win->state.close_requested = glfwWindowShouldClose(win->handle);
}

void window_poll(window *win, double wait_seconds) {
    const input_queue *queue = &win->router.queue;
    if (queue->count == 0) {
        arena_free(&win->dropped_paths);
    }
    const double deadline = clock_seconds() + wait_seconds;
    gather(win, 0);
    while (queue->count == 0 && !win->ends_wait && !win->state.close_requested) {
        const double left = deadline - clock_seconds();
        if (left <= 0) {
            break;
        }
        gather(win, pads_any_in_use(&win->pads) ? fmin(left, pad_look_seconds) : left);
    }
    win->ends_wait = false;
}

void window_sleep(window *win, double seconds) {
    const double deadline = clock_seconds() + seconds;
    while (pads_any_in_use(&win->pads) && deadline - clock_seconds() > pad_look_seconds) {
        clock_sleep(pad_look_seconds);
        gather(win, 0);
    }
    clock_sleep(deadline - clock_seconds());
}

bool window_next_event(window *win, input_event *event) {
    return input_queue_pop(&win->router.queue, event);
}

void window_set_input_mode(window *win, input_mode mode) {
    win->router.mode = mode;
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

void window_start_pad_setup(window *win) {
    if (!win->no_pads) {
        pads_start_setup(&win->pads, &win->router);
    }
}

void window_stop_pad_setup(window *win) {
    win->pads.setup.phase = PAD_SETUP_OFF;
}

const pad_setup *window_pad_setup(const window *win) {
    return &win->pads.setup;
}

void window_paste(window *win) {
    keyboard_paste(window_clipboard(win), &win->router);
}
