#include "engine/platform/desktop/screensaver.h"

#include "engine/os/process/shared_library.h"
#include "engine/platform/glfw.h"

// Weak, since GLFW may have been built for Wayland alone.
extern void *glfwGetX11Display(void) __attribute__((weak));

// On Wayland, GLFW itself keeps the display on, in full screen.
void screensaver_postpone(void) {
    static int (*reset)(void *display);
    if (!glfw_is_wayland() && glfwGetX11Display &&
        (reset || shared_library_find(shared_library_open("libX11.so.6"), "XResetScreenSaver", &reset))) {
        reset(glfwGetX11Display());
    }
}
