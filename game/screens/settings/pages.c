// The list of the settings' pages, and one page.
#include "game/screens/settings/settings.h"

#include "engine/net/stream.h"
#include "engine/os/abilities.h"
#include "engine/ui/style.h"

#include "game/screens/menu.h"
#include "game/screens/settings/setting_rows.h"
#include "game/screens/title.h"

typedef struct {
    const char *section, *icon, *title;
    enum { PAGE_OF_ROWS, PAGE_KEYBOARD, PAGE_PAD, PAGE_CHAT, PAGE_BACKUP } kind;
} settings_page;

static const settings_page PAGES[] = {
    {"game", "🎲", "settings.game"},          {"sound", "🔊", "settings.sound"},
    {"display", "🖥", "settings.display"}, {"keyboard", "⌨", "settings.keyboard", PAGE_KEYBOARD},
    {"pad", "🎮", "settings.pad", PAGE_PAD},  {"accessibility", "👓", "settings.accessibility"},
    {"stream", "🎥", "settings.stream"},      {"chat", "💬", "chat.title", PAGE_CHAT},
};

enum { BACKUP_PAGE = COUNT_OF(PAGES) + MOST_GAMES };

// The general pages, a place for each game's, and the backup. A page that is not offered has no section.
static settings_page page_at(int index) {
    if (index < COUNT_OF(PAGES)) {
        return PAGES[index].kind != PAGE_CHAT || stream_can_connect() ? PAGES[index] : (settings_page){0};
    }
    if (index == BACKUP_PAGE) { // an installed game's folder can simply be copied
        return (settings_page){abilities().download ? "backup" : NULL, "💾", "backup.title", PAGE_BACKUP};
    }
    const int place = index - COUNT_OF(PAGES);
    const game_kind *game = place < games_index(NULL) ? games_at(place) : NULL;
    return game && game->preferences->has_settings_page
               ? (settings_page){game->name, game->icon, game->wording->title}
               : (settings_page){0};
}

static void show(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = menu_begin(context, 420, screen_text(context, "settings.title"));
    for (int i = 0; i <= BACKUP_PAGE; i++) {
        const settings_page page = page_at(i);
        if (!page.section) {
            continue;
        }
        const phrase name =
            PHRASE(context->ui->phrases, "settings.entry", page.icon, screen_text(context, page.title));
        ui_card_add(card, &(ui_item){UI_ROW, i, page.section, name.text, .value = "›"});
    }
    if (!abilities().show_folders) { // an installed game has them as files
        menu_add(context, card, (ui_item){UI_PARAGRAPH, .text = "browser.licences", .colour = UI_TEXT_QUIET});
    }
    menu_add_back(context, card);
}

static void show_page(void *state, const screen_context *context) {
    const settings_page *page = state;
    ui_card *card = menu_begin(context, 540, screen_text(context, page->title));
    // To see what a change does, where that gives nothing away.
    card->desc.see_through = screen_stack_state(context->screens, &TITLE_SCREEN) != NULL;
    setting_rows_add(context, card, page->section);
    menu_add_back(context, card);
}

static request change(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    return setting_rows_change(context, choice);
}

static const screen PAGE_SCREEN = {"settings-page", sizeof(settings_page), show_page, change};

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    const settings_page page = page_at(choice.id);
    switch (page.kind) {
    case PAGE_KEYBOARD:
        return controls_open(DEVICE_KEYBOARD);
    case PAGE_PAD:
        return controls_open(DEVICE_PAD);
    case PAGE_CHAT:
        return request_push(&CHAT_SCREEN, NULL);
    case PAGE_BACKUP:
        return backup_open(context);
    default:
        return request_push(&PAGE_SCREEN, &page);
    }
}

const screen SETTINGS_SCREEN = {"settings", 0, show, choose};
