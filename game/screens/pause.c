#include "game/screens/pause.h"

#include "engine/ui/style.h"
#include "game/screens/menu.h"
#include "game/screens/replays/replays.h"
#include "game/screens/settings/settings.h"
#include "game/screens/take_break.h"
#include "game/shell/save_status.h"

typedef enum {
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_SETTINGS,
    PAUSE_TITLE,
    PAUSE_MAP,
    PAUSE_COPY_SEED,
    PAUSE_BREAK,
    PAUSE_CLIP,
} pause_choice;

static void add_hint(const screen_context *context, ui_card *card) {
    const game_session *session = context->run->session;
    const int level = session_current_level(session);
    const char *hint = session_level(session, level, context->ui->phrases).hint;
    if (hint) {
        ui_card_say(card, UI_PARAGRAPH, PHRASE(context->ui->phrases, "pause.hint", hint).text);
    }
}

static void show(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = menu_begin(context, 380, screen_text(context, "pause.title"));
    const bool scene = game_is_scene(context->run->session->kind);
    if (!scene) {
        add_hint(context, card);
    }
    menu_add(context, card, (ui_item){UI_BUTTON, PAUSE_RESUME, "resume", "pause.resume", .primary = true});
    const phrase unsaved = save_status_text(context->program);
    if (unsaved.text[0]) {
        menu_add_error(card, unsaved.text);
    } else if (runs_can_save(context->runs, context->run->session)) {
        ui_card_say(card, UI_NOTE, screen_text(context, "saved.is_saved"));
    }
    if (!scene) {
        menu_add(context, card, (ui_item){UI_BUTTON, PAUSE_RESTART, "restart", "pause.restart"});
    }
    menu_add(context, card, (ui_item){UI_BUTTON, PAUSE_TITLE, "menu", "card.menu"});
    if (take_break_is_offered(context)) {
        menu_add(context, card, (ui_item){UI_PILL, PAUSE_BREAK, "break", "pause.break"});
    }
    if (clip_is_offered(context)) {
        menu_add(context, card, (ui_item){UI_PILL, PAUSE_CLIP, "clip", "pause.clip"});
    }
    menu_add(context, card, (ui_item){UI_LINK, PAUSE_SETTINGS, "settings", "settings.title"});
    if (context->run->session->style.unlocks_levels) {
        menu_add(context, card, (ui_item){UI_LINK, PAUSE_MAP, "map", "map.link"});
        return;
    }
    if (context->run->session->style.single_level && session_offers_levels(context->run->session)) {
        const char *words = context->run->session->kind->wording->levels_link;
        menu_add(context, card, (ui_item){UI_LINK, PAUSE_MAP, "maps", words});
    }
    if (session_offers_seed(context->run->session) && !scene) {
        menu_add_seed(context, card, PAUSE_COPY_SEED);
    }
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    static const request_kind ASKS[] = {[PAUSE_RESUME] = REQUEST_POP,
                                        [PAUSE_RESTART] = REQUEST_RETRY,
                                        [PAUSE_TITLE] = REQUEST_TITLE,
                                        [PAUSE_MAP] = REQUEST_TITLE_LEVELS};
    (void)state;
    switch ((pause_choice)choice.id) {
    case PAUSE_SETTINGS:
        return request_push(&SETTINGS_SCREEN, NULL);
    case PAUSE_COPY_SEED:
        return menu_copy_seed(context);
    case PAUSE_BREAK:
        return request_push(&TAKE_BREAK_SCREEN, NULL);
    case PAUSE_CLIP:
        clip_save(context);
        return NO_REQUEST;
    default:
        return (request){ASKS[choice.id]};
    }
}

static request enter(void *state, const screen_context *context) {
    (void)state;
    runs_save(context->runs, context->run->session);
    return NO_REQUEST;
}

const screen PAUSE_SCREEN = {"paused", 0, show, choose, enter};
