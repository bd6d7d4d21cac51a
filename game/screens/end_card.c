#include "game/screens/end_card.h"

#include "engine/ui/style.h"
#include "game/shell/shell.h"
#include "game/storage/progress/best_score.h"
#include "game/storage/progress/campaign.h"

static void add_note(ui_card *card, const char *text, bool proud) {
    ui_card_insert(card, ui_card_first_button(card),
                   &(ui_item){UI_NOTE, .text = text, .colour = proud ? UI_GOLD : UI_TEXT_QUIET});
}

static void add_best_score(const shell *host, ui_card *card) {
    const game_session *session = host->session;
    const phrasebook *phrases = host->ui.phrases;
    const char *file = session_level(session, session->began.first_level, phrases).file;
    if (!file) {
        return;
    }
    const progress_entry best = best_score_of_run(&host->runs.progress, session, file);
    const progress_entry earlier = best_scores_of(&host->runs.progress, session, file).earlier;
    const bool broke = host->runs.broke_record, current = session_has_current_rules(session);
    if (best.depth > 0) {
        const phrase score = menu_marked_score(phrases, session->kind, best.depth, best.speed_percent);
        const phrase note = PHRASE(phrases, broke ? "menu.new_record" : "menu.record", score.text);
        add_note(card, current ? note.text : PHRASE(phrases, "rules.earlier_mark", note.text).text, broke);
    }
    if (current && earlier.depth > 0) {
        const phrase score = menu_marked_score(phrases, session->kind, earlier.depth, earlier.speed_percent);
        add_note(card, PHRASE(phrases, "rules.earlier_best", score.text).text, false);
    }
}

static void add_record_note(const shell *host, ui_card *card, run_summary result) {
    const run_tracker *runs = &host->runs;
    const phrasebook *phrases = host->ui.phrases;
    const record *best = records_find(&runs->records, runs->course_id);
    if (runs->notes.practice && !host->session->style.unlocks_levels && result.outcome == RUN_WON) {
        add_note(card, shell_words(host, "menu.no_record"), false);
    } else if (host->session->style.record == RECORD_DEPTH) {
        const progress_entry deepest = best_score_of_run(&runs->progress, host->session, NULL);
        const phrase depth =
            menu_marked(phrases, NUMERAL(deepest.depth), deepest.depth ? deepest.speed_percent : 100);
        add_note(card,
                 PHRASE(phrases, runs->broke_record ? "modes.new_depth" : "modes.depth_record",
                        NUMERAL(result.cleared), depth.text)
                     .text,
                 runs->broke_record);
    } else if (host->session->style.record == RECORD_SCORE) {
        add_best_score(host, card);
    } else if (host->session->day && result.outcome == RUN_LOST) {
        add_note(card,
                 PHRASE(phrases, "modes.daily_result", host->session->title, NUMERAL(result.cleared),
                        NUMERAL(host->session->level_count), menu_time(host->ui.phrases, result.ticks).text)
                     .text,
                 false);
    } else if (best && result.outcome == RUN_WON) {
        const phrase time = menu_marked_time(phrases, record_ticks(best), best->speed_percent);
        add_note(card,
                 PHRASE(phrases, runs->broke_record ? "menu.new_record" : "menu.record", time.text).text,
                 runs->broke_record);
    }
}

static void add_stars(const shell *host, ui_card *card, run_summary result) {
    const game_session *session = host->session;

    // Between levels, all but the eyebrow is about the next one.
    int place = card->items[0].kind == UI_EYEBROW ? 1 : ui_card_first_button(card);
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const phrase goal =
            session->kind->packs->describe_award(session, result.level, star, host->ui.phrases);
        const bool earned = has_star(session->last_cleared.awards, star);
        ui_card_insert(card, place++,
                       &(ui_item){UI_STAT, .text = goal.text, .value = earned ? "★" : "☆",
                                  .colour = earned ? UI_GOLD : UI_TEXT_QUIET, .new_line = star == 0});
    }
    const int began = result.cleared > 1 ? session->splits[result.cleared - 2] : 0;
    const phrase time =
        PHRASE(host->ui.phrases,
               runs_level_counts(&host->runs, session, result.cleared - 1) ? "stars.time" : "menu.no_record",
               menu_time(host->ui.phrases, result.ticks - began).text);
    ui_card_insert(card, place, &(ui_item){UI_NOTE, .text = time.text});
}

static void add_link(const shell *host, ui_card *card, menu_id id, const char *target, const char *key) {
    menu_add(host, card, (ui_item){UI_LINK, (int)id, target, key, .new_line = id == MENU_HOME});
}

// The game's own card sums up one run, which may have been of the last level alone.
static void make_finale(const shell *host, ui_card *card) {
    const game_session *session = host->session;
    card->count = 1; // its title
    ui_card_say(card, UI_PARAGRAPH,
                PHRASE(host->ui.phrases, "stars.finale", session->title,
                       NUMERAL(campaign_stars(&host->runs, host->session)),
                       NUMERAL(LEVEL_AWARDS * (int64_t)session->level_count))
                    .text);
    menu_add(host, card, (ui_item){UI_BUTTON, MENU_MAP, "map", "map.link", .primary = true});
}

void end_card_extend(const shell *host, ui_card *card) {
    const game_session *session = host->session;
    const run_summary result = session_summary(session);
    const bool through = session->began.first_level + result.cleared > result.level;
    const bool finale = session->style.unlocks_levels && result.outcome == RUN_WON;
    if (finale) {
        make_finale(host, card);
    }
    if (session->style.unlocks_levels && through) {
        add_stars(host, card, result);
        add_link(host, card, MENU_RETRY, "again", "map.retry");
    }
    if (session->style.unlocks_levels && !finale && (through || result.outcome == RUN_LOST)) {
        add_link(host, card, MENU_MAP, "map", "map.link");
    }
    if (result.outcome == RUN_UNFINISHED) {
        return;
    }
    add_record_note(host, card, result);
    const bool seeded = session_offers_seed(session);
    if (seeded) {
        add_link(host, card, MENU_SAME_SEED, "same-seed", session->kind->wording->same_seed);
    } else if (session->day) {
        add_link(host, card, MENU_SHARE, "share", "modes.share");
    }
    add_link(host, card, MENU_WATCH, "watch", "menu.watch");
    add_link(host, card, MENU_EXPORT, "export", menu_export_phrase());
    add_link(host, card, MENU_HOME, "menu", "card.menu");
    if (session_offers_levels(session)) {
        add_link(host, card, MENU_MAP, "maps", session->kind->wording->levels_link);
    }
    if (seeded) {
        menu_add_seed(host, card);
    }
}
