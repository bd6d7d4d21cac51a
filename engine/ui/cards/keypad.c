#include "engine/ui/cards/keypad.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"

#include <stdio.h>
#include <string.h>

enum { KEYS_A_LINE = 8, NARROW_FIELD = 13, WIDE_FIELD = 19 }; // characters

// A character's id is its place on its page.
typedef enum { ID_SPACE = UI_KEYPAD_IDS + 100, ID_ERASE, ID_PAGES } special_key;

static const struct {
    const char *characters, *cap, *target;
} PAGES[] = {
    [KEYS_SMALL] = {"abcçdefgğhıijklmnoöpqrsştuüvwxyz", "abc", "small"},
    [KEYS_CAPITAL] = {"ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", "ABC", "capitals"},
    [KEYS_SIGNS] = {"0123456789.,!?:;-_/()'\"#=[]%+&âî", "123", "signs"},
    [KEYS_EMOJI] = {"🐱🐭🐸🐙🦊🐧👻🤖"
                    "👾🚀🐝🐢🧀🐟🍒🍩"
                    "💎⭐🌸🔥🔑🔔🎁🧭"
                    "🚪🏠🏰🌀🔒🔓🌙🏁",
                    "🙂", "emoji"},
    [KEYS_NUMBER] = {"0123456789.,"},
    [KEYS_HEX] = {"0123456789abcdef"},
    [KEYS_CODE] = {"0123456789ABCDEFGHJKMNPQRSTVWXYZ"},
};

static int length_of(const char *text) {
    int length = 0;
    while (utf8_next(&text)) {
        length++;
    }
    return length;
}

// The field shows the end of a long text, under the whole of it.
void ui_keypad_add_field(const ui_keypad *pad, const ui_context *ui, ui_card *card) {
    const int room = ui->area.width < (UI_CARD_WIDTH + 2 * UI_MARGIN) * ui->scale ? NARROW_FIELD : WIDE_FIELD;
    const char *tail = pad->typed.text;
    for (int extra = length_of(tail) - room; extra > 0; extra--) {
        utf8_next(&tail);
    }
    const bool cut = tail != pad->typed.text;
    if (cut) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = pad->typed.text, .colour = UI_TEXT});
        utf8_next(&tail);
    }
    char shown[WIDE_FIELD * UTF8_MAX_BYTES + sizeof "…"];
    const size_t start = utf8_copy(shown, sizeof shown, cut ? "…" : "");
    utf8_copy(shown + start, sizeof shown - start, tail);
    ui_card_add(card, &(ui_item){UI_FIELD, .text = shown});
}

void ui_keypad_add_keys(const ui_keypad *pad, ui_card *card) {
    const char *cursor = PAGES[pad->page].characters;
    for (int i = 0; *cursor; i++) {
        char cap[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(utf8_next(&cursor), cap);
        char target[16];
        snprintf(target, sizeof target, "key-%s", cap);
        ui_card_add(card,
                    &(ui_item){UI_KEY, UI_KEYPAD_IDS + i, target, cap, .new_line = i % KEYS_A_LINE == 0});
    }
    if (pad->page <= KEYS_EMOJI) {
        for (keypad_page page = KEYS_SMALL; page <= KEYS_EMOJI; page++) {
            ui_card_add(card, &(ui_item){UI_KEY, ID_PAGES + (int)page, PAGES[page].target, PAGES[page].cap,
                                         .new_line = page == KEYS_SMALL});
        }
        ui_card_add(card, &(ui_item){UI_KEY, ID_SPACE, "space", "␣"});
    }
    ui_card_add(card, &(ui_item){UI_KEY, ID_ERASE, "erase", "⌫"});
}

void ui_keypad_type(ui_keypad *pad, uint32_t character) {
    char *text = pad->typed.text;
    size_t length = strlen(text);
    if (character == INPUT_BACKSPACE) {
        const phrase before = pad->typed;
        utf8_copy(text, length > 0 ? length : 1, before.text); // whole characters only
    } else if (pad->fresh || length + UTF8_MAX_BYTES < sizeof pad->typed.text) {
        length = pad->fresh ? 0 : length;
        text[length + (size_t)utf8_encode(character, text + length)] = 0;
    }
    pad->fresh = false;
}

bool ui_keypad_choose(ui_keypad *pad, int id) {
    if (id < UI_KEYPAD_IDS || id >= 2 * UI_KEYPAD_IDS) {
        return false;
    }
    if (id >= ID_PAGES) {
        pad->page = (keypad_page)(id - ID_PAGES);
    } else if (id >= ID_SPACE) {
        ui_keypad_type(pad, id == ID_SPACE ? ' ' : INPUT_BACKSPACE);
    } else {
        const char *cursor = PAGES[pad->page].characters;
        for (int i = UI_KEYPAD_IDS; i < id; i++) {
            utf8_next(&cursor);
        }
        ui_keypad_type(pad, utf8_next(&cursor));
    }
    return true;
}
