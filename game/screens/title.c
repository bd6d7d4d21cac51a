// The start card.
#include "game/shell/shell.h"

#include "engine/os/abilities.h"
#include "engine/os/days.h"
#include "game/core/session/games.h"
#include "game/storage/progress/campaign.h"

#include <string.h>

static const float NARROW_WIDTH = 480;

typedef enum {
    TITLE_RESUME, // id 0 starts with the focus, so that a hasty confirm does not begin a new run
    TITLE_START,
    TITLE_CAMPAIGN,
    TITLE_ENDLESS,
    TITLE_DAILY,
    TITLE_PACKS,
    TITLE_REPLAYS,
    TITLE_SEED,
    TITLE_ONLINE,
    TITLE_EDITOR,
    TITLE_SETTINGS,
    TITLE_LANGUAGE,
    TITLE_QUIT,
    TITLE_GAME, // plus the game's index
} title_choice;

static void add_other_games(const shell *host, ui_card *card) {
    for (int i = 0; games_at(i); i++) {
        const game_kind *game = games_at(i);
        if (game != host->session->kind) {
            const phrase name =
                PHRASE(host->ui.phrases, "title.game", game->icon, shell_words(host, game->wording->title));
            ui_card_add(card, &(ui_item){UI_WIDE_PILL, TITLE_GAME + i, game->name, name.text});
        }
    }
}

static void show(shell *host) {
    const game_session *session = host->session;
    const game_kind *game = session->kind;
    ui_card *card = ui_deck_show(&host->deck, &(ui_card_desc){TITLE_SCREEN.name, .see_through = true});
    ui_card_say(card, UI_TITLE, shell_words(host, game->wording->title));
    ui_card_say(card, UI_PARAGRAPH, shell_words(host, game->wording->blurb));
    if (strcmp(path_name(host->pack_path.text).text, game->packs->default_pack) != 0) {
        ui_card_add(card, &(ui_item){UI_NOTE, .text = session->title, .colour = card->desc.accent});
    }
    menu_add_start(host, card, TITLE_RESUME, TITLE_START);
    if (game->packs->campaign_pack) {
        menu_add(host, card, (ui_item){UI_PILL, TITLE_CAMPAIGN, "campaign", "modes.campaign"});
    }
    if (game->packs->endless_pack) {
        menu_add(host, card, (ui_item){UI_PILL, TITLE_ENDLESS, "endless", "modes.endless"});
        menu_add(host, card, (ui_item){UI_PILL, TITLE_DAILY, "daily", "modes.daily"});
    }
    add_other_games(host, card);
    menu_add(host, card, (ui_item){UI_LINK, TITLE_PACKS, "packs", "title.packs"});
    menu_add(host, card, (ui_item){UI_LINK, TITLE_REPLAYS, "replays", "replays.title"});
    menu_add(host, card, (ui_item){UI_LINK, TITLE_SEED, "seed", "seed.title"});
    if (http_is_built()) {
        menu_add(host, card, (ui_item){UI_LINK, TITLE_ONLINE, "online", "online.title"});
    }
    // On a narrow card the first line wraps, and a break here would leave its last link alone.
    const bool breaks = !http_is_built() || host->ui.area.width >= NARROW_WIDTH * host->ui.scale;
    if (games_editor(game)) {
        menu_add(host, card, (ui_item){UI_LINK, TITLE_EDITOR, "editor", "title.editor", .new_line = breaks});
    }
    menu_add(host, card,
             (ui_item){UI_LINK, TITLE_SETTINGS, "settings", "settings.title",
                       .new_line = breaks && !games_editor(game)});
    menu_add(host, card, (ui_item){UI_LINK, TITLE_LANGUAGE, "language", "title.other_language"});
    if (abilities().pick_files) {
        menu_add(host, card, (ui_item){UI_LINK, MENU_OPEN_FILE, "open", "browser.open"});
    }
    if (abilities().quit) {
        menu_add(host, card, (ui_item){UI_LINK, TITLE_QUIT, "quit", "title.quit"});
    }
}

static void open_mode(shell *host, const char *folder, int day) {
    const os_path path = storage_shipped_pack(&host->program->storage, folder);
    if (shell_use_pack(host, &(pack_request){path.text, .day = day})) {
        shell_push_levels(host);
    }
}

static void start(shell *host) {
    const game_session *session = host->session;
    if (session_offers_levels(session)) {
        shell_push_levels(host);
    } else {
        shell_play_level(host,
                         session->style.unlocks_levels ? campaign_next_level(&host->runs, host->session) : 0);
    }
}

static void choose(shell *host, ui_choice choice) {
    static const screen *const OPENS[] = {[TITLE_PACKS] = &PACKS_SCREEN,
                                          [TITLE_REPLAYS] = &REPLAYS_SCREEN,
                                          [TITLE_SEED] = &SEED_SCREEN,
                                          [TITLE_ONLINE] = &ONLINE_SCREEN,
                                          [TITLE_SETTINGS] = &SETTINGS_SCREEN};
    if (choice.id >= TITLE_GAME) {
        shell_switch_game(host, games_at(choice.id - TITLE_GAME));
        ui_deck_refocus(&host->deck); // the card keeps its name, but its items have moved
        return;
    }
    switch ((title_choice)choice.id) {
    case TITLE_START:
        start(host);
        break;
    case TITLE_RESUME:
        shell_resume_saved_game(host);
        break;
    case TITLE_CAMPAIGN:
        open_mode(host, host->session->kind->packs->campaign_pack, 0);
        break;
    case TITLE_ENDLESS:
    case TITLE_DAILY:
        open_mode(host, host->session->kind->packs->endless_pack, choice.id == TITLE_DAILY ? day_today() : 0);
        break;
    case TITLE_EDITOR:
        games_editor(host->session->kind)->open(host, "");
        break;
    case TITLE_LANGUAGE:
        shell_set_language(host, (lang_id)((app_language(host->program) + 1) % LANG_COUNT));
        break;
    case TITLE_QUIT:
        host->wishes.quit = true;
        break;
    default:
        shell_push(host, OPENS[choice.id]);
        break;
    }
}

const screen TITLE_SCREEN = {"title", show, choose, shell_read_saved_game};
