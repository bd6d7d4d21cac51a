// The card before an endless or a daily run.
#include "game/screens/levels/levels.h"

#include "engine/os/days.h"
#include "engine/ui/style.h"
#include "game/screens/menu.h"
#include "game/screens/resume_button.h"
#include "game/storage/progress/best_score.h"

typedef enum { MODE_RESUME, MODE_START, MODE_SEED } mode_choice;

static phrase best_of(const screen_context *context) {
    const phrasebook *phrases = context->ui->phrases;
    const record *time = records_find(&context->runs->records, context->runs->course_id);
    const best_scores depths = best_scores_of(&context->runs->progress, context->run->session, NULL);
    const progress_entry deepest = depths.current.depth > 0 ? depths.current : depths.earlier;
    if (context->run->session->day && time) {
        return time_with_speed(phrases, record_ticks(time), time->speed_percent);
    }
    if (context->run->session->style.record == RECORD_DEPTH && deepest.depth > 0) {
        const phrase depth = text_with_speed(phrases, NUMERAL(deepest.depth), deepest.speed_percent);
        return depths.current.depth > 0 ? depth : PHRASE(phrases, "rules.earlier_mark", depth.text);
    }
    return PHRASE(phrases, "modes.none", "");
}

static void show(void *state, const screen_context *context) {
    const game_session *session = context->run->session;
    const bool daily = session->day;
    ui_card *card =
        ui_card_view_show(context->card_view,
                          &(ui_card_desc){MODE_SCREEN.name, daily ? UI_GOLD : UI_CYAN, .dismissible = true});
    if (daily) {
        ui_card_say(card, UI_EYEBROW, day_text(session->day).text);
    }
    ui_card_say(card, UI_TITLE, daily ? screen_text(context, "modes.daily") : session->title);
    ui_card_say(card, UI_PARAGRAPH,
                screen_text(context, daily ? session->kind->wording->daily_text
                                           : session->kind->wording->endless_text));
    menu_add(context, card,
             (ui_item){UI_STAT, .text = daily ? "modes.best_time" : "modes.best_depth",
                       .value = best_of(context).text});
    resume_button_add_with_start(state, context, card, MODE_RESUME, MODE_START);
    if (!daily) {
        menu_add(context, card, (ui_item){UI_LINK, MODE_SEED, "seed", "seed.title"});
    }
    menu_add_back(context, card);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)context;
    return choice.id == MODE_RESUME ? resume_button_press(state)
           : choice.id == MODE_SEED ? request_push(&SEED_SCREEN, NULL)
                                    : (request){REQUEST_PLAY_LEVEL};
}

const screen MODE_SCREEN = {"mode",
                            sizeof(resume_button),
                            show,
                            choose,
                            resume_button_read,
                            resume_button_free,
                            .poll = resume_button_poll};
