// The list of the settings' pages, and one page.
#include "game/shell/shell.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/screens/backup_menu.h"
#include "game/screens/setting_rows.h"

static const struct {
    const char *section, *icon, *title;
    const screen *opens; // NULL for the backup's dialog
} PAGES[] = {
    {"game", "🎲", "settings.game", &SETTINGS_PAGE_SCREEN},
    {"sound", "🔊", "settings.sound", &SETTINGS_PAGE_SCREEN},
    {"display", "🖥", "settings.display", &SETTINGS_PAGE_SCREEN},
    {"keyboard", "⌨", "settings.keyboard", &KEYBOARD_SCREEN},
    {"pad", "🎮", "settings.pad", &PAD_SCREEN},
    {"accessibility", "👓", "settings.accessibility", &SETTINGS_PAGE_SCREEN},
    {"stream", "🎥", "settings.stream", &SETTINGS_PAGE_SCREEN},
    {"campfire", "🔥", "campfire.title", &SETTINGS_PAGE_SCREEN},
    {"backup", "💾", "backup.title", NULL},
};

static void show(shell *host) {
    ui_card *card = menu_begin(host, &SETTINGS_SCREEN, 420, shell_words(host, "settings.title"));
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        if (!PAGES[i].opens && !abilities().download) { // an installed game's folder can simply be copied
            continue;
        }
        const phrase name =
            PHRASE(host->ui.phrases, "settings.entry", PAGES[i].icon, shell_words(host, PAGES[i].title));
        ui_card_add(card, &(ui_item){UI_ROW, i, PAGES[i].section, name.text, .value = "›"});
    }
    if (!abilities().show_folders) { // an installed game has them as files
        menu_add(host, card, (ui_item){UI_PARAGRAPH, .text = "browser.licences", .colour = UI_TEXT_QUIET});
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    host->menus.settings_page = choice.id;
    if (PAGES[choice.id].opens) {
        shell_push(host, PAGES[choice.id].opens);
    } else {
        backup_open_dialog(host);
    }
}

const screen SETTINGS_SCREEN = {"settings", show, choose};

static void show_page(shell *host) {
    const int page = host->menus.settings_page;
    ui_card *card = menu_begin(host, &SETTINGS_PAGE_SCREEN, 540, shell_words(host, PAGES[page].title));
    card->desc.see_through = shell_at_title(host); // to see what a change does, where it gives nothing away
    setting_rows_add(host, card, PAGES[page].section);
    menu_add_back(host, card);
}

const screen SETTINGS_PAGE_SCREEN = {"settings-page", show_page, setting_rows_change};
