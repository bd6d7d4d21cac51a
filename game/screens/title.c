#include "game/screens/title.h"

#include "engine/os/abilities.h"
#include "engine/os/days.h"
#include "game/core/session/games.h"
#include "game/screens/levels/levels.h"
#include "game/screens/menu.h"
#include "game/screens/online/screens.h"
#include "game/screens/replays/replays.h"
#include "game/screens/resume_button.h"
#include "game/screens/settings/settings.h"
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
    TITLE_OPEN_FILE,
    TITLE_QUIT,
    TITLE_GAME, // plus the game's index
} title_choice;

static void add_other_games(const screen_context *context, ui_card *card) {
    for (int i = 0; games_at(i); i++) {
        const game_kind *game = games_at(i);
        if (game != context->run->session->kind) {
            const phrase name = PHRASE(context->ui->phrases, "title.game", game->icon,
                                       screen_text(context, game->wording->title));
            ui_card_add(card, &(ui_item){UI_WIDE_PILL, TITLE_GAME + i, game->name, name.text});
        }
    }
}

static void show(void *state, const screen_context *context) {
    const game_session *session = context->run->session;
    const game_kind *game = session->kind;
    ui_card *card =
        ui_card_view_show(context->card_view, &(ui_card_desc){TITLE_SCREEN.name, .see_through = true});
    ui_card_say(card, UI_TITLE, screen_text(context, game->wording->title));
    ui_card_say(card, UI_PARAGRAPH, screen_text(context, game->wording->blurb));
    if (strcmp(path_name(context->run->pack_path.text).text, game->packs->default_pack) != 0) {
        ui_card_add(card, &(ui_item){UI_NOTE, .text = session->title, .colour = card->desc.accent});
    }
    resume_button_add_with_start(state, context, card, TITLE_RESUME, TITLE_START);
    if (game->packs->campaign_pack) {
        menu_add(context, card, (ui_item){UI_PILL, TITLE_CAMPAIGN, "campaign", "modes.campaign"});
    }
    if (game->packs->endless_pack) {
        menu_add(context, card, (ui_item){UI_PILL, TITLE_ENDLESS, "endless", "modes.endless"});
        menu_add(context, card, (ui_item){UI_PILL, TITLE_DAILY, "daily", "modes.daily"});
    }
    add_other_games(context, card);
    menu_add(context, card, (ui_item){UI_LINK, TITLE_PACKS, "packs", "title.packs"});
    menu_add(context, card, (ui_item){UI_LINK, TITLE_REPLAYS, "replays", "replays.title"});
    menu_add(context, card, (ui_item){UI_LINK, TITLE_SEED, "seed", "seed.title"});
    if (http_is_built()) {
        menu_add(context, card, (ui_item){UI_LINK, TITLE_ONLINE, "online", "online.title"});
    }
    // On a narrow card the first line wraps, and a break here would leave its last link alone.
    const bool breaks = !http_is_built() || context->ui->area.width >= NARROW_WIDTH * context->ui->scale;
    if (games_editor(game)) {
        menu_add(context, card,
                 (ui_item){UI_LINK, TITLE_EDITOR, "editor", "title.editor", .new_line = breaks});
    }
    menu_add(context, card,
             (ui_item){UI_LINK, TITLE_SETTINGS, "settings", "settings.title",
                       .new_line = breaks && !games_editor(game)});
    menu_add(context, card, (ui_item){UI_LINK, TITLE_LANGUAGE, "language", "title.other_language"});
    if (abilities().pick_files) {
        menu_add(context, card, (ui_item){UI_LINK, TITLE_OPEN_FILE, "open", "browser.open"});
    }
    if (abilities().quit) {
        menu_add(context, card, (ui_item){UI_LINK, TITLE_QUIT, "quit", "title.quit"});
    }
}

static request browse(const screen_context *context, const char *shipped_pack, int day) {
    return (request){REQUEST_BROWSE_PACK, .number = day,
                     .text = storage_shipped_pack(&context->program->storage, shipped_pack)};
}

static request start(const screen_context *context) {
    const game_session *session = context->run->session;
    if (session_offers_levels(session)) {
        return levels_open(context);
    }
    return (request){REQUEST_PLAY_LEVEL, .number = session->style.unlocks_levels
                                                       ? campaign_next_level(context->runs, session)
                                                       : 0};
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    static const screen *const OPENS[] = {[TITLE_PACKS] = &PACKS_SCREEN,
                                          [TITLE_REPLAYS] = &REPLAYS_SCREEN,
                                          [TITLE_SEED] = &SEED_SCREEN,
                                          [TITLE_ONLINE] = &ONLINE_SCREEN,
                                          [TITLE_SETTINGS] = &SETTINGS_SCREEN};
    const game_kind *game = context->run->session->kind;
    if (choice.id >= TITLE_GAME) {
        ui_card_view_refocus(context->card_view); // the card keeps its name, but its items are about to move
        return (request){REQUEST_SWITCH_GAME, .text = path_of(games_at(choice.id - TITLE_GAME)->name)};
    }
    switch ((title_choice)choice.id) {
    case TITLE_START:
        return start(context);
    case TITLE_RESUME:
        return resume_button_press(state);
    case TITLE_CAMPAIGN:
        return browse(context, game->packs->campaign_pack, 0);
    case TITLE_ENDLESS:
    case TITLE_DAILY:
        return browse(context, game->packs->endless_pack, choice.id == TITLE_DAILY ? day_today() : 0);
    case TITLE_EDITOR:
        return games_editor(game)->open(context, "");
    case TITLE_LANGUAGE:
        return (request){REQUEST_SET_LANGUAGE,
                         .number = ((int)app_language(context->program) + 1) % LANG_COUNT};
    case TITLE_OPEN_FILE:
        abilities().pick_files();
        return NO_REQUEST;
    case TITLE_QUIT:
        return (request){REQUEST_QUIT};
    default:
        return request_push(OPENS[choice.id], NULL);
    }
}

// A screen above may have opened another pack to look at it.
static request uncover(void *state, const screen_context *context) {
    (void)state;
    return (request){current_run_is_at_home(context->run) ? REQUEST_NONE : REQUEST_TITLE};
}

const screen TITLE_SCREEN = {"title", sizeof(resume_button),     show,
                             choose,  resume_button_read,        resume_button_free,
                             uncover, .poll = resume_button_poll};
