#include "engine/platform/controls.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/platform/glfw.h"

#include <string.h>

// clang-format off
#define KEY(label, name) {GLFW_KEY_##label, name, #label}
#define KEYPAD(digit) {GLFW_KEY_KP_##digit, "keypad_" #digit, "Num " #digit}

static const struct {
    input_control key;
    const char *name, *label;
} KEYS[] = {
    KEY(A, "a"), KEY(B, "b"), KEY(C, "c"), KEY(D, "d"), KEY(E, "e"), KEY(F, "f"), KEY(G, "g"), KEY(H, "h"),
    KEY(I, "i"), KEY(J, "j"), KEY(K, "k"), KEY(L, "l"), KEY(M, "m"), KEY(N, "n"), KEY(O, "o"), KEY(P, "p"),
    KEY(Q, "q"), KEY(R, "r"), KEY(S, "s"), KEY(T, "t"), KEY(U, "u"), KEY(V, "v"), KEY(W, "w"), KEY(X, "x"),
    KEY(Y, "y"), KEY(Z, "z"), KEY(0, "0"), KEY(1, "1"), KEY(2, "2"), KEY(3, "3"), KEY(4, "4"), KEY(5, "5"),
    KEY(6, "6"), KEY(7, "7"), KEY(8, "8"), KEY(9, "9"), KEY(F1, "f1"), KEY(F2, "f2"), KEY(F3, "f3"),
    KEY(F4, "f4"), KEY(F5, "f5"), KEY(F6, "f6"), KEY(F7, "f7"), KEY(F8, "f8"), KEY(F9, "f9"),
    KEY(F10, "f10"), KEY(F11, "f11"), KEY(F12, "f12"), KEY(F13, "f13"), KEY(F14, "f14"), KEY(F15, "f15"),
    KEY(F16, "f16"), KEY(F17, "f17"), KEY(F18, "f18"), KEY(F19, "f19"), KEY(F20, "f20"), KEY(F21, "f21"),
    KEY(F22, "f22"), KEY(F23, "f23"), KEY(F24, "f24"), KEY(F25, "f25"), KEYPAD(0), KEYPAD(1), KEYPAD(2),
    KEYPAD(3), KEYPAD(4), KEYPAD(5), KEYPAD(6), KEYPAD(7), KEYPAD(8), KEYPAD(9),
    {GLFW_KEY_UP, "up", "↑"},
    {GLFW_KEY_DOWN, "down", "↓"},
    {GLFW_KEY_LEFT, "left", "←"},
    {GLFW_KEY_RIGHT, "right", "→"},
    {GLFW_KEY_ENTER, "enter", "Enter"},
    {GLFW_KEY_SPACE, "space", "Space"},
    {GLFW_KEY_BACKSPACE, "backspace", "Backspace"},
    {GLFW_KEY_ESCAPE, "escape", "Esc"},
    {GLFW_KEY_TAB, "tab", "Tab"},
    {GLFW_KEY_INSERT, "insert", "Insert"},
    {GLFW_KEY_DELETE, "delete", "Delete"},
    {GLFW_KEY_HOME, "home", "Home"},
    {GLFW_KEY_END, "end", "End"},
    {GLFW_KEY_PAGE_UP, "page_up", "PgUp"},
    {GLFW_KEY_PAGE_DOWN, "page_down", "PgDn"},
    {GLFW_KEY_CAPS_LOCK, "caps_lock", "Caps Lock"},
    {GLFW_KEY_SCROLL_LOCK, "scroll_lock", "Scroll Lock"},
    {GLFW_KEY_NUM_LOCK, "num_lock", "Num Lock"},
    {GLFW_KEY_PRINT_SCREEN, "print_screen", "PrtSc"},
    {GLFW_KEY_PAUSE, "pause", "Pause"},
    {GLFW_KEY_MENU, "menu", "Menu"},
    {GLFW_KEY_LEFT_SHIFT, "left_shift", "‹Shift"},
    {GLFW_KEY_RIGHT_SHIFT, "right_shift", "Shift›"},
    {GLFW_KEY_LEFT_CONTROL, "left_control", "‹Ctrl"},
    {GLFW_KEY_RIGHT_CONTROL, "right_control", "Ctrl›"},
    {GLFW_KEY_LEFT_ALT, "left_alt", "‹Alt"},
    {GLFW_KEY_RIGHT_ALT, "right_alt", "Alt›"},
    {GLFW_KEY_LEFT_SUPER, "left_super", "‹Super"},
    {GLFW_KEY_RIGHT_SUPER, "right_super", "Super›"},
    {GLFW_KEY_APOSTROPHE, "apostrophe", "'"},
    {GLFW_KEY_COMMA, "comma", ","},
    {GLFW_KEY_MINUS, "minus", "-"},
    {GLFW_KEY_PERIOD, "period", "."},
    {GLFW_KEY_SLASH, "slash", "/"},
    {GLFW_KEY_SEMICOLON, "semicolon", ";"},
    {GLFW_KEY_EQUAL, "equal", "="},
    {GLFW_KEY_LEFT_BRACKET, "left_bracket", "["},
    {GLFW_KEY_RIGHT_BRACKET, "right_bracket", "]"},
    {GLFW_KEY_BACKSLASH, "backslash", "\\"},
    {GLFW_KEY_GRAVE_ACCENT, "grave", "`"},
    {GLFW_KEY_WORLD_1, "world_1", "<"},
    {GLFW_KEY_WORLD_2, "world_2", ">"},
    {GLFW_KEY_KP_DECIMAL, "keypad_decimal", "Num ."},
    {GLFW_KEY_KP_DIVIDE, "keypad_divide", "Num /"},
    {GLFW_KEY_KP_MULTIPLY, "keypad_multiply", "Num *"},
    {GLFW_KEY_KP_SUBTRACT, "keypad_subtract", "Num -"},
    {GLFW_KEY_KP_ADD, "keypad_add", "Num +"},
    {GLFW_KEY_KP_ENTER, "keypad_enter", "Num Enter"},
    {GLFW_KEY_KP_EQUAL, "keypad_equal", "Num ="},
};
// clang-format on

static const struct {
    const char *name, *sdl_name, *labels[PAD_FAMILY_COUNT];
} PAD_CONTROLS[PAD_CONTROL_END] = {
    [PAD_SOUTH] = {"south", "a", {"A", "✗", "B"}},
    [PAD_EAST] = {"east", "b", {"B", "○", "A"}},
    [PAD_WEST] = {"west", "x", {"X", "□", "Y"}},
    [PAD_NORTH] = {"north", "y", {"Y", "△", "X"}},
    [PAD_LEFT_SHOULDER] = {"left_shoulder", "leftshoulder", {"LB", "L1", "L"}},
    [PAD_RIGHT_SHOULDER] = {"right_shoulder", "rightshoulder", {"RB", "R1", "R"}},
    [PAD_BACK] = {"back", "back", {"Back", "Share", "−"}},
    [PAD_START] = {"start", "start", {"Start", "Options", "+"}},
    [PAD_GUIDE] = {"guide", "guide", {"Guide", "PS", "Home"}},
    [PAD_LEFT_STICK] = {"left_stick", "leftstick", {"LS", "L3", "LS"}},
    [PAD_RIGHT_STICK] = {"right_stick", "rightstick", {"RS", "R3", "RS"}},
    [PAD_UP] = {"dpad_up", "dpup", {"↑", "↑", "↑"}},
    [PAD_RIGHT] = {"dpad_right", "dpright", {"→", "→", "→"}},
    [PAD_DOWN] = {"dpad_down", "dpdown", {"↓", "↓", "↓"}},
    [PAD_LEFT] = {"dpad_left", "dpleft", {"←", "←", "←"}},
    [PAD_LEFT_TRIGGER] = {"left_trigger", "lefttrigger", {"LT", "L2", "ZL"}},
    [PAD_RIGHT_TRIGGER] = {"right_trigger", "righttrigger", {"RT", "R2", "ZR"}},
};

typedef struct {
    input_control control;
    const char *name, *label;
} control_row;

// Past the last, the row is all zero.
static control_row row_at(input_device device, int index, pad_family family) {
    if (device == DEVICE_KEYBOARD && index < COUNT_OF(KEYS)) {
        return (control_row){KEYS[index].key, KEYS[index].name, KEYS[index].label};
    }
    const input_control control = PAD_SOUTH + index;
    if (device == DEVICE_PAD && control < PAD_CONTROL_END) {
        return (control_row){control, PAD_CONTROLS[control].name, PAD_CONTROLS[control].labels[family]};
    }
    return (control_row){0};
}

static control_row row_of(input_device device, input_control control, pad_family family) {
    for (int i = 0;; i++) {
        const control_row row = row_at(device, i, family);
        if (!row.name || row.control == control) {
            return row;
        }
    }
}

const char *control_name(input_device device, input_control control) {
    return row_of(device, control, PAD_FAMILY_XBOX).name;
}

input_control control_named(input_device device, const char *name) {
    for (int i = 0;; i++) {
        const control_row row = row_at(device, i, PAD_FAMILY_XBOX);
        if (!row.name || text_same(row.name, name)) {
            return row.control;
        }
    }
}

const char *control_nearest_name(input_device device, const char *name) {
    const char *nearest = "";
    int least = INT32_MAX;
    control_row row;
    for (int i = 0; (row = row_at(device, i, PAD_FAMILY_XBOX)).name; i++) {
        const int distance = text_same(row.label, name) ? 0 : text_edit_distance(row.name, name);
        if (distance < least) {
            least = distance;
            nearest = row.name;
        }
    }
    return nearest;
}

input_label control_label(input_device device, input_control control, pad_family family) {
    const control_row row = row_of(device, control, family);
    input_label label = {0};
    utf8_copy(label.text, sizeof label.text, row.label ? row.label : "");
    return label;
}

pad_family pad_family_of(const char *guid, const char *name) {
    static const struct {
        const char *vendor, *words[5]; // the vendor's low byte comes first
    } MAKERS[PAD_FAMILY_COUNT] = {
        [PAD_FAMILY_XBOX] = {"5e04"},
        [PAD_FAMILY_PLAYSTATION] = {"4c05", {"PS3", "PS4", "PS5", "PlayStation", "DualShock"}},
        [PAD_FAMILY_NINTENDO] = {"7e05", {"Nintendo", "Switch", "Joy-Con"}},
    };
    enum { VENDOR_AT = 8, VENDOR_DIGITS = 4 };
    for (pad_family family = 0; family < PAD_FAMILY_COUNT; family++) {
        if (strlen(guid) > VENDOR_AT &&
            strncmp(guid + VENDOR_AT, MAKERS[family].vendor, VENDOR_DIGITS) == 0) {
            return family;
        }
        for (int i = 0; i < COUNT_OF(MAKERS[family].words) && MAKERS[family].words[i]; i++) {
            if (strstr(name, MAKERS[family].words[i])) {
                return family;
            }
        }
    }
    return PAD_FAMILY_XBOX;
}

const char *control_sdl_name(pad_control control) {
    return PAD_CONTROLS[control].sdl_name;
}
