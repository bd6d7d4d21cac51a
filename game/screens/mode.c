// The card before an endless or a daily run.
#include "game/shell/shell.h"

#include "engine/os/days.h"
#include "engine/ui/style.h"

typedef enum { MODE_RESUME, MODE_START } mode_choice;

static phrase best_of(const shell *host) {
    const phrasebook *phrases = host->ui.phrases;
    const record *time = records_find(&host->runs.records, host->runs.course_id);
    const progress_entry deepest = progress_of(&host->runs.progress, NULL);
    if (host->session->day && time) {
        return menu_marked_time(phrases, record_ticks(time), time->speed_percent);
    }
    if (host->session->style.record == RECORD_DEPTH && deepest.depth > 0) {
        return menu_marked(phrases, NUMERAL(deepest.depth), deepest.speed_percent);
    }
    return PHRASE(phrases, "modes.none", "");
}

static void show(shell *host) {
    const game_session *session = host->session;
    const bool daily = session->day;
    ui_card *card = ui_deck_show(
        &host->deck, &(ui_card_desc){MODE_SCREEN.name, daily ? UI_GOLD : UI_CYAN, .dismissible = true});
    if (daily) {
        ui_card_say(card, UI_EYEBROW, day_text(session->day).text);
    }
    ui_card_say(card, UI_TITLE, daily ? shell_words(host, "modes.daily") : session->title);
    ui_card_say(
        card, UI_PARAGRAPH,
        shell_words(host, daily ? session->kind->wording->daily_text : session->kind->wording->endless_text));
    menu_add(host, card,
             (ui_item){UI_STAT, .text = daily ? "modes.best_time" : "modes.best_depth",
                       .value = best_of(host).text});
    menu_add_start(host, card, MODE_RESUME, MODE_START);
    if (!daily) {
        menu_add(host, card, (ui_item){UI_LINK, MENU_TYPE_SEED, "seed", "seed.title"});
    }
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    if (choice.id == MODE_RESUME) {
        shell_resume_saved_game(host);
    } else {
        shell_play_level(host, 0);
    }
}

const screen MODE_SCREEN = {"mode", show, choose};
