#include "game/screens/question.h"

#include "engine/base/text.h"
#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "game/screens/menu.h"

#include <string.h>

typedef enum { QUESTION_ACCEPT, QUESTION_CLEAR, QUESTION_PASTE, QUESTION_ENTER } question_choice;

typedef struct {
    question_desc asked;
    ui_keypad keys;
    const char *refusal;
} question_card;

static void show(void *state, const screen_context *context) {
    const question_card *question = state;
    ui_card *card = menu_begin(context, 520, screen_text(context, question->asked.title));
    card->desc.first_focus = context->ui->device == DEVICE_PAD ? UI_KEYPAD_IDS : QUESTION_ACCEPT;
    if (question->refusal) {
        menu_add_error(card, screen_text(context, question->refusal));
    } else {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, question->asked.hint));
    }
    ui_keypad shown = question->keys;
    if (question->asked.secret) {
        memset(shown.typed.text, '*', strlen(shown.typed.text));
    }
    ui_keypad_add_field(&shown, context->ui, card);
    ui_keypad_add_keys(&question->keys, card);
    ui_card_add(card, &(ui_item){UI_KEY, QUESTION_CLEAR, "clear", "✗"});
    ui_card_add(card, &(ui_item){UI_KEY, QUESTION_ENTER, "enter", "✓"}); // a low screen may hide the button
    menu_add(context, card,
             (ui_item){UI_BUTTON, QUESTION_ACCEPT, "accept", "question.accept", .primary = true});
    menu_add(context, card, (ui_item){UI_LINK, QUESTION_PASTE, "paste", "seed.paste"});
    menu_add_back(context, card);
}

static void note_typing(question_card *question) {
    const char *end = question->keys.typed.text;
    for (int i = 0; i < question->asked.longest; i++) {
        utf8_next(&end);
    }
    if (question->asked.longest > 0) {
        question->keys.typed.text[end - question->keys.typed.text] = 0;
    }
    question->refusal = NULL;
}

static request accept(question_card *question, const screen_context *context) {
    phrase typed = question->keys.typed;
    typed.text[text_trimmed_length(typed.text, strlen(typed.text))] = 0;
    const question_reply reply =
        question->asked.answer(question->asked.owner, context, text_skip_blanks(typed.text));
    question->refusal = reply.refusal;
    return reply.refusal ? NO_REQUEST : request_after_closing(reply.then);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    question_card *question = state;
    if (choice.id == QUESTION_ACCEPT || choice.id == QUESTION_ENTER) {
        return accept(question, context);
    }
    if (!ui_keypad_choose(&question->keys, choice.id)) {
        question->keys.typed.text[0] = 0;
    }
    note_typing(question);
    return (request){choice.id == QUESTION_PASTE ? REQUEST_PASTE : REQUEST_NONE};
}

static request take_input(void *state, const screen_context *context, const input_event *event) {
    (void)context;
    question_card *question = state;
    const bool erase = event->kind == INPUT_PRESS && event->action == ACTION_SPECIAL;
    if (!erase && event->kind != INPUT_TEXT) {
        return (request){REQUEST_PASS_INPUT};
    }
    ui_keypad_type(&question->keys, erase ? INPUT_BACKSPACE : event->character);
    note_typing(question);
    // After typing, Enter accepts, wherever the focus was.
    return erase ? NO_REQUEST : (request){REQUEST_FOCUS, .number = QUESTION_ACCEPT};
}

static const screen QUESTION_SCREEN = {"question", sizeof(question_card), show,
                                       choose,     .input = take_input,   .mode = INPUT_MODE_TYPING};

request question_open(const question_desc *asked) {
    question_card question = {*asked, .keys = {.page = asked->page}};
    utf8_copy(question.keys.typed.text, sizeof question.keys.typed.text, asked->text ? asked->text : "");
    return request_push(&QUESTION_SCREEN, &question);
}

static question_reply answer_game(void *owner, const screen_context *context, const char *text) {
    (void)context;
    game_session *session = owner;
    return (question_reply){session->prompt.answer(session, text)};
}

request question_open_for_game(game_session *session) {
    const text_prompt *prompt = &session->prompt;
    return question_open(&(question_desc){prompt->title, prompt->hint, prompt->text,
                                          .longest = prompt->longest, .answer = answer_game,
                                          .owner = session});
}
