#include "game/tower/view/hud/cards.h"

#include "engine/ui/style.h"

static const float LOST_CARD_DELAY = 1.1f;

bool tower_cards_show(ui_card_view *card_view, const phrasebook *phrases, const tower_state *state,
                      const tower_scenery *scenery) {
    if (state->phase != TOWER_LOST) {
        return false;
    }
    int top_level = 0;
    for (int i = 0; i < state->tower_count; i++) {
        top_level = max_int(top_level, state->towers[i].level);
    }
    const struct {
        const char *key;
        int value;
        rgba colour;
    } stats[] = {{"tower_card.waves", tower_waves_cleared(state), UI_GREEN},
                 {"tower_card.kills", state->kills, UI_CYAN},
                 {"tower_card.top_level", top_level, UI_GOLD}};
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"lost", UI_RED, .delay = LOST_CARD_DELAY, .see_through = true});
    ui_card_say(card, UI_EYEBROW, scenery->name);
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "tower_card.lost"));
    ui_card_say(
        card, UI_PARAGRAPH,
        PHRASE(phrases, "tower_card.text", NUMERAL(state->wave.number), scenery->ages[state->wave.age].name)
            .text);
    for (int i = 0; i < COUNT_OF(stats); i++) {
        ui_card_add(card, &(ui_item){UI_STAT, .text = phrase_text(phrases, stats[i].key),
                                     .value = NUMERAL(stats[i].value), .colour = stats[i].colour});
    }
    ui_card_add(card, &(ui_item){UI_BUTTON, 1, "retry", phrase_text(phrases, "card.retry"), .colour = UI_CYAN,
                                 .primary = true});
    return true;
}
