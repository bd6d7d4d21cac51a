#include "game/app/shell.h"

typedef enum { TITLE_START, TITLE_LANGUAGE, TITLE_QUIT } title_choice;

static void show(shell *host) {
    const phrasebook *phrases = app_phrases(host->program);
    ui_card *card = ui_deck_show(&host->deck, &(ui_card_desc){TITLE_SCREEN.name, .see_through = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "title.name"));
    ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "title.text"));
    ui_card_add(card, &(ui_item){UI_BUTTON, TITLE_START, "start", phrase_text(phrases, "title.start"),
                                 .primary = true});
    ui_card_add(
        card, &(ui_item){UI_LINK, TITLE_LANGUAGE, "language", phrase_text(phrases, "title.other_language")});
    ui_card_add(card, &(ui_item){UI_LINK, TITLE_QUIT, "quit", phrase_text(phrases, "title.quit")});
}

static void choose(shell *host, ui_choice choice) {
    switch ((title_choice)choice.id) {
    case TITLE_START:
        shell_new_run(host);
        break;
    case TITLE_LANGUAGE:
        app_set_language(host->program, (lang_id)((app_language(host->program) + 1) % LANG_COUNT));
        shell_reopen(host);
        break;
    case TITLE_QUIT:
        host->quitting = true;
        break;
    }
}

const screen TITLE_SCREEN = {"title", show, choose};
