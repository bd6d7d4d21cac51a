// The card before an endless or a daily run.
#include "game/shell/shell.h"

#include "engine/os/days.h"
#include "engine/ui/style.h"
#include "game/storage/progress/best_score.h"

typedef enum { MODE_RESUME, MODE_START } mode_choice;

static phrase best_of(const shell *host) {
    const phrasebook *phrases = host->ui.phrases;
    const record *time = records_find(&host->runs.records, host->runs.course_id);
    const best_scores depths = best_scores_of(&host->runs.progress, host->session, NULL);
    const progress_entry deepest = depths.current.depth > 0 ? depths.current : depths.earlier;
    if (host->session->day && time) {
        return menu_marked_time(phrases, record_ticks(time), time->speed_percent);
    }
    if (host->session->style.record == RECORD_DEPTH && deepest.depth > 0) {
        const phrase depth = menu_marked(phrases, NUMERAL(deepest.depth), deepest.speed_percent);
        return depths.current.depth > 0 ? depth : PHRASE(phrases, "rules.earlier_mark", depth.text);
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
