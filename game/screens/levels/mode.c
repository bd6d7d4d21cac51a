// The card before an endless run.
#include "game/screens/levels/levels.h"

#include "game/screens/menu.h"
#include "game/screens/resume_button.h"
#include "game/storage/progress/best_score.h"

typedef enum { MODE_RESUME, MODE_START, MODE_SEED } mode_choice;

// Empty for none.
static phrase best_of(const screen_context *context) {
    const phrasebook *phrases = context->ui->phrases;
    const best_scores depths = best_scores_of(&context->runs->progress, context->run->session, NULL);
    const progress_entry deepest = depths.current.depth > 0 ? depths.current : depths.earlier;
    if (context->run->session->style.record == RECORD_DEPTH && deepest.depth > 0) {
        const phrase depth = text_with_speed(phrases, NUMERAL(deepest.depth), deepest.speed_percent);
        return depths.current.depth > 0 ? depth : PHRASE(phrases, "rules.earlier_mark", depth.text);
    }
    return (phrase){""};
}

static void show(void *state, const screen_context *context) {
    const game_session *session = context->run->session;
    ui_card *card = menu_begin(context, 0, session->title);
    ui_card_say(card, UI_PARAGRAPH, screen_text(context, session->kind->wording->endless_text));
    const phrase best = best_of(context);
    if (best.text[0]) {
        menu_add(context, card, (ui_item){UI_STAT, .text = "modes.best_depth", .value = best.text});
    }
    if (session->kind->presentation->introduce) {
        session->kind->presentation->introduce(session, card, context->card_view, context->ui->phrases);
    }
    resume_button_add_with_start(state, context, card, MODE_RESUME, MODE_START);
    menu_add(context, card, (ui_item){UI_LINK, MODE_SEED, "seed", "seed.title"});
    menu_add_back(context, card);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)context;
    return choice.id == MODE_RESUME ? resume_button_press(state)
           : choice.id == MODE_SEED ? request_push(&SEED_SCREEN, NULL)
                                    : (request){choice.id == MODE_START ? REQUEST_PLAY_LEVEL : REQUEST_NONE};
}

const screen MODE_SCREEN = {"mode",
                            sizeof(resume_button),
                            show,
                            choose,
                            resume_button_read,
                            resume_button_free,
                            .poll = resume_button_poll};
