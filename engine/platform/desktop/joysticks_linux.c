// GLFW takes every evdev device that has an axis for a joystick. This asks the device itself what it is.
#include "engine/platform/desktop/joysticks.h"

#include <dirent.h>
#include <limits.h>
#include <linux/input.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

typedef struct {
    struct input_id id;
    char name[128]; // as long as GLFW keeps it
    unsigned char keys[KEY_CNT / CHAR_BIT];
} evdev_device;

static int count_keys(const evdev_device *device, int first, int last) {
    int count = 0;
    for (int key = first; key <= last; key++) {
        count += device->keys[key / CHAR_BIT] >> key % CHAR_BIT & 1;
    }
    return count;
}

// A touchpad, a touch screen, a pen, or a virtual machine's mouse.
static bool is_pointer(const evdev_device *device) {
    const int pad_buttons = count_keys(device, BTN_JOYSTICK, BTN_THUMBR) +
                            count_keys(device, BTN_TRIGGER_HAPPY, BTN_TRIGGER_HAPPY40);
    const int pointer_buttons =
        count_keys(device, BTN_MOUSE, BTN_TASK) + count_keys(device, BTN_DIGI, BTN_TOOL_QUADTAP);
    return pad_buttons == 0 && pointer_buttons > 0;
}

// `entry` is a name in `folder`, which is /proc/self/fd.
static bool query(DIR *folder, const char *entry, evdev_device *out) {
    char path[PATH_MAX] = "";
    if (readlinkat(dirfd(folder), entry, path, sizeof path - 1) < 0 || !strstr(path, "/event")) {
        return false;
    }
    const int file = (int)strtol(entry, NULL, 10);
    *out = (evdev_device){0};
    return ioctl(file, EVIOCGID, &out->id) >= 0 &&
           ioctl(file, EVIOCGNAME(sizeof out->name - 1), out->name) >= 0 &&
           ioctl(file, EVIOCGBIT(EV_KEY, sizeof out->keys), out->keys) >= 0;
}

// Looks among the files that GLFW has open, since closing an evdev device of our own would stall a frame.
static bool find_device(int slot, evdev_device *out) {
    int buttons = 0;
    glfwGetJoystickButtons(slot, &buttons);
    const char *name = glfwGetJoystickName(slot);
    DIR *folder = name ? opendir("/proc/self/fd") : NULL;
    if (!folder) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(folder));) {
        found = query(folder, entry->d_name, out) && strncmp(out->name, name, sizeof out->name - 1) == 0 &&
                count_keys(out, BTN_MISC, KEY_MAX) == buttons;
    }
    closedir(folder);
    return found;
}

void joystick_inspect(int slot, pad_identity *identity) {
    evdev_device device;
    if (!find_device(slot, &device)) {
        return;
    }
    identity->is_pointer = is_pointer(&device);
    // GLFW makes the GUID of a pad whose version is 0 from its name. SDL uses the ids.
    if (!pad_guid_has_vendor(&identity->guid) && device.id.vendor && device.id.product) {
        identity->alias = identity->guid;
        identity->guid = pad_guid_from_ids(device.id.bustype, device.id.vendor, device.id.product, 0);
    }
}
