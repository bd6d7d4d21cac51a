#include "game/maze/view/hud/shop_card.h"

#include "engine/ui/style.h"
#include "game/maze/view/hud/cards.h"
#include "game/maze/view/hud/counters.h"
#include "game/maze/view/hud/relics.h"

#include <stdio.h>

enum { MOST_IN_ONE_COLUMN = 5 };

static const float TWO_COLUMN_WIDTH = 840; // at 720p
static const uint32_t BUILT_IN_EMOJI[BUILT_IN_ITEMS] = {U'🧭', U'⏱', U'🛡'}, USUAL_EMOJI = U'🎁';

// Phrase keys: what an item will do, with its amount as {0}, and that it has done so.
typedef struct {
    const char *description, *done;
} effect_phrases;

static effect_phrases phrases_of_effect(const maze_state *state, item_effect effect, int amount) {
    const bool by_moves = maze_is_turn_based(state);
    switch (effect) {
    case EFFECT_SHOW_KEY:
        return (effect_phrases){"shop.show_key", "shop.show_key_done"};
    case EFFECT_DELAY_WALLS: // under any mechanic, a delay stops every wall
        if (by_moves) {
            return (effect_phrases){amount == MOVE_TICKS ? "shop.freeze_move" : "shop.freeze_moves",
                                    "shop.freeze_done"};
        }
        return state->motion.active != 0 ? (effect_phrases){"shop.freeze", "shop.freeze_done"}
                                         : (effect_phrases){"shop.delay", "shop.delay_done"};
    case EFFECT_SHIELD:
        return (effect_phrases){by_moves ? "shop.shield_by_moves" : "shop.shield", "shop.shield_done"};
    }
    return (effect_phrases){"", ""};
}

typedef struct {
    const phrasebook *phrases;
    const maze_state *state;
    const maze_scenery *scenery;
    utf8_char coin; // its emoji
} shop_desc;

// What the card says of one item.
typedef struct {
    phrase name, description;
    theme_figure figure;
} item_label;

static item_label label_built_in(const shop_desc *shop, maze_item item) {
    const maze_level *level = maze_current_level(shop->state);
    const int ticks = maze_level_round_up(level, level->amounts[item]);
    char key[64];
    snprintf(key, sizeof key, "shop_item.%s", MAZE_ITEMS[item].id);
    return (item_label){PHRASE(shop->phrases, key, NULL),
                        PHRASE(shop->phrases,
                               phrases_of_effect(shop->state, MAZE_ITEMS[item].effect, ticks).description,
                               maze_cards_seconds(shop->phrases, ticks).text),
                        {BUILT_IN_EMOJI[item]}};
}

// A replay's scenery is not checked against its levels, so a look may be missing.
static item_label label_custom(const shop_desc *shop, maze_item item) {
    const int index = item - BUILT_IN_ITEMS;
    const shop_look look = index < shop->scenery->item_count ? shop->scenery->items[index] : (shop_look){0};
    const char *id = maze_level_item_id(maze_current_level(shop->state), item);
    return (item_label){phrase_of(look.name && look.name[0] ? look.name : id),
                        phrase_of(look.description ? look.description : ""),
                        {look.figure.emoji ? look.figure.emoji : USUAL_EMOJI, look.figure.picture}};
}

static void add_item(ui_card *card, const shop_desc *shop, maze_item item, bool was_refused) {
    const maze_level *level = maze_current_level(shop->state);
    const maze_sale sale = maze_sale_of(shop->state, item);
    const bool owned = sale == SALE_SOLD_OUT || sale == SALE_ALREADY_HELD;
    // A long list scrolls, and the note under it may be out of sight.
    const rgba colour = owned ? UI_GREEN : sale == SALE_OK ? UI_GOLD : was_refused ? UI_RED : UI_TEXT_QUIET;
    const int stock = maze_level_item_stock(level, item);
    const item_label label = item_is_custom(item) ? label_custom(shop, item) : label_built_in(shop, item);
    const phrase name = stock > 1 && !owned ? PHRASE(shop->phrases, "shop.in_stock", label.name.text,
                                                     NUMERAL(stock - shop->state->sold[item]))
                                            : label.name;
    const phrase price = PHRASE(shop->phrases, owned ? "shop.owned" : "shop.price",
                                NUMERAL(maze_level_item_price(level, item)), shop->coin.text);
    ui_card_add(card,
                &(ui_item){UI_OFFER, (int)maze_buy_action(item), maze_level_item_id(level, item), name.text,
                           label.description.text, price.text, .colour = colour, .dimmed = owned,
                           .emoji = label.figure.emoji, .figure = label.figure.picture});
}

static phrase tell_of_purchase(const shop_desc *shop, maze_item item) {
    if (item_is_custom(item)) {
        return PHRASE(shop->phrases, "shop.bought", label_custom(shop, item).name.text);
    }
    return PHRASE(shop->phrases, phrases_of_effect(shop->state, MAZE_ITEMS[item].effect, 0).done, NULL);
}

static phrase tell_of_refusal(const shop_desc *shop, const maze_event *sale) {
    const maze_level *level = maze_current_level(shop->state);
    if (sale->sale == SALE_TOO_FEW_COINS) {
        return PHRASE(shop->phrases, "shop.too_few_coins",
                      NUMERAL(maze_level_item_price(level, sale->item) - shop->state->wallet),
                      shop->coin.text);
    }
    const char *key = sale->sale == SALE_ALREADY_HELD                ? "shop.already_held"
                      : maze_level_item_stock(level, sale->item) > 1 ? "shop.none_left"
                                                                     : "shop.sold_out";
    return PHRASE(shop->phrases, key, NULL);
}

static void add_sale_note(ui_card *card, const shop_desc *shop, const maze_event *sale) {
    const bool bought = sale->kind == EVENT_BOUGHT, refused = sale->kind == EVENT_SALE_REFUSED;
    const phrase note = bought    ? tell_of_purchase(shop, sale->item)
                        : refused ? tell_of_refusal(shop, sale)
                                  : PHRASE(shop->phrases, "shop.clock_stopped", NULL);
    ui_card_add(card, &(ui_item){UI_NOTE, .text = note.text,
                                 .colour = bought    ? UI_GREEN
                                           : refused ? UI_RED
                                                     : UI_TEXT_QUIET});
}

bool shop_card_offers(const maze_level *level, maze_item item) {
    return maze_level_item_price(level, item) != PRICE_NOT_SOLD &&
           (item != ITEM_CRYSTAL || maze_level_can_change(level) ||
            program_mentions(level->program, MAZE_ITEMS[item].id));
}

void shop_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                    const maze_scenery *scenery, const maze_event *last_sale) {
    const shop_desc shop = {phrases, state, scenery, counter_sign(&scenery->theme, COUNTER_COINS)};
    maze_item for_sale[ITEMS_MOST];
    int count = 0;
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        if (shop_card_offers(maze_current_level(state), item)) {
            for_sale[count++] = item;
        }
    }
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"shop", UI_GOLD, count > MOST_IN_ONE_COLUMN ? TWO_COLUMN_WIDTH : 0,
                                   .dismissible = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "shop.title"));
    const phrase wallet = PHRASE(phrases, "shop.wallet", NUMERAL(state->wallet), shop.coin.text);
    ui_card_add(card, &(ui_item){UI_NOTE, .text = wallet.text, .colour = UI_TEXT});
    for (int i = 0; i < count; i++) {
        add_item(card, &shop, for_sale[i],
                 last_sale->kind == EVENT_SALE_REFUSED && last_sale->item == for_sale[i]);
    }
    if (count == 0) {
        ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "shop.empty"));
    }
    add_sale_note(card, &shop, last_sale);
    ui_card_add(card, &(ui_item){UI_BUTTON, MAZE_CLOSE_SHOP, "close", phrase_text(phrases, "shop.close")});
    relics_add_to_card(card, card_view, phrases, state, scenery);
}
