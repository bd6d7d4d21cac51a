#include "game/screens/take_break.h"

#include "engine/base/text.h"
#include "game/screens/menu.h"
#include "game/screens/scene.h"
#include "game/screens/settings/setting_rows.h"

enum { BREAK_BEGIN = GAME_CARD_IDS - 1, MOST_MINUTES = 60 };

static const game_kind *break_scene(void) {
    int index = 0;
    while (games_at(index) && !games_at(index)->presentation->begin_break) {
        index++;
    }
    return games_at(index);
}

bool take_break_is_offered(const screen_context *context) {
    return break_scene() && !game_is_scene(context->run->session->kind);
}

static void show(void *state, const screen_context *context) {
    (void)state;
    ui_card *card = menu_begin(context, 0, screen_text(context, "pause.break_title"));
    card->desc.first_focus = BREAK_BEGIN;
    ui_card_say(card, UI_PARAGRAPH, screen_text(context, "pause.break_hint"));
    setting_rows_add(context, card, "pause");
    menu_add(context, card, (ui_item){UI_BUTTON, BREAK_BEGIN, "begin", "pause.break_begin", .primary = true});
    menu_add_back(context, card);
}

// The setting is a word such as "5min", or "none".
static int countdown_ticks(const settings *chosen) {
    const char *word = settings_word(chosen, &chosen->break_countdown);
    uint32_t minutes = 0;
    return text_take_number(&word, MOST_MINUTES, &minutes) ? (int)minutes * 60 * TICKS_PER_SECOND : 0;
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)state;
    if (choice.id != BREAK_BEGIN) {
        return setting_rows_change(context, choice);
    }
    return request_after_closing(
        scene_open_break(context, break_scene(), countdown_ticks(&context->program->settings)));
}

const screen TAKE_BREAK_SCREEN = {"break", 0, show, choose};
