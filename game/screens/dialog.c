#include "game/screens/dialog.h"

#include "engine/ui/style.h"
#include "game/shell/shell.h"

void shell_open_dialog(shell *host, const dialog_desc *desc) {
    if (shell_top(host) == &DIALOG_SCREEN) {
        shell_pop(host);
        ui_deck_refocus(&host->deck);
    }
    host->menus.dialog = *desc;
    shell_push_over_run(host, &DIALOG_SCREEN);
}

static void show(shell *host) {
    const dialog_desc *dialog = &host->menus.dialog;
    ui_card *card = menu_begin(host, &DIALOG_SCREEN, 520, shell_words(host, dialog->title));
    card->desc.accent = dialog->risky ? UI_RED : UI_GOLD;
    card->desc.first_focus = dialog->risky ? MENU_BACK : 0;
    ui_card_say(card, UI_PARAGRAPH, dialog->text.text);
    for (int i = 0; i < DIALOG_BUTTONS && dialog->buttons[i].label; i++) {
        const dialog_button *button = &dialog->buttons[i];
        menu_add(host, card, (ui_item){UI_BUTTON, i, button->target, button->label, .primary = i == 0});
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    shell_pop(host);
    host->menus.dialog.answer(host, choice.id);
}

const screen DIALOG_SCREEN = {"dialog", show, choose};
