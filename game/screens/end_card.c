#include "game/screens/end_card.h"

#include "engine/ui/style.h"
#include "game/screens/best_time.h"
#include "game/screens/menu.h"
#include "game/screens/replays/replays.h"
#include "game/screens/replays/viewer.h"
#include "game/storage/progress/best_score.h"
#include "game/storage/progress/campaign.h"

#include <string.h>

typedef enum {
    END_SAME_SEED = MENU_FIRST_FREE_ID,
    END_COPY_SEED,
    END_RETRY_LEVEL,
    END_WATCH,
    END_EXPORT,
    END_SHARE,
    END_LEVELS,
    END_SCORE_MODE,
    END_CAMPAIGN,
    END_TITLE
} end_choice;

static void add_note(ui_card *card, const char *text, bool proud) {
    ui_card_insert(card, ui_card_first_button(card),
                   &(ui_item){UI_NOTE, .text = text, .colour = proud ? UI_GOLD : UI_TEXT_QUIET});
}

// `best` is the time or the score that stands as the record, which may be this run's.
static void add_record(const screen_context *context, ui_card *card, phrase best) {
    const bool broke = context->runs->broke_record;
    const phrase note = PHRASE(context->ui->phrases, broke ? "menu.new_record" : "menu.record", best.text);
    add_note(card, best_time_mark(context, note).text, broke);
}

static void add_best_score(const screen_context *context, ui_card *card) {
    const game_session *session = context->run->session;
    const phrasebook *phrases = context->ui->phrases;
    const char *file = session_level(session, session->began.first_level, phrases).file;
    if (!file) {
        return;
    }
    const progress_entry best = best_score_of_run(&context->runs->progress, session, file);
    const progress_entry earlier = best_scores_of(&context->runs->progress, session, file).earlier;
    if (best.depth > 0) {
        add_record(context, card, score_with_speed(phrases, session->kind, best.depth, best.speed_percent));
    }
    if (session_has_current_rules(session) && earlier.depth > 0) {
        const phrase score = score_with_speed(phrases, session->kind, earlier.depth, earlier.speed_percent);
        add_note(card, PHRASE(phrases, "rules.earlier_best", score.text).text, false);
    }
}

static void add_depth(const screen_context *context, ui_card *card, run_summary result) {
    const progress_entry best = best_score_of_run(&context->runs->progress, context->run->session, NULL);
    const phrase deepest = text_with_speed(
        context->ui->phrases, numeral_grouped(context->ui->phrases, best.depth).text, best.speed_percent);
    const bool broke = context->runs->broke_record;
    ui_card_insert(card, ui_card_first_button(card),
                   &(ui_item){UI_STAT,
                              .text = screen_text(context, broke ? "modes.new_depth" : "modes.cleared"),
                              .value = NUMERAL(result.cleared), .colour = broke ? UI_GOLD : UI_CYAN});
    if (!broke && best.depth > 0) {
        ui_card_insert(card, ui_card_first_button(card),
                       &(ui_item){UI_STAT, .text = screen_text(context, "modes.best_depth"),
                                  .value = deepest.text, .colour = UI_GOLD});
    }
}

static void add_record_note(const screen_context *context, ui_card *card, run_summary result) {
    const game_session *session = context->run->session;
    const run_tracker *runs = context->runs;
    const phrasebook *phrases = context->ui->phrases;
    const record *best = records_find(&runs->records, runs->course_id);
    if (session->vote.has_steered) {
        add_note(card, screen_text(context, "chat.steered"), false);
    } else if (runs->notes.practice && !session->style.unlocks_levels && result.outcome == RUN_WON) {
        add_note(card, screen_text(context, "menu.no_record"), false);
    } else if (session->style.record == RECORD_DEPTH) {
        add_depth(context, card, result);
    } else if (session->style.record == RECORD_SCORE) {
        add_best_score(context, card);
    } else if (session->day && result.outcome == RUN_LOST) {
        add_note(card,
                 PHRASE(phrases, "modes.daily_result", session->title, NUMERAL(result.cleared),
                        NUMERAL(session->level_count), time_text(phrases, result.ticks).text)
                     .text,
                 false);
    } else if (best && result.outcome == RUN_WON) {
        add_record(context, card, record_time_text(phrases, best));
        const phrase earlier = best_time_earlier_note(context);
        if (earlier.text[0]) {
            add_note(card, earlier.text, false);
        }
    }
}

static void add_deadliest(const screen_context *context, ui_card *card) {
    const roster_entry *deadliest = audience_deadliest(context->chat);
    if (deadliest) {
        const char *key = deadliest->catches == 1 ? "chat.deadliest_once" : "chat.deadliest";
        add_note(card,
                 PHRASE(context->ui->phrases, key, deadliest->name.text, NUMERAL(deadliest->catches)).text,
                 true);
    }
}

static void add_stars(const screen_context *context, ui_card *card, run_summary result) {
    const game_session *session = context->run->session;

    // Between levels, all but the eyebrow is about the next one.
    int place = card->items[0].kind == UI_EYEBROW ? 1 : ui_card_first_button(card);
    for (int star = 0; star < LEVEL_AWARDS; star++) {
        const phrase goal =
            session->kind->packs->describe_award(session, result.level, star, context->ui->phrases);
        const bool earned = has_star(session->last_cleared.awards, star);
        ui_card_insert(card, place++,
                       &(ui_item){UI_STAT, .text = goal.text, .value = earned ? "★" : "☆",
                                  .colour = earned ? UI_GOLD : UI_TEXT_QUIET, .new_line = star == 0});
    }
    const int began = result.cleared > 1 ? session->splits[result.cleared - 2] : 0;
    const phrase time = PHRASE(
        context->ui->phrases,
        runs_level_counts(context->runs, session, result.cleared - 1) ? "stars.time" : "menu.no_record",
        time_text(context->ui->phrases, result.ticks - began).text);
    ui_card_insert(card, place++, &(ui_item){UI_NOTE, .text = time.text});
    const reward *unlocked = context->runs->unlocked;
    if (unlocked) {
        const phrase news = PHRASE(context->ui->phrases,
                                   unlocked->kind == REWARD_TRAIL ? "reward.new_trail" : "reward.new_trophy",
                                   NUMERAL(unlocked->stars), screen_text(context, unlocked->name));
        ui_card_insert(card, place, &(ui_item){UI_NOTE, .text = news.text, .colour = UI_GOLD});
    }
}

// The medal stands beside the game's own figures, with what the next one asks.
static void add_medal(const screen_context *context, ui_card *card, run_summary result) {
    const game_session *session = context->run->session;
    const phrasebook *phrases = context->ui->phrases;
    const medal won = session_medal_for(session, result.ticks);
    if (!won || context->runs->notes.practice || session->vote.has_steered) {
        return;
    }
    const medal next =
        session->medal_ticks[MEDAL_SILVER] > 0 && won == MEDAL_BRONZE ? MEDAL_SILVER : MEDAL_GOLD;
    const phrase words = next > won && session->medal_ticks[next] > 0
                             ? PHRASE(phrases, "medal.next", ui_medal_name(phrases, next),
                                      numeral_minutes(session->medal_ticks[next] / TICKS_PER_SECOND).text)
                             : (phrase){""};
    ui_card_insert(card, ui_card_first_button(card),
                   &(ui_item){UI_STAT, .text = ui_medal_name(phrases, won), .medal = won});
    if (context->runs->streak > 0) {
        ui_card_insert(
            card, ui_card_first_button(card),
            &(ui_item){UI_STAT, .text = screen_text(context, "daily.streak"),
                       .value = PHRASE(phrases, "daily.flame", NUMERAL(context->runs->streak)).text,
                       .colour = UI_GOLD});
    }
    if (words.text[0]) {
        add_note(card, words.text, false);
    }
}

// One who has won the game's first pack is shown where to go next.
static void add_other_modes(const screen_context *context, ui_card *card) {
    const game_packs *packs = context->run->session->kind->packs;
    if (strcmp(context->runs->progress.pack_name.text, packs->default_pack) != 0) {
        return;
    }
    if (packs->score_pack) {
        menu_add(context, card, (ui_item){UI_PILL, END_SCORE_MODE, "hunt", "modes.score"});
    }
    if (packs->campaign_pack) {
        menu_add(context, card, (ui_item){UI_PILL, END_CAMPAIGN, "campaign", "modes.campaign"});
    }
}

static void add_link(const screen_context *context, ui_card *card, end_choice id, const char *target,
                     const char *key) {
    menu_add(context, card, (ui_item){UI_LINK, (int)id, target, key, .new_line = id == END_TITLE});
}

// The game's own card sums up one run, which may have been of the last level alone.
static void make_finale(const screen_context *context, ui_card *card) {
    const game_session *session = context->run->session;
    card->count = 1; // its title
    ui_card_say(card, UI_PARAGRAPH,
                PHRASE(context->ui->phrases, "stars.finale", session->title,
                       NUMERAL(campaign_stars(context->runs, context->run->session)),
                       NUMERAL(LEVEL_AWARDS * (int64_t)session->level_count))
                    .text);
    menu_add(context, card, (ui_item){UI_BUTTON, END_LEVELS, "map", "map.link", .primary = true});
}

void end_card_extend(const screen_context *context, ui_card *card) {
    const game_session *session = context->run->session;
    const run_summary result = session_summary(session);
    const bool through = session->began.first_level + result.cleared > result.level;
    const bool finale = session->style.unlocks_levels && result.outcome == RUN_WON;
    if (finale) {
        make_finale(context, card);
    }
    if (session->style.unlocks_levels && through) {
        add_stars(context, card, result);
        add_link(context, card, END_RETRY_LEVEL, "again", "map.retry");
    }
    if (session->style.unlocks_levels && !finale && (through || result.outcome == RUN_LOST)) {
        add_link(context, card, END_LEVELS, "map", "map.link");
    }
    if (result.outcome == RUN_UNFINISHED) {
        return;
    }
    if (result.outcome == RUN_WON) {
        add_medal(context, card, result);
        add_other_modes(context, card);
    }
    add_deadliest(context, card);
    add_record_note(context, card, result);
    const bool seeded = session_offers_seed(session);
    if (seeded) {
        add_link(context, card, END_SAME_SEED, "same-seed", session->kind->wording->same_seed);
    } else if (session->day) {
        add_link(context, card, END_SHARE, "share", "modes.share");
    }
    add_link(context, card, END_WATCH, "watch", "menu.watch");
    add_link(context, card, END_EXPORT, "export", export_phrase());
    add_link(context, card, END_TITLE, "menu", "card.menu");
    if (session_offers_levels(session)) {
        add_link(context, card, END_LEVELS, "maps", session->kind->wording->levels_link);
    }
    if (seeded) {
        menu_add_seed(context, card, END_COPY_SEED);
    }
}

// A square for each level, and the version of the rules.
static phrase share_text(const screen_context *context) {
    const game_session *session = context->run->session;
    const run_summary result = session_summary(session);
    buffer squares = {0};
    for (int level = 0; level < session->level_count; level++) {
        buffer_append_text(&squares, level < result.cleared    ? "🟩"
                                     : level == result.cleared ? "🟥"
                                                               : "⬛");
    }
    const phrase time =
        time_with_speed(context->ui->phrases, result.ticks, context->runs->notes.speed_percent);
    const phrase text =
        PHRASE(context->ui->phrases, session->kind->wording->share, session->title, buffer_text(&squares),
               time.text, NUMERAL(result.score), NUMERAL(session->began.rules.version));
    buffer_free(&squares);
    return text;
}

static request watch(const screen_context *context) {
    replay_file file = {0};
    return replay_file_record(&file, context->run->session, context->runs->notes, &context->program->problems)
               ? viewer_open(context, &file, context->runs->saved_as.text)
               : NO_REQUEST;
}

static request visit(const screen_context *context, const char *shipped_pack) {
    return (request){REQUEST_VISIT_PACK,
                     .text = storage_shipped_pack(&context->program->storage, shipped_pack)};
}

request end_card_choose(const screen_context *context, ui_choice choice) {
    switch ((end_choice)choice.id) {
    case END_SAME_SEED:
        return (request){REQUEST_RETRY_SEED};
    case END_COPY_SEED:
        return menu_copy_seed(context);
    case END_RETRY_LEVEL:
        return (request){REQUEST_RETRY_LEVEL};
    case END_WATCH:
        return watch(context);
    case END_EXPORT:
        return export_open(context, context->runs->saved_as.text);
    case END_SHARE:
        notices_tell(context->notices, screen_text(context, "modes.shared"));
        return (request){REQUEST_COPY, .text = path_of(share_text(context).text)};
    case END_LEVELS:
        return (request){REQUEST_TITLE_LEVELS};
    case END_SCORE_MODE:
        return visit(context, context->run->session->kind->packs->score_pack);
    case END_CAMPAIGN:
        return visit(context, context->run->session->kind->packs->campaign_pack);
    case END_TITLE:
        return (request){REQUEST_TITLE};
    }
    return NO_REQUEST;
}
