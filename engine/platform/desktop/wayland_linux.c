// A compositor tells a surface which outputs it is on, but GLFW keeps that to itself. So the window gets a
// subsurface of one clear pixel, whose events come here.
// libwayland-client is loaded on demand, so that the program starts without it on X11.
#include "engine/platform/desktop/wayland.h"

#include "engine/os/process/shared_library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wayland-client.h>

// Weak, since GLFW may have been built for X11 alone.
extern struct wl_proxy *glfwGetWaylandDisplay(void) __attribute__((weak));
extern struct wl_proxy *glfwGetWaylandWindow(GLFWwindow *handle) __attribute__((weak));
extern struct wl_proxy *glfwGetWaylandMonitor(GLFWmonitor *monitor) __attribute__((weak));

#define WAYLAND_SYMBOLS(X)                    \
    X(wl_proxy_marshal)                       \
    X(wl_proxy_marshal_constructor_versioned) \
    X(wl_proxy_add_listener)                  \
    X(wl_proxy_destroy)                       \
    X(wl_display_roundtrip)                   \
    X(wl_registry_interface)                  \
    X(wl_compositor_interface)                \
    X(wl_subcompositor_interface)             \
    X(wl_shm_interface)                       \
    X(wl_shm_pool_interface)                  \
    X(wl_buffer_interface)                    \
    X(wl_region_interface)                    \
    X(wl_surface_interface)                   \
    X(wl_subsurface_interface)

static struct {
#define DECLARE(name) __typeof__(name) *(name);
    WAYLAND_SYMBOLS(DECLARE)
} client;

// Sends a request that makes an object of `type`, for which a NULL stands among the arguments.
#define CREATE(type, parent, request, ...) \
    client.wl_proxy_marshal_constructor_versioned(parent, request, client.type##_interface, 1, __VA_ARGS__)

enum { MOST_OUTPUTS = 8 };

struct wayland_tracker {
    struct wl_proxy *registry, *compositor, *subcompositor, *shm;
    struct wl_proxy *pool, *pixel, *no_input, *surface, *subsurface;
    void *outputs[MOST_OUTPUTS]; // oldest first; only compared, since one may have been unplugged
    int output_count;
};

static void on_global(void *data, struct wl_registry *registry, uint32_t id, const char *name,
                      uint32_t version) {
    (void)registry, (void)version;
    wayland_tracker *tracker = data;
    if (!tracker->compositor && strcmp(name, "wl_compositor") == 0) {
        tracker->compositor = CREATE(wl_compositor, tracker->registry, WL_REGISTRY_BIND, id, name, 1, NULL);
    } else if (!tracker->subcompositor && strcmp(name, "wl_subcompositor") == 0) {
        tracker->subcompositor =
            CREATE(wl_subcompositor, tracker->registry, WL_REGISTRY_BIND, id, name, 1, NULL);
    } else if (!tracker->shm && strcmp(name, "wl_shm") == 0) {
        tracker->shm = CREATE(wl_shm, tracker->registry, WL_REGISTRY_BIND, id, name, 1, NULL);
    }
}

static void on_global_gone(void *data, struct wl_registry *registry, uint32_t id) {
    (void)data, (void)registry, (void)id;
}

static void on_leave(void *data, struct wl_surface *surface, struct wl_output *output) {
    (void)surface;
    wayland_tracker *tracker = data;
    int kept = 0;
    for (int i = 0; i < tracker->output_count; i++) {
        if (tracker->outputs[i] != output) {
            tracker->outputs[kept++] = tracker->outputs[i];
        }
    }
    tracker->output_count = kept;
}

static void on_enter(void *data, struct wl_surface *surface, struct wl_output *output) {
    wayland_tracker *tracker = data;
    on_leave(data, surface, tracker->output_count == MOST_OUTPUTS ? tracker->outputs[0] : output);
    tracker->outputs[tracker->output_count++] = output;
}

static void listen_to(struct wl_proxy *object, void *listener, wayland_tracker *tracker) {
    client.wl_proxy_add_listener(object, (void (**)(void))listener, tracker);
}

static bool find_globals(wayland_tracker *tracker) {
    static struct wl_registry_listener listener = {on_global, on_global_gone};
    shared_library *library = shared_library_open("libwayland-client.so.0");
    bool found = true;
#define FIND(name) found &= shared_library_find(library, #name, &client.name);
    WAYLAND_SYMBOLS(FIND)
    if (!found) {
        return false;
    }
    tracker->registry = CREATE(wl_registry, glfwGetWaylandDisplay(), WL_DISPLAY_GET_REGISTRY, NULL);
    listen_to(tracker->registry, &listener, tracker);
    client.wl_display_roundtrip((struct wl_display *)glfwGetWaylandDisplay());
    return tracker->compositor && tracker->subcompositor && tracker->shm;
}

static bool make_pixel(wayland_tracker *tracker) {
    enum { BYTES = 4 };
    FILE *file = tmpfile();
    if (!file) {
        return false;
    }
    if (ftruncate(fileno(file), BYTES) == 0) {
        tracker->pool = CREATE(wl_shm_pool, tracker->shm, WL_SHM_CREATE_POOL, NULL, fileno(file), BYTES);
        tracker->pixel = CREATE(wl_buffer, tracker->pool, WL_SHM_POOL_CREATE_BUFFER, NULL, 0, 1, 1, BYTES,
                                WL_SHM_FORMAT_ARGB8888);
    }
    fclose(file);
    return tracker->pixel != NULL;
}

static void show_pixel(wayland_tracker *tracker, struct wl_proxy *parent) {
    static struct wl_surface_listener listener = {.enter = on_enter, .leave = on_leave};
    tracker->surface = CREATE(wl_surface, tracker->compositor, WL_COMPOSITOR_CREATE_SURFACE, NULL);
    tracker->no_input = CREATE(wl_region, tracker->compositor, WL_COMPOSITOR_CREATE_REGION, NULL);
    tracker->subsurface = CREATE(wl_subsurface, tracker->subcompositor, WL_SUBCOMPOSITOR_GET_SUBSURFACE, NULL,
                                 tracker->surface, parent);
    listen_to(tracker->surface, &listener, tracker);
    client.wl_proxy_marshal(tracker->surface, WL_SURFACE_SET_INPUT_REGION, tracker->no_input);
    client.wl_proxy_marshal(tracker->surface, WL_SURFACE_ATTACH, tracker->pixel, 0, 0);
    client.wl_proxy_marshal(tracker->surface, WL_SURFACE_COMMIT);
}

wayland_tracker *wayland_tracker_open(GLFWwindow *handle) {
    wayland_tracker *tracker = glfw_is_wayland() ? calloc(1, sizeof *tracker) : NULL;
    if (!tracker) {
        return NULL;
    }
    // GLFW unloads libdecor before it disconnects, and then crashes on events that are still queued, whose
    // descriptions were in that library. Opening it once more keeps it loaded.
    shared_library_open("libdecor-0.so.0");
    if (!find_globals(tracker) || !make_pixel(tracker)) {
        wayland_tracker_close(tracker);
        return NULL;
    }
    show_pixel(tracker, glfwGetWaylandWindow(handle));
    return tracker;
}

// The compositor frees its side of these when GLFW disconnects.
void wayland_tracker_close(wayland_tracker *tracker) {
    if (!tracker) {
        return;
    }
    struct wl_proxy *const owned[] = {tracker->subsurface,    tracker->surface,    tracker->no_input,
                                      tracker->pixel,         tracker->pool,       tracker->shm,
                                      tracker->subcompositor, tracker->compositor, tracker->registry};
    for (int i = 0; i < COUNT_OF(owned); i++) {
        if (owned[i]) {
            client.wl_proxy_destroy(owned[i]);
        }
    }
    free(tracker);
}

void wayland_tracker_place(wayland_tracker *tracker, int width, int height) {
    if (tracker) {
        client.wl_proxy_marshal(tracker->subsurface, WL_SUBSURFACE_SET_POSITION, width / 2, height / 2);
    }
}

GLFWmonitor *wayland_tracker_monitor(const wayland_tracker *tracker) {
    if (!tracker) {
        return NULL;
    }
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int entered = tracker->output_count - 1; entered >= 0; entered--) {
        for (int i = 0; i < count; i++) {
            if (glfwGetWaylandMonitor(monitors[i]) == tracker->outputs[entered]) {
                return monitors[i];
            }
        }
    }
    return NULL;
}
