// The list of the settings' pages, and one page.
#include "game/shell/shell.h"

#include "engine/os/abilities.h"
#include "engine/ui/style.h"
#include "game/screens/backup_menu.h"
#include "game/screens/setting_rows.h"

typedef struct {
    const char *section, *icon, *title;
    const screen *opens; // NULL for the backup's dialog
} settings_page;

static const settings_page PAGES[] = {
    {"game", "🎲", "settings.game", &SETTINGS_PAGE_SCREEN},
    {"sound", "🔊", "settings.sound", &SETTINGS_PAGE_SCREEN},
    {"display", "🖥", "settings.display", &SETTINGS_PAGE_SCREEN},
    {"keyboard", "⌨", "settings.keyboard", &KEYBOARD_SCREEN},
    {"pad", "🎮", "settings.pad", &PAD_SCREEN},
    {"accessibility", "👓", "settings.accessibility", &SETTINGS_PAGE_SCREEN},
    {"stream", "🎥", "settings.stream", &SETTINGS_PAGE_SCREEN},
};

enum { BACKUP_PAGE = COUNT_OF(PAGES) + MOST_GAMES };

// The general pages, a place for each game's, and the backup. A page that is not offered has no section.
static settings_page page_at(int index) {
    if (index < COUNT_OF(PAGES)) {
        return PAGES[index];
    }
    if (index == BACKUP_PAGE) { // an installed game's folder can simply be copied
        return (settings_page){abilities().download ? "backup" : NULL, "💾", "backup.title"};
    }
    const int place = index - COUNT_OF(PAGES);
    const game_kind *game = place < games_index(NULL) ? games_at(place) : NULL;
    return game && game->preferences->has_settings_page
               ? (settings_page){game->name, game->icon, game->wording->title, &SETTINGS_PAGE_SCREEN}
               : (settings_page){0};
}

static void show(shell *host) {
    ui_card *card = menu_begin(host, &SETTINGS_SCREEN, 420, shell_words(host, "settings.title"));
    for (int i = 0; i <= BACKUP_PAGE; i++) {
        const settings_page page = page_at(i);
        if (!page.section) {
            continue;
        }
        const phrase name =
            PHRASE(host->ui.phrases, "settings.entry", page.icon, shell_words(host, page.title));
        ui_card_add(card, &(ui_item){UI_ROW, i, page.section, name.text, .value = "›"});
    }
    if (!abilities().show_folders) { // an installed game has them as files
        menu_add(host, card, (ui_item){UI_PARAGRAPH, .text = "browser.licences", .colour = UI_TEXT_QUIET});
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    host->menus.settings_page = choice.id;
    if (page_at(choice.id).opens) {
        shell_push(host, page_at(choice.id).opens);
    } else {
        backup_open_dialog(host);
    }
}

const screen SETTINGS_SCREEN = {"settings", show, choose};

static void show_page(shell *host) {
    const settings_page page = page_at(host->menus.settings_page);
    ui_card *card = menu_begin(host, &SETTINGS_PAGE_SCREEN, 540, shell_words(host, page.title));
    card->desc.see_through = shell_at_title(host); // to see what a change does, where it gives nothing away
    setting_rows_add(host, card, page.section);
    menu_add_back(host, card);
}

const screen SETTINGS_PAGE_SCREEN = {"settings-page", show_page, setting_rows_change};
