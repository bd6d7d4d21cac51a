#include "engine/platform/desktop/window_parts.h"

#include "engine/platform/desktop/monitor.h"

#include <stdlib.h>

static void on_refresh(GLFWwindow *handle) {
    window *win = window_of(handle);
    win->ends_wait = win->state.needs_drawing = true;
}

// GLFW follows this with a release of every key and button that was down.
static void on_focus(GLFWwindow *handle, int focused) {
    window_of(handle)->state.focused = focused;
    on_refresh(handle);
    if (!focused) {
        input_queue_push(&window_of(handle)->router.queue, (input_event){.kind = INPUT_FOCUS_LOST});
    }
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    window_of(handle)->state.minimised = minimised;
    on_refresh(handle);
    if (minimised) {
        input_queue_push(&window_of(handle)->router.queue, (input_event){.kind = INPUT_FOCUS_LOST});
    }
}

static void on_framebuffer_size(GLFWwindow *handle, int width, int height) {
    window *win = window_of(handle);
    win->state.width = width;
    win->state.height = height;
    on_refresh(handle);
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
    glfwSetWindowRefreshCallback(win->handle, on_refresh);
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
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(!win->no_vsync);
    listen_to(win);
    window_start_input(win, desc, problems);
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

void window_run(bool (*frame)(void *state), void *state) {
    while (frame(state)) {
    }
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

void window_set_clipboard(window *win, const char *text) {
    glfwSetClipboardString(win->handle, text);
}

const char *window_clipboard(window *win) {
    const char *text = glfwGetClipboardString(win->handle);
    return text ? text : "";
}

void window_stay_open(window *win) {
    glfwSetWindowShouldClose(win->handle, GLFW_FALSE);
    win->state.close_requested = false;
}

void window_swap(window *win) {
    win->state.needs_drawing = false;
    glfwSwapBuffers(win->handle);
}
