// A pack's levels, to begin a run at any of them.
#include "game/shell/shell.h"

#include "engine/ui/style.h"
#include "game/storage/progress/best_score.h"

#include <stdio.h>

enum { LEVELS_RESUME = PACK_MAX_LEVELS }; // the lower ids are levels

static void paint(const ui_painter *self, int item_id, canvas *frame, rect box) {
    const game_session *session = ((const level_browser *)self)->host->session;
    if (item_id < session->level_count) { // a card that is leaving may be of another pack
        session->kind->presentation->draw_preview(session, item_id, frame, box);
    }
}

static const record *best_of(const shell *host, const level_facts *level) {
    return records_find(&host->runs.records, level->id);
}

static void enter(shell *host) {
    const game_session *session = host->session;
    level_browser *browser = &host->menus.levels;
    *browser = (level_browser){{paint}, host, {LEVELS_A_PAGE}};
    for (int i = 0; i < session->level_count; i++) {
        const level_facts level = session_level(session, i, host->ui.phrases);
        browser->cleared += best_of(host, &level) != NULL;
    }
}

static phrase score_text(const shell *host, const progress_entry *best) {
    return menu_marked_score(host->ui.phrases, host->session->kind, best->depth, best->speed_percent);
}

// Its records, or its outline while it has none.
static phrase detail_of(const shell *host, const level_facts *level) {
    const phrasebook *phrases = host->ui.phrases;
    if (host->session->style.record != RECORD_SCORE) {
        const record *best = best_of(host, level);
        return best ? PHRASE(phrases, "packs.best",
                             menu_marked_time(phrases, record_ticks(best), best->speed_percent).text)
                    : level->outline;
    }
    const best_scores best = best_scores_of(&host->runs.progress, host->session, level->file);
    const phrase current = score_text(host, &best.current), earlier = score_text(host, &best.earlier);
    if (best.earlier.depth == 0) {
        return best.current.depth > 0 ? PHRASE(phrases, "packs.best", current.text) : level->outline;
    }
    return best.current.depth > 0
               ? PHRASE(phrases, "rules.both_bests", current.text, NUMERAL(best.earlier.depth))
               : PHRASE(phrases, "rules.earlier_best", earlier.text);
}

static void add_level(const shell *host, ui_card *card, int index) {
    const phrasebook *phrases = host->ui.phrases;
    const level_facts level = session_level(host->session, index, phrases);
    const phrase detail = detail_of(host, &level);
    char target[32];
    snprintf(target, sizeof target, "level-%d", index + 1);
    ui_card_add(card, &(ui_item){UI_TILE, index, target,
                                 PHRASE(phrases, "packs.level", NUMERAL(index + 1), level.name).text,
                                 detail.text, best_of(host, &level) ? "✓" : NULL, UI_GREEN,
                                 .picture = &host->menus.levels.painter});
}

static phrase tally_of(const shell *host) {
    const level_browser *browser = &host->menus.levels;
    const phrasebook *phrases = host->ui.phrases;
    if (host->session->style.single_level) {
        const game_wording *words = host->session->kind->wording;
        return PHRASE(
            phrases,
            saved_game_is_empty(&host->menus.saved) ? words->choose_level : words->choose_level_replaces, "");
    }
    const record *best = records_find(&host->runs.records, host->runs.course_id);
    const phrase cleared =
        PHRASE(phrases, "packs.progress", NUMERAL(browser->cleared), NUMERAL(browser->pages.total));
    return best ? PHRASE(phrases, "packs.progress_record", cleared.text,
                         menu_marked_time(phrases, record_ticks(best), best->speed_percent).text)
                : cleared;
}

static void show(shell *host) {
    pager *pages = &host->menus.levels.pages;
    pager_set_total(pages, host->session->level_count);
    ui_card *card = menu_begin(host, &LEVELS_SCREEN, 800, host->session->title);
    ui_card_say(card, UI_NOTE, tally_of(host).text);
    // A game with snapshots has one saved run for all its packs, which its start card offers.
    if (!game_has_snapshots(host->session->kind) && menu_add_resume(host, card, LEVELS_RESUME)) {
        card->desc.first_focus = LEVELS_RESUME;
    }
    menu_add_pager(host, card, pages);
    for (int i = pages->first; i < pager_end(pages); i++) {
        add_level(host, card, i);
    }
    menu_add(host, card, (ui_item){UI_LINK, MENU_TYPE_SEED, "seed", "seed.title"});
    menu_add_back(host, card);
}

static void choose(shell *host, ui_choice choice) {
    if (choice.id == MENU_PAGE) {
        pager_turn(&host->menus.levels.pages, choice.step);
    } else if (choice.id == LEVELS_RESUME) {
        shell_resume_saved_game(host);
    } else {
        shell_play_level(host, choice.id);
    }
}

const screen LEVELS_SCREEN = {"levels", show, choose, enter};
