// A preloaded library that shows the FIFOs in $FAKE_PAD_FOLDER to GLFW as Xbox 360 pads in /dev/input.
// A test plugs a pad in by making a FIFO named eventN, and writes input_events to it. A file
// eventN.id beside it that holds "VENDOR PRODUCT VERSION NAME", in hexadecimal, makes it a pad of another
// make. One whose name has "Touchpad" in it has a touchpad's buttons.

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>

// Named through the assembler, since the C library's headers may rename or inline these.
int fake_open(const char *path, int flags, ...) __asm__("open");
DIR *fake_opendir(const char *path) __asm__("opendir");
int fake_inotify_add_watch(int watcher, const char *path, unsigned mask) __asm__("inotify_add_watch");
int fake_ioctl(int file, unsigned long request, ...) __asm__("ioctl");
ssize_t fake_read(int file, void *out, size_t size) __asm__("read");

#define REAL(name) (__extension__(__typeof__(&fake_##name)) dlsym(RTLD_NEXT, #name))

typedef struct {
    char text[PATH_MAX];
} path_buffer;

enum { MAX_FILES = 1024 };

static int device_watcher = -1;
static bool report_ended[MAX_FILES];

static const char *pad_folder(void) {
    const char *folder = getenv("FAKE_PAD_FOLDER");
    return folder ? folder : "/nonexistent";
}

static const char *redirect(const char *path, path_buffer *buffer) {
    static const char devices[] = "/dev/input";
    if (strncmp(path, devices, strlen(devices)) != 0) {
        return path;
    }
    snprintf(buffer->text, sizeof buffer->text, "%s%s", pad_folder(), path + strlen(devices));
    return buffer->text;
}

// Pipes and sockets live on file systems of their own.
static bool is_pad(int file) {
    struct stat status, folder;
    return fstat(file, &status) == 0 && S_ISFIFO(status.st_mode) && stat(pad_folder(), &folder) == 0 &&
           status.st_dev == folder.st_dev;
}

int fake_open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const bool creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    path_buffer buffer;
    const char *target = redirect(path, &buffer);
    // As its own writer, the reader never meets an end of file, on which GLFW would spin.
    return REAL(open)(target, target == path ? flags : O_RDWR | O_NONBLOCK, mode);
}

DIR *fake_opendir(const char *path) {
    path_buffer buffer;
    return REAL(opendir)(redirect(path, &buffer));
}

int fake_inotify_add_watch(int watcher, const char *path, unsigned mask) {
    path_buffer buffer;
    const char *target = redirect(path, &buffer);
    if (target != path) {
        device_watcher = watcher;
    }
    return REAL(inotify_add_watch)(watcher, target, mask);
}

// A SYN_REPORT ends GLFW's reading until it next polls events, which it begins by looking for new devices. So
// the game sees every report, however slowly it runs and however often it asks. GLFW never gets the report
// itself, on which it would ask for the axes again.
ssize_t fake_read(int file, void *out, size_t size) {
    if (file == device_watcher) {
        memset(report_ended, 0, sizeof report_ended);
    }
    const bool tracked = file >= 0 && file < MAX_FILES;
    if (tracked && report_ended[file] && is_pad(file)) {
        errno = EAGAIN;
        return -1;
    }
    const ssize_t got = REAL(read)(file, out, size);
    if (got == sizeof(struct input_event) && is_pad(file) && ((struct input_event *)out)->type == EV_SYN &&
        tracked) {
        report_ended[file] = true;
        errno = EAGAIN;
        return -1;
    }
    return got;
}

// `codes` ends with -1.
static void set_bits(unsigned char *bits, const int *codes) {
    for (; *codes >= 0; codes++) {
        bits[*codes / CHAR_BIT] |= (unsigned char)(1 << *codes % CHAR_BIT);
    }
}

static struct input_absinfo range_of(unsigned long axis) {
    if (axis == ABS_HAT0X || axis == ABS_HAT0Y) {
        return (struct input_absinfo){.minimum = -1, .maximum = 1};
    }
    if (axis == ABS_Z || axis == ABS_RZ) {
        return (struct input_absinfo){.maximum = 255};
    }
    return (struct input_absinfo){.minimum = -32768, .maximum = 32767};
}

typedef struct {
    struct input_id id;
    char name[128];
} pad_make;

static pad_make make_of(int file) {
    pad_make make = {{BUS_USB, 0x045e, 0x028e, 0x0114}, "Microsoft X-Box 360 pad"};
    char link[64], fifo[PATH_MAX], path[PATH_MAX + sizeof ".id"], line[128];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    snprintf(path, sizeof path, "%s.id", realpath(link, fifo) ? fifo : "");
    FILE *description = fopen(path, "r");
    if (!description) {
        return make;
    }
    if (fgets(line, sizeof line, description)) {
        char *rest = line;
        make.id.vendor = (unsigned short)strtoul(rest, &rest, 16);
        make.id.product = (unsigned short)strtoul(rest, &rest, 16);
        make.id.version = (unsigned short)strtoul(rest, &rest, 16);
        snprintf(make.name, sizeof make.name, "%s", rest + strspn(rest, " "));
    }
    fclose(description);
    return make;
}

static void describe_pad(int file, unsigned long question, void *answer, size_t size) {
    memset(answer, 0, size);
    if (question == _IOC_NR(EVIOCGID)) {
        *(struct input_id *)answer = make_of(file).id;
    } else if (question == _IOC_NR(EVIOCGNAME(0))) {
        snprintf(answer, size, "%s", make_of(file).name);
    } else if (question == _IOC_NR(EVIOCGBIT(0, 0))) {
        set_bits(answer, (const int[]){EV_SYN, EV_KEY, EV_ABS, -1});
    } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0)) && strstr(make_of(file).name, "Touchpad")) {
        set_bits(answer, (const int[]){BTN_LEFT, BTN_TOOL_FINGER, BTN_TOUCH, BTN_TOOL_DOUBLETAP, -1});
    } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        set_bits(answer, (const int[]){BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START,
                                       BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1});
    } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        set_bits(answer,
                 (const int[]){ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1});
    } else if (question >= _IOC_NR(EVIOCGABS(0)) && question <= _IOC_NR(EVIOCGABS(ABS_MAX))) {
        *(struct input_absinfo *)answer = range_of(question - _IOC_NR(EVIOCGABS(0)));
    }
}

int fake_ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E' || !is_pad(file)) {
        return REAL(ioctl)(file, request, argument);
    }
    describe_pad(file, _IOC_NR(request), argument, _IOC_SIZE(request));
    return 0;
}
