#include "engine/platform/glfw.h"

#include <stdlib.h>
#include <string.h>

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define KEEP_LIBRARIES_LOADED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define KEEP_LIBRARIES_LOADED
#endif

#ifdef KEEP_LIBRARIES_LOADED
#include <dlfcn.h>

int __interceptor_dlclose(void *handle); // NOLINT: the sanitizer's name for the real one

// Once a driver is unloaded, all that its globals held looks leaked, by frames that have no name to
// suppress. So under the leak checker only OpenAL is unloaded, which the sound needs to find a new server.
int dlclose(void *handle) {
    return dlsym(handle, "alcOpenDevice") ? __interceptor_dlclose(handle) : 0;
}
#endif

// From GLFW 3.4, which may be the library at run time though the header is older. 3.3 ignores the hints.
enum {
    PLATFORM_HINT = 0x00050003,
    PLATFORM_ANY = 0x00060000,
    PLATFORM_WAYLAND = 0x00060003,
    PLATFORM_X11 = 0x00060004,
};

static bool on_wayland;

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool start_on(int platform) {
    glfwInitHint(PLATFORM_HINT, platform);
    on_wayland = platform == PLATFORM_WAYLAND;
    return glfwInit();
}

// GLFW would try Wayland first, where it cannot tell that a window is minimised or make a swap wait safely.
static bool connect_to_display(void) {
    const bool has_x11 = strstr(glfwGetVersionString(), " X11");
    const bool has_wayland = strstr(glfwGetVersionString(), " Wayland");
    if (!has_x11 && !has_wayland) {
        return start_on(PLATFORM_ANY);
    }
    return (has_x11 && is_set("DISPLAY") && start_on(PLATFORM_X11)) ||
           (has_wayland && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")) &&
            start_on(PLATFORM_WAYLAND));
}

bool glfw_is_wayland(void) {
    return on_wayland;
}

// No error callback is set: a call whose failure matters is checked, and the rest (Wayland refusing
// a position, say) is harmless.
bool glfw_start(void) {
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE); // a mapping cannot name those
    if (!connect_to_display()) {
        return false;
    }
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // An unused depth buffer costs a software renderer milliseconds; alpha would show in captures.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    return true;
}
