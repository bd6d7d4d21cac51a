#include "engine/platform/keyboard.h"

#include "engine/base/text.h"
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

static bool is_on_keypad(int key) {
    return key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL;
}

static bool edits_text(int key) {
    return (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2) || key == GLFW_KEY_BACKSPACE;
}

static input_action action_of_key(int key, const input_router *router) {
    // However the keys were rebound, a text field can be left.
    const bool typing = router->mode == INPUT_MODE_TYPING;
    const input_bindings bindings = typing ? bindings_default() : router->bindings;
    const input_action action = bindings_action_of(&bindings, DEVICE_KEYBOARD, key);
    if (action == ACTION_COUNT && key == GLFW_KEY_KP_ENTER) {
        return bindings_action_of(&bindings, DEVICE_KEYBOARD, GLFW_KEY_ENTER);
    }
    return typing && edits_text(key) ? ACTION_COUNT : action;
}

void keyboard_set_key(keyboard *keys, int key, bool down, input_router *router) {
    if (key < 0 || key >= COUNT_OF(keys->holds)) {
        return;
    }
    if (down) {
        router_press(router, &keys->holds[key], DEVICE_KEYBOARD, key, action_of_key(key, router));
    } else {
        router_release(router, &keys->holds[key], DEVICE_KEYBOARD);
    }
}

void keyboard_type(uint32_t character, input_router *router) {
    if (router->mode != INPUT_MODE_LISTENING) {
        input_queue_push(&router->queue, (input_event){.kind = INPUT_TEXT, .character = character});
    }
}

void keyboard_paste(const char *text, input_router *router) {
    text = text_skip_blanks(text + strspn(text, "\r\n"));
    for (uint32_t character; (character = utf8_next(&text)) >= ' ';) {
        keyboard_type(character, router);
    }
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
        const char *typed = keyboard_typed_by(key);
        if (typed && strcmp(typed, "ı") == 0) {
            return true;
        }
    }
    return false;
}

input_label keyboard_label(input_control key) {
    input_label label = control_label(DEVICE_KEYBOARD, key, PAD_FAMILY_XBOX);
    const char *typed = label.text[0] && !is_on_keypad(key) ? keyboard_typed_by(key) : NULL;
    if (!typed || (unsigned char)typed[0] <= ' ') {
        return label;
    }
    utf8_copy(label.text, sizeof label.text, typed); // the next question may overwrite the answer
    return keyboard_cap(label.text, strcmp(label.text, "i") == 0 && layout_is_turkish());
}

uint32_t keyboard_shortcut(const key_stroke *stroke) {
    if (!stroke->down || !stroke->control) {
        return 0;
    }
    const input_label label = keyboard_label(stroke->key);
    const char *rest = label.text;
    const uint32_t printed = utf8_next(&rest), first_greek = 0x370;
    const uint32_t letter = printed >= first_greek ? (uint32_t)stroke->key : printed;
    return !*rest && letter >= 'A' && letter <= 'Z' ? letter : 0;
}

void keyboard_take(keyboard *keys, const key_stroke *stroke, input_router *router) {
    if (stroke->key == GLFW_KEY_BACKSPACE && stroke->down) {
        keyboard_type(INPUT_BACKSPACE, router);
    }
    const uint32_t letter = keyboard_shortcut(stroke);
    if (router->mode == INPUT_MODE_EDITING && letter) {
        input_queue_push(&router->queue,
                         (input_event){INPUT_SHORTCUT, .character = letter, .shift = stroke->shift});
    } else if (!stroke->repeat) {
        keyboard_set_key(keys, stroke->key, stroke->down, router);
    }
}
