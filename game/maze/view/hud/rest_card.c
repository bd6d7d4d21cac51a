#include "game/maze/view/hud/rest_card.h"

#include "engine/ui/style.h"
#include "game/maze/rules/relics/rest.h"
#include "game/maze/view/hud/counters.h"
#include "game/maze/view/hud/relics.h"

static const float WIDTH = 900;   // at 720p
static const float DELAY = 0.35f; // seconds, while the fire comes into sight

static const char *const GREETINGS[] = {"rest.greeting_1", "rest.greeting_2", "rest.greeting_3",
                                        "rest.greeting_4", "rest.greeting_5", "rest.greeting_6",
                                        "rest.greeting_7"};

static const char *knights_line(const maze_state *state, const maze_event *last) {
    if (last->kind == EVENT_REST && last->detail == REST_REFUSED && last->sale != SALE_ALREADY_HELD) {
        return last->sale == SALE_TOO_FEW_COINS ? "rest.too_few_coins" : "rest.nothing_left";
    }
    if (state->rest.taken > 0) {
        bool can_buy = false;
        for (int offer = 0; offer < REST_OFFERS; offer++) {
            can_buy |= maze_rest_relic_sale(state, offer) == SALE_OK;
        }
        return can_buy ? "rest.another" : "rest.farewell";
    }
    const int rests_before = state->level_index / maze_current_level(state)->relics.rest_every;
    return GREETINGS[rests_before == 0 ? 0 : 1 + (rests_before - 1) % (COUNT_OF(GREETINGS) - 1)];
}

static void add_offer(ui_card *card, const phrasebook *phrases, const maze_state *state,
                      const maze_scenery *scenery, int offer) {
    const int relic = state->rest.offers[offer], price = maze_rest_relic_price(state);
    const relic_look look = relics_look_of(state, scenery, relic);
    const maze_sale sale = maze_rest_relic_sale(state, offer);
    const bool is_held = sale == SALE_ALREADY_HELD;
    const phrase value = sale == SALE_NOT_SOLD
                             ? (phrase){""}
                             : PHRASE(phrases,
                                      is_held      ? "rest.yours"
                                      : price == 0 ? "rest.free"
                                                   : "shop.price",
                                      NUMERAL(price), counter_sign(&scenery->theme, COUNTER_COINS).text);
    ui_card_add(card,
                &(ui_item){UI_PRIZE, MAZE_TAKE_RELIC + offer, maze_current_level(state)->relics.ids[relic],
                           look.name, look.description, value.text, rgba_from_hex(look.colour),
                           .dimmed = !is_held && sale != SALE_OK, .on = is_held, .emoji = look.figure.emoji,
                           .figure = look.figure.picture,
                           .second_colour = is_held           ? UI_GREEN
                                            : sale == SALE_OK ? UI_GOLD
                                                              : UI_TEXT_QUIET});
}

void rest_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                    const maze_scenery *scenery, const maze_event *last) {
    const ui_item *focus = ui_card_view_focus(card_view);
    if (focus && focus->kind == UI_PRIZE && !focus->on &&
        maze_rest_relic_sale(state, focus->id - MAZE_TAKE_RELIC) == SALE_ALREADY_HELD) {
        ui_card_view_refocus(card_view); // it has just been taken, so the way on comes next
    }
    const utf8_char coin = counter_sign(&scenery->theme, COUNTER_COINS);
    const bool has_taken = state->rest.taken > 0;
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"rest", UI_GOLD, WIDTH, DELAY, .at_foot = true, .complete = true,
                                   .first_focus = has_taken ? MAZE_CONTINUE : MAZE_TAKE_RELIC});
    ui_card_say(card, UI_CAPSULE, PHRASE(phrases, "rest.depth", NUMERAL(state->level_index + 1)).text);
    ui_card_add(card,
                &(ui_item){UI_CAPSULE, .text = PHRASE(phrases, "rest.wallet", NUMERAL(state->wallet)).text,
                           .colour = UI_GOLD});
    ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = phrase_text(phrases, knights_line(state, last)),
                                 .colour = UI_TEXT});
    for (int offer = 0; offer < REST_OFFERS && state->rest.offers[offer] != NO_RELIC; offer++) {
        add_offer(card, phrases, state, scenery, offer);
    }
    const maze_sale redraw = maze_rest_redraw_sale(state);
    if (redraw == SALE_OK || (redraw == SALE_TOO_FEW_COINS && !has_taken)) {
        ui_card_add(
            card,
            &(ui_item){UI_ACTION, MAZE_REDRAW, "redraw",
                       PHRASE(phrases, "rest.redraw", NUMERAL(maze_rest_redraw_price(state)), coin.text).text,
                       .dimmed = redraw != SALE_OK});
    }
    ui_card_add(card, &(ui_item){UI_ACTION, MAZE_CONTINUE, "continue",
                                 phrase_text(phrases, has_taken ? "rest.leave" : "rest.leave_without"),
                                 .primary = has_taken});
    // A row that came with the first relic would push the buttons up under the pointer.
    if (state->relics.count > state->rest.taken) {
        relics_add_to_card(card, card_view, phrases, state, scenery);
    }
}
