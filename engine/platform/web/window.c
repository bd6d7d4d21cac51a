#include "engine/platform/web/window_parts.h"

#include <stdlib.h>

static void measure(window *win) {
    page_state page;
    page_measure(&page);
    const window_state before = win->state;
    win->state = (window_state){
        .width = page.width,
        .height = page.height,
        .screen_width = page.width,
        .screen_height = page.height,
        .density = page.density,
        .touched = page.touched,
        .minimised = page.hidden,
        .fullscreen = page.fullscreen,
        .focused = page.focused,
        .close_requested = page.closing,
        .needs_drawing = before.needs_drawing || before.minimised || page.width != before.width ||
                         page.height != before.height,
        .context_renewed = page.context_renewed,
    };
    if (page.width != before.width) {
        touch_cancel(&win->touch, &win->router);
    }
}

window *window_open(const window_desc *desc, diag_list *problems) {
    window *win = calloc(1, sizeof *win);
    if (!win || !page_open()) {
        DIAG_FAIL(problems, NOWHERE, win ? "browser.no_webgl" : "diag.no_memory");
        free(win);
        return NULL;
    }
    window_start_input(win, desc, problems);
    measure(win);
    return win;
}

void window_close(window *win) {
    if (win) {
        page_close();
        pads_free(&win->pads);
        arena_free(&win->dropped_paths);
        free(win);
    }
}

// WebGL's functions are linked, not loaded.
gl_loader window_gl_loader(void) {
    return NULL;
}

void window_run(bool (*frame)(void *state), void *state) {
    page_run(frame, state);
}

// A page never waits: the browser calls it when a frame is due, and shows what was drawn when it returns.
void window_poll(window *win, double wait_seconds) {
    (void)wait_seconds;
    measure(win);
    window_gather_input(win);
}

void window_sleep(window *win, double seconds) {
    (void)win, (void)seconds;
}

void window_set_vsync(window *win, bool vsync) {
    (void)win, (void)vsync;
}

void window_swap(window *win) {
    win->state.needs_drawing = false;
}

window_state window_get_state(const window *win) {
    return win->state;
}

void window_set_fullscreen(window *win, bool fullscreen) {
    page_set_fullscreen(fullscreen);
    measure(win);
}

void window_stay_open(window *win) {
    win->state.close_requested = false;
}
