#include "game/maze/view/hud/cards.h"

#include "engine/ui/style.h"
#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/relics/rest.h"
#include "game/maze/view/hud/counters.h"
#include "game/maze/view/hud/loss.h"
#include "game/maze/view/hud/relics.h"
#include "game/maze/view/hud/rest_card.h"
#include "game/maze/view/hud/results_card.h"
#include "game/maze/view/hud/shop_card.h"
#include "game/maze/view/mechanic_view.h"

numeral maze_cards_seconds(const phrasebook *phrases, int ticks) {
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

static void add_score(ui_card *card, const phrasebook *phrases, const maze_state *state) {
    add_stat(card, phrase_text(phrases, "card.score"), numeral_grouped(phrases, state->score).text, UI_GOLD);
}

static void show_next_level(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                            const maze_scenery *scenery) {
    const int next = state->level_index + 1;
    ui_card *card = ui_card_view_show(card_view, &(ui_card_desc){"level-done", .see_through = true});
    ui_card_add(card, &(ui_item){UI_EYEBROW, .text = PHRASE(phrases, "card.level_done", NUMERAL(next)).text,
                                 .colour = UI_GREEN});
    ui_card_say(card, UI_TITLE,
                PHRASE(phrases, "card.next_level", NUMERAL(next + 1), scenery[next].name).text);
    if (!state->course.levels[next].keyless && maze_level_has_door(&state->course.levels[next])) {
        ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "card.next_text"));
    }
    if (scenery[next].hint) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = scenery[next].hint, .colour = UI_GOLD});
    }
    if (maze_rest_is_due(state)) {
        add_button(card, MAZE_REST, "rest", phrase_text(phrases, "rest.begin"));
    } else {
        add_button(card, MAZE_CONTINUE, "continue", phrase_text(phrases, "card.continue"));
    }
}

static void show_won(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                     const maze_scenery *scenery) {
    const int levels = state->course.count - state->course.first;
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"won", UI_GREEN, .delay = WON_CARD_DELAY, .see_through = true});
    const bool escaped = maze_level_has_door(maze_current_level(state));
    const char *text = !escaped      ? (levels == 1 ? "card.finished_one" : "card.finished")
                       : levels == 1 ? "card.won_one"
                                     : "card.won_text";
    ui_card_say(card, UI_TITLE, phrase_text(phrases, escaped ? "card.won" : "card.won_game"));
    ui_card_say(card, UI_PARAGRAPH, PHRASE(phrases, text, NUMERAL(levels)).text);
    if (state->score > 0) {
        add_score(card, phrases, state);
    } else if (state->collected > 0 || counter_is_shown(state, COUNTER_COINS)) {
        add_stat(card, phrase_text(phrases, "card.coins"), NUMERAL(state->collected), UI_GOLD);
    }
    add_stat(card, phrase_text(phrases, "card.moves"), NUMERAL(state->moves), UI_CYAN);
    add_stat(card, phrase_text(phrases, "card.seconds"),
             numeral_local(phrases, numeral_fixed(state->tick * 10LL / TICKS_PER_SECOND, 1)).text, UI_GREEN);
    relics_add_to_card(card, card_view, phrases, state, scenery);
    add_button(card, MAZE_CARD_PLAY_AGAIN, "retry", phrase_text(phrases, "card.play_again"));
}

static void show_lost(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                      const maze_scenery *scenery) {
    const char *cause = mechanic_views_loss_text(state);
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){"lost", UI_RED, .delay = CRUSH_CARD_DELAY, .lean = loss_card_lean(state)});
    const script_notes *notes = &state->script_notes;
    const bool to_boss =
        bosses_health(state) > 0 && notes->boss.text[0] && !notes->has_fault && !maze_is_out_of_time(state);
    ui_card_say(card, UI_TITLE,
                PHRASE(phrases, to_boss ? "card.lost_to_boss" : loss_cause_of(state).title,
                       script_message_text(&notes->boss, phrases))
                    .text);
    if (notes->has_fault) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = script_fault_line(&notes->fault, phrases).text,
                                     .colour = UI_GOLD});
        ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, "script.stopped_help"));
    } else if (notes->said_why_lost && notes->said.text[0]) {
        ui_card_say(card, UI_PARAGRAPH, script_message_text(&notes->said, phrases));
    } else if (maze_is_out_of_time(state)) {
        const bool by_moves = maze_is_turn_based(state);
        ui_card_say(card, UI_PARAGRAPH,
                    PHRASE(phrases, by_moves ? "card.no_moves_text" : "card.time_up_text",
                           maze_cards_seconds(phrases, maze_current_level(state)->time_limit_ticks).text)
                        .text);
    } else if (to_boss) {
        const int health = bosses_health(state);
        ui_card_say(
            card, UI_PARAGRAPH,
            PHRASE(phrases, health == 1 ? "card.one_hit_left" : "card.hits_left", NUMERAL(health)).text);
        if (scenery->hint) {
            ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = scenery->hint, .colour = UI_GOLD});
        }
    } else {
        const char *usual =
            counter_is_shown(state, COUNTER_SHOP) ? "card.lost_text" : "card.lost_without_shop";
        ui_card_say(card, UI_PARAGRAPH, phrase_text(phrases, cause ? cause : usual));
    }
    if (state->score > 0) {
        add_score(card, phrases, state);
    }
    relics_add_to_card(card, card_view, phrases, state, scenery);
    ui_card_add(card, &(ui_item){UI_BUTTON, MAZE_CARD_PLAY_AGAIN, "retry", phrase_text(phrases, "card.retry"),
                                 .colour = UI_CYAN, .primary = true});
}

bool maze_cards_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                     const maze_scenery *scenery, const maze_event *last_sale) {
    const bool is_over = state->phase == MAZE_WON || state->phase == MAZE_LOST;
    if (is_over && maze_level_is_scored(maze_current_level(state)) && !maze_script_fault(state)) {
        results_card_show(card_view, phrases, state, &scenery[state->level_index]);
        return true;
    }
    switch (state->phase) {
    case MAZE_SHOP:
        shop_card_show(card_view, phrases, state, &scenery[state->level_index], last_sale);
        return true;
    case MAZE_LEVEL_DONE:
        if (state->rest.is_open) {
            rest_card_show(card_view, phrases, state, &scenery[state->level_index], last_sale);
        } else {
            show_next_level(card_view, phrases, state, scenery);
        }
        return true;
    case MAZE_WON:
        show_won(card_view, phrases, state, &scenery[state->level_index]);
        return true;
    case MAZE_LOST:
        show_lost(card_view, phrases, state, &scenery[state->level_index]);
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
                  plain ? maze_cards_seconds(phrases, level->shift_ticks).text : mechanics.text);
}
