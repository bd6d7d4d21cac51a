// The server's address, the player's name and recovery code, and the cloud save.
#include "game/screens/online/screens.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "game/online/address.h"
#include "game/screens/dialog.h"
#include "game/screens/menu.h"
#include "game/screens/question.h"
#include "game/shell/stream_layout.h"

#include <string.h>

enum { LONGEST_NAME = 32 };

static const double SHOW_DELAY = 0.4; // seconds, so that a stray press shows nothing

typedef enum {
    ONLINE_BOARDS,
    ONLINE_ADDRESS,
    ONLINE_NAME,
    ONLINE_CODE,
    ONLINE_SHOW_CODE,
    ONLINE_RECOVER,
    ONLINE_CLOUD
} online_choice;

typedef struct {
    char unconfirmed_address[ADDRESS_BYTES]; // typed with http://
    bool show_held;                          // the button that shows the recovery code
    double show_held_since;
    bool code_shown;
} account_card;

static void add_row(const screen_context *context, ui_card *card, ui_item row) {
    row.kind = UI_ROW;
    row.value = row.value ? row.value : "›";
    menu_add(context, card, row);
}

static phrase cloud_text(const screen_context *context) {
    const char *const keys[] = {[CLOUD_UNKNOWN] = "online.cloud_unknown",
                                [CLOUD_EMPTY] = "online.cloud_empty",
                                [CLOUD_SAME] = cloud_game()->wording->cloud.same,
                                [CLOUD_OTHER] = cloud_game()->wording->cloud.other};
    return PHRASE(context->ui->phrases, keys[context->net->cloud.status], NUMERAL(context->net->cloud.stage));
}

static void add_status(const screen_context *context, ui_card *card, const server_call *awaited) {
    const online *net = context->net;
    if (server_call_is_pending(awaited)) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "online.waiting"));
    } else if (net->error.text[0]) {
        menu_add_error(card, net->error.text);
    }
    if (net->outbox.waiting > 0) {
        ui_card_say(card, UI_NOTE,
                    PHRASE(context->ui->phrases, "online.unsent", NUMERAL(net->outbox.waiting)).text);
    }
}

static bool is_show_held(const screen_context *context) {
    const ui_card_view *card_view = context->card_view;
    return card_view->focus >= 0 && card_view->focus_id == ONLINE_SHOW_CODE &&
           (context->ui->held[ACTION_CONFIRM] || card_view->pressed == card_view->focus);
}

static void show(void *state, const screen_context *context) {

    const account *who = &context->net->accounts.current;
    const bool known = who->token[0];
    ui_card *card = menu_begin(context, 520, screen_text(context, "online.title"));
    card->desc.first_focus = !who->address[0] ? ONLINE_ADDRESS : known ? ONLINE_BOARDS : ONLINE_NAME;
    if (!known && !context->net->error.text[0]) {
        ui_card_say(card, UI_PARAGRAPH,
                    screen_text(context, who->address[0] ? "online.needs_name" : "online.is_off"));
    }
    add_status(context, card, &context->net->identity);
    if (who->address[0]) {
        add_row(context, card,
                (ui_item){.id = ONLINE_BOARDS,
                          "boards",
                          "online.boards_row",
                          screen_text(context, "online.boards_hint")});
    }
    const char *address = stream_is_on_air(&context->program->settings) ? "•••" : who->address;
    add_row(context, card,
            (ui_item){.id = ONLINE_ADDRESS,
                      "address",
                      "online.address_row",
                      who->address[0] ? address : screen_text(context, "online.not_set"),
                      address_is_insecure(who->address) ? screen_text(context, "online.unencrypted") : NULL});
    if (who->address[0]) {
        add_row(context, card,
                (ui_item){.id = ONLINE_NAME,
                          "name",
                          "online.name_row",
                          known ? who->name : screen_text(context, "online.not_set")});
    }
    if (known) {
        const bool shown = ((const account_card *)state)->code_shown && is_show_held(context);
        add_row(context, card,
                (ui_item){.id = ONLINE_CLOUD, "cloud", "online.cloud_row", cloud_text(context).text});
        add_row(context, card,
                (ui_item){.id = ONLINE_CODE,
                          "code",
                          "online.code_row",
                          shown ? who->token : screen_text(context, "online.code_hint"),
                          screen_text(context, "online.copy"),
                          UI_CYAN});
        menu_add(context, card, (ui_item){UI_LINK, ONLINE_SHOW_CODE, "show", "online.show"});
    }
    if (who->address[0]) {
        menu_add(context, card, (ui_item){UI_LINK, ONLINE_RECOVER, "recover", "online.recover"});
    }
    menu_add_back(context, card);
}

// An address that is stored was confirmed when it was first typed.
static bool needs_confirming(const account_book *book, const char *address) {
    return address_is_insecure(address) && strcmp(address, book->current.address) != 0 &&
           !accounts_for(book, address).token[0];
}

static request set_address(const screen_context *context, const char *address) {
    online_set_address(context->net, address);
    return (request){REQUEST_FOCUS, .number = address[0] ? ONLINE_NAME : ONLINE_ADDRESS};
}

static request take_unconfirmed(void *owner, const screen_context *context, int button) {
    (void)button;
    return set_address(context, ((const account_card *)owner)->unconfirmed_address);
}

static question_reply take_address(void *owner, const screen_context *context, const char *text) {
    account_card *card = owner;
    char address[ADDRESS_BYTES] = "";
    if (text[0] && !address_read_typed(text, address)) {
        return (question_reply){"online.bad_address"};
    }
    if (!needs_confirming(&context->net->accounts, address)) {
        return (question_reply){.then = set_address(context, address)};
    }
    utf8_copy(card->unconfirmed_address, sizeof card->unconfirmed_address, address);
    const phrase warning = phrase_of(screen_text(context, "online.insecure_text"));
    return (question_reply){.then = dialog_open(&(dialog_desc){"online.insecure_title",
                                                               warning,
                                                               {{"confirm", "online.insecure_confirm"}},
                                                               take_unconfirmed,
                                                               card,
                                                               .risky = true})};
}

static question_reply take_name(void *owner, const screen_context *context, const char *text) {
    (void)owner;
    if (text[0]) {
        online_set_name(context->net, text);
    }
    return (question_reply){text[0] ? NULL : "online.no_name"};
}

static question_reply take_code(void *owner, const screen_context *context, const char *text) {
    (void)owner;
    char token[TOKEN_BYTES];
    if (!token_read(text, token)) {
        return (question_reply){"online.bad_code"};
    }
    online_recover(context->net, token);
    return (question_reply){0};
}

// Whoever opens a card wants to know how things stand now.
static request try_again(void *state, const screen_context *context) {
    (void)state;
    online_retry_now(context->net);
    return NO_REQUEST;
}

static void show_cloud(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = menu_begin(context, 480, screen_text(context, "online.cloud"));
    const cloud *sync = &context->net->cloud;
    const bool differs = sync->status == CLOUD_OTHER, has_own = sync->own_stage > 0;
    card->desc.first_focus = MENU_BACK; // a stray press must replace neither run
    ui_card_say(card, UI_PARAGRAPH,
                screen_text(context, differs && has_own ? cloud_game()->wording->cloud.choice
                                                        : cloud_game()->wording->cloud.about));
    if (differs && has_own) {
        menu_add(
            context, card,
            (ui_item){UI_STAT, .text = cloud_game()->wording->cloud.there, .value = NUMERAL(sync->stage)});
        menu_add(
            context, card,
            (ui_item){UI_STAT, .text = cloud_game()->wording->cloud.here, .value = NUMERAL(sync->own_stage)});
    } else {
        ui_card_add(card, &(ui_item){UI_NOTE, .text = cloud_text(context).text, .colour = UI_CYAN});
    }
    add_status(context, card, &sync->call);
    if (differs) {
        menu_add(context, card, (ui_item){UI_BUTTON, CLOUD_DOWNLOAD, "take", "online.take"});
    }
    if (differs && has_own) {
        menu_add(context, card, (ui_item){UI_BUTTON, CLOUD_UPLOAD, "give", "online.give"});
    }
    menu_add_back(context, card);
}

static request choose_cloud(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    online_resolve_cloud(context->net, (cloud_choice)choice.id);
    return NO_REQUEST;
}

static const screen CLOUD_SCREEN = {"cloud", 0, show_cloud, choose_cloud, try_again};

static request choose(void *state, const screen_context *context, ui_choice choice) {
    const account *who = &context->net->accounts.current;
    switch ((online_choice)choice.id) {
    case ONLINE_BOARDS:
        return request_push(&BOARDS_SCREEN, NULL);
    case ONLINE_ADDRESS:
        return question_open(&(question_desc){"online.address", "online.address_hint", who->address,
                                              .secret = stream_is_on_air(&context->program->settings),
                                              .answer = take_address, .owner = state});
    case ONLINE_NAME:
        return question_open(&(question_desc){"online.name", "online.name_hint", who->name, KEYS_CAPITAL,
                                              LONGEST_NAME, .answer = take_name});
    case ONLINE_CODE:
        notices_tell(context->notices, screen_text(context, "online.copied"));
        return (request){REQUEST_COPY, .text = path_of(who->token)};
    case ONLINE_SHOW_CODE: // it acts while it is held
        break;
    case ONLINE_RECOVER:
        return question_open(&(question_desc){"online.code", cloud_game()->wording->cloud.recover_hint,
                                              .page = KEYS_CODE, .secret = true, .answer = take_code});
    case ONLINE_CLOUD:
        return request_push(&CLOUD_SCREEN, NULL);
    }
    return NO_REQUEST;
}

static request poll(void *state, const screen_context *context, double now) {
    account_card *card = state;
    card->show_held_since = card->show_held ? card->show_held_since : now;
    card->show_held = is_show_held(context);
    card->code_shown = card->show_held && now - card->show_held_since >= SHOW_DELAY;
    return request_redraw_if(card->show_held);
}

const screen ONLINE_SCREEN = {"online", sizeof(account_card), show, choose, try_again, .poll = poll};
