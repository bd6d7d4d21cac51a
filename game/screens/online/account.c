// The server's address, the player's name and recovery code, and the cloud save.
#include "game/screens/online/screens.h"

#include "engine/base/utf8.h"
#include "engine/ui/style.h"
#include "game/online/address.h"
#include "game/screens/dialog.h"
#include "game/shell/shell.h"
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

static void add_row(const shell *host, ui_card *card, ui_item row) {
    row.kind = UI_ROW;
    row.value = row.value ? row.value : "›";
    menu_add(host, card, row);
}

static phrase cloud_text(const shell *host) {
    const char *const keys[] = {[CLOUD_UNKNOWN] = "online.cloud_unknown",
                                [CLOUD_EMPTY] = "online.cloud_empty",
                                [CLOUD_SAME] = cloud_game()->wording->cloud.same,
                                [CLOUD_OTHER] = cloud_game()->wording->cloud.other};
    return PHRASE(host->ui.phrases, keys[host->net.cloud.standing], NUMERAL(host->net.cloud.stage));
}

static void add_news(const shell *host, ui_card *card, const server_call *awaited) {
    const online *net = &host->net;
    if (server_call_is_pending(awaited)) {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "online.waiting"));
    } else if (net->trouble.text[0]) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = net->trouble.text,
                                     .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
    }
    if (net->outbox.waiting > 0) {
        ui_card_say(card, UI_NOTE,
                    PHRASE(host->ui.phrases, "online.unsent", NUMERAL(net->outbox.waiting)).text);
    }
}

static bool is_show_held(const shell *host) {
    const ui_deck *deck = &host->deck;
    return deck->focus >= 0 && deck->focus_id == ONLINE_SHOW_CODE &&
           (host->ui.held[ACTION_CONFIRM] || deck->pressed == deck->focus);
}

static void show(shell *host) {
    const account *who = &host->net.accounts.current;
    const bool known = who->token[0];
    ui_card *card = menu_begin(host, &ONLINE_SCREEN, 520, shell_words(host, "online.title"));
    card->desc.first_focus = !who->address[0] ? ONLINE_ADDRESS : known ? ONLINE_BOARDS : ONLINE_NAME;
    if (!known && !host->net.trouble.text[0]) {
        ui_card_say(card, UI_PARAGRAPH,
                    shell_words(host, who->address[0] ? "online.needs_name" : "online.is_off"));
    }
    add_news(host, card, &host->net.identity);
    if (who->address[0]) {
        add_row(
            host, card,
            (ui_item){
                .id = ONLINE_BOARDS, "boards", "online.boards_row", shell_words(host, "online.boards_hint")});
    }
    const char *address = stream_is_on_air(&host->program->settings) ? "•••" : who->address;
    add_row(host, card,
            (ui_item){.id = ONLINE_ADDRESS,
                      "address",
                      "online.address_row",
                      who->address[0] ? address : shell_words(host, "online.not_set"),
                      address_is_insecure(who->address) ? shell_words(host, "online.unencrypted") : NULL});
    if (who->address[0]) {
        add_row(host, card,
                (ui_item){.id = ONLINE_NAME,
                          "name",
                          "online.name_row",
                          known ? who->name : shell_words(host, "online.not_set")});
    }
    if (known) {
        const bool shown = host->menus.boards.account.code_shown && is_show_held(host);
        add_row(host, card,
                (ui_item){.id = ONLINE_CLOUD, "cloud", "online.cloud_row", cloud_text(host).text});
        add_row(host, card,
                (ui_item){.id = ONLINE_CODE,
                          "code",
                          "online.code_row",
                          shown ? who->token : shell_words(host, "online.code_hint"),
                          shell_words(host, "online.copy"),
                          UI_CYAN});
        menu_add(host, card, (ui_item){UI_LINK, ONLINE_SHOW_CODE, "show", "online.show"});
    }
    if (who->address[0]) {
        menu_add(host, card, (ui_item){UI_LINK, ONLINE_RECOVER, "recover", "online.recover"});
    }
    menu_add_back(host, card);
}

// An address that is stored was confirmed when it was first typed.
static bool needs_confirming(const account_book *book, const char *address) {
    return address_is_insecure(address) && strcmp(address, book->current.address) != 0 &&
           !accounts_for(book, address).token[0];
}

static const char *take_address(shell *host, const char *text) {
    account_card *state = &host->menus.boards.account;
    char address[ADDRESS_BYTES] = "";
    if (text[0] && !address_read_typed(text, address)) {
        return "online.bad_address";
    }
    if (needs_confirming(&host->net.accounts, address)) {
        utf8_copy(state->unconfirmed_address, sizeof state->unconfirmed_address, address);
        state->must_confirm = true; // once the question's card has closed
        return NULL;
    }
    online_set_address(&host->net, address);
    host->last_chosen[host->depth - 1] = address[0] ? ONLINE_NAME : ONLINE_ADDRESS;
    return NULL;
}

static void take_insecure_address(shell *host, int button) {
    (void)button;
    online_set_address(&host->net, host->menus.boards.account.unconfirmed_address);
    host->last_chosen[host->depth] = ONLINE_NAME;
}

static void confirm_insecure_address(shell *host) {
    shell_open_dialog(host, &(dialog_desc){"online.insecure_title",
                                           PHRASE(host->ui.phrases, "diag.as_is",
                                                  shell_words(host, "online.insecure_text")),
                                           {{"confirm", "online.insecure_confirm"}},
                                           take_insecure_address,
                                           .risky = true});
}

static const char *take_name(shell *host, const char *text) {
    if (text[0]) {
        online_set_name(&host->net, text);
    }
    return text[0] ? NULL : "online.no_name";
}

static const char *take_code(shell *host, const char *text) {
    char token[TOKEN_BYTES];
    if (!token_read(text, token)) {
        return "online.bad_code";
    }
    online_recover(&host->net, token);
    return NULL;
}

static void copy_code(shell *host) {
    host->wishes.clipboard = PHRASE(host->ui.phrases, "diag.as_is", host->net.accounts.current.token);
    shell_tell(host, shell_words(host, "online.copied"));
}

static void choose(shell *host, ui_choice choice) {
    const account *who = &host->net.accounts.current;
    switch ((online_choice)choice.id) {
    case ONLINE_BOARDS:
        shell_push(host, &BOARDS_SCREEN);
        break;
    case ONLINE_ADDRESS:
        shell_ask(host, &(question_desc){"online.address", "online.address_hint", who->address,
                                         .secret = stream_is_on_air(&host->program->settings),
                                         .answer = take_address});
        break;
    case ONLINE_NAME:
        shell_ask(host, &(question_desc){"online.name", "online.name_hint", who->name, KEYS_CAPITAL,
                                         LONGEST_NAME, .answer = take_name});
        break;
    case ONLINE_CODE:
        copy_code(host);
        break;
    case ONLINE_SHOW_CODE: // it acts while it is held
        break;
    case ONLINE_RECOVER:
        shell_ask(host, &(question_desc){"online.code", cloud_game()->wording->cloud.recover_hint,
                                         .page = KEYS_CODE, .secret = true, .answer = take_code});
        break;
    case ONLINE_CLOUD:
        shell_push(host, &CLOUD_SCREEN);
        break;
    }
}

// Whoever opens the card wants to know how things stand now.
static void try_again(shell *host) {
    host->net.outbox.call.retry_at = host->net.cloud.call.retry_at = 0;
    host->net.cloud.due = true;
}

static void poll(shell *host, double now) {
    account_card *state = &host->menus.boards.account;
    state->show_held_since = state->show_held ? state->show_held_since : now;
    state->show_held = is_show_held(host);
    state->code_shown = state->show_held && now - state->show_held_since >= SHOW_DELAY;
    if (state->show_held) {
        shell_stir(host);
    }
    if (state->must_confirm) {
        state->must_confirm = false;
        confirm_insecure_address(host);
    }
}

const screen ONLINE_SCREEN = {"online", show, choose, try_again, .poll = poll};

static void show_cloud(shell *host) {
    ui_card *card = menu_begin(host, &CLOUD_SCREEN, 480, shell_words(host, "online.cloud"));
    const cloud *sync = &host->net.cloud;
    const bool differs = sync->standing == CLOUD_OTHER, has_own = sync->own_stage > 0;
    card->desc.first_focus = MENU_BACK; // a stray press must replace neither run
    ui_card_say(card, UI_PARAGRAPH,
                shell_words(host, differs && has_own ? cloud_game()->wording->cloud.choice
                                                     : cloud_game()->wording->cloud.about));
    if (differs && has_own) {
        menu_add(
            host, card,
            (ui_item){UI_STAT, .text = cloud_game()->wording->cloud.there, .value = NUMERAL(sync->stage)});
        menu_add(
            host, card,
            (ui_item){UI_STAT, .text = cloud_game()->wording->cloud.here, .value = NUMERAL(sync->own_stage)});
    } else {
        ui_card_add(card, &(ui_item){UI_NOTE, .text = cloud_text(host).text, .colour = UI_CYAN});
    }
    add_news(host, card, &sync->call);
    if (differs) {
        menu_add(host, card, (ui_item){UI_BUTTON, CLOUD_TAKE, "take", "online.take"});
    }
    if (differs && has_own) {
        menu_add(host, card, (ui_item){UI_BUTTON, CLOUD_GIVE, "give", "online.give"});
    }
    menu_add_back(host, card);
}

static void choose_cloud(shell *host, ui_choice choice) {
    host->net.cloud.wish = (cloud_wish)choice.id;
    try_again(host);
}

const screen CLOUD_SCREEN = {"cloud", show_cloud, choose_cloud, try_again};
