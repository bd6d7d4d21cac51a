#include "game/screens/title.h"

#include "engine/os/abilities.h"
#include "engine/os/time/days.h"
#include "game/core/session/games.h"
#include "game/screens/levels/levels.h"
#include "game/screens/menu.h"
#include "game/screens/online/screens.h"
#include "game/screens/replays/replays.h"
#include "game/screens/resume_button.h"
#include "game/screens/settings/settings.h"
#include "game/storage/progress/campaign.h"

#include <string.h>

// The tabs under the start button, in their order. One with no entries is left out.
typedef enum { GROUP_MODES, GROUP_GAMES, GROUP_WORKSHOP, GROUP_COMPETE, GROUP_COUNT } title_group;

static const struct {
    const char *target, *label;
} GROUPS[GROUP_COUNT] = {
    [GROUP_MODES] = {"tab-modes", "title.modes"},
    [GROUP_GAMES] = {"tab-games", "title.games"},
    [GROUP_WORKSHOP] = {"tab-workshop", "title.workshop"},
    [GROUP_COMPETE] = {"tab-compete", "title.compete"},
};

typedef enum {
    TITLE_RESUME, // id 0 starts with the focus, so that a hasty confirm does not begin a new run
    TITLE_START,
    TITLE_SCORE,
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
    TITLE_TAB,                            // plus the group
    TITLE_GAME = TITLE_TAB + GROUP_COUNT, // plus the game's index
} title_choice;

// Each group shows its entries in this order. The games come from their own list.
static const struct {
    title_group group;
    title_choice id;
    const char *target, *label;
    uint32_t colour;
    const char *icon;
} ENTRIES[] = {
    {GROUP_MODES, TITLE_SCORE, "hunt", "modes.score", 0xff3b5c,
     "A 50 50 36 36 0 360 M L 50 -2 50 30 M L 50 70 50 102 M L -2 50 30 50 M L 70 50 102 50"},
    {GROUP_MODES, TITLE_CAMPAIGN, "campaign", "modes.campaign", 0x2bf59a,
     "L -8 96 28 44 44 66 66 36 108 96 -8 96 M L 66 36 66 0 94 10 66 20"},
    {GROUP_MODES, TITLE_ENDLESS, "endless", "modes.endless", 0xb06bff,
     "L 50 50 C 72 8 114 18 114 50 114 82 72 92 50 50 28 8 -14 18 -14 50 -14 82 28 92 50 50"},
    {GROUP_MODES, TITLE_DAILY, "daily", "modes.daily", 0xffb52e,
     "A 50 50 23 23 0 360 M L 50 0 50 11 M L 50 89 50 100 M L 0 50 11 50 M L 89 50 100 50 "
     "M L 15 15 22 22 M L 78 78 85 85 M L 85 15 78 22 M L 22 78 15 85"},
    {GROUP_WORKSHOP, TITLE_PACKS, "packs", "title.packs", 0x18ccff,
     "L 50 4 100 30 50 56 0 30 50 4 M L 0 52 50 78 100 52 M L 0 74 50 100 100 74"},
    {GROUP_WORKSHOP, TITLE_EDITOR, "editor", "title.editor", 0xff4fae,
     "L 4 96 12 64 74 2 98 26 36 88 4 96 M L 60 16 84 40"},
    {GROUP_WORKSHOP, TITLE_OPEN_FILE, "open", "browser.open", 0xffb52e,
     "L 0 90 0 12 36 12 48 28 100 28 100 90 0 90"},
    {GROUP_COMPETE, TITLE_REPLAYS, "replays", "replays.title", 0xff4fae,
     "A 50 50 48 48 0 360 M L 39 30 72 50 39 70 39 30"},
    {GROUP_COMPETE, TITLE_SEED, "seed", "seed.title", 0x2bf59a,
     "L 50 100 50 62 C 50 24 70 8 100 8 100 42 82 58 51 58 M L 50 72 C 18 72 2 58 2 30 30 30 48 42 50 72"},
    {GROUP_COMPETE, TITLE_ONLINE, "online", "online.title", 0x18ccff,
     "A 50 50 48 48 0 360 M A 50 50 20 48 0 360 M L 2 50 98 50"},
};

typedef struct {
    resume_button resume; // first, as its functions need
    title_group group;    // the open one
} title_state;

static bool is_offered(const game_kind *game, title_choice id) {
    switch (id) {
    case TITLE_SCORE:
        return game->packs->score_pack != NULL;
    case TITLE_CAMPAIGN:
        return game->packs->campaign_pack != NULL;
    case TITLE_ENDLESS:
    case TITLE_DAILY:
        return game->packs->endless_pack != NULL;
    case TITLE_EDITOR:
        return games_editor(game) != NULL;
    case TITLE_ONLINE:
        return http_is_built();
    case TITLE_OPEN_FILE:
        return abilities().pick_files != NULL;
    default:
        return true;
    }
}

static bool has_entries(const game_kind *game, title_group group) {
    bool found = group == GROUP_GAMES && games_at(1);
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        found |= ENTRIES[i].group == group && is_offered(game, ENTRIES[i].id);
    }
    return found;
}

static void add_entries(const screen_context *context, ui_card *card, title_group group) {
    const game_kind *game = context->run->session->kind;
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if (ENTRIES[i].group == group && is_offered(game, ENTRIES[i].id)) {
            menu_add(context, card,
                     (ui_item){UI_ICON_TILE, (int)ENTRIES[i].id, ENTRIES[i].target, ENTRIES[i].label,
                               .colour = rgba_from_hex(ENTRIES[i].colour), .icon = ENTRIES[i].icon});
        }
    }
    for (int i = 0; group == GROUP_GAMES && games_at(i); i++) {
        const game_kind *other = games_at(i);
        if (other != game) {
            menu_add(context, card,
                     (ui_item){UI_ICON_TILE, TITLE_GAME + i, other->name, other->wording->title,
                               .colour = other->logo.colour, .icon = other->logo.emblem});
        }
    }
}

static void add_groups(title_state *title, const screen_context *context, ui_card *card) {
    const game_kind *game = context->run->session->kind;
    while (!has_entries(game, title->group)) { // every game has packs to list, so this ends
        title->group = (title_group)((title->group + 1) % GROUP_COUNT);
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (has_entries(game, (title_group)group)) {
            menu_add(context, card,
                     (ui_item){UI_TAB, TITLE_TAB + group, GROUPS[group].target, GROUPS[group].label,
                               .on = group == (int)title->group});
        }
    }
    add_entries(context, card, title->group);
}

static void show(void *state, const screen_context *context) {
    title_state *title = state;
    const game_session *session = context->run->session;
    const game_kind *game = session->kind;
    ui_card *card = ui_card_view_show(context->card_view, &(ui_card_desc){TITLE_SCREEN.name, .poster = true});
    menu_add(context, card,
             (ui_item){UI_SIGN, .text = game->logo.capitals,
                       .detail = screen_text(context, game->logo.script), .colour = game->logo.colour,
                       .second_colour = game->logo.script_colour, .icon = game->logo.emblem});
    ui_card_say(card, UI_PARAGRAPH,
                session->description ? session->description : screen_text(context, game->wording->blurb));
    if (strcmp(path_name(context->run->pack_path.text).text, game->packs->default_pack) != 0) {
        ui_card_add(card, &(ui_item){UI_NOTE, .text = session->title, .colour = card->desc.accent});
    }
    resume_button_add_with_start(&title->resume, context, card, TITLE_RESUME, TITLE_START);
    add_groups(title, context, card);
    menu_add(context, card, (ui_item){UI_LINK, TITLE_SETTINGS, "settings", "settings.title"});
    menu_add(context, card, (ui_item){UI_LINK, TITLE_LANGUAGE, "language", "title.other_language"});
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
    title_state *title = state;
    if (choice.id >= TITLE_GAME) {
        ui_card_view_refocus(context->card_view); // the card keeps its name, but its items are about to move
        return (request){REQUEST_SWITCH_GAME, .text = path_of(games_at(choice.id - TITLE_GAME)->name)};
    }
    if (choice.id >= TITLE_TAB) {
        title->group = (title_group)(choice.id - TITLE_TAB);
        return NO_REQUEST;
    }
    switch ((title_choice)choice.id) {
    case TITLE_START:
        return start(context);
    case TITLE_RESUME:
        return resume_button_press(&title->resume);
    case TITLE_SCORE:
        return browse(context, game->packs->score_pack, 0);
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

const screen TITLE_SCREEN = {"title", sizeof(title_state),       show,
                             choose,  resume_button_read,        resume_button_free,
                             uncover, .poll = resume_button_poll};
