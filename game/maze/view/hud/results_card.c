#include "game/maze/view/hud/results_card.h"

#include "engine/ui/style.h"
#include "game/maze/view/hud/cards.h"
#include "game/maze/view/hud/loss.h"

// The medal shares its line with the tallies that follow.
static void add_medal(ui_card *card, const phrasebook *phrases, const score_params *params, int score) {
    const int earned = score_medals_earned(params, score);
    const int next = earned < SCORE_MEDALS ? params->medals[earned] : 0;
    ui_card_say(card, UI_PARAGRAPH,
                PHRASE(phrases, next > 0 ? "score.next_medal" : "score.all_medals",
                       ui_medal_name(phrases, (medal)min_int(earned + 1, SCORE_MEDALS)),
                       numeral_grouped(phrases, next - score).text)
                    .text);
    if (earned > 0) {
        ui_card_add(
            card, &(ui_item){UI_STAT, .text = ui_medal_name(phrases, (medal)earned), .medal = (medal)earned});
    }
}

static void add_tally(ui_card *card, const char *name, int value, rgba colour) {
    ui_card_add(card, &(ui_item){UI_STAT, .text = name, .value = NUMERAL(value), .colour = colour});
}

void results_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                       const maze_scenery *scenery) {
    const maze_level *level = maze_current_level(state);
    const score_state *tallies = &state->motion.score;
    ui_card *card = ui_card_view_show(
        card_view, &(ui_card_desc){state->phase == MAZE_WON ? "won" : "lost", UI_GOLD, .width = 590,
                                   .delay = RESULTS_CARD_DELAY, .see_through = true});
    ui_card_say(card, UI_EYEBROW, scenery->name);
    ui_card_say(card, UI_TITLE,
                PHRASE(phrases, state->score == 1 ? "score.one_point" : "score.many_points",
                       numeral_grouped(phrases, state->score).text)
                    .text);
    if (state->phase == MAZE_LOST) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = phrase_text(phrases, loss_cause_of(state).title),
                                     .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
    }
    if (level->score.medals[0] > 0) {
        add_medal(card, phrases, &level->score, state->score);
    }
    if (level->actors.count > 0) {
        add_tally(card, phrase_text(phrases, "score.crushed"), tallies->crushed, UI_CYAN);
        add_tally(card, phrase_text(phrases, "score.largest_crush"), tallies->largest_crush, UI_GREEN);
    }
    if (level->score.respawn_ticks > 0) {
        add_tally(card, phrase_text(phrases, "score.deaths"), tallies->deaths, UI_RED);
    }
    ui_card_add(card, &(ui_item){UI_BUTTON, MAZE_CARD_PLAY_AGAIN, "retry",
                                 phrase_text(phrases, "score.again"), .primary = true});
}
