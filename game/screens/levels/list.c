// A pack's levels, to begin a run at any of them.
#include "game/screens/levels/levels.h"

#include "engine/ui/style.h"
#include "game/screens/best_time.h"
#include "game/screens/menu.h"
#include "game/screens/resume_button.h"
#include "game/storage/progress/best_score.h"

#include <stdio.h>
#include <string.h>

enum { LEVELS_A_PAGE = 8 };
enum { LEVELS_RESUME = PACK_MAX_LEVELS, LEVELS_SEED }; // the lower ids are levels

typedef struct {
    resume_button resume;
    pager pages;
    int cleared;
} level_browser;

static bool is_cleared(const screen_context *context, const level_facts *level) {
    return best_times_exist(best_times_of_level(context, level));
}

static request enter(void *state, const screen_context *context) {
    const game_session *session = context->run->session;
    level_browser *browser = state;
    browser->pages = (pager){LEVELS_A_PAGE};
    for (int i = 0; i < session->level_count; i++) {
        const level_facts level = session_level(session, i, context->ui->phrases);
        browser->cleared += is_cleared(context, &level);
    }
    return resume_button_read(&browser->resume, context);
}

static phrase score_text(const screen_context *context, const progress_entry *best) {
    return score_with_speed(context->ui->phrases, context->run->session->kind, best->depth,
                            best->speed_percent);
}

// Its records, or its outline while it has none.
static phrase detail_of(const screen_context *context, const level_facts *level) {
    const phrasebook *phrases = context->ui->phrases;
    if (context->run->session->style.record != RECORD_SCORE) {
        return best_time_text(context, level);
    }
    const best_scores best = best_scores_of(&context->runs->progress, context->run->session, level->file);
    const phrase current = score_text(context, &best.current), earlier = score_text(context, &best.earlier);
    if (best.earlier.depth == 0) {
        return best.current.depth > 0 ? PHRASE(phrases, "packs.best", current.text) : level->outline;
    }
    return best.current.depth > 0 ? PHRASE(phrases, "rules.both_bests", current.text,
                                           numeral_grouped(phrases, best.earlier.depth).text)
                                  : PHRASE(phrases, "rules.earlier_best", earlier.text);
}

// Zeroed for a level without medals.
typedef struct {
    medal won, next; // `next` is MEDAL_NONE once the best is won
    int next_score;
} medal_standing;

static medal_standing standing_on(const screen_context *context, const level_facts *level, int index) {
    const game_session *session = context->run->session;
    medal_standing standing = {0};
    if (session->style.record != RECORD_SCORE || !session->kind->packs->medal_score) {
        return standing;
    }
    const int best = best_scores_of(&context->runs->progress, session, level->file).current.depth;
    for (medal kind = MEDAL_BRONZE; kind <= MEDAL_GOLD && !standing.next; kind++) {
        const int score = session->kind->packs->medal_score(session, index, kind);
        if (score > best) {
            standing = (medal_standing){standing.won, kind, score};
        } else if (score > 0) {
            standing.won = kind;
        }
    }
    return standing;
}

// The record, over the score that the next medal takes.
static phrase medal_detail_of(const screen_context *context, level_facts level, medal_standing standing) {
    const phrasebook *phrases = context->ui->phrases;
    level.outline = PHRASE(phrases, "packs.no_best", "");
    const phrase goal = PHRASE(phrases, standing.next ? "packs.next_medal" : "packs.all_medals",
                               ui_medal_name(phrases, standing.next ? standing.next : standing.won),
                               numeral_grouped(phrases, standing.next_score).text);
    phrase detail = detail_of(context, &level);
    const size_t used = strlen(detail.text);
    snprintf(detail.text + used, sizeof detail.text - used, "\n%.100s", goal.text);
    return detail;
}

static void add_level(const screen_context *context, ui_card *card, int index) {
    const phrasebook *phrases = context->ui->phrases;
    const level_facts level = session_level(context->run->session, index, phrases);
    const medal_standing standing = standing_on(context, &level, index);
    const phrase detail = standing.won || standing.next ? medal_detail_of(context, level, standing)
                                                        : detail_of(context, &level);
    char target[32];
    snprintf(target, sizeof target, "level-%d", index + 1);
    ui_card_add(card, &(ui_item){UI_TILE, index, target,
                                 PHRASE(phrases, "packs.level", NUMERAL(index + 1), level.name).text,
                                 detail.text, is_cleared(context, &level) ? "✓" : NULL, UI_GREEN,
                                 .picture = &context->run->previews, .medal = standing.won});
}

static phrase summary_of(const level_browser *browser, const screen_context *context) {

    const phrasebook *phrases = context->ui->phrases;
    if (context->run->session->style.single_level) {
        const game_wording *words = context->run->session->kind->wording;
        return PHRASE(phrases,
                      saved_game_is_empty(&browser->resume.saved) ? words->choose_level
                                                                  : words->choose_level_replaces,
                      "");
    }
    const record *best = records_find(&context->runs->records, context->runs->course_id);
    const phrase cleared =
        PHRASE(phrases, "packs.progress", NUMERAL(browser->cleared), NUMERAL(browser->pages.total));
    if (!best) {
        return cleared;
    }
    const phrase time = best_time_mark(context, record_time_text(phrases, best));
    return PHRASE(phrases, "packs.progress_record", cleared.text, time.text);
}

static void show(void *state, const screen_context *context) {
    level_browser *browser = state;
    pager *pages = &browser->pages;
    pager_set_total(pages, context->run->session->level_count);
    ui_card *card = menu_begin(context, 800, context->run->session->title);
    const game_session *session = context->run->session;
    const bool is_for_points = session->style.record == RECORD_SCORE && !game_is_scored(session->kind);
    const char *idea = is_for_points ? session_level(session, 0, context->ui->phrases).hint : NULL;
    if (idea) { // such a pack is a game of its own, and its first hint tells what it is about
        ui_card_say(card, UI_PARAGRAPH, idea);
    }
    ui_card_say(card, UI_NOTE, summary_of(browser, context).text);
    const phrase earlier = best_time_earlier_note(context);
    if (earlier.text[0]) {
        ui_card_say(card, UI_NOTE, earlier.text);
    }
    // A game with snapshots has one saved run for all its packs, which its title screen offers.
    if (!game_has_snapshots(context->run->session->kind) &&
        resume_button_add(&browser->resume, context, card, LEVELS_RESUME)) {
        card->desc.first_focus = LEVELS_RESUME;
    }
    menu_add_pager(context, card, pages);
    for (int i = pages->first; i < pager_end(pages); i++) {
        add_level(context, card, i);
    }
    menu_add(context, card, (ui_item){UI_LINK, LEVELS_SEED, "seed", "seed.title"});
    menu_add_back(context, card);
}

static request choose(void *state, const screen_context *context, ui_choice choice) {
    (void)context;
    level_browser *browser = state;
    switch (choice.id) {
    case MENU_PAGE:
        pager_turn(&browser->pages, choice.step);
        return NO_REQUEST;
    case LEVELS_RESUME:
        return resume_button_press(&browser->resume);
    case LEVELS_SEED:
        return request_push(&SEED_SCREEN, NULL);
    default:
        return (request){REQUEST_PLAY_LEVEL, .number = choice.id};
    }
}

const screen LEVELS_SCREEN = {"levels",           sizeof(level_browser),     show, choose, enter,
                              resume_button_free, .poll = resume_button_poll};

request levels_open(const screen_context *context) {
    const play_style style = context->run->session->style;
    return request_push(context->run->session->day ? &DAILY_SCREEN
                        : style.dealt              ? &MODE_SCREEN
                        : style.unlocks_levels     ? &MAP_SCREEN
                                                   : &LEVELS_SCREEN,
                        NULL);
}
