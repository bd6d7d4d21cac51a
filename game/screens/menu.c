#include "game/screens/menu.h"

#include "engine/ui/style.h"

#include "game/core/replay/seed_code.h"

ui_card *menu_begin(const screen_context *context, float width, const char *title) {
    const char *name = screen_stack_top(context->screens)->name;
    ui_card *card =
        ui_card_view_show(context->card_view, &(ui_card_desc){name, .width = width, .dismissible = true});
    ui_card_say(card, UI_TITLE, title);
    return card;
}

void menu_add(const screen_context *context, ui_card *card, ui_item item) {
    item.text = screen_text(context, item.text);
    ui_card_add(card, &item);
}

void menu_add_back(const screen_context *context, ui_card *card) {
    menu_add(context, card, (ui_item){UI_LINK, MENU_BACK, "back", "prompt.back"});
}

void menu_add_error(ui_card *card, const char *text) {
    ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = text, .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
}

void menu_add_seed(const screen_context *context, ui_card *card, int id) {
    const phrase text =
        PHRASE(context->ui->phrases, "seed.label", session_seed_code(context->run->session).text);
    ui_card_add(card, &(ui_item){UI_LINK, id, "copy-seed", text.text});
}

request menu_copy_seed(const screen_context *context) {
    const seed_code code = session_seed_code(context->run->session);
    notices_tell(context->notices, PHRASE(context->ui->phrases, "seed.copied", code.text).text);
    return (request){REQUEST_COPY, .text = path_of(code.text)};
}

void menu_play_sound(const screen_context *context, menu_sound sound) {
    menu_sound_play(sound, &context->run->session->cues);
}

const char *menu_action_phrase(input_action action) {
    static const char *const KEYS[ACTION_COUNT] = {
        [ACTION_UP] = "action.up",
        [ACTION_DOWN] = "action.down",
        [ACTION_LEFT] = "action.left",
        [ACTION_RIGHT] = "action.right",
        [ACTION_CONFIRM] = "action.confirm",
        [ACTION_CANCEL] = "action.cancel",
        [ACTION_MENU] = "action.menu",
        [ACTION_SPECIAL] = "action.special",
        [ACTION_FULLSCREEN] = "action.fullscreen",
        [ACTION_SCREENSHOT] = "action.screenshot",
        [ACTION_SLAM] = "action.slam",
        [ACTION_DASH] = "action.dash",
        [ACTION_RETRY] = "pause.restart",
        [ACTION_CLIP] = "action.clip",
    };
    return KEYS[action];
}

static int page_count(const pager *pages) {
    return max_int(1, (pages->total + pages->size - 1) / pages->size);
}

void pager_set_total(pager *pages, int total) {
    pages->total = total;
    pages->first = min_int(pages->first, (page_count(pages) - 1) * pages->size);
}

void pager_turn(pager *pages, int step) {
    const int count = page_count(pages);
    pages->first = (pages->first / pages->size + step + count) % count * pages->size;
}

void menu_add_pager(const screen_context *context, ui_card *card, const pager *pages) {
    if (page_count(pages) > 1) {
        const phrase place = PHRASE(context->ui->phrases, "menu.page_of",
                                    NUMERAL(pages->first / pages->size + 1), NUMERAL(page_count(pages)));
        menu_add(context, card, (ui_item){UI_CHOICE, MENU_PAGE, "page", "menu.page", .value = place.text});
    }
}
