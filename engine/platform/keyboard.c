#include "engine/platform/keyboard.h"

#include "engine/base/utf8.h"

#include <string.h>

enum { DOTTED_CAPITAL_I = 0x130, DOTLESS_SMALL_I = 0x131 };

// Small letters from `first` to `last`, every `stride`, whose capitals lie `offset` below them.
static const struct {
    uint32_t first, last, stride, offset;
} small_letters[] = {
    {'a', 'z', 1, 32},     {0xe0, 0xf6, 1, 32},   {0xf8, 0xfe, 1, 32},   // Latin-1
    {0x101, 0x137, 2, 1},  {0x13a, 0x148, 2, 1},  {0x14b, 0x177, 2, 1},  // Latin Extended-A
    {0x17a, 0x17e, 2, 1},  {0x3b1, 0x3c1, 1, 32}, {0x3c3, 0x3cb, 1, 32}, // and Greek
    {0x430, 0x44f, 1, 32}, {0x450, 0x45f, 1, 80},                        // Cyrillic
};

void keyboard_set_key(keyboard *keys, int key, bool down, binding_table bindings, input_queue *queue) {
    const binding *bound = bindings_of_control(bindings, DEVICE_KEYBOARD, key);
    if (!bound || key < 0 || key >= COUNT_OF(keys->down) || keys->down[key] == down) {
        return;
    }
    keys->down[key] = down;
    if (down) {
        input_queue_press(queue, bound->action, DEVICE_KEYBOARD);
    } else {
        input_queue_release(queue, bound->action, DEVICE_KEYBOARD);
    }
}

bool keyboard_key_types(int key) {
    return (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2) || key == GLFW_KEY_BACKSPACE ||
           (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL && key != GLFW_KEY_KP_ENTER);
}

static uint32_t capital_of(uint32_t letter, bool turkish) {
    if (letter == DOTLESS_SMALL_I) {
        return 'I';
    }
    if (letter == 'i' && turkish) {
        return DOTTED_CAPITAL_I;
    }
    for (int i = 0; i < COUNT_OF(small_letters); i++) {
        if (letter >= small_letters[i].first && letter <= small_letters[i].last &&
            (letter - small_letters[i].first) % small_letters[i].stride == 0) {
            return letter - small_letters[i].offset;
        }
    }
    return letter;
}

input_label keyboard_cap(const char *typed, bool turkish) {
    input_label label = {0};
    utf8_encode(capital_of(utf8_next(&typed), turkish), label.text);
    return label;
}

static bool layout_is_turkish(void) {
    for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; key++) {
        const char *typed = glfwGetKeyName(key, 0);
        if (typed && strcmp(typed, "ı") == 0) {
            return true;
        }
    }
    return false;
}

input_label keyboard_label(const binding *key) {
    input_label label = {0};
    const char *typed = key->control == GLFW_KEY_UNKNOWN ? NULL : glfwGetKeyName(key->control, 0);
    if (!typed || !typed[0]) {
        utf8_copy(label.text, sizeof label.text, key->label);
        return label;
    }
    utf8_copy(label.text, sizeof label.text, typed); // the next question may overwrite GLFW's answer
    return keyboard_cap(label.text, strcmp(label.text, "i") == 0 && layout_is_turkish());
}
