#include "game/screens/question.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "game/shell/shell.h"

#include <string.h>

typedef enum { QUESTION_ACCEPT, QUESTION_CLEAR, QUESTION_PASTE, QUESTION_ENTER } question_choice;

void shell_ask(shell *host, const question_desc *asked) {
    question_card *card = &host->menus.question;
    *card = (question_card){*asked, .keys = {.page = asked->page}};
    utf8_copy(card->keys.typed.text, sizeof card->keys.typed.text, asked->text ? asked->text : "");
    shell_push(host, &QUESTION_SCREEN);
}

static void show(shell *host) {
    const question_card *state = &host->menus.question;
    ui_card *card = menu_begin(host, &QUESTION_SCREEN, 520, shell_words(host, state->asked.title));
    card->desc.first_focus = host->ui.device == DEVICE_PAD ? UI_KEYPAD_IDS : QUESTION_ACCEPT;
    menu_add(host, card,
             (ui_item){UI_PARAGRAPH, .text = state->refusal ? state->refusal : state->asked.hint,
                       .colour = state->refusal ? rgba_mix(UI_RED, WHITE, 0.35f) : (rgba){0}});
    ui_keypad shown = state->keys;
    if (state->asked.secret) {
        memset(shown.typed.text, '*', strlen(shown.typed.text));
    }
    ui_keypad_add_field(&shown, &host->ui, card);
    ui_keypad_add_keys(&state->keys, card);
    ui_card_add(card, &(ui_item){UI_KEY, QUESTION_CLEAR, "clear", "✗"});
    ui_card_add(card, &(ui_item){UI_KEY, QUESTION_ENTER, "enter", "✓"}); // a low screen may hide the button
    menu_add(host, card, (ui_item){UI_BUTTON, QUESTION_ACCEPT, "accept", "question.accept", .primary = true});
    menu_add(host, card, (ui_item){UI_LINK, QUESTION_PASTE, "paste", "seed.paste"});
    menu_add_back(host, card);
}

static void note_typing(question_card *state) {
    const char *end = state->keys.typed.text;
    for (int i = 0; i < state->asked.longest; i++) {
        utf8_next(&end);
    }
    if (state->asked.longest > 0) {
        state->keys.typed.text[end - state->keys.typed.text] = 0;
    }
    state->refusal = NULL;
}

static void accept(shell *host) {
    question_card *state = &host->menus.question;
    phrase typed = state->keys.typed;
    typed.text[text_trimmed_length(typed.text, strlen(typed.text))] = 0;
    state->refusal = state->asked.answer(host, text_skip_blanks(typed.text));
    if (!state->refusal) {
        shell_pop(host);
    }
}

static void choose(shell *host, ui_choice choice) {
    question_card *state = &host->menus.question;
    if (choice.id == QUESTION_ACCEPT || choice.id == QUESTION_ENTER) {
        accept(host);
        return;
    }
    if (!ui_keypad_choose(&state->keys, choice.id)) {
        state->keys.typed.text[0] = 0;
        host->wishes.paste = choice.id == QUESTION_PASTE;
    }
    note_typing(state);
}

static bool intercept(shell *host, const input_event *event) {
    const bool erase = event->kind == INPUT_PRESS && event->action == ACTION_SPECIAL;
    if (erase || event->kind == INPUT_TEXT) {
        ui_keypad_type(&host->menus.question.keys, erase ? INPUT_BACKSPACE : event->character);
        note_typing(&host->menus.question);
    }
    if (event->kind == INPUT_TEXT) { // so that Enter accepts, wherever the focus was
        host->last_chosen[host->depth] = QUESTION_ACCEPT;
        ui_deck_refocus(&host->deck);
    }
    return erase || event->kind == INPUT_TEXT;
}

const screen QUESTION_SCREEN = {"question", show, choose, .intercept = intercept, .mode = INPUT_MODE_TYPING};
