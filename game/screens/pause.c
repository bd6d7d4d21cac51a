// The pause card.
#include "game/shell/shell.h"

#include "engine/ui/style.h"

typedef enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_SETTINGS } pause_choice;

static void add_hint(const shell *host, ui_card *card) {
    const game_session *session = host->session;
    const int level = session_current_level(session);
    const char *hint = session_level(session, level, host->ui.phrases).hint;
    if (hint) {
        ui_card_say(card, UI_PARAGRAPH, PHRASE(host->ui.phrases, "pause.hint", hint).text);
    }
}

static void show(shell *host) {
    ui_card *card = menu_begin(host, &PAUSE_SCREEN, 380, shell_words(host, "pause.title"));
    const bool scene = game_is_scene(host->session->kind);
    if (!scene) {
        add_hint(host, card);
    }
    menu_add(host, card, (ui_item){UI_BUTTON, PAUSE_RESUME, "resume", "pause.resume", .primary = true});
    const phrase unsaved = shell_unsaved_text(host);
    if (unsaved.text[0]) {
        ui_card_add(card,
                    &(ui_item){UI_PARAGRAPH, .text = unsaved.text, .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
    } else if (runs_can_save(&host->runs, host->session)) {
        ui_card_say(card, UI_NOTE, shell_words(host, "saved.is_saved"));
    }
    if (!scene) {
        menu_add(host, card, (ui_item){UI_BUTTON, PAUSE_RESTART, "restart", "pause.restart"});
    }
    menu_add(host, card, (ui_item){UI_BUTTON, MENU_HOME, "menu", "card.menu"});
    menu_add(host, card, (ui_item){UI_LINK, PAUSE_SETTINGS, "settings", "settings.title"});
    if (host->session->style.unlocks_levels) {
        menu_add(host, card, (ui_item){UI_LINK, MENU_MAP, "map", "map.link"});
    } else if (session_offers_seed(host->session) && !scene) {
        menu_add_seed(host, card);
    }
}

static void choose(shell *host, ui_choice choice) {
    switch ((pause_choice)choice.id) {
    case PAUSE_RESUME:
        shell_pop(host);
        break;
    case PAUSE_RESTART:
        shell_retry(host);
        break;
    case PAUSE_SETTINGS:
        shell_push(host, &SETTINGS_SCREEN);
        break;
    }
}

static void enter(shell *host) {
    runs_save(&host->runs, host->session);
}

const screen PAUSE_SCREEN = {"paused", show, choose, enter};
