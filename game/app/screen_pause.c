#include "game/app/shell.h"

typedef enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_MENU } pause_choice;

static void show(shell *host) {
    const phrasebook *phrases = app_phrases(host->program);
    ui_card *card =
        ui_deck_show(&host->deck, &(ui_card_desc){PAUSE_SCREEN.name, .width = 380, .dismissible = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "pause.title"));
    ui_card_add(card, &(ui_item){UI_BUTTON, PAUSE_RESUME, "resume", phrase_text(phrases, "pause.resume"),
                                 .primary = true});
    ui_card_add(card, &(ui_item){UI_BUTTON, PAUSE_RESTART, "restart", phrase_text(phrases, "pause.restart")});
    ui_card_add(card, &(ui_item){UI_BUTTON, PAUSE_MENU, "menu", phrase_text(phrases, "card.menu")});
}

static void choose(shell *host, ui_choice choice) {
    switch (choice.kind == UI_DISMISSED ? PAUSE_RESUME : (pause_choice)choice.id) {
    case PAUSE_RESUME:
        shell_pop(host);
        break;
    case PAUSE_RESTART:
        shell_new_run(host);
        break;
    case PAUSE_MENU:
        shell_go_to_title(host);
        break;
    }
}

const screen PAUSE_SCREEN = {"paused", show, choose};
