// The card on which one key gets its value, or one line of the file is mended.
#include "game/maze/editor/screens/level_editor.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/ui/cards/keypad.h"
#include "engine/ui/hsv.h"
#include "engine/ui/style.h"

#include <stdio.h>
#include <string.h>

static const float CARD_WIDTH = 520, COLOUR_STEP = 0.02f;

// A slider's id is its hsv_part, and a word's is ENTRY_WORDS plus its place.
typedef enum {
    ENTRY_ACCEPT = HSV_COUNT,
    ENTRY_RESET,
    ENTRY_LESS,
    ENTRY_MORE,
    ENTRY_PICK,
    ENTRY_CLEAR,
    ENTRY_OFF,
    ENTRY_WORDS
} entry_choice;

// A key's value, or a line of the file, being typed.
typedef struct {
    ui_painter painter;
    field which;
    int line; // 0 for a key
    ui_keypad keys;
    hsv colour;
    phrase refusal;
    const char *kinds[MECHANIC_COUNT + 1]; // for the `kind` of a tile or an actor; ends with NULL
} editor_entry;

static key_type type_of(const editor_entry *entry) {
    return entry->line > 0 ? KEY_TEXT : entry->which.key->type;
}

// NULL unless the value is one of a few words.
static const char *const *words_of(const editor_entry *entry) {
    static const char *const SWITCH[] = {"on", "off", NULL};
    return entry->kinds[0]                ? entry->kinds
           : type_of(entry) == KEY_SWITCH ? SWITCH
           : type_of(entry) == KEY_CHOICE ? entry->which.key->choices
                                          : NULL;
}

static void paint_swatch(const ui_painter *self, int item_id, canvas *frame, rect box) {
    (void)item_id;
    editor_draw_swatch(frame, ((const editor_entry *)self)->keys.typed.text, box);
}

static void note_typing(editor_entry *entry) {
    uint32_t colour = 0;
    entry->refusal.text[0] = 0;
    if (value_colour(entry->keys.typed.text, &colour) || value_colour_name(entry->keys.typed.text, &colour)) {
        entry->colour = hsv_of(colour);
    }
}

request editor_ask_value(const screen_context *context, const field *which) {
    const key_type type = which->key->type;
    const bool wordy = type == KEY_TEXT || type == KEY_LOCAL_TEXT || type == KEY_FILE || type == KEY_PATH;
    const field_value value = value_now(&editor_of(context)->edit.doc, which);
    const ini_entry *own = field_entry(&editor_of(context)->edit.doc, which);
    if (own && strcmp(own->value, value.text.text) != 0) { // accepting it would lose its end
        DIAG_FAIL(&context->program->problems, NOWHERE, "editor.too_long", NUMERAL(own->line));
        return NO_REQUEST;
    }
    const keypad_page page = type == KEY_PATH     ? KEYS_NUMBER
                             : wordy              ? KEYS_SMALL
                             : type == KEY_FIGURE ? KEYS_EMOJI
                             : type == KEY_COLOUR ? KEYS_HEX
                                                  : KEYS_NUMBER;
    editor_entry entry = {{paint_swatch}, *which, .keys = {value.text, page, .fresh = !wordy}};
    int count = 0;
    for (mechanic_id id = 0; id < MECHANIC_COUNT && strcmp(which->key->name, "kind") == 0; id++) {
        if (section_takes_kind(which->in, id)) {
            entry.kinds[count++] = MECHANIC_SECTIONS[id]->name;
        }
    }
    note_typing(&entry);
    return request_push(&EDITOR_ENTRY_SCREEN, &entry);
}

request editor_ask_line(const screen_context *context, int line) {
    editor_entry entry = {.line = line};
    buffer text = {0};
    ini_edit_read_line(&editor_of(context)->edit.doc.bytes, line, &text);
    utf8_copy(entry.keys.typed.text, sizeof entry.keys.typed.text, buffer_text(&text));
    const bool whole = text.size < sizeof entry.keys.typed.text;
    buffer_free(&text);
    if (!whole) {
        DIAG_FAIL(&context->program->problems, NOWHERE, "editor.too_long", NUMERAL(line));
        return NO_REQUEST;
    }
    return request_push(&EDITOR_ENTRY_SCREEN, &entry);
}

static void add_description(const editor_entry *entry, const screen_context *context, ui_card *card) {
    const phrasebook *phrases = context->ui->phrases;
    if (entry->refusal.text[0]) {
        menu_add_error(card, entry->refusal.text);
    } else if (entry->line == 0) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, entry->which.key->description));
    }
    if (entry->line == 0 && !entry->kinds[0]) {
        const field_value usual = value_default(&editor_of(context)->edit.doc, &entry->which);
        const char *note = usual.source == FROM_PRESET ? "editor.range_default"
                           : usual.source == FROM_PACK ? "editor.range_pack"
                                                       : "diag.as_is";
        ui_card_say(card, UI_NOTE,
                    PHRASE(phrases, note, value_range(entry->which.key, phrases).text, usual.text.text).text);
    }
}

static void add_colour(const editor_entry *entry, const screen_context *context, ui_card *card) {
    static const ui_item SLIDERS[HSV_COUNT] = {{UI_SLIDER, HSV_HUE, "hue", "editor.hue"},
                                               {UI_SLIDER, HSV_SATURATION, "saturation", "editor.saturation"},
                                               {UI_SLIDER, HSV_VALUE, "brightness", "editor.brightness"}};
    ui_card_add(card, &(ui_item){UI_ROW, ENTRY_CLEAR, "clear", entry->keys.typed.text, .value = "✗",
                                 .colour = UI_TEXT_QUIET, .picture = &entry->painter});
    for (int i = 0; i < HSV_COUNT; i++) {
        ui_item slider = SLIDERS[i];
        const numeral value = numeral_of(lroundf(entry->colour.parts[i] * (i == HSV_HUE ? 360.0f : 100.0f)));
        slider.value = value.text;
        slider.share = entry->colour.parts[i];
        menu_add(context, card, slider);
    }
    ui_keypad_add_keys(&entry->keys, card);
}

static void add_typing(const editor_entry *entry, const screen_context *context, ui_card *card) {
    ui_keypad_add_field(&entry->keys, context->ui, card);
    ui_keypad_add_keys(&entry->keys, card);
    if (entry->line == 0 && entry->which.key->least) {
        ui_card_add(card, &(ui_item){UI_KEY, ENTRY_LESS, "less", "−"});
        ui_card_add(card, &(ui_item){UI_KEY, ENTRY_MORE, "more", "+"});
    } else if (entry->keys.page <= KEYS_EMOJI) {
        ui_card_add(card, &(ui_item){UI_KEY, ENTRY_CLEAR, "clear", "✗"});
    }
    if (type_of(entry) == KEY_CELL) {
        menu_add(context, card, (ui_item){UI_BUTTON, ENTRY_PICK, "pick", "editor.pick"});
    }
}

static void show(void *state, const screen_context *context) {
    const editor_entry *entry = state;
    const phrase title = entry->line > 0 ? PHRASE(context->ui->phrases, "editor.line", NUMERAL(entry->line))
                                         : phrase_of(field_name(&entry->which).text);
    ui_card *card = menu_begin(context, CARD_WIDTH, title.text);
    const bool on_keys = context->ui->device == DEVICE_PAD && type_of(entry) != KEY_COLOUR;
    card->desc.first_focus = type_of(entry) == KEY_CELL ? ENTRY_PICK : on_keys ? UI_KEYPAD_IDS : ENTRY_ACCEPT;
    add_description(entry, context, card);
    const char *const *words = words_of(entry);
    for (int i = 0; words && words[i]; i++) {
        const bool current = text_same(words[i], entry->keys.typed.text);
        card->desc.first_focus = current ? ENTRY_WORDS + i : card->desc.first_focus;
        ui_card_add(card, &(ui_item){entry->kinds[0] ? UI_PILL : UI_BUTTON, ENTRY_WORDS + i, words[i],
                                     words[i], .primary = current});
    }
    if (!words) {
        (type_of(entry) == KEY_COLOUR ? add_colour : add_typing)(entry, context, card);
        menu_add(context, card,
                 (ui_item){UI_BUTTON, ENTRY_ACCEPT, "accept", "editor.accept", .primary = true});
    }
    if (type_of(entry) == KEY_CELL && entry->which.key->may_be_off) { // a number is stepped down to it
        ui_card_add(card, &(ui_item){UI_LINK, ENTRY_OFF, "off", "off"});
    }
    if (entry->line > 0 || !value_is_required(&editor_of(context)->edit.doc, &entry->which)) {
        menu_add(context, card,
                 (ui_item){UI_LINK, ENTRY_RESET, "reset",
                           entry->line > 0 ? "editor.delete_line" : "editor.reset"});
    }
    menu_add_back(context, card);
}

static bool is_refused(editor_entry *entry, const document *doc, const char *text,
                       const phrasebook *phrases) {
    diag_list found = {phrases};
    const bool refused = !value_fits(doc, &entry->which, text, &found);
    const diag *error = diag_first_error(&found);
    utf8_copy(entry->refusal.text, sizeof entry->refusal.text, error ? error->message : "");
    diag_free(&found);
    return refused;
}

// NULL takes the key, or the line, out.
static request accept(editor_entry *entry, const screen_context *context, const char *text) {
    edit_state *edit = &editor_of(context)->edit;
    if (entry->line > 0 && text) {
        ini_edit_replace_line(&edit->doc.bytes, entry->line, text);
    } else if (entry->line > 0) {
        ini_edit_remove_line(&edit->doc.bytes, entry->line);
    } else if (text && is_refused(entry, &edit->doc, text, context->ui->phrases)) {
        return NO_REQUEST;
    } else {
        value_set(&edit->doc, &entry->which, text);
        if (type_of(entry) == KEY_FILE || type_of(entry) == KEY_FIGURE) { // to let go of the last image
            document_commit(&edit->doc, edit->problems);
            document_refresh(&edit->doc);
        }
    }
    edit_commit(edit);
    return (request){REQUEST_POP};
}

static request accept_typed(editor_entry *entry, const screen_context *context) {
    const char *start = entry->line > 0 ? entry->keys.typed.text : text_skip_blanks(entry->keys.typed.text);
    const size_t length = text_trimmed_length(start, strlen(start));
    uint32_t colour = 0;
    phrase text;
    utf8_copy(text.text, length + 1, start);
    if (type_of(entry) == KEY_COLOUR && value_colour(text.text, &colour)) {
        snprintf(text.text, sizeof text.text, "#%06x", (unsigned)colour);
    }
    return accept(entry, context, length > 0 ? text.text : NULL);
}

const screen EDITOR_PICK_SCREEN = {"editor-pick", .input = editor_take_input, .mode = INPUT_MODE_EDITING};

field_label editor_picked_field(const screen_context *context) {
    const editor_entry *entry = screen_stack_state(context->screens, &EDITOR_ENTRY_SCREEN);
    return screen_stack_top(context->screens) == &EDITOR_PICK_SCREEN ? field_name(&entry->which)
                                                                     : (field_label){""};
}

request editor_take_pick(const screen_context *context) {
    editor_entry *entry = screen_stack_state(context->screens, &EDITOR_ENTRY_SCREEN);
    return request_after_closing(
        accept(entry, context, field_spell_cell(editor_of(context)->edit.cursor).text));
}

static request begin_pick(const editor_entry *entry, const screen_context *context) {
    edit_state *edit = &editor_of(context)->edit;
    value_pair at;
    if (value_cell(entry->keys.typed.text, &at)) {
        edit_move_cursor(edit, (cell){at.x, at.y});
        edit_reveal_cursor(edit);
    }
    return request_push(&EDITOR_PICK_SCREEN, NULL);
}

static void slide(editor_entry *entry, ui_choice choice) {
    float *share = &entry->colour.parts[choice.id];
    *share = choice.kind == UI_SLID ? choice.share : saturate(*share + COLOUR_STEP * (float)choice.step);
    snprintf(entry->keys.typed.text, sizeof entry->keys.typed.text, "#%06x",
             (unsigned)hsv_to_colour(entry->colour));
    entry->keys.fresh = true;
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    editor_entry *entry = state;
    const keypad_page page = entry->keys.page;
    if (ui_keypad_choose(&entry->keys, choice.id)) {
        entry->keys.fresh |= type_of(entry) == KEY_FIGURE && page == KEYS_EMOJI; // it takes only one
        note_typing(entry);
        ui_card_view_refocus(context->card_view); // the card may have gained or lost a line above the key
    } else if (choice.id < HSV_COUNT) {
        slide(entry, choice);
    } else if (choice.id == ENTRY_ACCEPT) {
        return accept_typed(entry, context);
    } else if (choice.id == ENTRY_RESET || choice.id >= ENTRY_WORDS) {
        return accept(entry, context,
                      choice.id == ENTRY_RESET ? NULL : words_of(entry)[choice.id - ENTRY_WORDS]);
    } else if (choice.id == ENTRY_OFF) {
        return accept(entry, context, "off");
    } else if (choice.id == ENTRY_PICK) {
        return begin_pick(entry, context);
    } else if (choice.id == ENTRY_CLEAR) {
        entry->keys.typed.text[0] = 0;
        ui_card_view_refocus(context->card_view);
    } else {
        value_step(entry->which.key, &entry->keys.typed, choice.id == ENTRY_LESS ? -1 : 1);
        note_typing(entry);
    }
    return NO_REQUEST;
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    editor_entry *entry = state;
    const bool erases = event->kind == INPUT_PRESS && event->action == ACTION_SPECIAL;
    if (words_of(entry) || (!erases && event->kind != INPUT_TEXT)) {
        return (request){REQUEST_PASS_INPUT};
    }
    const ui_item *focus = ui_card_view_focus(context->card_view);
    ui_keypad_type(&entry->keys, erases ? INPUT_BACKSPACE : event->character);
    note_typing(entry);
    return (request){REQUEST_FOCUS, .number = erases && focus ? focus->id : ENTRY_ACCEPT};
}

const screen EDITOR_ENTRY_SCREEN = {"editor-entry",
                                    sizeof(editor_entry),
                                    show,
                                    choose,
                                    .input = take_input,
                                    .poll = editor_poll_check,
                                    .mode = INPUT_MODE_TYPING};
