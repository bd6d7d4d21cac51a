#include "engine/platform/desktop/window_parts.h"

#include "engine/platform/desktop/monitor.h"

#include <math.h>
#include <stdlib.h>

enum { WAYLAND_APP_ID_HINT = 0x00026001 }; // from GLFW 3.4, which may be the library at run time

static void on_refresh(GLFWwindow *handle) {
    window *win = window_of(handle);
    win->ends_wait = win->state.needs_drawing = true;
}

// GLFW follows this with a release of every key and button that was down.
static void on_focus(GLFWwindow *handle, int focused) {
    window_of(handle)->state.focused = focused;
    window_of(handle)->has_had_focus |= focused;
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
    win->state.screen_width = width;
    win->state.screen_height = height;
}

static GLFWmonitor *current_monitor(const window *win) {
    GLFWmonitor *tracked = wayland_tracker_monitor(win->tracker);
    return tracked ? tracked : monitor_of_window(win->handle);
}

static void note_refresh_rate(window *win) {
    win->state.refresh_hz = monitor_refresh_hz(current_monitor(win));
}

static void on_move(GLFWwindow *handle, int x, int y) {
    (void)x, (void)y;
    note_refresh_rate(window_of(handle));
}

// Asking costs a round trip to the display, so the callbacks keep these up to date between changes.
static void measure(window *win) {
    glfwGetFramebufferSize(win->handle, &win->state.width, &win->state.height);
    glfwGetWindowSize(win->handle, &win->state.screen_width, &win->state.screen_height);
    glfwGetCursorPos(win->handle, &win->pointer_x, &win->pointer_y);
    const bool focused = glfwGetWindowAttrib(win->handle, GLFW_FOCUSED);
    win->has_had_focus |= focused;
    // On Wayland the focus is the keyboard's, and a seat may have only pads.
    win->state.focused = focused || (glfw_is_wayland() && !win->has_had_focus);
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

// GLFW multiplies a scaled window's size by the monitor's scale, even past the monitor's edges. Returns what
// to multiply the size by first. Wayland scales every window itself.
static float shrink_to_fit(const window_desc *desc) {
    static const float most_of_work_area = 0.9f; // which leaves room for the frame
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    if (!desc->scaled || !monitor || glfw_is_wayland()) {
        return 1;
    }
    float scale = 1;
    int width = 0, height = 0;
    glfwGetMonitorContentScale(monitor, &scale, NULL);
    glfwGetMonitorWorkarea(monitor, NULL, NULL, &width, &height);
    const float room =
        most_of_work_area * fminf((float)width / (float)desc->width, (float)height / (float)desc->height);
    return scale > 1 ? fminf(fmaxf(room, 1) / scale, 1) : 1;
}

static GLFWwindow *create_handle(const window_desc *desc) {
    const char *class_name = desc->class_name ? desc->class_name : "";
    glfwWindowHintString(GLFW_X11_CLASS_NAME, class_name);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, class_name);
    glfwWindowHintString(WAYLAND_APP_ID_HINT, class_name);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, desc->scaled);
    glfwWindowHint(GLFW_DECORATED, !desc->borderless);
    glfwWindowHint(GLFW_TRANSPARENT_FRAMEBUFFER, desc->transparent);
    glfwWindowHint(GLFW_ALPHA_BITS, desc->transparent ? 8 : 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    const float shrink = shrink_to_fit(desc);
    return glfwCreateWindow(max_int((int)lroundf((float)desc->width * shrink), 1),
                            max_int((int)lroundf((float)desc->height * shrink), 1),
                            desc->title ? desc->title : "", NULL, NULL);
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
    glfwMakeContextCurrent(handle);
    window_set_vsync(win, !desc->no_vsync);
    listen_to(win);
    window_start_input(win, desc, problems);
    win->tracker = wayland_tracker_open(handle);
    measure(win);
    window_set_fullscreen(win, desc->fullscreen);
    return win;
}

void window_close(window *win) {
    if (win) {
        wayland_tracker_close(win->tracker);
        glfwTerminate();
        pads_free(&win->pads);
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
    GLFWmonitor *monitor = current_monitor(win);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwGetWindowPos(win->handle, &win->windowed.x, &win->windowed.y);
        glfwGetWindowSize(win->handle, &win->windowed.width, &win->windowed.height);
        glfwSetWindowMonitor(win->handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }
}

static void note_monitor_change(window *win) {
    glfwSwapInterval(!win->state.no_vsync); // some drivers forget it with the monitor
    measure(win);
}

// Wayland tells a window's monitor only once it is on show, so there full screen waits for a frame.
void window_follow_monitor(window *win) {
    if (win->entering_fullscreen && (!win->tracker || wayland_tracker_monitor(win->tracker))) {
        win->entering_fullscreen = false;
        enter_fullscreen(win);
        note_monitor_change(win);
    }
    if (win->tracker) {
        note_refresh_rate(win);
    }
    win->state.needs_drawing |= win->entering_fullscreen;
    // Full screen also ends when its monitor is unplugged.
    win->state.fullscreen = win->entering_fullscreen || glfwGetWindowMonitor(win->handle);
}

void window_set_fullscreen(window *win, bool fullscreen) {
    if (fullscreen == win->state.fullscreen) {
        return;
    }
    win->entering_fullscreen = fullscreen;
    if (!fullscreen && glfwGetWindowMonitor(win->handle)) {
        const screen_rect *to = &win->windowed;
        glfwSetWindowMonitor(win->handle, NULL, to->x, to->y, to->width, to->height, GLFW_DONT_CARE);
        note_monitor_change(win);
    }
    window_follow_monitor(win);
}

// On Wayland a swap that waits would wait for as long as the window is hidden, and nothing tears anyway.
void window_set_vsync(window *win, bool vsync) {
    win->state.no_vsync = !vsync || glfw_is_wayland();
    glfwSwapInterval(!win->state.no_vsync);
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
    wayland_tracker_place(win->tracker, win->state.screen_width, win->state.screen_height);
    glfwSwapBuffers(win->handle);
}
