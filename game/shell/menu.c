#include "game/shell/menu.h"

#include "game/core/replay/seed_code.h"
#include "game/shell/shell.h"

#include <stdio.h>
#include <string.h>

ui_card *menu_begin(shell *host, const screen *menu, float width, const char *title) {
    ui_card *card =
        ui_deck_show(&host->deck, &(ui_card_desc){menu->name, .width = width, .dismissible = true});
    ui_card_say(card, UI_TITLE, title);
    return card;
}

void menu_add(const shell *host, ui_card *card, ui_item item) {
    item.text = shell_words(host, item.text);
    ui_card_add(card, &item);
}

void menu_add_back(const shell *host, ui_card *card) {
    menu_add(host, card, (ui_item){UI_LINK, MENU_BACK, "back", "prompt.back"});
}

void menu_add_seed(const shell *host, ui_card *card) {
    const phrase text = PHRASE(host->ui.phrases, "seed.label", session_seed_code(host->session).text);
    ui_card_add(card, &(ui_item){UI_LINK, MENU_COPY_SEED, "copy-seed", text.text});
}

const char *menu_action_phrase(input_action action) {
    static const char *const KEYS[ACTION_COUNT] = {
        [ACTION_UP] = "action.up",
        [ACTION_DOWN] = "action.down",
        [ACTION_LEFT] = "action.left",
        [ACTION_RIGHT] = "action.right",
        [ACTION_CONFIRM] = "action.confirm",
        [ACTION_CANCEL] = "action.cancel",
        [ACTION_MENU] = "action.menu",
        [ACTION_SPECIAL] = "action.special",
        [ACTION_FULLSCREEN] = "action.fullscreen",
        [ACTION_SCREENSHOT] = "action.screenshot",
    };
    return KEYS[action];
}

static int page_count(const pager *pages) {
    return max_int(1, (pages->total + pages->size - 1) / pages->size);
}

void pager_set_total(pager *pages, int total) {
    pages->total = total;
    pages->first = min_int(pages->first, (page_count(pages) - 1) * pages->size);
}

void pager_turn(pager *pages, int step) {
    const int count = page_count(pages);
    pages->first = (pages->first / pages->size + step + count) % count * pages->size;
}

void menu_add_pager(const shell *host, ui_card *card, const pager *pages) {
    if (page_count(pages) > 1) {
        const phrase place = PHRASE(host->ui.phrases, "menu.page_of", NUMERAL(pages->first / pages->size + 1),
                                    NUMERAL(page_count(pages)));
        menu_add(host, card, (ui_item){UI_CHOICE, MENU_PAGE, "page", "menu.page", .value = place.text});
    }
}

numeral menu_time(const phrasebook *phrases, int ticks) {
    const int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    const int seconds = ticks / TICKS_PER_SECOND;
    numeral time;
    if (seconds < 60) {
        snprintf(time.text, sizeof time.text, "%d.%02d", seconds, hundredths);
    } else if (seconds < 3600) {
        snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    } else {
        snprintf(time.text, sizeof time.text, "%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60, hundredths);
    }
    return numeral_local(phrases, time);
}

phrase menu_marked(const phrasebook *phrases, const char *text, int speed_percent) {
    return PHRASE(phrases, speed_percent < 100 ? "menu.slowed" : "diag.as_is", text, NUMERAL(speed_percent));
}

phrase menu_marked_time(const phrasebook *phrases, int ticks, int speed_percent) {
    return menu_marked(phrases, menu_time(phrases, ticks).text, speed_percent);
}

phrase menu_marked_score(const phrasebook *phrases, const game_kind *game, int score, int speed_percent) {
    const char *key = score == 1 ? game->wording->one_point : game->wording->points;
    return menu_marked(phrases, PHRASE(phrases, key, NUMERAL(score)).text, speed_percent);
}

phrase menu_score_text(const phrasebook *phrases, const char *unit, int score) {
    if (strcmp(unit, "ticks") == 0) {
        return menu_marked_time(phrases, score, 100);
    }
    for (int i = 0; games_at(i); i++) {
        if (game_is_scored(games_at(i)) && strcmp(unit, games_at(i)->wording->score_unit) == 0) {
            return menu_marked_score(phrases, games_at(i), score, 100);
        }
    }
    return PHRASE(phrases, score == 1 ? "packs.one_level" : "packs.levels", NUMERAL(score));
}

bool menu_add_resume(const shell *host, ui_card *card, int id) {
    const game_session *session = host->session;
    const replay *saved = &host->menus.saved.run.run;
    const bool is_of_another_day =
        session->day && saved->seed != session->kind->packs->daily_seed(session->day);
    if (saved_game_is_empty(&host->menus.saved) || is_of_another_day) {
        return false;
    }
    const phrase resume = PHRASE(host->ui.phrases, session->kind->wording->resume,
                                 NUMERAL(run_stage(session->style, saved->result)));
    ui_card_add(card, &(ui_item){UI_BUTTON, id, "resume", resume.text, .primary = true});
    return true;
}

void menu_add_start(const shell *host, ui_card *card, int resume_id, int start_id) {
    const bool resumes = menu_add_resume(host, card, resume_id);
    menu_add(host, card,
             (ui_item){UI_BUTTON, start_id, "start", resumes ? "saved.new_run" : "title.start",
                       .primary = !resumes});
}
