#include "engine/platform/window.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/platform/keyboard.h"
#include "engine/platform/monitor.h"
#include "engine/platform/pads.h"

#include <math.h>
#include <stdlib.h>

// A pad cannot wake a waiting poll, so the wait is kept this short while one is connected.
static const double pad_poll_seconds = 0.008;

typedef struct {
    int x, y, width, height;
} screen_rect;

struct window {
    GLFWwindow *handle;
    window_state state;
    int screen_width, screen_height; // in the system's units, which the pointer arrives in
    screen_rect windowed;            // what leaving full screen goes back to
    double pointer_x, pointer_y;
    bool no_vsync, no_pads;
    input_mode mode;
    arena dropped_paths;
    binding_table bindings;
    input_queue queue;
    keyboard keys;
    pad_set pads;
};

static window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void push_pointer_event(window *win, input_kind kind, double scroll) {
    const double x = win->pointer_x * win->state.width / max_int(win->screen_width, 1);
    const double y = win->pointer_y * win->state.height / max_int(win->screen_height, 1);
    const input_event event = {
        .kind = kind, .device = DEVICE_POINTER, .x = (float)x, .y = (float)y, .scroll = (float)scroll};
    input_queue_push(&win->queue, event);
}

static void push_text(window *win, uint32_t character) {
    input_queue_push(&win->queue, (input_event){.kind = INPUT_TEXT, .character = character});
}

static void on_character(GLFWwindow *handle, unsigned character) {
    push_text(window_of(handle), character);
}

static void paste(window *win) {
    const char *text = text_skip_blanks(window_clipboard(win));
    for (uint32_t character; (character = utf8_next(&text)) >= ' ';) {
        push_text(win, character);
    }
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    window *win = window_of(handle);
    if (key == GLFW_KEY_BACKSPACE && action != GLFW_RELEASE) {
        push_text(win, INPUT_BACKSPACE);
    }
    if (win->mode == INPUT_MODE_TYPING && action == GLFW_PRESS && keyboard_key_types(key)) {
        const char *name = glfwGetKeyName(key, 0);
        if ((modifiers & GLFW_MOD_CONTROL) && name && name[0] == 'v') {
            paste(win);
        }
    } else if (action != GLFW_REPEAT) {
        keyboard_set_key(&win->keys, key, action == GLFW_PRESS, win->bindings, &win->queue);
    }
}

static void on_pointer_move(GLFWwindow *handle, double x, double y) {
    window *win = window_of(handle);
    win->pointer_x = x;
    win->pointer_y = y;
    push_pointer_event(win, INPUT_POINTER_MOVE, 0);
}

static void on_pointer_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT) {
        push_pointer_event(window_of(handle), action == GLFW_PRESS ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                           0);
    }
}

static void on_scroll(GLFWwindow *handle, double sideways, double notches) {
    (void)sideways;
    push_pointer_event(window_of(handle), INPUT_SCROLL, notches);
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    window *win = window_of(handle);
    for (int i = 0; i < count; i++) {
        const char *path = arena_copy_text(&win->dropped_paths, paths[i]);
        if (path) {
            input_queue_push(&win->queue,
                             (input_event){.kind = INPUT_DROP, .device = DEVICE_POINTER, .path = path});
        }
    }
}

// GLFW follows this with a release of every key and button that was down.
static void on_focus(GLFWwindow *handle, int focused) {
    window_of(handle)->state.focused = focused;
    if (!focused) {
        input_queue_push(&window_of(handle)->queue, (input_event){.kind = INPUT_FOCUS_LOST});
    }
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    window_of(handle)->state.minimised = minimised;
    if (minimised) {
        input_queue_push(&window_of(handle)->queue, (input_event){.kind = INPUT_FOCUS_LOST});
    }
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height) {
    window *win = window_of(handle);
    win->state.width = width;
    win->state.height = height;
}

static void on_size(GLFWwindow *handle, int width, int height) {
    window *win = window_of(handle);
    win->screen_width = width;
    win->screen_height = height;
}

static void note_refresh_rate(window *win) {
    win->state.refresh_hz = monitor_refresh_hz(monitor_of_window(win->handle));
}

static void on_move(GLFWwindow *handle, int x, int y) {
    (void)x, (void)y;
    note_refresh_rate(window_of(handle));
}

// Asking costs a round trip to the display, so the callbacks keep these up to date between changes.
static void measure(window *win) {
    glfwGetFramebufferSize(win->handle, &win->state.width, &win->state.height);
    glfwGetWindowSize(win->handle, &win->screen_width, &win->screen_height);
    glfwGetCursorPos(win->handle, &win->pointer_x, &win->pointer_y);
    win->state.focused = glfwGetWindowAttrib(win->handle, GLFW_FOCUSED);
    win->state.transparent = glfwGetWindowAttrib(win->handle, GLFW_TRANSPARENT_FRAMEBUFFER);
    note_refresh_rate(win);
}

static void listen_to(window *win) {
    glfwSetWindowUserPointer(win->handle, win);
    glfwSetKeyCallback(win->handle, on_key);
    glfwSetCharCallback(win->handle, on_character);
    glfwSetDropCallback(win->handle, on_drop);
    glfwSetCursorPosCallback(win->handle, on_pointer_move);
    glfwSetMouseButtonCallback(win->handle, on_pointer_button);
    glfwSetScrollCallback(win->handle, on_scroll);
    glfwSetWindowFocusCallback(win->handle, on_focus);
    glfwSetWindowIconifyCallback(win->handle, on_minimise);
    glfwSetFramebufferSizeCallback(win->handle, on_framebuffer_size);
    glfwSetWindowSizeCallback(win->handle, on_size);
    glfwSetWindowPosCallback(win->handle, on_move);
}

static GLFWwindow *create_handle(const window_desc *desc) {
    const char *class_name = desc->class_name ? desc->class_name : "";
    glfwWindowHintString(GLFW_X11_CLASS_NAME, class_name);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, class_name);
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, class_name);
#endif
    glfwWindowHint(GLFW_DECORATED, !desc->borderless);
    glfwWindowHint(GLFW_TRANSPARENT_FRAMEBUFFER, desc->transparent);
    glfwWindowHint(GLFW_ALPHA_BITS, desc->transparent ? 8 : 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    return glfwCreateWindow(max_int(desc->width, 1), max_int(desc->height, 1), desc->title ? desc->title : "",
                            NULL, NULL);
}

window *window_open(const window_desc *desc, diag_list *problems) {
    if (!glfw_start()) {
        DIAG_FAIL(problems, NOWHERE, "window.no_display");
        return NULL;
    }
    GLFWwindow *handle = create_handle(desc);
    if (!handle) {
        const char *cause = NULL;
        glfwGetError(&cause);
        DIAG_FAIL(problems, NOWHERE, "window.no_opengl", cause ? cause : "GLFW");
        glfwTerminate();
        return NULL;
    }
    window *win = calloc(1, sizeof *win);
    if (!win) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        glfwTerminate();
        return NULL;
    }
    win->handle = handle;
    win->no_vsync = desc->no_vsync;
    win->no_pads = desc->no_pads;
    win->bindings = bindings_default();
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(!win->no_vsync);
    listen_to(win);
    measure(win);
    window_set_fullscreen(win, desc->fullscreen);
    return win;
}

void window_close(window *win) {
    if (win) {
        glfwTerminate();
        arena_free(&win->dropped_paths);
        free(win);
    }
}

gl_loader window_gl_loader(void) {
    return glfwGetProcAddress;
}

void window_poll(window *win, double wait_seconds) {
    if (win->queue.count == 0) {
        arena_free(&win->dropped_paths);
    }
    if (wait_seconds > 0 && win->queue.count == 0) {
        glfwWaitEventsTimeout(win->pads.any_connected ? fmin(wait_seconds, pad_poll_seconds) : wait_seconds);
    } else {
        glfwPollEvents();
    }
    if (!win->no_pads) {
        pads_poll(&win->pads, win->bindings, &win->queue);
    }
    win->state.close_requested = glfwWindowShouldClose(win->handle);
    win->state.fullscreen = glfwGetWindowMonitor(win->handle) != NULL; // ends if its monitor is unplugged
}

bool window_next_event(window *win, input_event *event) {
    return input_queue_pop(&win->queue, event);
}

window_state window_get_state(const window *win) {
    return win->state;
}

// Keeps the desktop's video mode, so that nothing else on the screen is disturbed.
static void enter_fullscreen(window *win) {
    GLFWmonitor *monitor = monitor_of_window(win->handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwGetWindowPos(win->handle, &win->windowed.x, &win->windowed.y);
        glfwGetWindowSize(win->handle, &win->windowed.width, &win->windowed.height);
        glfwSetWindowMonitor(win->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

void window_set_fullscreen(window *win, bool fullscreen) {
    if (fullscreen == win->state.fullscreen) {
        return;
    }
    if (fullscreen) {
        enter_fullscreen(win);
    } else {
        const screen_rect *to = &win->windowed;
        glfwSetWindowMonitor(win->handle, NULL, to->x, to->y, to->width, to->height, GLFW_DONT_CARE);
    }
    win->state.fullscreen = glfwGetWindowMonitor(win->handle) != NULL;
    glfwSwapInterval(!win->no_vsync); // some drivers forget it with the monitor
    measure(win);
}

void window_set_vsync(window *win, bool vsync) {
    win->no_vsync = !vsync;
    glfwSwapInterval(vsync);
}

void window_set_size(window *win, int width, int height) {
    win->windowed.width = max_int(width, 1);
    win->windowed.height = max_int(height, 1);
    if (!win->state.fullscreen) {
        glfwSetWindowSize(win->handle, win->windowed.width, win->windowed.height);
    }
}

void window_set_input_mode(window *win, input_mode mode) {
    win->mode = mode;
}

void window_set_clipboard(window *win, const char *text) {
    glfwSetClipboardString(win->handle, text);
}

const char *window_clipboard(window *win) {
    const char *text = glfwGetClipboardString(win->handle);
    return text ? text : "";
}

void window_swap(window *win) {
    glfwSwapBuffers(win->handle);
}

input_label window_action_label(const window *win, input_action action, input_device device) {
    const binding *bound = bindings_of_action(win->bindings, device, action);
    if (bound && device == DEVICE_KEYBOARD) {
        return keyboard_label(bound);
    }
    input_label label = {0};
    utf8_copy(label.text, sizeof label.text, bound ? bound->label : "");
    return label;
}
