// The card before a daily run.
#include "game/screens/levels/levels.h"

#include "engine/os/time/days.h"
#include "engine/ui/style.h"
#include "game/screens/best_time.h"
#include "game/screens/levels/calendar.h"
#include "game/screens/menu.h"
#include "game/screens/resume_button.h"

typedef enum { DAILY_RESUME, DAILY_START } daily_choice;

typedef struct {
    resume_button resume; // first, as its functions need
    calendar month;
    daily_streaks streaks;
    daily_result result;
} daily_state;

static void add_stats(const daily_state *daily, const screen_context *context, ui_card *card) {
    const phrasebook *phrases = context->ui->phrases;
    const record *time = records_find(&context->runs->records, context->runs->course_id);
    const phrase best = time ? record_time_text(phrases, time) : PHRASE(phrases, "modes.none", "");
    menu_add(context, card,
             (ui_item){UI_STAT, .text = "modes.best_time", .value = best.text, .medal = daily->result.medal});
    menu_add(context, card,
             (ui_item){UI_STAT, .text = "daily.streak",
                       .value = PHRASE(phrases, daily->streaks.current > 0 ? "daily.flame" : "diag.as_is",
                                       NUMERAL(daily->streaks.current))
                                    .text});
    menu_add(context, card,
             (ui_item){UI_STAT, .text = "daily.longest", .value = NUMERAL(daily->streaks.longest)});
}

static void show(void *state, const screen_context *context) {
    const daily_state *daily = state;
    const game_session *session = context->run->session;
    const phrasebook *phrases = context->ui->phrases;
    ui_card *card = ui_card_view_show(context->card_view,
                                      &(ui_card_desc){DAILY_SCREEN.name, UI_GOLD, .dismissible = true});
    ui_card_say(card, UI_EYEBROW, day_text(session->day).text);
    ui_card_say(card, UI_TITLE, screen_text(context, "modes.daily"));
    ui_card_say(card, UI_PARAGRAPH, screen_text(context, session->kind->wording->daily_text));
    add_stats(daily, context, card);
    if (session->medal_ticks[MEDAL_GOLD] > 0) {
        ui_card_say(card, UI_NOTE,
                    PHRASE(phrases, "daily.targets",
                           numeral_minutes(session->medal_ticks[MEDAL_GOLD] / TICKS_PER_SECOND).text,
                           numeral_minutes(session->medal_ticks[MEDAL_SILVER] / TICKS_PER_SECOND).text)
                        .text);
    }
    resume_button_add_with_start(&daily->resume, context, card, DAILY_RESUME, DAILY_START);
    calendar_add(&daily->month, context, card);
    menu_add_back(context, card);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    daily_state *daily = state;
    if (choice.id == MENU_PAGE) {
        calendar_turn(&daily->month, context, choice.step);
        return NO_REQUEST;
    }
    return choice.id == DAILY_RESUME ? resume_button_press(state) : (request){REQUEST_PLAY_LEVEL};
}

static request enter(void *state, const screen_context *context) {
    daily_state *daily = state;
    const daily_history history = runs_daily_history(context->runs, context->run->session);
    daily->streaks = daily_streaks_of(history, day_today());
    daily->result = daily_result_of(history, context->run->session->day);
    calendar_open(&daily->month, context);
    return resume_button_read(state, context);
}

const screen DAILY_SCREEN = {
    "mode", sizeof(daily_state), show, choose, enter, resume_button_free, .poll = resume_button_poll};
