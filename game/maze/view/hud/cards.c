#include "game/maze/view/hud/cards.h"

#include "engine/ui/style.h"
#include "game/maze/view/mechanic_view.h"

#include <stdio.h>

static numeral seconds_of(const phrasebook *phrases, int ticks) {
    return ticks % TICKS_PER_SECOND == 0
               ? numeral_of(ticks / TICKS_PER_SECOND)
               : numeral_local(phrases,
                               numeral_fixed((ticks * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND, 1));
}

static void add_button(ui_card *card, int id, const char *target, const char *text) {
    ui_card_add(card, &(ui_item){UI_BUTTON, id, target, text, .primary = true});
}

static void add_stat(ui_card *card, const char *name, const char *value, rgba colour) {
    ui_card_add(card, &(ui_item){UI_STAT, .text = name, .value = value, .colour = colour});
}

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

static phrase describe_item(const phrasebook *phrases, const maze_state *state, maze_item item) {
    const maze_level *level = maze_current_level(state);
    const int ticks = maze_level_round_up(level, level->amounts[item]);
    return PHRASE(phrases, phrases_of_effect(state, MAZE_ITEMS[item].effect, ticks).description,
                  seconds_of(phrases, ticks).text);
}

static phrase name_item(const phrasebook *phrases, maze_item item) {
    char key[64];
    snprintf(key, sizeof key, "shop_item.%s", MAZE_ITEMS[item].id);
    return PHRASE(phrases, key, NULL);
}

static void add_item(ui_card *card, const phrasebook *phrases, const maze_state *state, maze_item item) {
    const maze_level *level = maze_current_level(state);
    const maze_sale sale = maze_sale_of(state, item);
    const bool owned = sale == SALE_SOLD_OUT || sale == SALE_ALREADY_HELD;
    const phrase price = PHRASE(phrases, owned ? "shop.owned" : "shop.price", NUMERAL(level->prices[item]));
    const phrase effect = describe_item(phrases, state, item);
    if (sale != SALE_NOT_SOLD) {
        ui_card_add(card, &(ui_item){UI_ROW, MAZE_ITEMS[item].action, MAZE_ITEMS[item].id,
                                     name_item(phrases, item).text, effect.text, price.text,
                                     .colour = owned             ? UI_GREEN
                                               : sale == SALE_OK ? UI_GOLD
                                                                 : UI_TEXT_QUIET,
                                     .dimmed = owned});
    }
}

static void add_sale_note(ui_card *card, const phrasebook *phrases, const maze_state *state,
                          const maze_event *sale) {
    phrase note = PHRASE(phrases, "shop.clock_stopped", "");
    rgba colour = UI_TEXT_QUIET;
    if (sale->kind == EVENT_BOUGHT) {
        note = PHRASE(phrases, phrases_of_effect(state, MAZE_ITEMS[sale->item].effect, 0).done, "");
        colour = UI_GREEN;
    } else if (sale->kind == EVENT_SALE_REFUSED) {
        const int missing = maze_current_level(state)->prices[sale->item] - state->wallet;
        const char *key = sale->sale == SALE_TOO_FEW_COINS  ? "shop.too_few_coins"
                          : sale->sale == SALE_ALREADY_HELD ? "shop.already_held"
                                                            : "shop.sold_out";
        note = PHRASE(phrases, key, NUMERAL(missing));
        colour = UI_RED;
    }
    ui_card_add(card, &(ui_item){UI_NOTE, .text = note.text, .colour = colour});
}

static void show_shop(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                      const maze_event *sale) {
    ui_card *card = ui_card_view_show(card_view, &(ui_card_desc){"shop", UI_GOLD, .dismissible = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "shop.title"));
    const phrase wallet = PHRASE(phrases, "shop.wallet", NUMERAL(state->wallet));
    ui_card_add(card, &(ui_item){UI_NOTE, .text = wallet.text, .colour = UI_TEXT});
    const int before_items = card->count;
    for (int item = 0; item < BUILT_IN_ITEMS; item++) {
        add_item(card, phrases, state, (maze_item)item);
    }
    if (card->count == before_items) {
        ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "shop.empty"));
    }
    add_sale_note(card, phrases, state, sale);
    ui_card_add(card, &(ui_item){UI_BUTTON, MAZE_CLOSE_SHOP, "close", phrase_text(phrases, "shop.close")});
}

static void show_next_level(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                            const maze_scenery *scenery) {
    const int next = state->level_index + 1;
    ui_card *card = ui_card_view_show(card_view, &(ui_card_desc){"level-done", .see_through = true});
    ui_card_add(card, &(ui_item){UI_EYEBROW, .text = PHRASE(phrases, "card.level_done", NUMERAL(next)).text,
                                 .colour = UI_GREEN});
    ui_card_say(card, UI_TITLE,
                PHRASE(phrases, "card.next_level", NUMERAL(next + 1), scenery[next].name).text);
    ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "card.next_text"));
    if (scenery[next].hint) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = scenery[next].hint, .colour = UI_GOLD});
    }
    add_button(card, MAZE_CONTINUE, "continue", phrase_text(phrases, "card.continue"));
}

static void show_won(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state) {
    const int levels = state->course.count - state->course.first;
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"won", UI_GREEN, .delay = WON_CARD_DELAY, .see_through = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "card.won"));
    ui_card_say(card, UI_PARAGRAPH,
                PHRASE(phrases, levels == 1 ? "card.won_one" : "card.won_text", NUMERAL(levels)).text);
    add_stat(card, phrase_text(phrases, "card.coins"), NUMERAL(state->collected), UI_GOLD);
    add_stat(card, phrase_text(phrases, "card.moves"), NUMERAL(state->moves), UI_CYAN);
    add_stat(card, phrase_text(phrases, "card.seconds"),
             numeral_local(phrases, numeral_fixed(state->tick * 10LL / TICKS_PER_SECOND, 1)).text, UI_GREEN);
    add_button(card, MAZE_CARD_PLAY_AGAIN, "retry", phrase_text(phrases, "card.play_again"));
}

static void show_lost(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state) {
    const char *cause = mechanic_views_loss_text(state);
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"lost", UI_RED, .delay = CRUSH_CARD_DELAY, .see_through = true});
    ui_card_say(card, UI_TITLE, phrase_text(phrases, "card.lost"));
    ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, cause ? cause : "card.lost_text"));
    ui_card_add(card, &(ui_item){UI_BUTTON, MAZE_CARD_PLAY_AGAIN, "retry", phrase_text(phrases, "card.retry"),
                                 .colour = UI_CYAN, .primary = true});
}

bool maze_cards_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                     const maze_scenery *scenery, const maze_event *last_sale) {
    switch (state->phase) {
    case MAZE_SHOP:
        show_shop(card_view, phrases, state, last_sale);
        return true;
    case MAZE_LEVEL_DONE:
        show_next_level(card_view, phrases, state, scenery);
        return true;
    case MAZE_WON:
        show_won(card_view, phrases, state);
        return true;
    case MAZE_LOST:
        show_lost(card_view, phrases, state);
        return true;
    default:
        return false;
    }
}

// Empty for a level without any.
static phrase mechanics_in(const phrasebook *phrases, const maze_level *level) {
    const char *keys[MECHANIC_COUNT];
    const int count = mechanic_views_titles(level, keys);
    if (count == 2) {
        return PHRASE(phrases, "card.two_mechanics", phrase_text(phrases, keys[0]),
                      phrase_text(phrases, keys[1]));
    }
    return count == 0 ? (phrase){""}
                      : PHRASE(phrases, count == 1 ? keys[0] : "card.many_mechanics", NUMERAL(count));
}

phrase maze_cards_outline(const phrasebook *phrases, const maze_level *level) {
    const grid *board = &level->fixed_walls;
    const phrase mechanics = mechanics_in(phrases, level);
    const bool plain = mechanics.text[0] == '\0';
    const char *key = !plain                         ? "card.outline_mechanics"
                      : maze_level_can_change(level) ? "card.outline"
                                                     : "card.outline_still";
    return PHRASE(phrases, key, NUMERAL(board->width), NUMERAL(board->height),
                  NUMERAL(level->random_coins + grid_count(&level->drawn_coins)),
                  plain ? seconds_of(phrases, level->shift_ticks).text : mechanics.text);
}
