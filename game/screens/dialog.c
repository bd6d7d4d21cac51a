#include "game/screens/dialog.h"

#include "engine/ui/style.h"
#include "game/screens/menu.h"

void dialog_show(void *state, const screen_context *context) {
    const dialog_desc *dialog = state;
    ui_card *card = menu_begin(context, 520, screen_text(context, dialog->title));
    card->desc.accent = dialog->risky ? UI_RED : UI_GOLD;
    card->desc.first_focus = dialog->risky ? MENU_BACK : 0;
    ui_card_say(card, UI_PARAGRAPH, dialog->text.text);
    for (int i = 0; i < DIALOG_BUTTONS && dialog->buttons[i].label; i++) {
        const dialog_button *button = &dialog->buttons[i];
        menu_add(context, card, (ui_item){UI_BUTTON, i, button->target, button->label, .primary = i == 0});
    }
    menu_add_back(context, card);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    const dialog_desc *dialog = state;
    return request_after_closing(dialog->answer(dialog->owner, context, choice.id));
}

static const screen DIALOG_SCREEN = {"dialog", sizeof(dialog_desc), dialog_show, choose, .is_unique = true};

request dialog_open(const dialog_desc *desc) {
    return request_push(&DIALOG_SCREEN, desc);
}
